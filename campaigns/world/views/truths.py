from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.text import slugify
from django.utils.translation import gettext as _

from campaigns.answering import Then, action_view
from campaigns.forms import Invalid, cleaned
from campaigns.world.actions import truths
from campaigns.world.forms import TruthForm, TruthOptionForm
from campaigns.write_path.act import Act
from forge.library.models import Truth
from forge.rules.refusal import Refusal


@action_view()
def roll_all(request: HttpRequest, act: Act) -> None:
    if not act.campaign.shelf.is_stocked():
        raise Refusal(_("The rulebook is not installed, so there are no truths to roll."))
    truths.roll_remaining_truths(act)


@action_view()
def roll(request: HttpRequest, act: Act, key: str) -> Then:
    truths.roll_truth(act, _printed(act, key))
    return Then(query={}, look_at=slugify(key))


@action_view()
def choose(request: HttpRequest, act: Act, key: str) -> Then:
    truth = _printed(act, key)
    data = cleaned(TruthOptionForm(request.POST))
    option = next((one for one in truth.options.all() if one.position == data["option"]), None)
    if option is None:
        raise Invalid(_("%s has no such option.") % truth.name)
    truths.choose_truth(act, truth, option, data["value"])
    return Then(query={}, look_at=slugify(key))


@action_view()
def write(request: HttpRequest, act: Act, key: str) -> Then:
    truth = _printed(act, key)
    settled = act.campaign.truths.filter(key=key).first()
    truths.write_truth(act, truth, TruthForm(settled, request.POST).edits())
    return Then(query={}, look_at=slugify(key))


@action_view()
def clear(request: HttpRequest, act: Act, truth_id: int) -> None:
    truths.clear_truth(act, get_object_or_404(act.campaign.truths, pk=truth_id))


def _printed(act: Act, key: str) -> Truth:
    for truth in act.campaign.shelf.truths():
        if truth.key == key:
            return truth
    raise Http404
