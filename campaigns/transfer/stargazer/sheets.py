from typing import Any

from django.utils.translation import gettext as _
from msgspec.structs import asdict

from campaigns.characters.actions.meters import MOST_IMPACTS
from campaigns.characters.models import Character
from campaigns.characters.words import name_of
from campaigns.transfer.stargazer import assets, momentum, schema
from campaigns.transfer.stargazer.report import Report
from campaigns.write_path.act import Act
from forge.rules.characters import FULL_METER, Impact, Meter, is_standard_array
from forge.rules.legacies import Legacy, experience_earned
from forge.rules.tracks import FULL_TRACK

VEHICLE_TROUBLES = ("battered", "cursed")
KNOWN_IMPACTS = {key.replace("_", " "): str(key) for key in (*Impact, *VEHICLE_TROUBLES)}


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
    # Last, since an ally's card can be an impact.
    for character, sheet in zip(crew, sheets, strict=True):
        momentum.set_as(act, character, sheet.tracks.momentum, report)
    return crew


def _create(act: Act, sheet: schema.Character, report: Report) -> Character:
    marked = _impacts(sheet)
    impacts = [key for key in marked if key not in (Impact.UNPREPARED, *VEHICLE_TROUBLES)]
    gear = sheet.gear and _("Gear: %s") % sheet.gear
    name = report.fit(sheet.name, 100, otherwise=_("Unnamed"))
    stats = _stats(sheet, name, report)
    for impact in impacts[MOST_IMPACTS:]:
        report.left_out(_("impacts that the sheet has no room for"), impact)
    for spare in (one for _group, group in sorted(sheet.impacts.items()) for one in group):
        if spare.name and not spare.marked and spare.name.strip().lower() not in KNOWN_IMPACTS:
            report.left_out(_("your own impacts that aren’t marked"), spare.name)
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
            **_meters(sheet, name, report),
            **_legacies(sheet, name, report),
        )
    )


def _stats(sheet: schema.Character, name: str, report: Report) -> dict[str, int]:
    stats = asdict(sheet.stats)
    if empty := [name_of(key) for key, value in stats.items() if value is None]:
        sentence = _("Empty on %(name)s’s sheet, and so 0: %(stats)s.")
        report.note(sentence % {"name": name, "stats": ", ".join(empty)})
    return {key: value or 0 for key, value in stats.items()}


def _meters(sheet: schema.Character, name: str, report: Report) -> dict[str, int]:
    meters = {key.value: getattr(sheet.tracks, key) for key in Meter}
    for key, meter in meters.items():
        if (meter.min, meter.max) != (0, FULL_METER):
            limits = f"{name}: {name_of(key)} {meter.min}–{meter.max}"
            report.left_out(_("changed limits of meters"), limits)
    return {key: meter.value for key, meter in meters.items()}


def _impacts(sheet: schema.Character) -> list[str]:
    names = (
        i.name.strip() for group in sheet.impacts.values() for i in group if i.marked and i.name
    )
    return sorted({KNOWN_IMPACTS.get(name.lower(), name) for name in names if name})


def _legacies(sheet: schema.Character, name: str, report: Report) -> dict[str, Any]:
    ticks, ticked = {}, 0
    for legacy in Legacy:
        track = getattr(sheet.legacies, legacy)
        earlier = FULL_TRACK if track.plus10 else 0
        ticks[legacy.value] = earlier + sum(box.ticks for box in track.boxes)
        ticked += experience_earned(earlier) + sum(sum(box.xp) for box in track.boxes)
    earned = sum(map(experience_earned, ticks.values()))
    spent = min(earned, ticked)
    if ticked > earned:
        extra = f"{name}: {ticked - earned}"
        report.left_out(_("experience that is ticked but not yet earned"), extra)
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
