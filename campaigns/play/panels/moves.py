from collections.abc import Mapping
from typing import Any

from campaigns.characters.models import Bond, Character, HeldAsset, Stake
from campaigns.converters import whole_number
from campaigns.delving.panels import discovery
from campaigns.models import Campaign, ContentFlag
from campaigns.moves.abilities.before import Abilities, Ticks
from campaigns.moves.abilities.listing import Listing
from campaigns.moves.abilities.rolling import odds_with
from campaigns.moves.actions.at_hand import pins_of
from campaigns.moves.cards import Card
from campaigns.moves.choices import MoveChoices
from campaigns.moves.models import MoveMade, PinnedMove, Roll
from campaigns.moves.outcomes.menus import menus
from campaigns.moves.outcomes.situation import Situation
from campaigns.play.panels import failure
from campaigns.play.story.character_screen import CharacterScreen
from campaigns.tracks.models import Clock, Track, kind_name
from campaigns.world.actions.travel import destinations
from campaigns.world.models import Journey, Subject, Whereabouts
from campaigns.write_path.changes import Watches
from forge.library.models import Move
from forge.rules.moves.harm import Inflict
from forge.rules.tracks import Rank, TrackKind

# All of the sheet but its failure track, so that a roll alone leaves an open move as it is.
WATCHES: Watches = {
    Character: [f.attname for f in Character._meta.fields if f.name != "failure_ticks"],
    **dict.fromkeys(
        (Campaign, ContentFlag, HeldAsset, Track, Stake, Clock, Subject, Whereabouts), ()
    ),
    Bond: (),
    Journey: (),
    PinnedMove: (),
}


def move(screen: CharacterScreen) -> dict[str, Any] | None:
    opened = screen.campaign.shelf.move(screen.query.get("key", ""))
    if opened is None:
        return None
    if own := failure.in_place_of(screen, opened):
        return own
    is_pinned = bool(screen.own_sheet and pins_of(screen.character, opened))
    return {**move_form(screen, opened, screen.query), "region": "panel", "is_pinned": is_pinned}


def move_form(screen: CharacterScreen, opened: Move, preset: Mapping[str, Any]) -> dict[str, Any]:
    """`preset` is what the link that opened it has already chosen."""

    def number(name: str) -> int:
        return whole_number(preset.get(name, "")) or 0

    choices = MoveChoices(screen.sheet, opened, *map(number, ("aided", "about", "asset")))
    abilities = Abilities(choices, Ticks.sent_in(screen.query))
    chosen = choices.boosts_chosen(abilities.ticks.on)
    adds = screen.adds + sum(boost.gift.adds for boost in chosen if boost.gift)
    unmade = MoveMade(character=screen.character, key=opened.key, track=choices.about)
    # Once a suffer move's loss has been taken, only its roll is left.
    opening = [] if preset.get("step") == "roll" else menus(Situation(screen.sheet, unmade))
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
        "begins": begins and kind_name(screen.campaign.game, begins),
        "uses_a_weapon": any(isinstance(one, Inflict) for one in choices.rules.effects()),
        "under_way": under_way,
        "discovery": begins is TrackKind.SITE and discovery(screen.member),
        "must_name": not under_way,
        **(_travel(screen, under_way, number("to")) if choices.rules.travels else {}),
        "rank": number("rank") or Rank.DANGEROUS,
        "flags": screen.campaign.flags.all() if choices.rules.shows_flags else (),
    }


def _travel(screen: CharacterScreen, under_way: list[Track], to: int) -> dict[str, Any]:
    """`destination` is where a course that was set from the map leads, until the crew is there."""
    places = destinations(screen.campaign)
    near = Whereabouts.objects.filter(campaign=screen.campaign).values("location__sector")
    return {
        "destination": places.filter(pk=to).first() if to else None,
        "places": places.filter(sector__in=near).order_by("name").only("name"),
        "journeys": Journey.objects.filter(
            expedition__in=under_way, destination__in=places
        ).select_related("expedition", "destination"),
    }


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
