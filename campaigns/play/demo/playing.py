import secrets
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import TypeVar

from campaigns.actions.founding import found_campaign
from campaigns.actions.sessions import begin_session, edit_session
from campaigns.characters.actions.meters import step_meter, step_momentum
from campaigns.characters.actions.stakes import take_on_track
from campaigns.characters.crew import everyone, own_character
from campaigns.characters.models import Character
from campaigns.characters.sheet import Sheet
from campaigns.journal.actions import write_passage
from campaigns.models import Campaign, Member
from campaigns.moves.actions import lessons, revisions, rolls
from campaigns.moves.actions.failure import correct_by_hand
from campaigns.moves.choices import MoveChoices
from campaigns.moves.models import Roll, RollRevision
from campaigns.moves.options import basic_options
from campaigns.pictures.actions import set_portrait, store
from campaigns.pictures.names import as_markdown
from campaigns.play.creation import begin_character
from campaigns.play.demo.choosing import take_option, take_the_gentlest
from campaigns.play.demo.scenes import Deed, Scene, ScriptedSession, Story
from campaigns.play.demo.stories import DEFAULT_STORY
from campaigns.play.launch import settle_the_world
from campaigns.tracks.actions import mark_progress
from campaigns.tracks.models import Track
from campaigns.write_path.act import SYSTEM_DICE, Act, perform
from forge.accounts.models import User
from forge.rules import Outcome, failure
from forge.rules.characters import Meter
from forge.rules.dice import pick
from forge.rules.tracks import Rank

T = TypeVar("T")

ROLLS_A_MILESTONE = 8
ROLLS_A_SESSION = 24
MOMENTUM_TO_BURN = 8


class ScriptedDice:
    """The faces that the script gives, and fair ones after them."""

    def __init__(self, faces: Iterable[int]) -> None:
        self._faces = iter(faces)

    def roll(self, sides: int) -> int:
        return next(self._faces, None) or SYSTEM_DICE.roll(sides)


@dataclass(frozen=True)
class Player:
    user: User
    password: str
    character: Character

    def does(self, action: Callable[[Act, Character], T], dice: Iterable[int] = ()) -> T:
        def as_character(act: Act) -> T:
            return action(act, own_character(act, self.character.pk))

        return perform(self.character.campaign_id, self.user, as_character, dice=ScriptedDice(dice))

    def does_each(self, deeds: Iterable[Deed]) -> None:
        for deed in deeds:
            self.does(deed.action, deed.dice)


def play_demo(rolls_wanted: int, story: Story = DEFAULT_STORY) -> tuple[Campaign, list[Player]]:
    accounts = [_new_account(str(one["name"])) for one in story.cast]
    campaign = found_campaign(accounts[0][0], story.name, game=story.game)
    players = [
        Player(user, password, _join(campaign, user, one))
        for (user, password), one in zip(accounts, story.cast, strict=True)
    ]
    owner = players[0]
    owner.does(partial(_add_portraits, story))
    owner.does(lambda act, character: correct_by_hand(act, character, story.earlier_failures))
    owner.does(settle_the_world)
    _begin_scripted(owner, story.sessions[0])
    owner.does(partial(_swear_shared_vow, story))
    owner.does_each(story.setting_out)
    openers = {scripted.scenes[0]: scripted for scripted in story.sessions[1:]}
    for scene in story.scenes[:rolls_wanted]:
        if scene in openers:
            _begin_scripted(owner, openers[scene])
        _play_scene(story, players[scene.who], scene)
    for turn in range(rolls_wanted - len(story.scenes)):
        if turn % ROLLS_A_SESSION == 0:
            owner.does(lambda act, _character: begin_session(act))
        _play_scene(story, players[turn % len(players)], _improvised(story, turn))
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


def _add_portraits(story: Story, act: Act, _character: Character) -> None:
    ships = [held for held in act.campaign.assets.all() if held.is_vehicle]
    # With no rulebook there is no ship.
    for row, draw in zip([*everyone(act.campaign), *ships], story.portraits, strict=False):
        set_portrait(act, row, store(act.campaign.pk, draw(), act.user))


def _opening(act: Act, scene: Scene) -> str:
    if not scene.picture:
        return scene.before
    name = store(act.campaign.pk, scene.picture.draw(), act.user)
    return f"{scene.before}\n\n{as_markdown(name, scene.picture.alt)}"


def _swear_shared_vow(story: Story, act: Act, character: Character) -> None:
    rank = Rank.DANGEROUS.value
    take_on_track(
        act, character, kind=Track.Kind.VOW, name=story.shared_vow, rank=rank, shared=True
    )


