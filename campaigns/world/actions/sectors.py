"""Charting sectors: their locations, their passages, and where the crew is."""

from typing import Any

from django.utils.translation import gettext as _

from campaigns.moves.actions.oracles import tell_curses
from campaigns.world import words
from campaigns.world.actions.secrets import concern, require_revealed
from campaigns.world.actions.subjects import drop_passages, generate, roll_unknown
from campaigns.world.generating import ask, in_full
from campaigns.world.models import LONGEST_NAME, Passage, Sector, Subject, Whereabouts
from campaigns.write_path.act import Act
from campaigns.write_path.renaming import keeping_links
from forge.rules.hexes import Hex, lay_out
from forge.rules.prompts import NAME
from forge.rules.refusal import Refusal


def chart_sector(act: Act, region: str, name: str = "") -> Sector:
    name = name or _rolled(act, NAME)
    told = {"name": name, "in": words.region_name(act.campaign.game.world, region)}
    act.tell(_("Charted %(name)s, in the %(in)s.") % told)
    return act.create(Sector(campaign=act.campaign, name=name, region=region))


def chart_starting_sector(act: Act, region: str, name: str = "") -> Sector:
    """A trouble, and settlements with passages between them."""
    if not act.campaign.shelf.is_stocked():
        raise Refusal(
            _("The rulebook is not installed, so begin with an empty %(map)s.") % _nouns(act)
        )
    maps = act.campaign.game.world.maps
    sector = chart_sector(act, region, name)
    if "trouble" in maps.tables:
        act.change(sector, trouble=_rolled(act, "trouble"))
    if maps.settlement:
        _populate(act, sector)
    return sector


def edit_sector(act: Act, sector: Sector, edits: dict[str, Any]) -> None:
    if not edits:
        return
    act.change(sector, **keeping_links(sector, edits))
    if "region" in edits:
        for location in sector.locations.all():
            act.change(location, region=sector.region)
    act.tell(_("Edited %s.") % sector.name)


def roll_for_sector(act: Act, sector: Sector, field: str) -> None:
    detail = _nouns(act).get(field) or str(words.SECTOR_FIELDS[field]).lower()
    told = {"name": sector.name, "detail": detail}
    text = _rolled(act, field)
    act.change(sector, **keeping_links(sector, {field: text}))
    act.tell(_("%(name)s, %(detail)s: “%(text)s”.") % {**told, "text": text})


def remove_sector(act: Act, sector: Sector) -> None:
    """Its people and places are kept, off the map."""
    for location in sector.locations.all():
        _unplace(act, location)
    act.delete(sector)
    act.tell(_("Removed %s.") % sector.name)


def place(act: Act, subject: Subject, sector: Sector, hex_name: str) -> None:
    concern(act, subject)
    if not act.campaign.game.world.kind(subject.kind).can_be_mapped:
        raise Refusal(_("%(name)s can’t be put on a %(map)s.") % _nouns(act, name=subject.name))
    if subject.sector_id != sector.pk:
        drop_passages(act, Passage.objects.touching(subject))
    elif subject.hex == hex_name:
        return
    act.change(subject, sector=sector, hex=hex_name, region=sector.region)
    told = {"name": subject.name, "hex": hex_name, "sector": sector.name}
    act.tell(_("%(name)s is at %(hex)s in %(sector)s.") % told)


def take_off_the_map(act: Act, location: Subject) -> None:
    concern(act, location)
    if location.site:
        _unplace(act, location)
        act.tell(_("Took %(name)s off the %(map)s.") % _nouns(act, name=location.name))


def draw_passage(act: Act, start: Subject, end: Subject | None, edge: str = "") -> None:
    concern(act, start, end)
    nouns = _nouns(act)
    if start.site is None or (end and (end.sector_id != start.sector_id or end.hex == start.hex)):
        raise Refusal(_("A %(passage)s joins two different hexes of one %(sector)s.") % nouns)
    for location in filter(None, (start, end)):
        act.rely_on(location, "sector_id")
    charted = Passage.objects.touching(start)
    if (charted.touching(end) if end else charted.filter(edge=edge)).exists():
        raise Refusal(_("That %(passage)s is already on the %(map)s.") % nouns)
    passage = act.create(Passage(start=start, end=end, edge=edge))
    act.tell(_("Charted a %(passage)s: %(ends)s.") % {**nouns, "ends": passage})


def erase_passage(act: Act, passage: Passage) -> None:
    concern(act, passage.start, passage.end)
    drop_passages(act, [passage])
    nouns = _nouns(act)
    act.tell(_("Erased a %(passage)s: %(ends)s.") % {**nouns, "ends": passage})


def move_crew(act: Act, location: Subject) -> None:
    require_revealed(act, location)
    if location.site is None:
        raise Refusal(_("%(name)s is not on a %(map)s.") % _nouns(act, name=location.name))
    act.rely_on(location, "sector_id")
    if whereabouts := Whereabouts.objects.filter(campaign=act.campaign).first():
        act.change(whereabouts, location=location)
    else:
        act.create(Whereabouts(campaign=act.campaign, location=location))
    act.tell(
        _("The %(crew)s is at %(name)s.")
        % {"name": location.name, "crew": act.campaign.terms["crew"]}
    )


def _populate(act: Act, sector: Sector) -> None:
    """A crew that is on no map yet starts at the first settlement."""
    world = act.campaign.game.world
    region = world.region(sector.region)
    layout = lay_out(region.settlements, region.passages, act.dice)
    settlements = {site: _settle(act, sector, site) for site in layout.settlements}
    for start, end in layout.passages:
        if isinstance(end, Hex):
            act.create(Passage(start=settlements[start], end=settlements[end]))
        else:
            act.create(Passage(start=settlements[start], edge=end.value))
    home = settlements[layout.settlements[0]]
    roll_unknown(act, home, world.maps.home_prompts)
    if not Whereabouts.objects.filter(campaign=act.campaign).exists():
        move_crew(act, home)


def _settle(act: Act, sector: Sector, site: Hex) -> Subject:
    world = act.campaign.game.world
    where: dict[str, Any] = {"sector": sector, "hex": str(site)}
    settlement = generate(act, world.maps.settlement, sector.region, **where)
    roll_unknown(act, settlement, world.maps.settlement_prompts)
    within = world.kind(settlement.kind).within
    if within and within.unless not in settlement.details.values_list("key", "branch"):
        generate(act, within.kind, sector.region, **where)
    return settlement


def _unplace(act: Act, location: Subject) -> None:
    drop_passages(act, Passage.objects.touching(location))
    for whereabouts in Whereabouts.objects.filter(location=location):
        act.delete(whereabouts)
    act.change(location, sector=None, hex="")


def _nouns(act: Act, **more: str) -> dict[str, str]:
    return words.map_words(act.campaign.game.world) | more


def _rolled(act: Act, field: str) -> str:
    world = act.campaign.game.world
    if field not in world.maps.tables:
        raise Refusal(_("No oracle answers that, so type it in."))
    paths = world.maps.tables[field].split()
    answers = [ask(world, act.campaign.shelf, act.dice, path) for path in paths]
    tell_curses(act, (roll for answer in answers for roll in answer.cursed_rolls))
    if field == NAME:
        return " ".join(answer.text for answer in answers)[:LONGEST_NAME]
    return " ".join(map(in_full, answers))
