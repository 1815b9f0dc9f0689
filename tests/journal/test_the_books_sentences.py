import pytest

from campaigns.journal.book.sentences import retold
from campaigns.moves.models import MoveMade, OracleRoll


@pytest.mark.parametrize(
    ("label", "told"),
    [
        ("+2 momentum, +1 on the next move", "Kira takes +2 momentum and +1 on the next move."),
        ("Minor: −1 momentum", "Kira loses 1 momentum."),
        ("Mark progress twice · Run, Zoë", "Kira marks progress twice on “Run, Zoë”."),
        ("Clear wounded, +2 health · Tomas", "Kira clears wounded and takes +2 health (Tomas)."),
        ("Vow fulfilled: 2 ticks on quests", "The vow is fulfilled. Kira marks 2 ticks on quests."),
        ("In a bad spot, Pay the Price", "Kira is in a bad spot."),
        ("In a bad spot, Withstand Damage (−1) · Petrel", "Kira is in a bad spot."),
        ("Mark progress, Lose Momentum (−1) · Run", "Kira marks progress on “Run”."),
        ("Clear broken, −2 points · Galley", "Kira clears broken and spends 2 points (Galley)."),
        ("Pay the Price", ""),
        ("Lose Momentum (−1)", ""),
        ("Press on: Pay the Price", "Kira presses on."),
        ("Roll on the table: Clear skies: for now", "Clear skies: for now."),
        ("Ace: +1 momentum", "Ace: Kira takes +1 momentum."),
        ("Ace: Take cover: +1 momentum", "Ace: Take cover: Kira takes +1 momentum."),
        ("Hound: +1 harm · Wight", "Hound: Kira inflicts +1 harm (Wight)."),
        ("Join the fight", "Kira joins the fight."),
        ("The obvious happens", "The obvious happens."),
        ("Name a place that mattered: “A · B”", "Kira names a place that mattered: “A · B”."),
    ],
)
def test_a_buttons_words_are_retold(label, told):
    assert retold(label, "Kira", {"Pay the Price", "Lose Momentum", "Withstand Damage"}) == told


def test_pay_the_price_prints_once(starforged, table, journal, kira):
    table.take(table.roll(kira, "wits", move="adventure/face_danger", die=1, challenge=(9, 8)))
    table.dice.will_roll(1)
    table.take(MoveMade.objects.last(), "table")
    answer = OracleRoll.objects.get().text

    for name in ("print", "markdown"):
        text = journal.read(kira, name)
        assert (text.count("Pay the Price"), text.count(answer)) == (1, 1)
    assert f"> Kira must **Pay the Price**. {answer}." in text
