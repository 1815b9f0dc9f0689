import pytest
from django.http import Http404

from campaigns.models import Member
from forge.library.models import Ability, Asset
from forge.rules.refusal import Refusal
from tests.fixtures.table import Table

LAMP = {
    "name": "Lamplighter",
    "kind": "path",
    "first": "When you Face Danger in the dark, add +2.",
    "meter": "oil",
    "highest": 3,
}


def write(table, character, **card):
    table.post(character, "characters:write-asset", **{**LAMP, **card})
    return Asset.objects.filter(pack=table.campaign.own_pack).last()


def take(table, character, asset):
    table.do(character, "characters:gain-asset", asset=asset.key, free="1")
    return table.watch(character.assets.last())


def rewrite(table, character, asset, **edits):
    began_with = {f"initial-{name}": text for name, text in LAMP.items()}
    table.post(character, "characters:rewrite-asset", asset, **{**LAMP, **began_with, **edits})


def test_a_written_asset_has_its_meter_and_joins_the_move_that_it_names(table, starforged):
    kira = table.character()
    lamp = take(table, kira, write(table, kira))

    roll = table.roll(kira, "wits", move="adventure/face_danger", boost=f"ability{lamp.pk}-0")

    assert roll.latest.adds == 2
    assert (lamp.control("meter").label, lamp.control("meter").value) == ("oil", 3)


@pytest.mark.parametrize(
    ("kind", "move", "meter"),
    [
        ("companion", "suffer/companion_takes_a_hit", "health"),
        ("support_vehicle", "suffer/withstand_damage", "integrity"),
    ],
)
def test_a_written_companion_or_vehicle_suffers_like_any_other(
    table, starforged, kind, move, meter
):
    kira = table.character()
    held = take(table, kira, write(table, kira, kind=kind))

    table.take(table.make(kira, move, "minor"), "roll")

    assert held.control(meter).value == table.current_roll(kira).value == 2


def test_writing_needs_no_rulebook_and_can_be_undone(table, no_content):
    kira = table.character()
    write(table, kira, second="More.")
    assert Ability.objects.count() == 2

    table.undo(kira)

    assert (Asset.objects.count(), Ability.objects.count()) == (0, 0)


def test_it_cannot_be_undone_from_under_an_ally_who_took_it(table):
    kira = table.character()
    take(table, table.ally(), write(table, kira))

    with pytest.raises(Refusal, match="Tomas has since built on it"):
        table.undo(kira)


def test_rewriting_changes_the_card_in_play_and_keeps_an_allys_edit(table, starforged):
    kira, tomas = table.character(), table.ally()
    asset = write(table, kira)
    held = take(table, kira, asset)
    assert LAMP["first"] in table.page(kira, open="own_asset", key=asset.key)

    rewrite(table, tomas, asset, highest=6)
    rewrite(table, kira, asset, name="Torchbearer", second="When you Strike, add +1.")

    assert (held.title, held.control("meter").high) == ("Torchbearer", 6)
    assert held.asset.abilities.last().enhance_moves == [
        {"enhances": ["move:starforged/combat/strike"]}
    ]


def test_a_removed_asset_leaves_the_catalogue_and_stays_on_the_sheet(table):
    kira = table.character()
    asset = write(table, kira)
    take(table, kira, asset)

    table.post(kira, "characters:withdraw-asset", asset)

    assert table.campaign.shelf.asset(asset.key) is None
    assert "in the dark" in table.page(kira, open="assets")


def test_what_is_written_stays_text(table):
    kira = table.character()
    asset = write(table, kira, name="<i>x</i>", first="<script>alert(1)</script>", meter="<u>")
    take(table, kira, asset)

    page = table.page(kira, open="assets")

    assert not any(markup in page for markup in ("<i>x", "<script>alert", "<u>"))


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ({"name": ""}, "Name"),
        ({"kind": "incidental_vehicle"}, "Kind"),
        ({"first": "a\0b"}, "First ability"),
        ({"highest": 10**30}, "max"),
        ({"third": "Too soon."}, "before the third"),
    ],
)
def test_a_bad_card_is_refused_with_the_reason(table, fault, reason):
    with pytest.raises(Refusal, match=reason):
        write(table, table.character(), **fault)


def test_only_its_own_campaigns_players_can_see_or_change_it(table, starforged):
    kira, elsewhere = table.character(), Table(table.dice)
    asset, stranger = write(table, kira), elsewhere.character()

    assert "Lamplighter" not in elsewhere.page(stranger, open="catalogue", key=asset.key)
    with pytest.raises(Http404):
        rewrite(elsewhere, stranger, asset, name="Mine")
    with pytest.raises(Http404):
        rewrite(table, kira, Asset.objects.get(name="Ace"), name="Mine")
    with pytest.raises(Refusal, match="Spectators"):
        write(table, table.member(Member.Role.SPECTATOR))


def test_a_borrowed_vehicle_is_free_shared_boarded_and_never_battered(table):
    kira = table.character()

    for name in ("Mule", "Ox"):
        table.do(kira, "characters:borrow-vehicle", name=name, integrity=3)

    ox = kira.aboard
    assert (ox.title, ox.shared, kira.assets.count()) == ("Incidental vehicle “Ox”", True, 2)
    assert (ox.control("integrity").high, ox.control("battered")) == (3, None)
    assert ox.asset not in table.campaign.shelf.assets()


@pytest.mark.parametrize("integrity", [2, 6])
def test_a_borrowed_vehicle_has_an_integrity_of_three_to_five(table, integrity):
    with pytest.raises(Refusal, match="Integrity"):
        table.do(table.character(), "characters:borrow-vehicle", name="Mule", integrity=integrity)
