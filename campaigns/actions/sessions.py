from django.utils.translation import gettext as _

from campaigns.act import Act
from campaigns.models import ContentFlag, Session


def begin_session(act: Act) -> Session:
    latest = act.campaign.sessions.last()
    if latest:
        act.rely_on(latest, "ended")
        act.change(latest, ended=True)
    number = latest.number + 1 if latest else 1
    session = act.create(Session(campaign=act.campaign, number=number, begins=act.entry.revision))
    act.tell(_("%s begins.") % session)
    return session


def end_session(act: Act) -> None:
    if session := act.campaign.sessions.filter(ended=False).last():
        act.change(session, ended=True)
        act.tell(_("%s ends.") % session)


def set_flag(act: Act, text: str) -> None:
    act.create(ContentFlag(campaign=act.campaign, text=text))
    act.tell(_("Flagged: %s") % text)


def remove_flag(act: Act, flag: ContentFlag) -> None:
    act.delete(flag)
    act.tell(_("No longer flagged: %s") % flag.text)
