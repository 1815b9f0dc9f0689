import json
import re

import msgspec
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from campaigns.models import Campaign
from campaigns.moves.models import MoveMade
from campaigns.moves.own_moves.forms import MoveForm
from campaigns.moves.own_moves.printing import as_written
from campaigns.transfer.contents import BY_LABEL
from forge.library.models import Move
from forge.rules.refusal import Refusal
from tests.accounts.factories import UserFactory
from tests.fixtures.table import Table
from tests.moves.outcomes.playing import MISS, STRONG, WEAK, Player
from tests.transfer.files import changed, exported, imported

GATHER = "move:starforged/adventure/gather_information"
HAGGLE = {
    "name": "Haggle",
    "trigger": "When you argue a price…",
    "heart": "on",
    "supply": "on",
    "strong_hit": "A bargain.",
    "strong_hit_momentum": 2,
    "strong_hit_ticks": 1,
    "strong_hit_legacy": "bonds",
    "weak_hit": "It costs you.",
    "weak_hit_choose_one": "on",
    "weak_hit_momentum": -1,
    "weak_hit_spirit": -2,
    "miss": "You are cheated. Pay the Price.",
    "miss_pay_the_price": "on",
}


@pytest.fixture
def kira(table, starforged):
    return table.character(heart=2, wits=2, momentum=2)


@pytest.fixture
def play(table):
    return Player(table)


def write(table, kira, **changes):
    table.post(kira, "moves:write-move", **{**HAGGLE, **changes})
    return Move.objects.get(pack=table.campaign.own_pack)


def rewrite(table, kira, key, **changes):
    form = table.client(kira).get(kira.get_absolute_url(), {"open": "own_move", "key": key})
    shown = {f.name: f.value() for f in form.context["screen"].panel["form"] if f.value()}
    table.post(kira, "moves:rewrite-move", move=key, **{**shown, **changes})


def shelved(campaign, key):
    return Campaign.objects.get(pk=campaign.pk).shelf.move(key)


def test_its_own_move_rolls_pays_marks_failure_and_prints(table, kira, play, dice):
    haggle = write(table, kira)
    assert "Haggle" in table.page(kira)
    assert shelved(Table(dice).campaign, haggle.key) is None

    play.take(kira, haggle.key, "heart", STRONG)
    assert (kira.momentum, kira.bonds) == (4, 1)
    table.undo(kira)
    assert (kira.momentum, kira.bonds) == (2, 0)

    weak = play.roll(kira, haggle.key, "heart", WEAK)
    assert play.offered(weak) == ["momentum", "spirit"]
    table.take(weak, "spirit")
    assert (kira.spirit, play.offered(weak)) == (3, [])
    assert play.last("suffer/endure_stress")

    play.take(kira, haggle.key, "heart", MISS)
    assert (kira.failure_ticks, bool(play.last("fate/pay_the_price"))) == (1, True)
    assert "Haggle" in table.client(kira).get(table.url("journal:print")).getvalue().decode()


def test_rewriting_it_pays_no_result_twice_and_removing_it_is_undone(table, kira, play):
    key = write(table, kira).key
    taken = play.take(kira, key, "heart", STRONG)
    rewrite(table, kira, key, strong_hit_choose_one="on", strong_hit_health=1)
    assert play.offered(taken) == []

    waiting = play.roll(kira, key, "heart", STRONG)
    assert play.offered(waiting) == ["momentum", "health", "ticks"]
    table.post(kira, "moves:remove-move", move=key)
    assert not MoveMade.objects.filter(waiting=True).exists()
    assert "Haggle" in table.page(kira)

    table.undo(kira)
    table.take(waiting, "momentum")
    assert kira.momentum == 6


