"""The commonest things that a move's result does, flat enough to be filled in on a form."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields, replace
from typing import Any, Literal, Self

from forge.rules.characters import Meter
from forge.rules.game import Game
from forge.rules.legacies import Legacy
from forge.rules.moves import effects as do
from forge.rules.moves.common import suffer
from forge.rules.moves.initiative import settling_initiative
from forge.rules.moves.offers import (
    LOSSES,
    STORY_ONLY,
    MoveRules,
    Offers,
    Option,
    Pick,
    choose,
    option,
)
from forge.rules.rolls import Outcome

UpToThree = Literal[0, 1, 2, 3]
Change = Literal[-3, -2, -1, 0, 1, 2, 3]


@dataclass(frozen=True, kw_only=True)
class CommonResult:
    """Stored with the move, so these names and values never change."""

    choose_one: bool = False
    momentum: Change = 0
    health: Change = 0
    spirit: Change = 0
    supply: Change = 0
    next_move: UpToThree = 0
    progress: Literal["", "vow", "expedition", "fight", "connection", "scene"] = ""
    ticks: UpToThree = 0
    legacy: Literal["quests", "bonds", "discoveries"] = "quests"
    position: Literal["", "in_control", "bad_spot"] = ""
    pay_the_price: bool = False

    @classmethod
    def stored_as(cls, stored: Mapping[str, Any]) -> Self:
        """An imported file may hold names that this version doesn't know."""
        return cls(**{f.name: stored[f.name] for f in fields(cls) if f.name in stored})

    def offers(self, game: Game) -> Offers:
        """One at most, so that a result that was taken stays taken when the move is rewritten."""
        options = list(self._options(game))
        if not options:
            return STORY_ONLY
        if self.choose_one:
            return choose(*options)
        effects = (effect for each in options for effect in each.effects)
        whole = option("take", *effects, pick=Pick(self.progress) if self.progress else None)
        return choose(replace(whole, in_part=len(options) > 1))

    def _options(self, game: Game) -> Iterator[Option]:
        if self.momentum:
            yield option("momentum", do.Momentum(self.momentum))
        for meter in Meter:
            if by := getattr(self, meter):
                effect = do.Recover(meter, by) if by > 0 else _loss(game, meter, -by)
                yield option(meter.value, effect)
        if self.next_move:
            yield option("next_move", do.NextMove(self.next_move))
        if self.progress:
            yield option("progress", do.Progress(), pick=Pick(self.progress))
        if self.ticks and self.legacy in game.experience.legacies:
            yield option("ticks", do.MarkLegacy(Legacy(self.legacy), self.ticks))
        if self.position:
            yield option("position", do.Position(self.position == "in_control"))
        if self.pay_the_price and game.roles.pay_the_price:
            yield option("pay_the_price", do.Make(game.roles.pay_the_price))


def rules_from(stored: Mapping[str, Mapping[str, Any]], game: Game) -> MoveRules:
    """`stored` holds a `CommonResult` for each outcome."""
    strong_hit, weak_hit, miss = (
        _offers(CommonResult.stored_as(stored.get(outcome, {})), outcome, game)
        for outcome in (Outcome.STRONG_HIT, Outcome.WEAK_HIT, Outcome.MISS)
    )
    return MoveRules(strong_hit=strong_hit, weak_hit=weak_hit, miss=miss)


def _offers(result: CommonResult, outcome: Outcome, game: Game) -> Offers:
    offers = result.offers(game)
    is_implied = game.any_roll_settles_initiative and not result.position
    return settling_initiative(offers, outcome) if is_implied else offers


def _loss(game: Game, meter: Meter, by: int) -> do.Effect:
    """Through the game's suffer move for that meter, so that it can be resisted."""
    plain = do.Lose(meter, by)
    for key, rules in game.moves.items():
        options = (one for offer in rules.opening or () for one in offer.options)
        if any(one.key == LOSSES[by] and plain in one.effects for one in options):
            return suffer(key, by)
    return plain
