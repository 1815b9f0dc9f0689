import pytest

from campaigns.moves.models import Roll
from campaigns.play.launch import settle_the_world
from campaigns.world.models import Passage
from campaigns.write_path.act import perform
from forge.rules.refusal import Refusal


def test_surprise_me_does_it_all_and_does_it_once(starforged, table, world):
    table.post(table.owner, "launch:surprise")

    campaign = table.campaign
    person = campaign.subjects.get(kind="person")
    roll = Roll.objects.get()
    assert campaign.truths.count() == 14
    assert person.connection.role
    assert person.hex == campaign.whereabouts.location.hex
    assert (roll.character.player, roll.move.name) == (table.owner, "Swear an Iron Vow")
    assert roll.move.track.name == campaign.sectors.get().incident
    assert "Your story has begun" in world.get(table.owner, "launch:start").text

    revision = campaign.revision
    table.post(table.owner, "launch:surprise")
    assert campaign.revision == revision


def test_surprise_me_keeps_what_the_table_has_chosen(starforged, table, world):
    kira = table.character()
    table.post(kira, "launch:sector", name="Home", region="expanse")

    table.post(kira, "launch:surprise")

    assert list(table.campaign.characters.all()) == [kira]
    assert table.campaign.sectors.get().name == "Home"


def test_a_guide_launches_for_the_crew_and_gets_no_character(starforged, table, guide):
    kira = table.character()

    table.post(guide, "launch:surprise")

    assert list(table.campaign.characters.all()) == [kira]
    assert {stake.track.kind for stake in kira.stakes.all()} == {"connection", "vow"}


def test_settling_the_world_gives_truths_and_a_mapped_sector(starforged, table):
    kira = table.character()

    perform(table.campaign.pk, table.owner, lambda act: settle_the_world(act, kira))

    assert (table.campaign.truths.count(), table.campaign.sectors.count()) == (14, 1)
    assert Passage.objects.exists()


def test_without_the_rulebook_the_steps_can_be_typed_but_not_left_to_chance(no_content, table):
    kira = table.character()
    perform(table.campaign.pk, table.owner, lambda act: settle_the_world(act, kira))
    assert not table.campaign.entries.exists()
    with pytest.raises(Refusal, match="not installed"):
        table.post(kira, "launch:surprise")

    table.post(kira, "launch:sector", name="Home", region="expanse")
    table.post(kira, "launch:connection", name="Ash", rank=1)
    table.post(kira, "launch:vow", name="Find water", rank=2)

    assert [stake.track.name for stake in kira.stakes.all()] == ["Ash", "Find water"]
