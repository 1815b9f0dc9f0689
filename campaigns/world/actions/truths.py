"""Choosing, rolling and writing a campaign's truths."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.world.models import SettledTruth
from campaigns.write_path.act import Act
from forge.library import ids
from forge.library.markdown import plain
from forge.library.models import Truth, TruthOption
from forge.library.notation import DiceExpression
from forge.rules.refusal import Refusal


def choose_truth(act: Act, truth: Truth, option: TruthOption, value: int | None = None) -> None:
    """`value` picks a row of the option's sub-table, which is otherwise rolled."""
    _tell(act, _choose(act, truth, option, value))


def roll_truth(act: Act, truth: Truth) -> None:
    choose_truth(act, truth, _rolled_option(act, truth))


def roll_remaining_truths(act: Act) -> None:
    """Those already settled are left as they are."""
    settled = set(act.campaign.truths.values_list("key", flat=True))
    remaining = [truth for truth in act.campaign.shelf.truths() if truth.key not in settled]
    for truth in remaining:
        _choose(act, truth, _rolled_option(act, truth), None)
    if count := len(remaining):
        act.tell(ngettext("Rolled %d truth.", "Rolled %d truths.", count) % count)


def write_truth(act: Act, truth: Truth, edits: dict[str, Any]) -> None:
    if edits:
        _tell(act, _settle(act, truth, **edits))


def clear_truth(act: Act, settled: SettledTruth) -> None:
    act.delete(settled)
    act.tell(_("The truth about %s is open again.") % settled.name.lower())


def _rolled_option(act: Act, truth: Truth) -> TruthOption:
    value = DiceExpression.parse(truth.dice).roll(act.dice)
    for option in truth.options.all():
        if (
            option.low is not None
            and option.high is not None
            and option.low <= value <= option.high
        ):
            return option
    raise Refusal(_("%(truth)s has no option for %(value)d.") % {"truth": truth, "value": value})


def _choose(act: Act, truth: Truth, option: TruthOption, value: int | None) -> SettledTruth:
    shelf = act.campaign.shelf
    answers = [
        shelf.roll(table.key, act.dice, value=None if n else value)
        for n, table in enumerate(shelf.tables(inside=option.key))
    ]
    description = ids.EMBED.sub("", option.description).strip()
    return _settle(
        act,
        truth,
        option=option.key,
        text=option.summary or description,
        notes=description if option.summary else "",
        detail="; ".join(answer.text for answer in answers if answer),
        quest_starter=option.quest_starter,
    )


def _settle(act: Act, truth: Truth, **values: Any) -> SettledTruth:
    if settled := act.campaign.truths.filter(key=truth.key).first():
        act.change(settled, **values)
        return settled
    return act.create(SettledTruth(campaign=act.campaign, key=truth.key, name=truth.name, **values))


def _tell(act: Act, settled: SettledTruth) -> None:
    act.tell(f"{settled.name}: {plain(settled.text)}")
