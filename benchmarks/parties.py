"""Campaigns to measure, played through the demo's own actions."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from random import Random
from secrets import token_hex
from unittest.mock import patch

from django.conf import settings
from django.db import transaction
from django.test import Client, override_settings

from benchmarks.cloning import repeat_story
from benchmarks.page import Seat
from benchmarks.report import require
from campaigns.actions.founding import found_campaign
from campaigns.characters.models import Character
from campaigns.models import Campaign, Member
from campaigns.moves.actions.failure import correct_by_hand
from campaigns.play.creation import begin_character
from campaigns.play.demo import story
from campaigns.play.demo.playing import play_demo
from campaigns.write_path.act import Act, perform
from forge.accounts.models import User
from forge.library.shelf import Shelf
from forge.rules.dice import FairDice

SEED = 1


@dataclass(frozen=True)
class Party:
    campaign: Campaign
    seats: list[Seat]

    @property
    def size(self) -> str:
        """As it was before any measurement added to it."""
        return f"{self.campaign.revision:,} entries"


def play(scenes: int, *, times: int = 1, players: int = len(story.CAST)) -> Party:
    """The same story for the same number of scenes, told so many times over."""
    require(Shelf().is_stocked(), "The default pack could not be loaded.")
    with _seeded_dice(), _cheap_passwords(), transaction.atomic():
        campaign, cast = play_demo(scenes)
        for player in cast:
            # Each telling's marks then add up to nothing, and so do those of any number.
            player.does(lambda act, one: correct_by_hand(act, one, -one.failure_ticks))
        crew = [(player.user, player.character) for player in cast]
        for number in range(len(crew), players):
            user = User.objects.create_user(f"ally-{campaign.pk}-{number}")
            crew.append((user, perform(campaign.pk, user, partial(_join, number))))
        campaign.refresh_from_db()
        if times > 1:
            repeat_story(campaign, times)
        seats = [Seat(campaign.pk, character.pk, _sign_in(user)) for user, character in crew]
    return Party(campaign, seats)


def found(players: int) -> Party:
    """A campaign in which each has a character and nothing has happened. It is quick to make."""
    with transaction.atomic():
        users = [User.objects.create_user(f"player-{token_hex(8)}") for _ in range(players)]
        campaign = found_campaign(users[0], story.CAMPAIGN)
        seats = []
        for number, user in enumerate(users):
            character = perform(campaign.pk, user, partial(_join if number else _begin, number))
            seats.append(Seat(campaign.pk, character.pk, _sign_in(user)))
    return Party(campaign, seats)


def _join(number: int, act: Act) -> Character:
    act.create(Member(campaign=act.campaign, user=act.user, role=Member.Role.PLAYER))
    return _begin(number, act)


def _begin(number: int, act: Act) -> Character:
    return begin_character(act, story.CAST[-1] | {"name": f"Ally {number}"})


def _sign_in(user: User) -> str:
    client = Client()
    client.force_login(user)
    return client.cookies[settings.SESSION_COOKIE_NAME].value


@contextmanager
def _seeded_dice() -> Iterator[None]:
    dice = FairDice(Random(SEED).randrange)
    with (
        patch("campaigns.write_path.act.SYSTEM_DICE", dice),
        patch("campaigns.play.demo.playing.SYSTEM_DICE", dice),
    ):
        yield


def _cheap_passwords() -> override_settings:
    """Nobody types these, and hashing a hundred of them well would take half a minute."""
    return override_settings(PASSWORD_HASHERS=["django.contrib.auth.hashers.MD5PasswordHasher"])
