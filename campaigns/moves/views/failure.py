from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from campaigns.answering import Then, action_view
from campaigns.characters.crew import held_asset, own_character
from campaigns.forms import cleaned, step_of, switch_of
from campaigns.moves import forms
from campaigns.moves.actions import failure, lessons
from campaigns.moves.models import Lesson, Roll
from campaigns.moves.views.rolls import TO_THE_ROLL, throw_of
from campaigns.write_path.act import Act


@action_view()
def step_ticks(request: HttpRequest, act: Act, character_id: int) -> None:
    failure.correct_by_hand(act, own_character(act, character_id), step_of(request.POST))


@action_view()
def set_ticks(request: HttpRequest, act: Act, character_id: int) -> None:
    character = own_character(act, character_id)
    ticks = cleaned(forms.TicksForm(request.POST))["ticks"]
    failure.correct_by_hand(act, character, ticks - character.failure_ticks)


@action_view()
def answer_aided_miss(request: HttpRequest, act: Act, character_id: int, roll_id: int) -> None:
    character = own_character(act, character_id)
    roll = get_object_or_404(Roll, pk=roll_id, move__aided=character)
    failure.answer_aided_miss(act, character, roll, marks=switch_of(request.POST))


@action_view()
def learn(request: HttpRequest, act: Act, character_id: int) -> Then:
    character = own_character(act, character_id)
    data = cleaned(forms.LearnForm(request.POST))
    lessons.learn(act, character, reflection=data["reflection"], throw=throw_of(data))
    return Then(look_at="current-roll", query={})


@action_view()
def change_course(request: HttpRequest, act: Act, character_id: int, lesson_id: int) -> Then:
    lesson = _own_lesson(act, character_id, lesson_id)
    held = held_asset(lesson.character, cleaned(forms.ChangeCourseForm(request.POST))["asset"])
    lessons.change_course(act, lesson, held)
    return Then(look_at="panel", query={"open": "advance"})


@action_view()
def make_it_right(request: HttpRequest, act: Act, character_id: int, lesson_id: int) -> Then:
    lesson = _own_lesson(act, character_id, lesson_id)
    data = cleaned(forms.MakeItRightForm(request.POST))
    lessons.make_it_right(act, lesson, name=data["name"], rank=data["rank"], throw=throw_of(data))
    return TO_THE_ROLL


@action_view()
def ready_next_steps(request: HttpRequest, act: Act, character_id: int, lesson_id: int) -> None:
    lessons.ready_next_steps(act, _own_lesson(act, character_id, lesson_id))


@action_view()
def write_wrong_path(request: HttpRequest, act: Act, character_id: int, lesson_id: int) -> None:
    lesson = _own_lesson(act, character_id, lesson_id)
    lessons.write_wrong_path(act, lesson, cleaned(forms.WrongPathForm(request.POST))["text"])


def _own_lesson(act: Act, character_id: int, lesson_id: int) -> Lesson:
    lessons_learned = own_character(act, character_id).lessons.select_related("roll")
    return get_object_or_404(lessons_learned, pk=lesson_id)
