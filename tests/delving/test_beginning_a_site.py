"""Sites that begin elsewhere than on a sheet: with a guide, or as a place in the world."""

import pytest

from campaigns.models import Member
from campaigns.tracks.models import Track
from campaigns.world.models import Subject
from forge.rules.delving import keys
from tests.delving.conftest import BARROW, HAUNTED

pytestmark = [pytest.mark.slow, pytest.mark.one_database]


def test_a_guide_with_no_character_discovers_a_site_for_the_party(table, kira):
    guide = table.member(Member.Role.GUIDE)
    client, page = table.client(guide), table.url("play:campaign")
    assert "open=new_site" in client.get(page, {"open": "new_track"}).text
    assert table.url("delving:discover-for-crew") in client.get(page, {"open": "new_site"}).text

    table.post(guide, "delving:discover-for-crew", name="Cold Howe", theme=HAUNTED, domain=BARROW)

    site = Track.objects.get()
    assert (site.kind, site.shared, site.stakes.get().character) == ("site", True, kira)
    table.undo(guide)
    assert not Track.objects.exists()


def test_a_perilous_site_becomes_one_to_delve_unless_it_is_hidden(table, kira, discover):
    table.post(
        table.owner, "world:generate", kind="perilous_site", region="havens", name="Black Tomb"
    )
    place = Subject.objects.get()
    place.details.filter(key="theme").update(text="Haunted")
    client = table.client(kira)
    assert f"open=new_site&amp;id={place.pk}" in client.get(place.get_absolute_url()).text

    form = table.page(kira, open="new_site", id=place.pk)
    for filled in ('value="Black Tomb"', f'"{HAUNTED}" selected', f'"{BARROW}" selected'):
        assert filled in form

    discover(kira, name="Black Tomb")
    assert "is a site already" in table.page(kira, open="new_site", id=place.pk)

    Subject.objects.update(hidden=True, name="Secret Tomb")
    assert "Secret Tomb" not in table.page(kira, open="new_site", id=place.pk)


def test_a_rolled_name_has_a_word_for_the_place_and_not_its_domain(table, ironsworn):
    table.dice.will_roll(1, 1, 1, 1)

    assert table.campaign.shelf.roll(keys.SITE_NAME, table.dice).text == "Deep Sepulcher"


def test_a_site_and_its_place_lead_to_each_other_though_renamed(table, kira, discover):
    place = table.campaign.subjects.create(kind="perilous_site", name="Cold Howe")
    site = discover(kira)
    table.post(kira, "characters:edit-track", site, name="The Howe", rank=3)
    to_the_site = f"open=track&amp;id={site.pk}"

    in_the_world = table.client(kira).get(place.get_absolute_url()).text
    assert f"{kira.get_absolute_url()}?{to_the_site}" in in_the_world
    assert "Make it a site" not in in_the_world
    assert "Open the site" in table.page(kira, open="subject", id=place.pk)
    assert place.get_absolute_url() in table.page(kira, open="track", id=site.pk)

    Subject.objects.update(hidden=True)
    assert "Open in World" not in table.page(table.ally(), open="track", id=site.pk)
