"""Keeping what a guide has hidden out of the log."""

from django.db.models import Q
from django.utils.translation import gettext as _

from campaigns.access import Forbidden
from campaigns.models import Entry
from campaigns.world.models import Subject, Whereabouts
from campaigns.write_path.act import Act
from campaigns.write_path.changes import label
from campaigns.write_path.undo import Footprint
from forge.rules.refusal import Refusal


def concern(act: Act, *subjects: Subject | None) -> None:
    """Every action about a subject says so, which is how `hide` finds its entries later."""
    for subject in filter(None, subjects):
        act.rely_on(subject, "hidden")
        if subject.hidden:
            act.entry.audience = Entry.Audience.GUIDES


def require_guide(act: Act) -> None:
    if not act.member.keeps_secrets:
        raise Forbidden(_("Only a guide can hide and reveal things."))


def require_revealed(act: Act, subject: Subject) -> None:
    concern(act, subject)
    if subject.hidden:
        raise Refusal(_("%s is hidden from the players. Reveal it first.") % subject.name)


def hide(act: Act, subject: Subject) -> None:
    require_guide(act)
    if subject.hidden:
        return
    if subject.connection_id:
        raise Refusal(_("%s is a connection, whose track the players can see.") % subject.name)
    if Whereabouts.objects.filter(location=subject).exists():
        raise Refusal(
            _("The %(crew)s is at %(name)s. Move them before you hide it.")
            % {"name": subject.name, "crew": act.campaign.terms["crew"]}
        )
    for entry in _public_entries_about(subject):
        # A player's Undo button would go on quoting the entry.
        undoable = entry.undoable and entry.user_id == act.user.pk
        act.change(entry, audience=Entry.Audience.GUIDES, undoable=undoable)
    act.change(subject, hidden=True)
    concern(act, subject)
    act.tell(_("Hid %s from the players.") % subject.name)


def reveal(act: Act, subject: Subject) -> None:
    """Its earlier entries stay with the guide, since they may hold discarded drafts."""
    require_guide(act)
    if not subject.hidden:
        return
    act.change(subject, hidden=False)
    # Undoing this would leave the name in the players' log. Hiding it again does not.
    act.forbid_undo()
    act.tell(_("Revealed %s.") % subject.name)


def _public_entries_about(subject: Subject) -> list[Entry]:
    world = f"{subject._meta.app_label}."
    candidates = subject.campaign.entries.filter(
        Q(changes__icontains=world) | Q(relied_on__icontains=world),
        audience=Entry.Audience.EVERYONE,
    )
    # An undo quotes the entry that it strikes out, so what is found is looked for in turn.
    sought = {(label(subject), subject.pk)}
    found = []
    for entry in candidates.iterator():
        footprint = Footprint.of(entry)
        touched = {row for row, _field in footprint.wrote | footprint.read} | footprint.points_at
        if touched & sought:
            found.append(entry)
            sought.add((label(entry), entry.pk))
    return found
