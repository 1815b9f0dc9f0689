from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from campaigns.answering import Then, action_view
from campaigns.forms import cleaned, secret_unless_told
from campaigns.notebook import actions
from campaigns.notebook.forms import PageForm
from campaigns.notebook.models import Page
from campaigns.play.notebook.forms import NamedForm
from campaigns.world import mentions
from campaigns.world.actions import subjects
from campaigns.world.models import Whereabouts
from campaigns.world.names import Addresses
from campaigns.world.offered import world_on_offer
from campaigns.write_path.act import Act
from campaigns.write_path.reads import unrecorded


@action_view()
def add_page(request: HttpRequest, act: Act) -> Then:
    form = PageForm(act.member, None, secret_unless_told(request, "audience"))
    return _open("page", actions.add_page(act, **cleaned(form)).pk)


@action_view()
def edit_page(request: HttpRequest, act: Act, page_id: int) -> Then:
    page = _page(act, page_id)
    edits = PageForm(act.member, page, secret_unless_told(request, "audience")).edits()
    is_linked_to = "name" in edits and page.is_secret and mentions.anywhere(act.member, page.name)
    actions.edit_page(act, page, edits, is_linked_to=is_linked_to)
    return _open("page", page.pk)


@action_view()
def remove_page(request: HttpRequest, act: Act, page_id: int) -> Then:
    actions.remove_page(act, _page(act, page_id))
    return Then(query={"open": "notebook"}, notice=_("The page is deleted. Undo brings it back."))


@action_view()
def add_named(request: HttpRequest, act: Act) -> Then:
    """A person or place for a `[[Name]]` that led nowhere."""
    data = cleaned(NamedForm(world_on_offer(act.campaign), secret_unless_told(request, "hidden")))
    # An ally may have clicked the same link.
    made = Addresses(act.member).find(data["name"])
    if made and made.panel == "subject":
        return _open(made.panel, made.id)
    with unrecorded():
        crew_at = Whereabouts.objects.visible_to(act.member).values_list("location__region")
        [region] = crew_at.first() or [""]
    return _open("subject", subjects.generate(act, region=region, **data).pk)


def _page(act: Act, page_id: int) -> Page:
    return get_object_or_404(Page.objects.visible_to(act.member), pk=page_id)


def _open(panel: str, pk: int) -> Then:
    return Then(query={"open": panel, "id": pk}, look_at="panel")
