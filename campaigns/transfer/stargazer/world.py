"""Sectors, with their locations and passages, and where the crew is."""

from django.utils.translation import gettext as _

from campaigns.characters.models import Character
from campaigns.transfer.drafts import Draft
from campaigns.transfer.stargazer import maps, schema
from campaigns.transfer.stargazer.report import Report
from campaigns.transfer.stargazer.subjects import KINDS, Subjects
from campaigns.world.models import LONGEST_NAME, Passage, Sector, Subject, Whereabouts
from campaigns.write_path.act import Act
from forge.rules.hexes import Hex
from forge.rules.starforged.generators import Kind
from forge.rules.starforged.world import WORLD


def chart(draft: Draft, source: schema.Campaign, crew: list[Character], report: Report) -> None:
    subjects = Subjects(draft, crew, report)
    for card in source.factions:
        subjects.add_faction(card)
    sectors = [_sector(sector, subjects) for sector in source.sectors]
    here = next((sheet.location for sheet in source.characters if sheet.location), "")
    marked = [places[here] for places in sectors if here in places]
    # Stargazer keeps the crew's hex, but not which sector it is in.
    if len(marked) == 1:
        draft.quietly(
            lambda act: act.create(Whereabouts(campaign=act.campaign, location=marked[0]))
        )
    for sheet in source.characters:
        if sheet.location and (sheet.location != here or len(marked) != 1):
            report.left_out(_("where a character is on the map"), sheet.name)


def _sector(source: schema.Sector, subjects: Subjects) -> dict[str, Subject]:
    """Returns its locations, by Stargazer's names for their hexes."""
    draft, report = subjects.draft, subjects.report
    region = next((one for one in WORLD.regions if one.key == source.region.lower()), None)
    control = source.control and _("Control: %s") % source.control
    sector = Sector(
        campaign=draft.campaign,
        name=report.fit(source.name, LONGEST_NAME, otherwise=_("Unnamed")),
        region=(region or WORLD.region()).key,
        notes="\n\n".join(filter(None, [control, source.notes])),
    )
    draft.quietly(lambda act: act.create(sector))
    if source.region and not region:
        report.left_out(_("regions that aren’t in the rulebook"), f"{sector}: {source.region}")
    places, taken = {}, set[Hex]()
    for key, cell in sorted(source.cells.items()):
        if cell.is_location(key):
            taken.add(site := maps.site_for(maps.hex_of(key), taken))
            name = cell.name if cell.name not in ("", key) else _("Hex %s") % site
            places[key] = _location(sector, site, name, cell, subjects)
        else:
            for faction in subjects.factions_among(cell.factions):
                report.left_out(_("territory between locations"), f"{sector}: {faction}")
    if painted := [key for key, cell in source.cells.items() if cell.stat == "passage"]:
        _draw_passages(draft, sector, places, painted, report)
    return places


def _location(
    sector: Sector, site: Hex, name: str, cell: schema.Cell, subjects: Subjects
) -> Subject:
    where = {"sector": sector, "hex": str(site), "region": sector.region}
    place = subjects.new(Kind.PLACE, name, cell.notes, **where)
    subjects.draft.quietly(lambda act: act.create(place))
    subjects.report.note(_("Forge’s map has fewer hexes, so locations are closer together."))
    within = _("In [[%s]].") % place.name
    held = [subjects.add(KINDS[shelf], card, within, sector.region) for shelf, card in cell.cards]
    links = ", ".join(f"[[{subject.name}]]" for subject in held if subject)
    claims = [_("Territory of [[%s]].") % one for one in subjects.factions_among(cell.factions)]
    notes = "\n\n".join(filter(None, [place.notes, *claims, links]))
    subjects.draft.quietly(lambda act: act.change(place, notes=notes))
    return place


def _draw_passages(
    draft: Draft, sector: Sector, places: dict[str, Subject], painted: list[str], report: Report
) -> None:
    at = {theirs: place for key, place in places.items() if (theirs := maps.hex_of(key))}
    routes = maps.routes(set(at), set(filter(None, map(maps.hex_of, painted))))
    passages = [Passage(start=at[one], edge=edge.value) for one, edge in sorted(routes.leaving)]
    for start, end in ((at[one], at[other]) for one, other in sorted(routes.joined)):
        if start.hex == end.hex:
            report.left_out(_("passages that the map has no room for"), f"{start} – {end}")
        else:
            passages.append(Passage(start=start, end=end))

    def draw(act: Act) -> None:
        for passage in passages:
            act.create(passage)

    draft.quietly(draw)
    for one in sorted(routes.unfinished):
        report.note(_("A passage from %s ended in empty space, so it leaves the sector.") % at[one])
    if routes.stray:
        report.left_out(_("passages that touch no location"), sector.name)
