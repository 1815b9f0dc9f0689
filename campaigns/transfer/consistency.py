"""What must hold between the rows of a file, beyond what the database's constraints see to."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from django.conf import settings
from django.utils.translation import gettext as _

from campaigns.pictures.reading import MB, is_as_prepared
from campaigns.transfer.mistakes import in_row, mistake
from campaigns.transfer.shapes import require_dice
from forge.rules import Outcome, games
from forge.rules.games import GAMES
from forge.rules.hexes import HEXES
from forge.rules.moves.offers import Offer
from forge.rules.tracks import FULL_TRACK, TrackKind

Rows = Mapping[str, list[Any]]
# A table's label, the faulty row, and what is wrong with it.
Fault = tuple[str, Any, str]

DICE_OF_A_ROLL = {"action": (1, 1, 1), "progress": (0, 1, 1), "automatic": (0, 0, 0)}


def check(rows: Rows) -> None:
    if len(rows["campaigns.campaign"]) != 1:
        raise mistake("campaigns.campaign", _("there must be just one"))
    for faults in (_log, _tracks, _rolls, _failure_tracks, _moves, _oracles, _world, _pictures):
        for label, row, problem in faults(rows):
            raise mistake(in_row(label, rows[label].index(row)), problem)


def _log(rows: Rows) -> Iterator[Fault]:
    latest = rows["campaigns.campaign"][0].revision
    too_late = _("it comes after the campaign’s latest revision")
    for entry in rows["campaigns.entry"]:
        if max(entry.revision, round(entry.position)) > latest:
            yield "campaigns.entry", entry, too_late
    for session in rows["campaigns.session"]:
        if session.begins > latest:
            yield "campaigns.session", session, too_late


def _tracks(rows: Rows) -> Iterator[Fault]:
    timed = {clock.scene for clock in rows["tracks.clock"]}
    for track in rows["tracks.track"]:
        if track.kind == TrackKind.SCENE and track.id not in timed:
            yield "tracks.track", track, _("a scene challenge needs its clock")
    for clock in rows["tracks.clock"]:
        if clock.filled > clock.segments:
            yield "tracks.clock", clock, _("more segments are filled than it has")


def _rolls(rows: Rows) -> Iterator[Fault]:
    rolls = {roll.id: roll for roll in rows["moves.roll"]}
    results = {}
    for revision in rows["moves.rollrevision"]:
        dice = tuple(die is not None for die in (revision.die, revision.first, revision.second))
        if dice != DICE_OF_A_ROLL[rolls[revision.roll].kind]:
            yield "moves.rollrevision", revision, _("its dice are not those of its kind of roll")
        if not (revision.first or revision.counted_as):
            yield "moves.rollrevision", revision, _("it has neither dice nor a result to count as")
        results[revision.roll] = revision.outcome
    for roll in rolls.values():
        if results.get(roll.id) != roll.outcome:
            yield "moves.roll", roll, _("its result is not that of its last revision")
        if roll.kind == "progress" and not 0 <= roll.value <= FULL_TRACK:
            yield "moves.roll", roll, _("a track has 0 to %d ticks") % FULL_TRACK


def _failure_tracks(rows: Rows) -> Iterator[Fault]:
    ticks: Counter[int] = Counter()
    for mark in rows["moves.failuremark"]:
        ticks[mark.character] += mark.ticks
        if not 0 <= ticks[mark.character] <= FULL_TRACK:
            yield "moves.failuremark", mark, _("it runs off the end of the failure track")
    for character in rows["characters.character"]:
        if character.failure_ticks != ticks[character.id]:
            problem = _("the failure track has %(ticks)d ticks, but its marks add up to %(marks)d")
            counts = {"ticks": character.failure_ticks, "marks": ticks[character.id]}
            yield "characters.character", character, problem % counts


def _moves(rows: Rows) -> Iterator[Fault]:
    game = GAMES[rows["campaigns.campaign"][0].game_key]
    outcomes = {roll.move: roll.outcome for roll in rows["moves.roll"]}
    offers: dict[int, Sequence[Offer]] = {}
    for move in rows["moves.movemade"]:
        rules = games.rules_of(game, move.key)
        if move.stage and move.stage not in rules.stages:
            yield "moves.movemade", move, _("the move has no such stage")
        unrolled = rules.stages.get(move.stage, rules.opening) or ()
        offers[move.id] = rules.on(Outcome(outcomes[move.id])) if move.id in outcomes else unrolled
    for taken in rows["moves.outcometaken"]:
        further = _further_offers(offers[taken.move], [*taken.offer.split("/"), taken.option])
        if further is not None and any(n >= len(further) for n in taken.opened):
            yield "moves.outcometaken", taken, _("it opens an offer that the move doesn’t make")


def _further_offers(offers: Sequence[Offer], path: list[str]) -> Sequence[Offer] | None:
    """None if the path leads nowhere, and so will never be followed."""
    for position, key in zip(path[::2], path[1::2], strict=False):
        options = [o for n, offer in enumerate(offers) if str(n) == position for o in offer.options]
        chosen = next((option for option in options if option.key == key), None)
        if chosen is None:
            return None
        offers = chosen.then
    return offers


def _oracles(rows: Rows) -> Iterator[Fault]:
    for table in rows["library.oracletable"]:
        try:
            require_dice(table.dice)
        except ValueError as error:
            yield "library.oracletable", table, str(error)
    parents = {collection.id: collection.parent for collection in rows["library.oraclecollection"]}
    for collection in rows["library.oraclecollection"]:
        outer = collection.parent
        for _level in range(100):
            outer = parents.get(outer)
        if outer:
            yield "library.oraclecollection", collection, _("it is inside itself")


def _world(rows: Rows) -> Iterator[Fault]:
    world = GAMES[rows["campaigns.campaign"][0].game_key].world
    regions = {region.key for region in world.stored_regions}
    details = {kind.key: world.stored_details(kind.key) for kind in world.stored_kinds}
    for sector in rows["world.sector"]:
        if sector.region not in regions:
            yield "world.sector", sector, _("its game has no such region")
    subjects = {subject.id: subject for subject in rows["world.subject"]}
    for subject in subjects.values():
        if subject.kind not in details:
            yield "world.subject", subject, _("its game has no such kind of person or place")
        if subject.region and subject.region not in regions:
            yield "world.subject", subject, _("its game has no such region")
        if subject.hex and subject.hex not in HEXES:
            yield "world.subject", subject, _("the map has no such hex")
    for detail in rows["world.detail"]:
        if detail.key not in details[subjects[detail.subject].kind]:
            yield "world.detail", detail, _("its subject has no such detail")
    for passage in rows["world.passage"]:
        if (passage.end is None) != bool(passage.edge) or passage.start == passage.end:
            yield "world.passage", passage, _("it must lead to another location, or to an edge")


def _pictures(rows: Rows) -> Iterator[Fault]:
    room = settings.PICTURES_A_CAMPAIGN
    for picture in rows["pictures.picture"]:
        if not is_as_prepared(picture.name, picture.data):
            yield "pictures.picture", picture, _("it is not the picture that its name says")
        if (room := room - len(picture.data)) < 0:
            problem = _(
                "this site keeps %d MB of pictures for a campaign, which its owner can raise with "
                "FORGE_PICTURES_MB"
            )
            yield "pictures.picture", picture, problem % (settings.PICTURES_A_CAMPAIGN // MB)
