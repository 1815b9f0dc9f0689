from typing import Any

from django.http import HttpRequest, QueryDict
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.translation import gettext as _

from campaigns.access import owning
from campaigns.actions import sessions
from campaigns.answering import Then, action_view
from campaigns.characters.crew import last_played, own_character
from campaigns.forms import cleaned, secret_unless_told
from campaigns.journal import actions, merging
from campaigns.journal.forms import LessonForm, ProseForm, PublishForm
from campaigns.journal.screen import passage_form, session_form, without_editors
from campaigns.models import Entry, Session
from campaigns.moves.models import Lesson
from campaigns.write_path.act import Act


@action_view()
def write(request: HttpRequest, act: Act, character_id: int | None = None) -> Then:
    character = None if character_id is None else own_character(act, character_id)
    actions.write_passage(act, character, **_prose(request))
    return Then(look_at="log-end")


@action_view()
def insert(request: HttpRequest, act: Act, entry_id: int, before: bool) -> Then:
    neighbour = get_object_or_404(act.campaign.entries.visible_to(act.member), pk=entry_id)
    actions.write_passage(act, last_played(act.member), **_prose(request))
    actions.place_beside(act, neighbour, before=before)
    query = _page_left(request)
    if query.get("start") == repr(neighbour.position) and before:
        query["start"] = repr(act.entry.position)
    return Then(query=query, look_at=f"entry-{act.stored_entry().pk}")


@action_view()
def edit(request: HttpRequest, act: Act, entry_id: int) -> Then:
    passage = _passage(act, entry_id)
    form = passage_form(act.member, passage, secret_unless_told(request, "private"))
    actions.edit_passage(act, passage, **form.edits())
    return Then(query=_page_left(request), look_at=f"entry-{passage.pk}")


@action_view()
def delete(request: HttpRequest, act: Act, entry_id: int) -> Then:
    actions.delete_passage(act, _passage(act, entry_id))
    return Then(query=_page_left(request), notice=_("The passage is deleted. Undo brings it back."))


@action_view()
def edit_lesson(request: HttpRequest, act: Act, lesson_id: int) -> Then:
    lessons = Lesson.objects.filter(character__campaign=act.campaign).select_related("roll__entry")
    lesson = get_object_or_404(lessons, pk=lesson_id)
    actions.edit_lesson(act, lesson, LessonForm(lesson, request.POST).edits())
    return Then(query=_page_left(request), look_at=f"entry-{lesson.roll.entry_id}")


@action_view()
def begin_session(request: HttpRequest, act: Act) -> Then:
    number = sessions.begin_session(act).number
    return Then(query={"session": number, "details": number}, look_at=f"session-{number}")


@action_view()
def end_session(request: HttpRequest, act: Act) -> None:
    sessions.end_session(act)


@action_view()
def edit_session(request: HttpRequest, act: Act, session_id: int) -> Then:
    session = _session(act, session_id)
    sessions.edit_session(act, session, session_form(session, request.POST).edits())
    return Then(query=_page_left(request), look_at=f"session-{session.number}")


@action_view()
def merge_session(request: HttpRequest, act: Act, session_id: int) -> Then:
    number = merging.merge_with_previous(act, _session(act, session_id)).number
    notice = _("The two sessions are one. Undo parts them again.")
    # A new page, since the search form may hold a number that now means another session.
    return Then(go_to=f"{_log_url(act)}?session={number}", notice=notice)


@action_view()
def remove_session(request: HttpRequest, act: Act, session_id: int) -> Then:
    merging.remove_empty(act, _session(act, session_id))
    return Then(go_to=_log_url(act), notice=_("The session is removed. Undo brings it back."))


@action_view(allow=owning)
def publish(request: HttpRequest, act: Act, session_id: int) -> None:
    sessions.publish(act, _session(act, session_id), cleaned(PublishForm(request.POST))["detail"])


@action_view(allow=owning)
def revoke(request: HttpRequest, act: Act, session_id: int) -> Then:
    sessions.revoke(act, _session(act, session_id))
    return Then(notice=_("The link no longer works."))


def _prose(request: HttpRequest) -> dict[str, Any]:
    return cleaned(ProseForm(secret_unless_told(request, "private")))


def _passage(act: Act, entry_id: int) -> Entry:
    return get_object_or_404(act.campaign.entries.visible_to(act.member).passages(), pk=entry_id)


def _session(act: Act, session_id: int) -> Session:
    return get_object_or_404(act.campaign.sessions, pk=session_id)


def _log_url(act: Act) -> str:
    return reverse("journal:log", args=[act.campaign.pk])


def _page_left(request: HttpRequest) -> dict[str, object]:
    """The query of the page that the form was on, with the form closed."""
    query = QueryDict(request.POST.get("next", "").partition("?")[2])
    return dict(without_editors(query).dict())
