from typing import Any

from django.utils.translation import gettext as _
from msgspec.structs import asdict

from campaigns.characters.actions.meters import MOST_IMPACTS, hold_momentum
from campaigns.characters.models import Character
from campaigns.transfer.stargazer import assets, schema
from campaigns.transfer.stargazer.report import Report
from campaigns.write_path.act import Act
from forge.rules.characters import Impact, is_standard_array
from forge.rules.legacies import Legacy, experience_earned
from forge.rules.tracks import FULL_TRACK

VEHICLE_TROUBLES = ("battered", "cursed")


def create_all(act: Act, sheets: list[schema.Character], report: Report) -> list[Character]:
    crew = [_create(act, sheet, report) for sheet in sheets]
    if len({(one.supply, one.unprepared) for one in crew}) > 1:
        act.change(act.campaign, shared_supply=False)
        report.note(_("The characters’ supplies differ, so each keeps their own."))
    elif crew:
        act.change(act.campaign, supply=crew[0].supply, unprepared=crew[0].unprepared)
    for character, sheet in zip(crew, sheets, strict=True):
        troubles = [key for key in VEHICLE_TROUBLES if key in _impacts(sheet)]
        assets.give(act, character, sheet.assets, troubles, report)
    hold_momentum(act)
    return crew


def _create(act: Act, sheet: schema.Character, report: Report) -> Character:
    stats, marked = asdict(sheet.stats), _impacts(sheet)
    impacts = [key for key in marked if key not in (Impact.UNPREPARED, *VEHICLE_TROUBLES)]
    gear = sheet.gear and _("Gear: %s") % sheet.gear
    name = report.fit(sheet.name, 100, otherwise=_("Unnamed"))
    if dropped := impacts[MOST_IMPACTS:]:
        report.note(_("Not carried over: the impacts %s.") % ", ".join(dropped))
    return act.create(
        Character(
            campaign=act.campaign,
            player=act.user,
            name=name,
            callsign=report.fit(sheet.callsign, 100),
            pronouns=report.fit(sheet.pronouns, 100),
            notes="\n\n".join(filter(None, [sheet.characteristics, gear])),
            custom_stats=not is_standard_array(stats.values()),
            impacts=[report.fit(impact, 40) for impact in impacts[:MOST_IMPACTS]],
            unprepared=Impact.UNPREPARED in marked,
            **stats,
            **{key: meter.value for key, meter in asdict(sheet.tracks).items()},
            **_legacies(sheet, name, report),
        )
    )


def _impacts(sheet: schema.Character) -> list[str]:
    known = {key.replace("_", " "): str(key) for key in (*Impact, *VEHICLE_TROUBLES)}
    names = (
        i.name.strip() for group in sheet.impacts.values() for i in group if i.marked and i.name
    )
    return sorted({known.get(name.lower(), name) for name in names if name})


def _legacies(sheet: schema.Character, name: str, report: Report) -> dict[str, Any]:
    ticks, ticked = {}, 0
    for legacy in Legacy:
        track = sheet.legacies.get(legacy, schema.Legacy())
        earlier = FULL_TRACK if track.plus10 else 0
        ticks[legacy.value] = earlier + sum(box.ticks for box in track.boxes)
        ticked += experience_earned(earlier) + sum(sum(box.xp) for box in track.boxes)
    earned = sum(map(experience_earned, ticks.values()))
    spent = min(earned, ticked)
    if earned:
        report.note(
            _(
                "Please check %(name)s’s experience. The legacies have earned %(earned)d. Forge "
                "took the ticked boxes to mean that %(spent)d is spent, which leaves %(left)d. "
                "If you ticked them as you earned it, correct that on the sheet."
            )
            % {"name": name, "earned": earned, "spent": spent, "left": earned - spent}
        )
    return {**ticks, "experience_spent": spent}
