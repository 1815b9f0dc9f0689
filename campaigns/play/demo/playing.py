import secrets
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from typing import TypeVar

from campaigns.act import SYSTEM_DICE, Act, perform
from campaigns.actions.founding import found_campaign
from campaigns.actions.sessions import begin_session
from campaigns.characters.actions.stakes import take_on_track
from campaigns.characters.crew import own_character
from campaigns.characters.models import Character
from campaigns.characters.sheet import Sheet
from campaigns.journal.actions import write_passage
from campaigns.models import Campaign, Member
from campaigns.moves.actions import lessons, revisions, rolls
from campaigns.moves.choices import MoveChoices
from campaigns.moves.models import Roll
from campaigns.moves.options import basic_options
from campaigns.moves.outcomes.menus import menus
from campaigns.moves.outcomes.taking import Chosen, situation_of, take_outcome
from campaigns.play.creation import begin_character
from campaigns.play.demo import story
from campaigns.tracks.actions import mark_progress
from campaigns.tracks.models import Track
from forge.accounts.models import User
from forge.rules import Outcome, failure
from forge.rules.dice import pick
from forge.rules.tracks import Rank

T = TypeVar("T")

ROLLS_A_MILESTONE = 8
ROLLS_A_SESSION = 24


@dataclass(frozen=True)
class Player:
    user: User
    password: str
    character: Character

    def does(self, action: Callable[[Act, Character], T]) -> T:
        def as_character(act: Act) -> T:
            return action(act, own_character(act, self.character.pk))

        return perform(self.character.campaign_id, self.user, as_character)


def play_demo(rolls_wanted: int) -> tuple[Campaign, list[Player]]:
    accounts = [_new_account(str(one["name"])) for one in story.CAST]
    campaign = found_campaign(accounts[0][0], story.CAMPAIGN)
    players = [
        Player(user, password, _join(campaign, user, one))
        for (user, password), one in zip(accounts, story.CAST, strict=True)
    ]
    players[0].does(lambda act, _character: begin_session(act))
    players[0].does(lambda act, character: write_passage(act, character, story.OPENING))
    players[0].does(_swear_shared_vow)
    for turn in range(rolls_wanted):
        _play_scene(players[turn % len(players)], turn)
    return campaign, players


def _new_account(name: str) -> tuple[User, str]:
    stem = name.split()[0].lower()
    names = (f"{stem}{n if n > 1 else ''}" for n in count(1))
    free = next(one for one in names if not User.objects.filter(username__iexact=one).exists())
    password = secrets.token_urlsafe(12)
    return User.objects.create_user(free, password=password), password


def _join(campaign: Campaign, user: User, cast: dict[str, object]) -> Character:
    def join(act: Act) -> Character:
        if not act.campaign.members.filter(user=user).exists():
            act.create(Member(campaign=act.campaign, user=user, role=Member.Role.PLAYER))
        return begin_character(act, cast)

    return perform(campaign.pk, user, join)


def _swear_shared_vow(act: Act, character: Character) -> None:
    rank = Rank.EXTREME.value
    take_on_track(
        act, character, kind=Track.Kind.VOW, name=story.SHARED_VOW, rank=rank, shared=True
    )


def _play_scene(player: Player, turn: int) -> None:
    scene, move_key, stat = story.SCENES[turn % len(story.SCENES)]
    if turn and turn % ROLLS_A_SESSION == 0:
        player.does(lambda act, _character: begin_session(act))
    player.does(lambda act, character: write_passage(act, character, scene))
    player.does(lambda act, character: _roll(act, character, move_key, stat))
    player.does(_burn_to_escape_a_miss)
    outcome = player.does(_take_an_outcome)
    aftermath = pick(SYSTEM_DICE, story.AFTERMATH[outcome])
    player.does(lambda act, character: write_passage(act, character, aftermath))
    if (turn + 1) % ROLLS_A_MILESTONE == 0:
        player.does(lambda act, _: mark_progress(act, act.campaign.tracks.get(shared=True)))
    if player.does(_learn_if_able):
        player.does(_finish_lesson)


def _current_roll(character: Character) -> Roll:
    return character.rolls.get(current=True)


def _roll(act: Act, character: Character, move_key: str, stat: str) -> None:
    sheet = Sheet(character)
    if move := act.campaign.shelf.move(move_key):
        rolls.roll_move(act, character, move, MoveChoices(sheet, move).option(stat))
    else:
        rolls.roll(act, character, next(o for o in basic_options(sheet) if o.key == stat))


def _burn_to_escape_a_miss(act: Act, character: Character) -> None:
    roll = _current_roll(character)
    if roll.outcome == Outcome.MISS and revisions.burn_offer(roll, character.momentum):
        revisions.burn_momentum(act, roll)


def _take_an_outcome(act: Act, character: Character) -> Outcome:
    """Misses are left to the prose, so that a long demo doesn't wear its crew down to nothing."""
    roll = _current_roll(character)
    if roll.move and roll.outcome != Outcome.MISS:
        for menu in menus(situation_of(character, roll.move))[:1]:
            allowed = [b for b in menu.buttons if not b.barred and not b.option.asks]
            gentlest = next((b for b in allowed if "momentum" in b.option.key), allowed[0])
            take_outcome(
                act, character, roll.move, Chosen(menu.path, gentlest.option.key, gentlest.target)
            )
    return Outcome(roll.outcome)


def _learn_if_able(act: Act, character: Character) -> bool:
    able = not failure.ticks_until_learning(character.failure_ticks)
    if able:
        lessons.learn(act, character, reflection=story.REFLECTION)
    return able


def _finish_lesson(act: Act, character: Character) -> None:
    lesson = character.lessons.latest("pk")
    if lesson.awaits_choice:
        lessons.ready_next_steps(act, lesson)
    elif lesson.awaits_wrong_path:
        lessons.write_wrong_path(act, lesson, story.WRONG_PATH)
