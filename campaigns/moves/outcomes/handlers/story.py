"""Effects that lead on to a table, another move or the next session."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.actions import sessions
from campaigns.characters.models import Character, HeldAsset
from campaigns.moves.actions import oracles, rolls
from campaigns.moves.actions.rolls import make_move
from campaigns.moves.choices import MoveChoices
from campaigns.moves.held_clauses import HeldClause, for_move
from campaigns.moves.models import OracleRoll
from campaigns.moves.options import RollOption
from campaigns.moves.outcomes.handlers.assets import OnAnAsset
from campaigns.moves.outcomes.handlers.base import Handler, handler_of, handles
from campaigns.moves.outcomes.rows import printed_rows
from campaigns.moves.outcomes.step import Step
from campaigns.tracks.models import Track
from campaigns.vocabulary import signed
from forge.library.models import Move
from forge.rules.abilities.clauses import Before, clause_id
from forge.rules.abilities.dice import SIDES
from forge.rules.dice import ORACLE_DIE
from forge.rules.moves import card_effects as cards
from forge.rules.moves import effects as do
from forge.rules.moves.offers import LOSS_SIZES, Pick
from forge.rules.refusal import Refusal


@handles(do.Points)
class Points(Handler[do.Points]):
    def apply(self, step: Step) -> None:
        step.act.change(step.move, points=step.move.points + self.effect.by)

    def words(self) -> str:
        return ngettext("%s point", "%s points", abs(self.effect.by)) % signed(self.effect.by)

    def why_barred(self) -> str:
        left = self.target.situation.move.points + self.effect.by
        return _("Not enough points.") if left < 0 else ""


@handles(do.Table)
class Table(Handler[do.Table]):
    def apply(self, step: Step) -> None:
        act, key = step.act, self.effect.key
        for box in self.dice():
            if box in step.typed:
                rolled = oracles.look_up(
                    act, key, step.typed[box], source=OracleRoll.Source.OWN_DICE
                )
            else:
                rolled = oracles.consult(act, key, unlike=step.heard)
            step.heard += (rolled.text,)
            step.rows |= printed_rows(key, rolled)

    def dice(self) -> tuple[str, ...]:
        return tuple(f"table_{n + 1}" for n in range(self.effect.times))

    def words(self) -> str:
        return ""


@handles(do.GoOn)
class GoOn(Handler[do.GoOn]):
    def apply(self, step: Step) -> None:
        step.opens = {"open": "move", "key": self.effect.move, **self.effect.preset}
        if isinstance(picked := self.target.picked, Character):
            step.opens["aided"] = picked.pk
        elif isinstance(picked, Track):
            step.opens["about"] = picked.pk

    def words(self) -> str:
        return self.target.campaign.move_name(self.effect.move)


@handles(do.Make)
class Make(Handler[do.Make]):
    def apply(self, step: Step) -> None:
        campaign, effect = self.target.campaign, self.effect
        about: dict[str, Any] = {}
        if effect.option or effect.same_track:
            about = {"track": self.target.track, "asset": self._sufferer}
        shelved = campaign.shelf.move(effect.move)
        # An expansion's version of the move is the one made, if its outcomes are known.
        key = shelved.key if shelved and shelved.key in campaign.game.moves else effect.move
        name = campaign.move_name(effect.move)
        made = rolls.make_move(step.act, step.character, key, name, **about)
        shortcut = campaign.rules_of(key).shortcut if step.shortcut else ""
        if opening := effect.option or shortcut:
            step.leads_to.append((made, opening))

    def words(self) -> str:
        name = self.target.campaign.move_name(self.effect.move)
        loss = LOSS_SIZES.get(self.effect.option)
        return f"{name} ({signed(-loss)})" if loss else name

    @property
    def _sufferer(self) -> HeldAsset | None:
        """What a module's ability costs falls on its ship."""
        target = self.target
        if target.source and target.campaign.rules_of(self.effect.move).concerns is Pick.VEHICLE:
            return target.situation.sheet.vehicle_of(target.source)
        return target.asset


