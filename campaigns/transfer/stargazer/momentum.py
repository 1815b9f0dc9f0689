"""Stargazer keeps a max and a reset, which can be set by hand. Forge works them out."""

from django.utils.translation import gettext as _

from campaigns.characters.models import Character
from campaigns.characters.sheet import Sheet
from campaigns.transfer.stargazer import schema
from campaigns.transfer.stargazer.report import Report
from campaigns.write_path.act import Act
from forge.rules.momentum import LARGEST_ADJUSTMENT, MINIMUM


def set_as(act: Act, character: Character, theirs: schema.Momentum, report: Report) -> None:
    sheet = Sheet(character)
    usual = sheet.limits
    act.change(
        character,
        max_adjustment=_adjustment(usual.maximum, theirs.max),
        reset_adjustment=_adjustment(usual.reset, theirs.reset),
    )
    limits = Sheet(character, sheet.every_asset).limits
    act.change(character, momentum=limits.hold(theirs.value))
    if limits != usual:
        sentence = _(
            "%(name)s’s max momentum is %(max)d and the reset is %(reset)d, where the rules give "
            "%(usual_max)d and %(usual_reset)d. To change that, edit the sheet’s adjustments."
        )
        now = {"name": character.name, "max": limits.maximum, "reset": limits.reset}
        report.note(sentence % {**now, "usual_max": usual.maximum, "usual_reset": usual.reset})
    for label, wanted, kept in [
        (_("momentum"), theirs.value, character.momentum),
        (_("lowest momentum"), theirs.min, MINIMUM),
        (_("max momentum"), theirs.max, limits.maximum),
        (_("momentum reset"), theirs.reset, limits.reset),
    ]:
        if wanted not in (None, kept):
            sentence = _("%(name)s’s %(label)s was %(wanted)d. The nearest in Forge is %(kept)d.")
            words = {"name": character.name, "label": label, "wanted": wanted, "kept": kept}
            report.note(sentence % words)


def _adjustment(usual: int, wanted: int | None) -> int:
    by = 0 if wanted is None else wanted - usual
    return max(-LARGEST_ADJUSTMENT, min(LARGEST_ADJUSTMENT, by))
