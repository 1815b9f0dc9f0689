from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.models import ContentFlag, Entry, Publication, Session
from campaigns.write_path.act import Act
from campaigns.write_path.changes import Changes, Logged
from campaigns.write_path.current_session import latest_session
from campaigns.write_path.events import announce
from forge.rules.abilities.clauses import Event


def begin_session(act: Act) -> Session:
    latest = latest_session(act.campaign)
    if latest:
        act.change(latest, ended=True)
    number = latest.number + 1 if latest else 1
    session = act.create(Session(campaign=act.campaign, number=number, begins=act.entry.revision))
    act.tell(_("%s begins.") % session)
    announce(act, Event.SESSION_BEGUN_OR_ENDED)
    return session


def begin_or_take_up_session(act: Act) -> Session:
    """Rolls that were made today while setting up have already started this evening's session."""
    latest = latest_session(act.campaign)
    if latest is None or latest.ended or latest.date != timezone.localdate():
        return begin_session(act)
    # One that started by itself is left out of its entry's changes.
    opening = act.campaign.entries.filter(revision=latest.begins).values_list(*Logged._fields)
    if Changes(map(Logged._make, opening)).touch(Session):
        return begin_session(act)
    act.tell(_("%s begins.") % latest)
    return latest


def end_session(act: Act) -> None:
    act.may_open_session = False
    session = latest_session(act.campaign)
    if session and not session.ended:
        act.change(session, ended=True)
        act.tell(_("%s ends.") % session)
        announce(act, Event.SESSION_BEGUN_OR_ENDED)


def edit_session(act: Act, session: Session, edits: dict[str, Any]) -> None:
    act.change(session, **edits)
    act.log_as(Entry.Kind.FOLLOW_UP, _("Edited %s") % session)


def publish(act: Act, session: Session, detail: str) -> None:
    if publication := Publication.objects.filter(session=session).first():
        act.change(publication, detail=detail)
    else:
        act.create(Publication(session=session, detail=detail))
    if act.entry.changes:
        act.tell(_("Published %s: anyone with its link can read it.") % session)


def revoke(act: Act, session: Session) -> None:
    if publication := Publication.objects.filter(session=session).first():
        act.delete(publication)
        # A link that has leaked must not come back to life by a stray undo.
        act.forbid_undo()
        act.tell(_("Revoked the link to %s.") % session)


def set_flag(act: Act, text: str) -> None:
    act.create(ContentFlag(campaign=act.campaign, text=text))
    act.tell(_("Flagged: %s") % text)


def remove_flag(act: Act, flag: ContentFlag) -> None:
    act.delete(flag)
    act.tell(_("No longer flagged: %s") % flag.text)
