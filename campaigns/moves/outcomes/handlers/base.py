from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from campaigns.moves.outcomes.own_dice import LOOSE_DICE
from campaigns.moves.outcomes.situation import Target
from campaigns.moves.outcomes.step import Step
from forge.rules.moves.effects import Effect

E = TypeVar("E", bound=Effect)


@dataclass(frozen=True)
class Handler(ABC, Generic[E]):
    """All that Forge knows of one kind of effect."""

    effect: E
    target: Target

    @abstractmethod
    def apply(self, step: Step) -> None: ...

    @abstractmethod
    def words(self) -> str:
        """For its button. Empty if the option's label says it, or it would change nothing."""

    def aside(self) -> str:
        """For its button too, but never kept in the log."""
        return ""

    def dice(self) -> tuple[str, ...]:
        """The boxes that real dice for it are typed in."""
        return LOOSE_DICE.get(type(self.effect), ())

    def why_barred(self) -> str:
        return ""

    def why_unaffordable(self) -> str:
        """As an ability's price, a loss must be paid in full."""
        return self.why_barred()


H = TypeVar("H", bound=type[Handler[Any]])

HANDLERS: dict[type[Effect], type[Handler[Any]]] = {}


def handles(effect: type[Effect]) -> Callable[[H], H]:
    def register(handler: H) -> H:
        HANDLERS[effect] = handler
        return handler

    return register


def handler_of(effect: Effect, target: Target) -> Handler[Any]:
    return HANDLERS[type(effect)](effect, target)
