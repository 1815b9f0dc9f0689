import pytest
from django.utils.html import strip_tags

from campaigns.moves.models import MoveMade, OracleRoll
from forge.rules.delving import keys
from forge.rules.refusal import Refusal

pytestmark = pytest.mark.slow


def threatened(table, character, **details):
    return table.track(character, **{"kind": "vow", "rank": 2, "threat": "The rot", **details})


@pytest.mark.one_database
def test_advancing_a_threat_follows_its_table(table, kira):
    vow, marked = threatened(table, kira), []
    for value, option in ((30, "prevented"), (1, "menace"), (31, "menace"), (77, "menace")):
        table.take(table.make(kira, keys.ADVANCE_A_THREAT, "table", table_1=value), option)
        marked.append(vow.menace)

    assert marked == [0, 8, 16, 32]
    assert [one.match for one in OracleRoll.objects.all()] == [False, False, False, True]
    assert 'data-menace="32"' in table.page(kira)


@pytest.mark.parametrize("who", ["kira", "spacer"])
def test_a_full_track_forsakes_the_vow_by_the_games_own_move(table, request, who):
    character = request.getfixturevalue(who)
    vow = threatened(table, character, menace=32)

    table.take(table.make(character, keys.ADVANCE_A_THREAT, "table", table_1=50), "menace")

    forsaking = MoveMade.objects.get(key=vow.rules.given_up_by)
    assert (vow.status, forsaking.track) == ("forsaken", vow)
    assert [one.option for one in forsaking.taken.all()] == ["take"]
    table.undo(character)
    assert (vow.status, vow.menace) == ("open", 32)


@pytest.mark.one_database
def test_a_campaign_may_mark_a_box_and_a_guide_may_fill_the_track(table, kira):
    vow = threatened(table, kira, menace=32)
    table.house_rules(menace_by_the_box=True)

    table.post(kira, "delving:mark-menace", vow, by=1)
    assert (vow.menace, vow.status) == (36, "open")
    table.post(table.member("guide"), "delving:mark-menace", vow, by=1)
    assert (vow.menace, vow.status) == (40, "forsaken")


@pytest.mark.one_database
def test_a_hiatus_restores_everything_and_advances_each_threat(table, spacer):
    with pytest.raises(Refusal, match="has a threat"):
        table.make(spacer, keys.TAKE_A_HIATUS)
    sheet = {"health": 0, "spirit": 1, "momentum": -4, "impacts": ["wounded", "doomed"]}
    type(spacer).objects.update(**sheet)
    table.house_rules(supply=0, unprepared=True)
    bot = table.asset(spacer, "companion/sidekick", health=0, out_of_action=True)
    vows = [threatened(table, spacer), threatened(table, spacer)]
    table.track(spacer, kind="vow")
    tomas = table.ally(health=2, momentum=8)

    hiatus = table.make(spacer, keys.TAKE_A_HIATUS)
    table.take(hiatus, "rest", by=tomas)

    assert (spacer.health, spacer.spirit, table.campaign.supply, spacer.momentum) == (5, 5, 5, 1)
    assert (spacer.marked_impacts, bot.meter.value, bot.out_of_use) == (["doomed"], 4, None)
    assert (tomas.health, tomas.momentum) == (5, 8)
    waiting = MoveMade.objects.filter(waiting=True)
    assert [(one.key, one.track) for one in waiting] == [(keys.ADVANCE_A_THREAT, v) for v in vows]


@pytest.mark.one_database
def test_an_ally_who_rests_too_advances_their_own_threats_and_a_shared_one_no_further(table, kira):
    tomas, oda = table.ally(), table.ally(name="Oda")
    sworn = [(kira, tomas), (tomas,)]
    vows = [table.track(*crew, kind="vow", threat="The rot") for crew in sworn]

    hiatus = table.make(kira, keys.TAKE_A_HIATUS)
    table.take(hiatus, "rest", by=tomas)
    table.take(hiatus, "rest", by=oda)

    owed = MoveMade.objects.filter(key=keys.ADVANCE_A_THREAT, waiting=True)
    assert [(one.character, one.track) for one in owed] == [(kira, vows[0]), (tomas, vows[1])]


@pytest.mark.one_database
def test_a_campaign_without_threats_is_shown_none(table, starforged):
    kira = table.character()
    vow = table.track(kira, kind="vow")

    settings = table.client(kira).get(table.url("play:settings")).text
    assert "menace" not in settings
    assert "Add a threat" not in table.page(kira, open="track", id=vow.pk)
    with pytest.raises(Refusal, match="doesn’t play with threats"):
        table.post(kira, "delving:write-threat", vow, threat="The rot")


@pytest.mark.one_database
def test_a_threat_that_an_ally_has_ended_takes_no_goal(table, kira):
    vow = threatened(table, kira)
    stale = {"threat": "The rot", "initial-threat": "The rot", "threat_goal": "Take the well"}
    table.post(table.member("guide"), "delving:end-threat", vow)

    with pytest.raises(Refusal, match="was ended while"):
        table.post(kira, "delving:write-threat", vow, **stale)


@pytest.mark.one_database
@pytest.mark.parametrize("by_a_guide", [False, True])
def test_a_full_track_stresses_each_who_swore_the_vow(table, kira, by_a_guide):
    tomas, bystander = table.ally(), table.ally(name="Oda")
    vow = table.track(kira, tomas, kind="vow", rank=2, threat="The rot", menace=32)
    actor = table.member("guide") if by_a_guide else kira

    table.post(actor, "delving:mark-menace", vow, by=1)
    table.undo(actor)
    assert (vow.status, MoveMade.objects.count()) == ("open", 0)
    table.post(actor, "delving:mark-menace", vow, by=1)
    for owed in list(MoveMade.objects.filter(key=vow.rules.given_up_by, waiting=True)):
        table.take(owed)

    assert [one.spirit for one in (kira, tomas, bystander)] == [3, 3, 5]


@pytest.mark.one_database
def test_an_allys_share_of_a_forsaken_vow_is_told_under_their_name(table, kira):
    vow = table.track(kira, table.ally(), kind="vow", rank=2, threat="The rot", menace=32)
    table.post(kira, "delving:mark-menace", vow, by=1)

    log = strip_tags(table.page(kira))
    assert "Tomas Forsake Your Vow as one who swore it" in log
    assert "nothing left to lose" not in log
    for name in ("journal:html", "journal:markdown"):
        book = strip_tags(table.client(kira).get(table.url(name)).getvalue().decode())
        assert "Tomas must Forsake Your Vow." in book.replace("**", "")
