"""Turns what a player writes into the fields that a printed move has."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.utils.translation import gettext as _

from campaigns.characters.own_assets import printing as cards
from campaigns.characters.words import name_of
from campaigns.moves.own_moves.results_form import RESULTS, effects_of
from forge.library.markdown import escape
from forge.library.models import Move
from forge.rules.characters import Meter, Stat

ROLLED_WITH = {
    **{stat.value: "stat" for stat in Stat},
    **{meter.value: "condition_meter" for meter in Meter},
}

Written = Mapping[str, Any]


def own(written: Written, moves: Sequence[Move]) -> dict[str, Any]:
    """Each of `moves` that a result names becomes a link."""
    values = [name for name in ROLLED_WITH if written.get(name)]
    options = [{"using": ROLLED_WITH[name], ROLLED_WITH[name]: name} for name in values]
    results = {name: cards.ability(written[name], moves)["text"] for name in RESULTS}
    rolls = _("Roll %s.") % " / ".join(f"+{name_of(name)}" for name in values)
    paragraphs = (f"**{label}:** {results[name]}" for name, label in RESULTS.items())
    return {
        "name": written["name"],
        "trigger": written["trigger"],
        "text": "\n\n".join([f"**{escape(written['trigger'])}** {rolls}", *paragraphs]),
        "outcomes": results,
        "conditions": [{"method": "player_choice", "text": "", "roll_options": options}],
        "effects": {name: effects_of(written, name) for name in RESULTS},
    }


def reworded(move: Move, written: Written) -> dict[str, Any]:
    """A result's new words also go into the whole move, where that still has the old ones."""
    text, results = written["text"], {name: written.get(name, "") for name in move.outcomes}
    for name, words in results.items():
        if move.outcomes[name] and words not in text:
            text = text.replace(move.outcomes[name], words, 1)
    return {
        "name": written["name"],
        "trigger": written["trigger"],
        "text": text,
        "outcomes": results,
    }


def as_written(move: Move) -> dict[str, Any]:
    words = {"name": move.name, "trigger": move.trigger}
    if not move.is_home_made:
        return {**words, "text": move.text, **move.outcomes}
    options = [one for condition in move.conditions for one in condition.get("roll_options") or ()]
    return {
        **words,
        **{name: cards.as_written(text) for name, text in move.outcomes.items()},
        **{name: any(one.get(how) == name for one in options) for name, how in ROLLED_WITH.items()},
        **{
            f"{result}_{name}": value
            for result, effects in move.effects.items()
            for name, value in effects.items()
        },
    }
