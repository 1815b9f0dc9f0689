import pytest
from django.http import Http404
from django.utils.html import escape

from campaigns.characters.models import HeldAsset
from forge.library.models import Asset
from forge.rules.refusal import Refusal
from tests.fixtures.table import Table

pytestmark = pytest.mark.usefixtures("starforged")

KINDS = {
    "command_vehicle": 1,
    "module": 15,
    "support_vehicle": 7,
    "companion": 11,
    "path": 46,
    "deed": 7,
}


def panel(table, character, name, **query):
    url, headers = character.get_absolute_url(), {"HX-Target": "panel"}
    return table.client(character).get(url, {"open": name, **query}, headers=headers).text


def work(table, character, held, control):
    """Use a control as its card would, and say what it should hold afterwards."""
    if control.is_number:
        by = -1 if control.value > control.low else 1
        table.do(character, "characters:step-control", held, control=control.key, by=by)
        return control.value + by
    if control.is_switch:
        table.do(character, "characters:switch-control", held, control=control.key, on="1")
        return True
    written = next(iter(control.choices), "Kestrel")
    table.do(character, "characters:write-on-asset", held, **{control.key: written})
    return written


@pytest.mark.slow
@pytest.mark.parametrize(("kind", "count"), KINDS.items())
def test_every_card_is_drawn_and_each_control_stores_and_undoes(table, kind, count):
    kira, assets = table.character(), Asset.objects.filter(kind=kind)
    assert len(assets) == count

    for asset in assets:
        held = HeldAsset.objects.create(
            campaign=table.campaign, character=kira, asset=asset, marked=[0, 1, 2]
        )
        card = panel(table, kira, "assets")
        assert escape(asset.name) in card
        assert card.count('class="ability is-marked"') == 3
        for control in held.controls:
            assert f'name="{control.key}"' in card or f'value="{control.key}"' in card

            expected = work(table, kira, held, control)
            held.refresh_from_db()
            assert held.control(control.key).value == expected != control.value

            table.undo(kira)
            held.refresh_from_db()
            assert held.control(control.key) == control
        held.delete()


def test_the_catalogue_lists_all_87_and_searches_their_abilities(table):
    kira = table.character()

    assert panel(table, kira, "catalogue").count("key=asset%3A") == 87
    found = panel(table, kira, "catalogue", q="GRAPPLER tether")
    assert found.count("key=asset%3A") == 1
    assert "No asset matches" in panel(table, kira, "catalogue", q="xyzzy")


def test_a_deed_shows_its_requirement(table):
    card = panel(table, table.character(), "catalogue", key="asset:starforged/deed/vanguard")

    assert "Once you fill" in card


def test_an_ability_can_raise_a_meters_max(table):
    kira = table.character()
    symbiote = table.asset(kira, "companion/symbiote")
    assert symbiote.control("health").high == 2

    table.do(kira, "characters:set-ability", symbiote, 2, on="1")

    assert symbiote.control("health").high == 3


def test_a_battered_vehicle_is_an_impact_only_for_those_aboard(table):
    kira, tomas = table.character(momentum=10), table.ally(momentum=10)
    ship = table.asset(kira, "command_vehicle/starship")
    table.do(tomas, "characters:board", ship, on="1")

    table.do(kira, "characters:switch-control", ship, control="battered", on="1")
    assert (kira.momentum, tomas.momentum) == (10, 9)
    assert "Aboard: Tomas" in panel(table, kira, "assets")

    table.do(tomas, "characters:board", ship)
    assert table.limits(tomas) == (10, 2)


def test_an_allys_module_is_fitted_to_the_crews_ship(table):
    kira, tomas = table.character(), table.ally()
    table.asset(kira, "command_vehicle/starship", name="Kestrel")

    table.do(tomas, "characters:gain-asset", asset="asset:starforged/module/shields", free="1")

    assert "Fitted to Starship “Kestrel”." in panel(table, kira, "assets")


def test_discarding_a_vehicle_puts_everyone_ashore_and_can_be_undone(table):
    kira = table.character()
    rover = table.asset(kira, "support_vehicle/rover", integrity=2)
    table.do(kira, "characters:board", rover, on="1")

    table.do(kira, "characters:discard-asset", rover)
    assert (kira.aboard, kira.assets.count(), kira.experience) == (None, 0, 0)

    table.undo(kira)
    assert kira.aboard.values == {"integrity": 2}


def test_only_those_who_share_an_asset_can_use_it(table):
    kira, tomas, elsewhere = table.character(), table.ally(), Table(table.dice)
    rover = table.asset(kira, "support_vehicle/rover")
    hit = {"control": "integrity", "by": -1}

    with pytest.raises(Refusal, match="not on your sheet"):
        table.do(tomas, "characters:step-control", rover, **hit)
    table.do(kira, "characters:share-asset", rover, on="1")
    table.do(tomas, "characters:step-control", rover, **hit)
    with pytest.raises(Http404):
        elsewhere.do(elsewhere.character(), "characters:step-control", rover, **hit)

    assert rover.control("integrity").value == 4


@pytest.mark.parametrize("control", ["name", "battered", "nothing", "a\0b"])
def test_only_a_number_can_be_stepped(table, control):
    kira = table.character()
    rover = table.asset(kira, "support_vehicle/rover")

    with pytest.raises(Refusal, match=r"(?i)control"):
        table.do(kira, "characters:step-control", rover, control=control, by=1)
