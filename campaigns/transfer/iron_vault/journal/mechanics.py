"""What one note's mechanics say happened, read in order: a burn or a reroll changes its roll."""

from collections import deque
from collections.abc import Iterable, Iterator

from django.utils.translation import gettext as _
from kdl import Node

from campaigns.characters.words import name_of
from campaigns.transfer.iron_vault.journal.actors import Actors
from campaigns.transfer.iron_vault.journal.changes import CHANGES
from campaigns.transfer.iron_vault.journal.sentences import is_ended
from campaigns.transfer.iron_vault.journal.values import Values, written
from campaigns.transfer.past_log import Past, Prose, QuietLine
from campaigns.transfer.past_rolls import PastAnswer, PastMove, PastRoll, Throw
from campaigns.vocabulary import signed
from forge.library import ids
from forge.rules import Outcome
from forge.rules.characters import Meter, Stat
from forge.rules.rolls import ActionRoll
from forge.rules.tracks import FULL_TRACK, TICKS_PER_BOX

# How far back a span's reroll looks for its roll, since allies may have rolled in between.
ROLLS_KEPT = 4
_DICE = {"action": "die", "vs1": "first", "vs2": "second"}


class Mechanics:
    def __init__(self, actors: Actors) -> None:
        self.actors = actors
        # The names of those that were kept as text.
        self.unread: list[str] = []
        self._rolls: deque[PastRoll] = deque(maxlen=ROLLS_KEPT)
        self._move: PastMove | None = None
        self._adds: list[tuple[str, int]] = []
        self._has_rolled = False

    def read(self, nodes: Iterable[Node]) -> list[Past]:
        """Those of one block, or one span."""
        self._has_rolled = False
        return [*self._each(nodes), *self._unused_adds()]

    def _each(self, nodes: Iterable[Node]) -> Iterator[Past]:
        for node in nodes:
            try:
                yield from self._one(Values(node))
            except ValueError:
                self.unread.append(written(node.name))
                yield Prose(str(Values(node)))
                yield from self._each(node.nodes)

    def _one(self, values: Values) -> list[Past]:
        node = values.node
        told: list[Past] = []
        match node.name:
            case "move":
                return self._made(values)
            case "oracle-group":
                return self._group(values)
            case "actor":
                with self.actors.turn_of(values.text("name", 0)):
                    return list(self._each(node.nodes))
            case "-":
                lines = "\n".join(map(written, node.args)).strip().split("\n")
                told = [Prose("\n".join(f"> {line}".rstrip() for line in lines))]
            case "add":
                self._adds.append((values.words("from", 1), values.number("amount", 0)))
            case "roll":
                told = [self._action_roll(values)]
            case "progress-roll":
                told = [self._progress_roll(values)]
            case "reroll":
                self._reroll(values)
            case "burn":
                told = [self._burn(values)]
            case "outcome":
                outcome = values.text("outcome", 0).lower().replace("-", "_").replace(" ", "_")
                self._latest().count_as(Outcome(outcome), values.words("reason", 1))
            case "oracle":
                told = [_answer(values)]
            case name if name in CHANGES:
                told = [self._quiet(CHANGES[name](values))]
                if name == "dice-expr":
                    # Inside it is only its arithmetic.
                    return told
            case _:
                raise ValueError(f"{node.name} is not known.")
        return [*told, *self._each(node.nodes)]

    def _made(self, values: Values) -> list[Past]:
        key, outer = values.key, self._move
        name = values.words("name", 0) or ids.last_words(key) or _("A move")
        move = self._move = PastMove(name, key)
        inside = [*self._unused_adds(), *self._each(values.node.nodes), *self._unused_adds()]
        self._move = outer
        if any(isinstance(one, PastRoll) and one.move is move for one in inside):
            return inside
        move.character = self.actors.whoever_acts()
        return [move, *inside]

    def _group(self, values: Values) -> list[Past]:
        name = values.words("name", 0)
        inside = list(self._each(values.node.nodes))
        if inside and isinstance(inside[0], PastAnswer) and not inside[0].question:
            inside[0].question = name if is_ended(name) else f"{name}."
            return inside
        return [Prose(values.text("name", 0)), *inside]

    def _action_roll(self, values: Values) -> PastRoll:
        throw = Throw(
            die=values.number("action-die" if "action-die" in values.node.props else "action", 1),
            adds=values.number_if_given("adds", 3) or 0,
            first=values.number("vs1", 4),
            second=values.number("vs2", 5),
        )
        stat, value = values.words("stat-name", 0), values.number("stat", 2)
        if stat.lower() in (*Stat, *Meter):
            stat = name_of(stat.lower())
        reasons = [(why, adds) for why, adds in self._adds if why]
        roll = self._rolled(PastRoll(stat or str(value), value, [throw], reasons=reasons))
        self._adds = []
        return roll

    def _progress_roll(self, values: Values) -> PastRoll:
        # Its track's name may be left out, even before values that are given by position.
        skipped = len(values.node.args) == 3 and "score" not in values.node.props
        score, first, second = (
            values.number(name, n - skipped) for n, name in enumerate(("score", "vs1", "vs2"), 1)
        )
        track = values.words("name", None if skipped else 0) or _("progress")
        ticks = min(score * TICKS_PER_BOX, FULL_TRACK)
        return self._rolled(PastRoll(track, ticks, [Throw(first=first, second=second)]))

    def _rolled(self, roll: PastRoll) -> PastRoll:
        roll.move, roll.character = self._move, self.actors.whoever_acts()
        self._rolls.append(roll)
        self._has_rolled = True
        return roll

    def _latest(self) -> PastRoll:
        if not self._rolls:
            raise ValueError("There is no roll to change.")
        return self._rolls[-1]

    def _reroll(self, values: Values) -> None:
        if "die" not in values.node.props:
            self._latest().reroll(*map(values.number_if_given, _DICE))
            return
        # A span says which die, what it showed, and the stat's value.
        die, was = values.text("die"), (values.number("old"), values.number("stat"))
        for roll in reversed(self._rolls):
            if die in _DICE and (getattr(roll.throws[-1], _DICE[die]), roll.value) == was:
                roll.reroll(*(values.number("new") if one == die else None for one in _DICE))
                return
        raise ValueError("No roll had that die.")

    def _burn(self, values: Values) -> QuietLine:
        """One that stands apart from the latest roll belongs to it only if it improves it."""
        score, reset = values.number("from", 0), values.number("to", 1)
        result = self._rolls[-1].result if self._rolls else None
        unburned = result if isinstance(result, ActionRoll) and result.burned is None else None
        if unburned and (self._has_rolled or unburned.burning(score)):
            self._latest().burn(score)
        words = {"from": signed(score), "to": signed(reset)}
        return self._quiet(_("Burned momentum %(from)s → %(to)s") % words)

    def _unused_adds(self) -> list[Past]:
        adds, self._adds = self._adds, []
        said = (filter(None, (_("Add %s") % signed(amount), why)) for why, amount in adds)
        return [self._quiet(": ".join(words)) for words in said]

    def _quiet(self, words: str) -> QuietLine:
        return QuietLine(f"{words}.", self.actors.if_certain())


def _answer(values: Values) -> PastAnswer:
    cursed = values.number_if_given("cursed", 3)
    return PastAnswer(
        table=values.words("name", 0),
        value=values.number("roll", 1),
        text=values.words("result", 2),
        key=values.key,
        detail="" if cursed is None else _("Cursed die: %d.") % cursed,
    )
