"""Learn from Your Failures."""

from django.utils.translation import gettext as _

from campaigns.characters.actions.assets import discard_asset
from campaigns.characters.actions.legacies import grant_experience, grant_windfall, mark_legacy
from campaigns.characters.actions.meters import step_momentum
from campaigns.characters.actions.stakes import take_on_track
from campaigns.characters.models import Character, HeldAsset
from campaigns.characters.words import name_of
from campaigns.moves.actions import rolls
from campaigns.moves.actions.failure import clear_track, require_track
from campaigns.moves.actions.rolls import PLAIN_THROW, Throw
from campaigns.moves.boosts import Boost
from campaigns.moves.models import Lesson, Roll
from campaigns.moves.options import RollOption
from campaigns.tracks.models import Track
from campaigns.write_path.act import Act
from forge.rules import Outcome, failure
from forge.rules.abilities import Gift
from forge.rules.characters import Stat
from forge.rules.failure import Choice, Variant
from forge.rules.legacies import Legacy
from forge.rules.refusal import Refusal


def learn(
    act: Act, character: Character, *, reflection: str = "", throw: Throw = PLAIN_THROW
) -> Lesson:
    require_track(act)
    if to_go := failure.ticks_until_learning(character.failure_ticks):
        raise Refusal(_("Learning takes six full boxes. Ticks still to mark: %d.") % to_go)
    track = RollOption("failure", _("failure track"), character.failure_ticks, progress=True)
    move = rolls.make_move(
        act, character, failure.LEARN_FROM_YOUR_FAILURES, _("Learn from Your Failures")
    )
    roll = rolls.roll(act, character, track, throw, move=move)
    clear_track(act, character, roll)
    variant = act.campaign.failure_variant
    lesson = act.create(
        Lesson(character=character, roll=roll, variant=variant, reflection=reflection)
    )
    pay_reward(act, lesson, roll)
    return lesson


def pay_reward(act: Act, lesson: Lesson, roll: Roll) -> None:
    """Pay the difference between what the result is worth and what has been paid."""
    reward = failure.reward(Outcome(roll.outcome), Variant(lesson.variant))
    if ticks := reward.quests_ticks - lesson.quests_ticks:
        mark_legacy(act, roll.character, Legacy.QUESTS, ticks)
    if experience := reward.experience - lesson.experience:
        grant_experience(act, roll.character, experience)
    act.change(lesson, quests_ticks=reward.quests_ticks, experience=reward.experience)


def change_course(act: Act, lesson: Lesson, held: HeldAsset) -> None:
    if held.character_id != lesson.character_id:
        raise Refusal(_("An ally took %s, so it is not yours to give up.") % held.title)
    _choose(act, lesson, Choice.CHANGE_COURSE)
    experience = failure.windfall(len(held.marked))
    discard_asset(act, held)
    grant = grant_experience if Variant(lesson.variant).keeps_windfall else grant_windfall
    grant(act, lesson.character, experience)


def make_it_right(
    act: Act, lesson: Lesson, *, name: str, rank: int, throw: Throw = PLAIN_THROW
) -> Roll:
    character = lesson.character
    _choose(act, lesson, Choice.MAKE_IT_RIGHT)
    vow = take_on_track(act, character, kind=Track.Kind.VOW, name=name, rank=rank)
    heart = RollOption(Stat.HEART, name_of(Stat.HEART), character.heart)
    granted = Boost(_("Your lesson"), Gift(reroll=True))
    throw = Throw(throw.adds, throw.typed, [*throw.boosts, granted])
    # By id and not from the library, so that it works even before the rulebook is installed.
    key = act.campaign.game.roles.swear_a_vow
    move = rolls.make_move(act, character, key, act.campaign.move_name(key), track=vow)
    return rolls.roll(act, character, heart, throw, move=move)


def ready_next_steps(act: Act, lesson: Lesson) -> None:
    _choose(act, lesson, Choice.READY_NEXT_STEPS)
    step_momentum(act, lesson.character, failure.NEXT_STEPS_MOMENTUM)


def write_wrong_path(act: Act, lesson: Lesson, text: str) -> None:
    if not lesson.awaits_wrong_path:
        raise Refusal(_("This lesson has no ill-fated path left to write."))
    act.change(lesson, wrong_path=text)
    _settle(act, lesson.roll)
    act.tell(_("Took the wrong lesson to heart."), about=lesson.character)


def _choose(act: Act, lesson: Lesson, choice: Choice) -> None:
    if not lesson.awaits_choice:
        raise Refusal(_("This lesson has no choice left to make."))
    act.change(lesson, choice=choice)
    _settle(act, lesson.roll)
    act.tell(f"{lesson.get_choice_display()}.", about=lesson.character)


def _settle(act: Act, roll: Roll) -> None:
    act.change(roll, settled=True)
    if roll.move:
        act.change(roll.move, waiting=False)