@handles(do.Resist)
class Resist(Handler[do.Resist]):
    def apply(self, step: Step) -> None:
        move, asset_id = _shelved(step, step.move.key), step.move.asset_id
        if option := self._only_way(move):
            typed = {die: step.typed[die] for die in SIDES if die in step.typed}
            rolls.roll_move(step.act, step.character, move, option, rolls.Throw(typed=typed))
        else:
            step.opens = {"open": "move", "key": move.key, "step": "roll", "asset": asset_id or ""}
            step.is_put_off = True

    def dice(self) -> tuple[str, ...]:
        """With anything to choose it opens the move's form, which has boxes of its own."""
        move = self.target.campaign.shelf.move(self.target.situation.move.key)
        return tuple(SIDES) if move and self._only_way(move) else ()

    def _only_way(self, move: Move) -> RollOption | None:
        situation = self.target.situation
        choices = MoveChoices(situation.sheet, move, asset_id=situation.move.asset_id)
        declared = for_move(choices.sheet, Before, choices.names, choices.asset)
        to_bring = any(map(self._is_offered, declared)) or any(b.text for b in choices.boosts)
        return choices.options[0] if len(choices.options) == 1 and not to_bring else None

    def _is_offered(self, one: HeldClause[Before]) -> bool:
        return self.target.situation.circumstances(one.held).hold(one.clause.when)

    def words(self) -> str:
        return ""


@handles(do.AutomaticHit)
class AutomaticHit(Handler[do.AutomaticHit]):
    def apply(self, step: Step) -> None:
        move = _shelved(step, self.effect.move)
        rolls.automatic_hit(step.act, step.character, move, within=step.move.key)

    def words(self) -> str:
        return self.target.campaign.move_name(self.effect.move)


@handles(do.Advance)
class Advance(Handler[do.Advance]):
    def apply(self, step: Step) -> None:
        step.opens = {"open": "advance"}

    def words(self) -> str:
        return _("Advance")


@handles(do.BeginSession)
class BeginSession(Handler[do.BeginSession]):
    def apply(self, step: Step) -> None:
        sessions.begin_or_take_up_session(step.act)

    def words(self) -> str:
        return _("begin the session")


@handles(do.EndSession)
class EndSession(Handler[do.EndSession]):
    def apply(self, step: Step) -> None:
        sessions.end_session(step.act)

    def words(self) -> str:
        return _("end the session")


@handles(do.SetFlag)
class SetFlag(Handler[do.SetFlag]):
    def apply(self, step: Step) -> None:
        sessions.set_flag(step.act, step.answers["text"])

    def words(self) -> str:
        return ""


@handles(do.Note)
class Note(Handler[do.Note]):
    def apply(self, step: Step) -> None:
        step.noted = f"“{step.answers['text']}”"
        step.act.tell(step.noted)

    def words(self) -> str:
        return ""


@handles(cards.AnyTable)
class AnyTable(Handler[cards.AnyTable]):
    def apply(self, step: Step) -> None:
        keys, face = self.effect.keys, step.act.dice.roll(ORACLE_DIE)
        step.act.tell(_("Rolled a %d.") % face)
        chosen = do.Table(keys[(face - 1) * len(keys) // ORACLE_DIE])
        handler_of(chosen, self.target).apply(step)

    def words(self) -> str:
        return ""


@handles(cards.Prompt)
class Prompt(OnAnAsset[cards.Prompt]):
    def apply(self, step: Step) -> None:
        held = step.asset
        key = clause_id(held.asset.key, self.effect.position, self.effect.key)
        make_move(step.act, step.character, key, held.title, asset=held)

    def words(self) -> str:
        return _("a choice follows")


def _shelved(step: Step, key: str) -> Move:
    if move := step.act.campaign.shelf.move(key):
        return move
    raise Refusal(_("This campaign has no such move."))