def _begin_scripted(player: Player, scripted: ScriptedSession) -> None:
    session = player.does(lambda act, _character: begin_session(act))
    details = {"title": scripted.title, "recap": scripted.recap}
    player.does(lambda act, _character: edit_session(act, session, details))


def _improvised(story: Story, turn: int) -> Scene:
    """Past the script's end, the scenes that need nothing set up come round with fair dice."""
    scenes = [scene for scene in story.scenes if not (scene.track or scene.first or scene.takes)]
    scene = scenes[turn % len(scenes)]
    is_milestone = (turn + 1) % ROLLS_A_MILESTONE == 0
    return Scene(scene.who, scene.before, scene.move, scene.stat, (), "", is_milestone=is_milestone)


def _play_scene(story: Story, player: Player, scene: Scene) -> None:
    player.does(lambda act, character: write_passage(act, character, _opening(act, scene)))
    player.does_each(scene.first)
    if scene.burns:
        player.does(_gather_momentum)
    player.does(lambda act, character: _roll(act, character, scene), scene.dice)
    if scene.rerolls_to:
        player.does(_reroll_the_action_die, [scene.rerolls_to])
    if scene.burns or not scene.dice:
        player.does(_burn_to_escape_a_miss)
    aftermath = scene.after
    for key in scene.takes:
        player.does(partial(_take, key))
    if not scene.takes:
        outcome = player.does(_take_an_outcome)
        aftermath = aftermath or pick(SYSTEM_DICE, story.aftermath[outcome])
    player.does(lambda act, character: write_passage(act, character, aftermath))
    player.does_each(scene.then)
    if scene.costs:
        player.does(lambda act, character: step_meter(act, character, Meter(scene.costs), -1))
    if scene.is_milestone:
        player.does(partial(_reach_a_milestone, story))
    if player.does(partial(_learn_if_able, story), story.lesson_dice if scene.dice else ()):
        player.does(partial(_finish_lesson, story))


def _gather_momentum(act: Act, character: Character) -> None:
    """With no rulebook there were no moves to earn it from."""
    if character.momentum < MOMENTUM_TO_BURN:
        step_momentum(act, character, MOMENTUM_TO_BURN - character.momentum)


def _reroll_the_action_die(act: Act, character: Character) -> None:
    revisions.reroll(act, _current_roll(character), [RollRevision.Die.ACTION], {})


def _reach_a_milestone(story: Story, act: Act, character: Character) -> None:
    mark_progress(act, act.campaign.tracks.get(name=story.shared_vow))


def _current_roll(character: Character) -> Roll:
    return character.rolls.get(current=True)


def _roll(act: Act, character: Character, scene: Scene) -> None:
    sheet, stat = Sheet(character), scene.stat
    if move := act.campaign.shelf.move(scene.move):
        choices = MoveChoices(sheet, move)
        track = act.campaign.tracks.get(name=scene.track) if scene.track else None
        option = (
            choices.option(stat) if stat else next(o for o in choices.options if o.track == track)
        )
        rolls.roll_move(act, character, move, option, track=track or option.track)
    else:
        rolls.roll(act, character, next(o for o in basic_options(sheet) if o.key == stat))


def _burn_to_escape_a_miss(act: Act, character: Character) -> None:
    roll = _current_roll(character)
    if roll.outcome == Outcome.MISS and revisions.burn_offer(roll, Sheet(character)):
        revisions.burn_momentum(act, roll)


def _take_an_outcome(act: Act, character: Character) -> Outcome:
    """Misses are left to the prose, so that a long demo doesn't wear its crew down to nothing."""
    roll = _current_roll(character)
    if roll.move and roll.outcome != Outcome.MISS:
        take_the_gentlest(act, character, roll.move)
    return Outcome(roll.outcome)


def _take(key: str, act: Act, character: Character) -> None:
    move = _current_roll(character).move
    assert move, "only a move has options"
    take_option(act, character, move, key)


def _learn_if_able(story: Story, act: Act, character: Character) -> bool:
    able = not failure.ticks_until_learning(character.failure_ticks)
    if able:
        lessons.learn(act, character, reflection=story.reflection)
    return able


def _finish_lesson(story: Story, act: Act, character: Character) -> None:
    lesson = character.lessons.latest("pk")
    if lesson.awaits_choice:
        lessons.ready_next_steps(act, lesson)
    elif lesson.awaits_wrong_path:
        lessons.write_wrong_path(act, lesson, story.wrong_path)
