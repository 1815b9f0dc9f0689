"""Shorthand for tests that care about a move's result, and not about its dice."""

from campaigns.moves.models import MoveMade
from campaigns.tracks.models import Track
from tests.fixtures.table import move_key

STRONG, WEAK, MISS = "strong_hit", "weak_hit", "miss"
TROUBLESOME, DANGEROUS, FORMIDABLE, EXTREME, EPIC = range(1, 6)

# The action die, and the challenge dice. They suit any progress score from 3 to 9 too.
DICE = {
    (STRONG, False): (5, (1, 2)),
    (STRONG, True): (5, (1, 1)),
    (WEAK, False): (5, (1, 10)),
    (MISS, False): (1, (9, 10)),
    (MISS, True): (1, (10, 10)),
}


class Player:
    def __init__(self, table):
        self.table = table

    def roll(self, character, move, using, outcome, *, match=False, **data):
        die, challenge = DICE[outcome, match]
        if isinstance(using, Track) or using.endswith(("quests", "bonds", "discoveries")):
            die = None
        roll = self.table.roll(character, using, move=move, die=die, challenge=challenge, **data)
        assert roll.outcome == outcome
        return roll

    def take(self, character, move, using, outcome, *options, **data):
        """Roll that result, and take these of its options in turn."""
        roll = self.roll(character, move, using, outcome, **data)
        for option in options or ["take"]:
            self.table.take(roll, option)
        return roll

    def offered(self, made, by=None):
        return [
            button.option.key for _, button in self.table.buttons(made, by) if not button.barred
        ]

    def labels(self, made):
        return [button.label for _, button in self.table.buttons(made) if not button.barred]

    def barred(self, made):
        return {b.option.key: b.barred for _, b in self.table.buttons(made) if b.barred}

    def last(self, move):
        """The latest making of a move, which another may have led to."""
        return MoveMade.objects.filter(key=move_key(move)).last()

    def panel(self, character, name, **query):
        url, only_the_panel = character.get_absolute_url(), {"HX-Target": "panel"}
        client = self.table.client(character)
        return client.get(url, {"open": name, **query}, headers=only_the_panel).text


def value(held, control):
    held.refresh_from_db()
    return held.control(control).value