def test_a_reworded_move_keeps_its_place_outcomes_and_abilities(table, kira, play, dice):
    table.asset(kira, "path/sleuth")
    table.asset(kira, "companion/survey_bot")
    printed, listed = shelved(table.campaign, GATHER), table.campaign.shelf.moves()
    boxes = play.panel(kira, "move", key=GATHER).count('type="checkbox"')

    rewrite(table, kira, GATHER, name="Snoop", strong_hit="You learn it all.")

    ours = shelved(table.campaign, GATHER)
    assert (ours.name, shelved(Table(dice).campaign, GATHER)) == ("Snoop", printed)
    assert "You learn it all." in ours.text
    assert table.campaign.shelf.moves().index(ours) == listed.index(printed)
    assert play.panel(kira, "move", key=GATHER).count('type="checkbox"') == boxes > 0
    roll = play.take(kira, GATHER, "wits", STRONG)
    assert (roll.move.name, kira.momentum) == ("Snoop", 4)
    assert "You learn it all." in table.page(kira)

    table.post(kira, "moves:remove-move", move=GATHER)
    assert shelved(table.campaign, GATHER) == printed
    with pytest.raises(Refusal, match="already as it is printed"):
        table.post(kira, "moves:remove-move", move=GATHER)


def test_both_kinds_are_exported_and_a_bad_effect_is_refused(table, kira, play):
    key = write(table, kira).key
    rewrite(table, kira, GATHER, name="Snoop")
    play.take(kira, key, "heart", STRONG)
    file, importer = exported(table.campaign.pk), UserFactory()

    copy = imported(file, importer).campaign
    assert exported(copy.pk) == file
    assert (copy.move_name(GATHER), copy.move_name(key)) == ("Snoop", "Haggle")
    assert copy.rules_of(key) == Campaign.objects.get(pk=table.campaign.pk).rules_of(key)
    assert copy.rules_of(key).strong_hit

    row = ("tables", "library.move", 0)
    for path, value in (
        (("effects", "miss", "health"), -9),
        (("conditions", 0, "roll_options", 0), {"using": "custom", "value": "x"}),
    ):
        with pytest.raises(Refusal, match=r"library\.move"):
            imported(changed(json.loads(file), (*row, *path), value), importer)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [({"heart": "", "supply": ""}, "at least one stat"), ({"miss_health": -4}, "Health")],
)
def test_a_move_that_could_not_be_played_is_refused(table, kira, changes, cause):
    with pytest.raises(Refusal, match=cause):
        write(table, kira, **changes)


def test_any_printed_move_could_be_reworded_and_imported_again(table, starforged):
    shapes = BY_LABEL["library.move"].shapes
    for move in Move.objects.filter(asset=None):
        for name, shape in shapes.items():
            msgspec.convert(getattr(move, name), shape)
        form = MoveForm(table.campaign, move, as_written(move))
        assert form.written() == as_written(move), move.key


def test_a_move_is_written_rolled_and_reworded_in_a_browser(browse, table, kira, dice):
    page = browse(table.owner)
    page.goto(kira.get_absolute_url())
    page.get_by_role("link", name="Write a move").click()
    panel = page.locator("#panel")
    for name in ("name", "trigger", "strong_hit", "weak_hit", "miss"):
        panel.locator(f"[name={name}]").fill(HAGGLE[name])
    panel.get_by_label("Heart").check()
    panel.locator("summary").first.click()
    panel.locator("[name=strong_hit_momentum]").fill("2")
    assert not Axe().run(page).response["violations"]
    panel.get_by_role("button", name="Save").dblclick()

    dice.will_roll(5, 1, 2)
    panel.get_by_role("button", name=re.compile("heart", re.IGNORECASE)).first.click()
    expect(page.locator("#log")).to_contain_text("A bargain.")
    expect(page.locator("#move-list")).to_contain_text("Haggle")
    assert Move.objects.filter(name="Haggle").count() == 1

    page.goto(f"{kira.get_absolute_url()}?open=move&key={GATHER}")
    page.get_by_role("link", name="Reword this move").click()
    panel.get_by_label("Name").fill("Snoop")
    panel.get_by_role("button", name="Save").click()
    expect(page.locator("#move-list")).to_contain_text("Snoop")


def test_a_part_that_is_barred_does_not_hold_back_the_rest(table, play, kira):
    move = write(table, kira, strong_hit_health=1, strong_hit_progress="vow")
    table.do(kira, "characters:step-meter", "health", by=-2)
    table.do(kira, "characters:set-impact", impact="wounded", on="1")

    play.take(kira, move.key, "heart", STRONG)

    assert (kira.momentum, kira.bonds, kira.health) == (4, 1, 3)
