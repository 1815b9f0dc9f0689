"""A Starforged campaign that has the Isles' pack on can become an Isles one."""

import pytest
from playwright.sync_api import expect

from campaigns.models import Campaign
from campaigns.world.models import Detail, Sector, SettledTruth, Subject
from forge.rules.starforged import STARFORGED
from tests.fixtures.content import stock
from tests.transfer.files import exported, imported, read_every_page

pytestmark = [pytest.mark.slow, pytest.mark.one_database]


def post(table, name, *args, user=None, **data):
    return table.client(user or table.owner).post(table.url(name, *args), data)


def game():
    return Campaign.objects.earliest("pk").game_key


def made():
    return [list(model.objects.values()) for model in (SettledTruth, Sector, Subject, Detail)]


def test_it_needs_the_pack_on_and_can_be_undone(table, starforged):
    def is_offered():
        page = table.client(table.owner).get(table.url("play:settings")).text
        return "Turn it into a Sundered Isles campaign" in page

    pack = stock("sundered_isles")
    post(table, "play:convert", game="sundered_isles")
    assert (game(), is_offered()) == ("starforged", False)

    table.campaign.packs.create(pack=pack, parts=["moves"])
    post(table, "play:convert", game="ironsworn")
    assert (game(), is_offered()) == ("starforged", True)

    for _click in range(2):
        post(table, "play:convert", game="sundered_isles")
    assert (game(), is_offered()) == ("sundered_isles", False)

    table.undo(table.owner)
    assert (game(), table.campaign.packs.get(pack=pack).parts) == ("starforged", ["moves"])


def test_all_that_was_made_in_space_still_opens_and_travels(table, starforged):
    post(table, "launch:surprise")
    for kind in STARFORGED.world.kinds:
        post(table, "world:generate", kind=kind.key, region="expanse")
        post(table, "world:roll-the-rest", Subject.objects.filter(kind=kind.key).latest("pk").pk)
    table.campaign.packs.create(pack=stock("sundered_isles"))
    before, client = made(), table.client(table.owner)

    post(table, "play:convert", game="sundered_isles")

    assert (game(), made()) == ("sundered_isles", before)
    assert SettledTruth.objects.first().name in client.get(table.url("world:truths")).text
    for subject in Subject.objects.all():
        page = client.get(subject.get_absolute_url())
        shown = {field.key for field in page.context["screen"].fields if field.text}
        assert shown == {"name", *subject.details.values_list("key", flat=True)}
        detail = subject.details.last()
        edit = {"text": "Ours", "initial-text": detail.text}
        post(table, "world:write-detail", subject.pk, detail.key, **edit)
        assert subject.details.get(key=detail.key).text == "Ours"
        assert post(table, "world:roll-the-rest", subject.pk).status_code == 302
    assert client.get(table.url("world:subjects")).status_code == 200
    copy = imported(exported(table.campaign.pk), table.owner).campaign
    assert (copy.game_key, copy.subjects.count()) == ("sundered_isles", len(before[2]))
    assert all(read_every_page(client, copy))


def test_an_open_page_takes_the_new_look_and_gives_it_back(browse, table, starforged):
    table.campaign.packs.create(pack=stock("sundered_isles"))
    page = browse(table.owner)
    page.goto(table.character().get_absolute_url())

    post(table, "play:convert", game="sundered_isles")
    expect(page.locator("html")).to_have_attribute("data-look", "sea")
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("html")).to_have_attribute("data-look", "space")
