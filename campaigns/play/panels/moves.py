from typing import Any

from campaigns.characters.models import Character, HeldAsset, Stake
from campaigns.models import Campaign, ContentFlag
from campaigns.moves.abilities.before import Abilities, Ticks
from campaigns.moves.abilities.listing import Listing
from campaigns.moves.abilities.rolling import odds_with
from campaigns.moves.cards import Card
from campaigns.moves.choices import MoveChoices
from campaigns.moves.models import MoveMade, Roll
from campaigns.moves.outcomes.menus import menus
from campaigns.moves.outcomes.situation import Situation
from campaigns.play.story.character_screen import CharacterScreen
from campaigns.tracks.models import Clock, Track
from campaigns.world.models import Subject, Whereabouts
from campaigns.write_path.changes import Watches
from forge.rules.tracks import Rank

# All of the sheet but its failure track, so that a roll alone leaves an open move as it is.
WATCHES: Watches = {
    Character: [f.attname for f in Character._meta.fields if f.name != "failure_ticks"],
    **dict.fromkeys(
        (Campaign, ContentFlag, HeldAsset, Track, Stake, Clock, Subject, Whereabouts), ()
    ),
}


def move(screen: CharacterScreen) -> dict[str, Any] | None:
    opened = screen.campaign.shelf.move(screen.query.get("key", ""))
    if opened is None:
        return None
    choices = MoveChoices(screen.sheet, opened, *map(screen.number, ("aided", "about", "asset")))
    abilities = Abilities(choices, Ticks.sent_in(screen.query))
    chosen = choices.boosts_chosen(abilities.ticks.on)
    adds = screen.adds + sum(boost.gift.adds for boost in chosen if boost.gift)
    unmade = MoveMade(character=screen.character, key=opened.key, track=choices.about)
    # Once a suffer move's loss has been taken, only its roll is left.
    opening = [] if screen.query.get("step") == "roll" else menus(Situation(screen.sheet, unmade))
    begins = choices.rules.begins
    under_way = choices.under_way
    return {
        "move": opened,
        "choices": choices,
        "option_odds": [odds_with(abilities, option, adds) for option in choices.options],
        "abilities": Listing(abilities, adds),
        "opening": [menu for menu in opening if menu.source or not menu.offer.optional],
        "instead": [menu for menu in opening if menu.offer.optional and not menu.source],
        "track_kind": Track.Kind(screen.campaign.game.track_kind(opened.track_category)),
        "begins": begins and Track.Kind(begins).label,
        "under_way": under_way,
        "must_name": not under_way,
        "destination": _destination(screen),
        "rank": screen.number("rank") or Rank.DANGEROUS,
        "flags": screen.campaign.flags.all() if choices.rules.shows_flags else (),
    }


def _destination(screen: CharacterScreen) -> Subject | None:
    """Where a course that was set from the map leads, until the crew is there."""
    if not screen.number("to"):
        return None
    crew_at = Whereabouts.objects.filter(campaign=screen.campaign).values("location")
    places = Subject.objects.visible_to(screen.member).exclude(pk__in=crew_at)
    return places.filter(pk=screen.number("to")).first()


def outcome(screen: CharacterScreen) -> dict[str, Any] | None:
    """An older move, whose outcomes are no longer laid out in the log."""
    made = MoveMade.objects.filter(
        character__campaign=screen.campaign, pk=screen.number("id")
    ).first()
    if made is None:
        return None
    return {
        "card": Card(
            screen.campaign, made, Roll.objects.filter(move=made).first(), screen.own_sheet
        )
    }
