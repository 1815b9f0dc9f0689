"""The steps of a launch. Each does nothing if it has been done, so any may be left to chance."""

from django.utils.translation import gettext as _

from campaigns.characters.actions.stakes import take_on_track
from campaigns.characters.crew import last_played
from campaigns.characters.models import Character
from campaigns.characters.sheet import Sheet
from campaigns.models import Campaign
from campaigns.moves.actions.rolls import roll_move
from campaigns.moves.choices import MoveChoices
from campaigns.play.creation import quick_start
from campaigns.tracks.models import Track
from campaigns.world.actions.sectors import chart_starting_sector, roll_for_sector
from campaigns.world.actions.subjects import generate, make_connection, roll_the_rest
from campaigns.world.actions.truths import roll_remaining_truths
from campaigns.world.models import Sector, Whereabouts
from campaigns.write_path.act import Act
from forge.library.markdown import plain
from forge.rules.characters import Stat
from forge.rules.dice import pick
from forge.rules.generators import Kind
from forge.rules.moves import keys
from forge.rules.refusal import Refusal
from forge.rules.sectors import Region
from forge.rules.tracks import Rank

LONGEST_VOW = 200
FIRST_RANKS = (Rank.TROUBLESOME.value, Rank.DANGEROUS.value)


def local_connection(campaign: Campaign) -> Track | None:
    return campaign.tracks.filter(kind=Track.Kind.CONNECTION).first()


def first_vow(campaign: Campaign) -> Track | None:
    """Any but a background vow, which is epic."""
    return campaign.tracks.filter(kind=Track.Kind.VOW).exclude(rank=Rank.EPIC.value).first()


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
    if not act.campaign.sectors.exists():
        chart_starting_sector(act, pick(act.dice, list(Region)).value)


def find_a_connection(act: Act) -> None:
    if local_connection(act.campaign) is None:
        meet_a_local(act, rank=pick(act.dice, FIRST_RANKS))


def find_an_incident(act: Act) -> None:
    sector = starting_sector(act)
    if not sector.incident:
        roll_for_sector(act, sector, "incident")


def find_a_vow(act: Act) -> None:
    if first_vow(act.campaign) is None:
        name = plain(starting_sector(act).incident)[:LONGEST_VOW]
        swear_first_vow(act, name=name, rank=pick(act.dice, FIRST_RANKS))


# Each is an action of its own, so that the log reads in order and one can be undone alone.
SURPRISE = (
    roll_remaining_truths,
    find_a_character,
    find_a_sector,
    find_a_connection,
    find_an_incident,
    find_a_vow,
)


def starting_sector(act: Act) -> Sector:
    if sector := act.campaign.sectors.first():
        return sector
    raise Refusal(_("Chart a starting sector first."))


def meet_a_local(act: Act, *, rank: int, name: str = "") -> None:
    """They live where the crew is. At launch a connection is made without a roll."""
    sector = starting_sector(act)
    crew = Whereabouts.objects.filter(campaign=act.campaign, location__sector=sector).first()
    person = generate(
        act,
        Kind.PERSON.value,
        sector.region,
        name=name,
        sector=sector if crew else None,
        hex=crew.location.hex if crew else "",
    )
    if act.campaign.shelf.is_stocked():
        roll_the_rest(act, person, only=("goal",))
    make_connection(act, last_played(act.member), person, rank)


def swear_first_vow(act: Act, *, name: str, rank: int) -> None:
    """The crew shares it, and whoever swears it rolls the move."""
    character = last_played(act.member)
    vow = take_on_track(act, character, kind=Track.Kind.VOW, name=name, rank=rank, shared=True)
    if character and (move := act.campaign.shelf.move(keys.SWEAR_AN_IRON_VOW)):
        option = MoveChoices(Sheet(character), move).option(Stat.HEART)
        roll_move(act, character, move, option, track=vow)
