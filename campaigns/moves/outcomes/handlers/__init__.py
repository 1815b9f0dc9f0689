"""One handler for each effect: it applies it, words it, and says when it is barred."""

from collections.abc import Iterator
from inspect import isabstract
from typing import Any

from django.core import checks

from campaigns.moves.outcomes.handlers import (  # noqa: F401
    assets,
    bonds,
    characters,
    experience,
    fights,
    harm,
    hold,
    recovery,
    rolls,
    specialists,
    stats,
    story,
    tracks,
    wrappers,
)
from campaigns.moves.outcomes.handlers.base import HANDLERS, handler_of
from forge.rules.moves.effects import Effect

__all__ = ["check_every_effect_is_handled", "handler_of"]


def check_every_effect_is_handled(**kwargs: Any) -> list[checks.CheckMessage]:
    return [
        checks.Error(
            "This effect has no handler that both applies and words it.",
            hint="Write one in campaigns/moves/outcomes/handlers/.",
            obj=effect,
            id="moves.E001",
        )
        for effect in _kinds_of(Effect)
        if effect not in HANDLERS or isabstract(HANDLERS[effect])
    ]


def _kinds_of(effect: type[Effect]) -> Iterator[type[Effect]]:
    for kind in effect.__subclasses__():
        yield kind
        yield from _kinds_of(kind)
