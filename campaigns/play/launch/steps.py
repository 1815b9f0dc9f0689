"""The steps of a launch. Each does nothing if it has been done, so any may be left to chance."""

import re
from collections.abc import Callable
from functools import partial

from django.utils.translation import gettext as _

from campaigns.characters.actions.stakes import take_on_track
from campaigns.characters.crew import last_played
from campaigns.characters.models import Character
from campaigns.characters.sheet import Sheet
from campaigns.models import Campaign
from campaigns.moves.actions.rolls import roll_move
from campaigns.moves.choices import MoveChoices
from campaigns.play.creation import LONGEST_VOW, quick_start
from campaigns.tracks.models import Track
from campaigns.world import words
from campaigns.world.actions.sectors import chart_starting_sector, roll_for_sector
from campaigns.world.actions.subjects import generate, make_connection, roll_unknown
from campaigns.world.actions.truths import roll_remaining_truths
from campaigns.world.models import Sector, Whereabouts
from campaigns.write_path.act import Act
from forge.library.markdown import plain
from forge.rules.dice import pick
from forge.rules.launch import (
    ChartSector,
    MakeCharacters,
    MeetConnection,
    SettleTruths,
    Step,
    SwearFirstVow,
)
from forge.rules.refusal import Refusal


def local_connection(campaign: Campaign) -> Track | None:
    return campaign.tracks.filter(kind=Track.Kind.CONNECTION).first()


def first_vow(campaign: Campaign, step: SwearFirstVow) -> Track | None:
    return campaign.tracks.filter(kind=Track.Kind.VOW, rank__lte=step.highest.value).first()


def settle_the_world(act: Act, character: Character | None) -> None:
    """Give a campaign its truths and a mapped starting sector, if the rulebook is installed."""
    if not act.campaign.shelf.is_stocked():
        return
    if character:
        act.speak_for(character)
    roll_remaining_truths(act)
    find_a_sector(act)


def find_a_character(act: Act) -> None:
    if act.member.plays and last_played(act.member) is None:
        quick_start(act)


def find_a_sector(act: Act) -> None:
    world = act.campaign.game.world
    if world.has_maps and not act.campaign.sectors.exists():
        step = act.campaign.game.launch.step(ChartSector)
        regions = (step and step.regions) or [region.key for region in world.regions]
        chart_starting_sector(act, pick(act.dice, regions))


def find_a_connection(step: MeetConnection, act: Act) -> None:
    if local_connection(act.campaign) is None:
        meet_a_local(act, step, rank=pick(act.dice, step.ranks).value)


def find_an_incident(act: Act) -> None:
    sector = starting_sector(act)
    if not sector.incident and "incident" in act.campaign.game.world.maps.tables:
        roll_for_sector(act, sector, "incident")


def find_a_vow(step: SwearFirstVow, act: Act) -> None:
    if first_vow(act.campaign, step) is None:
        name = _vow_in(starting_sector(act), step)[:LONGEST_VOW] or _("Set things right")
        swear_first_vow(act, step, name=name, rank=pick(act.dice, step.ranks).value)


def _vow_in(sector: Sector, step: SwearFirstVow) -> str:
    """A map that was charted by hand may have no trouble to word it from."""
    incident, trouble = plain(sector.incident), plain(sector.trouble)
    # A question that the oracle adds is for the players, and no part of an oath.
    trouble = re.sub(r" \([^()]*\?\)$", "", trouble)
    words = {"map": sector.name, "trouble": trouble, "incident": incident}
    return _(step.wording) % words if trouble else incident


def left_to_chance(step: Step) -> list[Callable[[Act], None]]:
    """Each is an action of its own, so that the log reads in order and one can be undone alone."""
    match step:
        case SettleTruths():
            return [roll_remaining_truths]
        case MakeCharacters():
            return [find_a_character]
        case ChartSector():
            return [find_a_sector]
        case MeetConnection():
            return [partial(find_a_connection, step)]
        case SwearFirstVow():
            return [find_an_incident, partial(find_a_vow, step)]


def starting_sector(act: Act) -> Sector:
    if sector := act.campaign.sectors.first():
        return sector
    raise Refusal(
        _("Chart a starting %(sector)s first.") % words.map_words(act.campaign.game.world)
    )


def meet_a_local(act: Act, step: MeetConnection, *, rank: int, name: str = "") -> None:
    """They live where the crew is. At launch a connection is made without a roll."""
    sector = starting_sector(act)
    crew = Whereabouts.objects.filter(campaign=act.campaign, location__sector=sector).first()
    person = generate(
        act,
        step.kind,
        sector.region,
        name=name,
        sector=sector if crew else None,
        hex=crew.location.hex if crew else "",
    )
    if act.campaign.shelf.is_stocked():
        roll_unknown(act, person, step.prompts)
    make_connection(act, last_played(act.member), person, rank)


def swear_first_vow(act: Act, step: SwearFirstVow, *, name: str, rank: int) -> None:
    """The crew shares it, and whoever swears it rolls the move."""
    character = last_played(act.member)
    vow = take_on_track(act, character, kind=Track.Kind.VOW, name=name, rank=rank, shared=True)
    if character and (move := act.campaign.shelf.move(act.campaign.game.roles.swear_a_vow)):
        option = MoveChoices(Sheet(character), move).option(step.stat)
        roll_move(act, character, move, option, track=vow)
