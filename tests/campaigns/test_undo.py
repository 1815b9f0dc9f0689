import pytest

from campaigns.characters.models import HeldAsset
from campaigns.tracks.models import Track
from forge.rules.refusal import Refusal


@pytest.fixture
def kira(table):
    return table.character(momentum=7)


@pytest.fixture
def tomas(table):
    return table.ally()


def step(table, character, meter):
    table.do(character, "characters:step-meter", meter, by=-1)


def test_undo_goes_back_several_deep(table, kira):
    first = table.roll(kira, "wits", die=2, challenge=(5, 9))
    table.burn_momentum(first)
    table.roll(kira, "edge", die=1, challenge=(9, 10))

    table.undo(kira)
    assert (first.current, first.outcome, kira.failure_ticks, kira.momentum) == (
        True,
        "weak_hit",
        0,
        2,
    )
    table.undo(kira)
    assert (first.outcome, kira.failure_ticks, kira.momentum) == ("miss", 1, 7)
    table.undo(kira)
    assert (kira.rolls.count(), kira.failure_ticks) == (0, 0)
    with pytest.raises(Refusal, match="nothing of yours to undo"):
        table.undo(kira)


def test_undo_takes_back_your_own_action_and_not_an_allys(table, kira, tomas):
    step(table, kira, "health")
    step(table, tomas, "health")

    table.undo(kira)

    assert (kira.health, tomas.health) == (5, 4)


def test_undoing_a_discard_brings_the_asset_back_with_its_passengers(starforged, table, kira):
    ship = table.asset(kira, "command_vehicle/starship", name="Lantern", integrity=2)
    table.do(kira, "characters:board", ship, on="1")
    table.do(kira, "characters:discard-asset", ship)

    table.undo(kira)

    assert HeldAsset.objects.get().values == {"name": "Lantern", "integrity": 2}
    assert kira.aboard == ship


def test_undo_refuses_once_an_ally_has_changed_the_same_value(table, kira, tomas):
    step(table, kira, "supply")
    step(table, tomas, "supply")

    with pytest.raises(Refusal, match="Tomas has since built on it: “Supply 4 → 3"):
        table.undo(kira)

    table.undo(tomas)
    table.undo(kira)
    assert table.campaign.supply == 5


def test_undo_refuses_once_an_ally_has_rolled_the_value(table, kira, tomas):
    vow = table.track(kira, tomas)
    table.post(kira, "characters:mark-progress", vow, by=1)
    table.roll(tomas, vow, challenge=(1, 1))

    with pytest.raises(Refusal, match="Tomas has since built on it"):
        table.undo(kira)
    assert vow.ticks == 8


def test_undo_refuses_to_remove_a_track_that_an_ally_has_marked(table, kira, tomas):
    table.do(kira, "characters:begin-track", kind="vow", name="Ours", rank=2, shared="on")
    table.post(tomas, "characters:mark-progress", Track.objects.get(), by=1)

    with pytest.raises(Refusal, match="Tomas has since built on it"):
        table.undo(kira)


def test_undo_refuses_to_take_back_experience_that_an_ally_has_spent(
    starforged, table, kira, tomas
):
    ace = table.asset(tomas, "path/ace")
    table.take(table.roll(kira, table.track(kira, tomas, rank=3, ticks=40), challenge=(1, 2)))
    table.do(tomas, "characters:buy-ability", ace, 1)

    with pytest.raises(Refusal, match="Tomas has since built on it"):
        table.undo(kira)


def test_a_stale_page_does_not_undo_something_else(table, kira):
    step(table, kira, "health")
    step(table, kira, "spirit")

    with pytest.raises(Refusal, match="out of date"):
        table.post(kira, "campaigns:undo", revision=1)
    assert (kira.health, kira.spirit) == (4, 4)


def test_undo_stops_at_a_characters_creation(table):
    table.post(table.owner, "play:new-character", quick="1")

    with pytest.raises(Refusal, match=r"Undo stops here.*Joined the story"):
        table.undo(table.owner)


def test_the_log_keeps_what_was_undone_struck_out(table, kira):
    step(table, kira, "health")

    table.undo(kira)

    assert "<s>Health 5 → 4.</s>" in table.page(kira)


def test_undo_refuses_to_put_back_what_an_ally_has_since_replaced(starforged, table, kira, tomas):
    pin = {"key": "oracle_rollable:starforged/core/action"}
    table.post(kira, "oracles:pin", on="1", **pin)
    table.post(kira, "oracles:pin", **pin)
    table.post(tomas, "oracles:pin", on="1", **pin)

    with pytest.raises(Refusal, match="taken its place"):
        table.undo(kira)


@pytest.mark.parametrize("action", ["journal:begin-session", "journal:end-session"])
def test_a_session_stays_as_it_is_once_an_ally_has_played_on(table, kira, tomas, action):
    table.roll(tomas, "wits")
    table.post(kira, action)
    table.do(tomas, "journal:write-as", text="Later.")

    with pytest.raises(Refusal, match="Tomas has since built on it"):
        table.undo(kira)


def test_an_undone_passage_is_gone_from_allies_pages(table, kira, tomas):
    table.do(kira, "journal:write-as", text="I am the traitor.")

    table.undo(kira)

    assert "traitor" not in table.page(tomas)
    assert "I am the traitor.</textarea>" in table.page(kira)


def test_undo_refuses_once_someone_else_has_edited_the_passage(table, kira, tomas):
    table.do(tomas, "journal:write-as", text="A draft.")
    table.post(kira, "journal:edit", table.campaign.entries.get(), text="Polished.")

    with pytest.raises(Refusal, match="has since built on it"):
        table.undo(tomas)


def test_undo_never_leaves_an_allys_momentum_above_its_max(starforged, table, kira):
    ship = table.asset(kira, "command_vehicle/starship", battered=True)
    tomas = table.ally(momentum=9, aboard=ship)
    table.do(kira, "characters:switch-control", ship, control="battered")
    table.do(tomas, "characters:step-momentum", by=1)

    with pytest.raises(Refusal, match="Tomas has since built on it"):
        table.undo(kira)


def test_undo_does_not_outlast_a_role_or_a_character(table, kira, tomas):
    guide = table.member("guide")
    table.post(guide, "characters:mark-progress", table.track(kira), by=1)
    table.roll(tomas, "wits")

    table.post(kira, "campaigns:set-role", table.campaign.members.get(user=guide), role="player")
    table.post(kira, "characters:retire", tomas, on="1")

    for who in (guide, tomas):
        with pytest.raises(Refusal, match="has since built on it"):
            table.undo(who)


def test_a_revoked_public_link_is_not_brought_back(table, kira):
    table.roll(kira, "wits")
    session = table.campaign.sessions.get()
    table.post(kira, "journal:publish", session, detail="story")
    table.post(kira, "journal:revoke", session)

    with pytest.raises(Refusal, match=r"Undo stops here.*Revoked the link"):
        table.undo(kira)
