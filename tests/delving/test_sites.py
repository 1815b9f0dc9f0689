import re
from itertools import product

import pytest

from campaigns.characters.sheet import Sheet
from campaigns.delving.cards import cards_of, denizens_of
from campaigns.moves.models import OracleRoll
from campaigns.play.story.what_next import suggestions
from campaigns.tracks.models import Track
from forge.library.models import SiteCard
from forge.rules.delving import keys, sites
from forge.rules.refusal import Refusal
from tests.delving.conftest import BARROW, HAUNTED
from tests.transfer.files import exported, imported

pytestmark = [pytest.mark.slow, pytest.mark.one_database]


def roll(table, character, site, what, value):
    table.post(character, "delving:roll", site, what=what, value=value)
    rolled = OracleRoll.objects.last()
    return rolled, table.page(character, open="track", id=site.pk, rolled=rolled.pk)


def test_each_theme_with_each_domain_answers_just_the_right_rolls(ironsworn):
    themes, domains = (SiteCard.objects.filter(kind=kind) for kind in ("theme", "domain"))
    pairs = list(product(themes, domains))

    def answering(pair, table):
        cards = [(card, getattr(card, table)) for card in pair]
        return [(found := sites.row_at(n, cards)) and found[0] for n in range(1, 101)]

    assert len(pairs) == 96
    for pair in pairs:
        theme, domain = pair
        assert answering(pair, "features") == [theme] * 20 + [domain] * 80
        assert answering(pair, "dangers") == [theme] * 30 + [domain] * 15 + [None] * 55
    for domain in domains:
        changes = {row["low"]: sites.card_changed_by(row) for row in domain.features}
        assert {low: kind for low, kind in changes.items() if kind} == {99: "theme", 100: "domain"}


def test_what_is_left_out_of_a_discovery_is_rolled(table, kira, discover):
    # The theme, the domain, the name's form and its two words, and the rank.
    table.dice.will_roll(1, 7, 1, 1, 1, 56)

    site = discover(kira, name="", rank="", theme="", domain="", objective="Find the horn")

    shelf = table.campaign.shelf
    place = shelf.roll(cards_of(site)[1].name_table, table.dice, value=1).text
    assert (site.nature, site.rank, site.objective) == ("Ancient Cavern", 3, "Find the horn")
    assert site.name.split()[1:] == place.split()
    assert site.nature in table.page(kira)
    table.undo(kira)
    assert not Track.objects.exists()


def test_a_ready_sites_denizen_becomes_a_fight_at_its_rank(table, kira, discover):
    site = discover(kira, site="delve_site:delve/alvas_rest")

    rolled, panel = roll(table, kira, site, "denizen", 27)
    table.post(kira, "delving:fight", site, slot=0)

    fight = Track.objects.last()
    assert (site.nature, site.rank, rolled.text) == ("Fortified Barrow", 2, "Raider")
    assert "Fight Raider" in panel
    assert (fight.kind, fight.name, fight.rank) == ("fight", "Raider", 2)


def test_an_empty_slot_is_filled_without_touching_the_others(table, kira, discover):
    site = discover(kira)
    assert "Fill the slot" in roll(table, kira, site, "denizen", 100)[1]
    with pytest.raises(Refusal, match="empty"):
        table.post(kira, "delving:fight", site, slot=11)

    table.post(kira, "delving:name-denizens", site, denizen_11="bear")
    table.post(kira, "delving:name-denizens", site, denizen_0="Pale things")

    named = [(one.position, one.name, one.rank) for one in denizens_of(site) if one.name]
    assert named == [(0, "Pale things", 0), (11, "bear", 3)]
    with pytest.raises(Refusal, match="Give it a rank"):
        table.post(kira, "delving:fight", site, slot=0)
    table.post(kira, "delving:fight", site, slot=0, rank=4)
    assert Track.objects.last().rank == 4


