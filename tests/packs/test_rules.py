import pytest

from campaigns.characters.sheet import Sheet
from forge.library.models import Pack
from forge.rules.refusal import Refusal
from tests.library.packs import group, load, pack
from tests.transfer.files import exported, imported


@pytest.fixture
def kira(table, drift):
    table.post(table.owner, "oracles:expansion", pack=drift, on=1)
    return table.character(health=2)


def test_a_packs_impact_is_offered_lowers_momentum_and_bars_its_meter(table, drift, kira):
    page = table.page(kira)
    assert (page.count('value="soaked"'), page.count('value="wounded"')) == (1, 1)

    table.do(kira, "characters:set-impact", impact="Soaked", on=1)

    assert (kira.impacts, Sheet(kira).limits.maximum) == (["soaked"], 9)
    with pytest.raises(Refusal, match="while soaked"):
        table.do(kira, "characters:step-meter", "health", by=1)
    table.post(table.owner, "oracles:expansion", pack=drift)
    assert "Clear soaked" in table.page(kira)


def test_a_special_track_is_marked_rolled_printed_exported_and_kept(table, drift, kira):
    for by in (4, 4, 1):
        table.do(kira, "characters:step-special-track", track="renown", by=by)
    table.undo(kira)

    assert [(t.key, t.ticks) for t in Sheet(kira).special_tracks] == [("renown", 8)]
    assert 'id="special-track-renown" class="legacy" data-ticks="8"' in table.page(kira)
    assert "Renown +1" in table.page(kira, open="legacies")
    assert "Renown" in table.client(kira).get(table.url("journal:sheet", kira)).text
    boast = {"move": "move:drift/voyage/boast", "using": "0:special-renown"}
    table.do(kira, "moves:make-roll", **boast, first=1, second=2)
    assert table.current_roll(kira).outcome == "weak_hit"

    table.post(table.owner, "oracles:expansion", pack=drift)
    assert "special-track-renown" not in table.page(kira)
    with pytest.raises(Refusal, match="no such track"):
        table.do(kira, "characters:step-special-track", track="renown", by=1)
    copy = imported(exported(table.campaign.pk), table.owner).campaign
    assert copy.characters.get().special_tracks == {"renown": 8}


def test_a_packs_failure_moves_open_forges_own(table, kira):
    for move, panel in (("mark_your_failure", "failure"), ("take_stock", "learn")):
        asked = {"open": "move", "key": f"move:drift/voyage/{move}"}
        drawn = table.client(kira).get(kira.get_absolute_url(), asked).templates
        assert f"play/panels/{panel}.html" in [template.name for template in drawn]


def test_loading_says_what_it_does_not_keep_of_a_packs_rules(db):
    said = []
    tracks = {"fame": {"shared": True}, "failure": {}}
    load(pack(rules={"special_tracks": tracks, "stats": {"luck": {}}}), said.append)

    assert Pack.objects.get(key="drift").special_tracks == [{"key": "fame", "name": "fame"}]
    for words in ("played as Forge’s own", "share them: fame", "Left out: its own stats"):
        assert words in " ".join(said)
    with pytest.raises(Refusal, match="40 characters"):
        load(pack(rules={"impacts": group("woes", long={"label": "o" * 41})}))
