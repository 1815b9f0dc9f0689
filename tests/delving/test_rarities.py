from fractions import Fraction

import pytest

from campaigns.characters.sheet import Sheet
from campaigns.moves.abilities.before import Abilities, Ticks
from campaigns.moves.abilities.rolling import odds_with
from campaigns.moves.choices import MoveChoices
from forge.rules.delving import keys
from forge.rules.refusal import Refusal

pytestmark = [pytest.mark.slow, pytest.mark.one_database]

JOURNAL = "rarity:delve/ayethins_journal"


def box_of(held):
    return f"ability{held.pk}-100-rarity"


def test_a_rarity_is_bought_with_experience_for_its_own_asset(table, ironsworn):
    kira = table.character(experience_granted=7)
    alchemist, dancer = table.asset(kira, "path/alchemist"), table.asset(kira, "path/dancer")
    hound = table.asset(kira, "companion/hound")
    assert "Take it for 5 experience" in table.page(kira, open="advance")

    table.do(kira, "delving:buy-rarity", alchemist, rarity=JOURNAL)

    assert (alchemist.rarity, kira.experience) == ("Ayethin’s Journal", 2)
    for held, sent, reason in (
        (alchemist, {"rarity": JOURNAL}, "already"),
        (dancer, {"rarity": JOURNAL}, "valid choice"),
        (dancer, {"name": "Red shoes", "cost": 3}, "costs 3 experience"),
        (hound, {"name": "A collar", "cost": 3}, "can’t augment"),
    ):
        with pytest.raises(Refusal, match=reason):
            table.do(kira, "delving:buy-rarity", held, **sent)
    table.do(kira, "delving:give-up-rarity", alchemist)
    assert alchemist.rarity == ""


def test_its_die_changes_the_result_and_the_odds(table, kira):
    held = table.asset(kira, "path/alchemist", rarity="The flask")
    seen = []
    for die, challenge in ((6, (10, 10)), (5, (1, 10)), (5, (10, 10)), (4, (1, 10)), (1, (9, 10))):
        roll = table.roll(
            kira,
            "wits",
            move=keys.ESCAPE_THE_DEPTHS,
            die=die,
            challenge=challenge,
            boost=box_of(held),
        )
        gives = [b.words for menu, b in table.buttons(roll) if menu.source]
        seen.append((roll.outcome, gives, kira.failure_ticks))

    assert seen == [
        ("strong_hit", ["+1 momentum"], 0),
        ("weak_hit", ["+1 momentum"], 0),
        ("miss", [], 1),
        ("weak_hit", [], 1),
        ("miss", ["it turns against you"], 2),
    ]
    table.reroll(roll, die=6)
    table.take(roll)
    assert (roll.outcome, kira.failure_ticks, kira.momentum) == ("strong_hit", 1, 4)

    choices = MoveChoices(Sheet(kira), table.campaign.shelf.move(keys.ESCAPE_THE_DEPTHS))
    wielding = Abilities(choices, Ticks([box_of(held)]))
    odds = odds_with(wielding, choices.option("wits"), 2 - kira.wits).odds
    # At +2, a 6 would have been a strong hit 49 times in its 100.
    assert odds["strong_hit"] == Fraction(139 + 51, 600)


def test_it_joins_with_its_asset_and_never_two_at_once(table, starforged):
    kira = table.character()
    ace = table.asset(kira, "path/ace", rarity="Old goggles")
    other = table.asset(kira, "path/scoundrel", rarity="A loaded die")
    choices = MoveChoices(
        Sheet(kira), table.campaign.shelf.move("move:starforged/adventure/face_danger")
    )
    own = next(o for o in Abilities(choices).offered if o.held == ace and not o.is_a_rarity)

    def wielded(*boxes):
        joining = Abilities(choices, Ticks(boxes)).joining(choices.option("edge"))
        return [one.name for one in joining if one.is_a_rarity]

    assert wielded() == []
    assert wielded(own.form_key) == wielded(box_of(ace), box_of(other)) == ["Old goggles (Ace)"]
