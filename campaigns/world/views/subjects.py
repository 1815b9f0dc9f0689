from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns.access import member_or_404
from campaigns.answering import Then, action_view
from campaigns.characters.actions.stakes import take_on_track
from campaigns.characters.crew import last_played
from campaigns.forms import Invalid, cleaned, secret_unless_told
from campaigns.tracks.models import Track
from campaigns.world.actions import secrets, subjects
from campaigns.world.fields import fields_of
from campaigns.world.foes import foes_of
from campaigns.world.forms import DetailForm, FoeForm, GenerateForm, HideForm, RankForm, SubjectForm
from campaigns.world.names import linkable
from campaigns.world.offered import world_on_offer
from campaigns.world.views.finding import subject_or_404
from campaigns.write_path.act import Act
from forge.rules.prompts import NAME


@action_view()
def generate(request: HttpRequest, act: Act) -> Then:
    data = cleaned(
        GenerateForm(world_on_offer(act.campaign), secret_unless_told(request, "hidden"))
    )
    subject = subjects.generate(act, **data)
    return Then(go_to=subject.get_absolute_url())


@action_view()
def edit(request: HttpRequest, act: Act, subject_id: int) -> None:
    subject = subject_or_404(act, subject_id)
    form = SubjectForm(act.campaign.game.world, subject, request.POST)
    subjects.edit_subject(act, subject, form.edits())


@action_view()
def roll_detail(request: HttpRequest, act: Act, subject_id: int, key: str) -> None:
    subjects.roll_detail(act, subject_or_404(act, subject_id), key)


@action_view()
def roll_the_rest(request: HttpRequest, act: Act, subject_id: int) -> None:
    subjects.roll_the_rest(act, subject_or_404(act, subject_id))


@action_view()
def write_detail(request: HttpRequest, act: Act, subject_id: int, key: str) -> None:
    subject = subject_or_404(act, subject_id)
    field = next((f for f in fields_of(act.campaign.game.world, subject) if f.key == key), None)
    if field is None:
        raise Http404
    edits = DetailForm(key, field.label, field.text, request.POST).edits()
    if edits and key == NAME:
        subjects.rename(act, subject, edits["text"])
    elif edits:
        subjects.write_detail(act, subject, key, edits["text"])


@action_view()
def set_hidden(request: HttpRequest, act: Act, subject_id: int) -> None:
    subject = subject_or_404(act, subject_id)
    secrets.require_guide(act)
    change = secrets.hide if cleaned(HideForm(request.POST))["on"] else secrets.reveal
    change(act, subject)


@action_view()
def remove(request: HttpRequest, act: Act, subject_id: int) -> Then:
    subjects.remove_subject(act, subject_or_404(act, subject_id))
    return Then(
        go_to=reverse("world:subjects", args=[act.campaign.pk]),
        notice=_("%s Undo brings it back.") % act.entry.text,
    )


@action_view()
def connect(request: HttpRequest, act: Act, subject_id: int) -> None:
    person = subject_or_404(act, subject_id)
    rank = cleaned(RankForm(request.POST))["rank"]
    subjects.make_connection(act, last_played(act.member), person, rank)


@action_view()
def fight(request: HttpRequest, act: Act) -> Then:
    key = cleaned(FoeForm(request.POST))["key"]
    foes = (foe for encounter in act.campaign.shelf.encounters() for foe in foes_of(encounter))
    foe = next((one for one in foes if one.key == key), None)
    if foe is None:
        raise Invalid(_("This campaign has no such encounter."))
    character = last_played(act.member)
    track = take_on_track(
        act, character, kind=Track.Kind.FIGHT, name=foe.name[:200], rank=foe.rank, shared=True
    )
    return Then(go_to=f"{(character or act.campaign).get_absolute_url()}#track-{track.pk}")


@require_safe
@never_cache
def names(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """For completing `[[`."""
    named = linkable(member_or_404(request, campaign_id))
    return JsonResponse({"names": [{"name": one.name, "kind": one.kind} for one in named]})
