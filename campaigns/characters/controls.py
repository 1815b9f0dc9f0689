"""The fields on an asset card, read from Datasworn's nested options and controls as one list."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext as _

from forge.library.models import Ability, Asset
from forge.rules.abilities.clauses import Box
from forge.rules.assets import BROKEN, AssetKind
from forge.rules.characters import Stat

Fields = Mapping[str, Mapping[str, Any]]

NUMBERS = ("condition_meter", "clock", "counter")
SWITCHES = ("checkbox", "card_flip")
HIGHEST_COUNT = 999
BROKEN_BOX = {"field_type": "checkbox", "label": BROKEN, "value": False, "disables_asset": True}


@dataclass(frozen=True)
class Control:
    key: str
    kind: str
    label: str
    printed: Any
    # All that is marked and written on its card.
    values: Mapping[str, Any]
    low: int = 0
    high: int = HIGHEST_COUNT
    rollable: bool = False
    is_impact: bool = False
    disables: bool = False
    choices: Fields = field(default_factory=dict)
    # The ids of the moves that restore it.
    recovered_by: Sequence[str] = ()
    hidden_while_empty: bool = False

    @property
    def value(self) -> Any:
        """Read when asked for, so that an action doesn't depend on the card's other fields."""
        value = self.values.get(self.key, self.printed)
        if not self.is_number:
            return value
        # The card's limits can shrink, when an ability is unmarked or its pack is updated.
        return max(self.low, min(self.high, value if isinstance(value, int) else self.low))

    @property
    def is_number(self) -> bool:
        return self.kind in NUMBERS

    @property
    def is_switch(self) -> bool:
        return self.kind in SWITCHES

    @property
    def shown(self) -> Any:
        return self.choices.get(self.value, {}).get("label", self.value)

    @property
    def makes_an_impact(self) -> bool:
        """Whether what has been chosen makes the card count as one."""
        chosen = self.choices.get(self.value, {}) if self.choices else {}
        return bool((chosen.get("enhance_asset") or {}).get("count_as_impact"))

    @property
    def stat(self) -> str:
        """The stat that has been chosen, in a list of them."""
        chosen = self.choices.get(self.value, {}) if self.choices else {}
        return str(chosen.get("stat", "")) if chosen.get("stat") in list(Stat) else ""

    @property
    def is_written(self) -> bool:
        """Whether it is typed or chosen, rather than stepped or ticked."""
        return not (self.is_number or self.is_switch)


def controls_of(
    asset: Asset,
    kind: AssetKind,
    marked: Iterable[Ability],
    values: Mapping[str, Any],
    boxes: Iterable[Box] = (),
) -> list[Control]:
    """An ability's own fields, and what it changes on the card, count only once it is marked."""
    fields = dict(_flatten({**asset.options, **asset.controls}))
    if kind.is_module:
        # Any module can be broken, but the data leaves the box off those that have a meter.
        fields.setdefault(BROKEN, BROKEN_BOX)
    if (box := kind.disabled_by) and kind.meter in fields:
        fields.setdefault(box, {**BROKEN_BOX, "label": box.replace("_", " ")})
    for ability in marked:
        for key, own in _flatten({**ability.options, **ability.controls}):
            fields[f"{ability.position}-{key}"] = own
        for key, enhanced in _flatten(ability.enhance_asset.get("controls") or {}):
            if key in fields:
                fields[key] = {**fields[key], "max": enhanced.get("max") or fields[key].get("max")}
    fields |= {box.key: _box(box) for box in boxes}
    return [_control(key, printed, values) for key, printed in fields.items()]


def _box(box: Box) -> Mapping[str, Any]:
    kind = {"field_type": "counter", "max": box.high} if box.high else {"field_type": "checkbox"}
    return {
        **kind,
        "label": _(box.label),
        "is_impact": box.is_impact,
        "hidden_while_empty": box.hidden_while_empty,
    }


def _flatten(fields: Fields) -> Iterator[tuple[str, Mapping[str, Any]]]:
    for key, printed in fields.items():
        yield key, printed
        yield from _flatten(printed.get("controls") or {})


def _control(key: str, printed: Mapping[str, Any], values: Mapping[str, Any]) -> Control:
    kind = printed.get("field_type", "text")
    low, high = printed.get("min") or 0, printed.get("max") or HIGHEST_COUNT
    return Control(
        key=key,
        kind=kind,
        label=printed.get("label") or key.replace("_", " "),
        printed=printed.get("value"),
        values=values,
        low=low,
        high=high,
        rollable=bool(printed.get("rollable")),
        is_impact=bool(printed.get("is_impact")),
        disables=bool(printed.get("disables_asset")),
        choices=_choices(printed.get("choices") or {}),
        recovered_by=(printed.get("moves") or {}).get("recover") or (),
        hidden_while_empty=bool(printed.get("hidden_while_empty")),
    )


def _choices(choices: Fields) -> Fields:
    """Datasworn may group choices one level deep."""
    return {
        key: choice
        for outer, group in choices.items()
        for key, choice in (group.get("choices") or {outer: group}).items()
    }