def test_a_feature_that_changes_the_domain_offers_a_new_one(table, kira, discover):
    site = discover(kira)

    def offers(value):
        answer = roll(table, kira, site, "feature", value)[1].partition("site__answer")[2]
        return [kind for kind in ("theme", "domain") if f"New {kind}" in answer.split("<table")[0]]

    assert [offers(value) for value in (20, 99, 100)] == [[], ["theme"], ["domain"]]
    # The table names the domain that it has already.
    table.dice.will_roll(1, 1)
    table.post(kira, "delving:change-card", site, kind="domain")
    assert (site.theme, site.domain) == (HAUNTED, BARROW.replace("barrow", "cavern"))
    with pytest.raises(Refusal, match="valid choice"):
        table.post(kira, "delving:change-card", site, kind="domain", card=HAUNTED)


def test_a_danger_is_read_on_the_cards_at_the_same_roll(table, kira, discover):
    site = discover(kira)
    theme, domain = cards_of(site)
    on_theme, on_domain = theme.dangers[-1]["text"], domain.dangers[0]["text"]

    read = [roll(table, kira, site, "danger", value)[0] for value in (30, 31, 46)]
    table.dice.will_roll(30, 31)
    twice = roll(table, kira, site, "danger", 95)[0]

    assert [one.text for one in read[:2]] == [on_theme, on_domain]
    assert [one.table for one in read] == ["Haunted › Danger", "Barrow › Danger", "Reveal a Danger"]
    assert twice.text == f"{on_theme}; {on_domain}"


def test_returning_clears_the_lower_die_in_boxes(table, kira, discover):
    site = discover(kira)
    Track.objects.update(ticks=26, status="finished")

    table.post(kira, "delving:return", site, first=9, second=4)
    with pytest.raises(Refusal, match="open already"):
        table.post(table.member("guide"), "delving:return", site, first=2, second=2)

    assert (site.status, site.ticks) == ("open", 10)


def test_a_site_and_a_threat_are_exported_and_printed(table, kira, discover):
    site = discover(kira, site="delve_site:delve/alvas_rest", objective="Lay her to rest")
    vow = table.track(kira, kind="vow", rank=2)
    table.post(kira, "delving:write-threat", vow, threat="The rot", threat_goal="Take the well")
    table.post(kira, "delving:mark-menace", vow, by=1)
    danger = roll(table, kira, site, "danger", 31)[0]

    copy = imported(exported(table.campaign.pk), table.owner).campaign

    columns = ("objective", "theme", "domain", "denizens", "threat", "threat_goal", "menace")
    assert list(copy.tracks.values(*columns)) == list(table.campaign.tracks.values(*columns))
    book = table.client(kira).get(table.url("journal:print")).getvalue().decode()
    sheet = table.client(kira).get(table.url("journal:sheet", kira)).text
    for words in ("Fortified Barrow", "Lay her to rest", "The rot", "Take the well"):
        assert words in book
        assert words in sheet
    assert danger.text in book


def test_a_campaign_without_sites_can_discover_none(table, starforged):
    with pytest.raises(Refusal, match="no theme to roll"):
        table.do(table.character(), "delving:discover")


@pytest.mark.one_database
@pytest.mark.parametrize(("challenge", "option"), [((1, 2), "momentum"), ((1, 10), "take")])
def test_once_the_objective_is_located_the_way_out_is_offered(table, kira, challenge, option):
    site = table.track(kira, kind="site", name="Cold Howe", ticks=32)

    def offered():
        return [key for key, _name in suggestions(Sheet(kira)) if key.startswith("move:delve")]

    table.take(table.roll(kira, site, challenge=challenge), option)
    assert (site.is_open, offered()) == (True, [keys.ESCAPE_THE_DEPTHS])
    assert "Escape: Cold Howe" in table.page(kira)
    panel = table.page(kira, open="track", id=site.pk)
    assert re.search(r'button--primary" href="[^"]*">Escape the Depths<', panel)
    assert "Objective</span> located" in panel
    assert "objective located" in table.client(kira).get(table.url("journal:sheet", kira)).text

    table.post(kira, "characters:set-track-status", site, status="finished")
    table.dice.will_roll(1, 1)
    table.post(kira, "delving:return", site)
    assert offered()[0] == keys.LOCATE_YOUR_OBJECTIVE
