from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.translation import gettext as _

from campaigns.answering import Then, action_view
from campaigns.forms import cleaned, secret_unless_told, switch_of
from campaigns.world import words
from campaigns.world.actions import sectors, subjects
from campaigns.world.forms import LocateForm, NewSectorForm, PassageForm, PlaceForm, SectorForm
from campaigns.world.models import Passage
from campaigns.world.offered import world_on_offer
from campaigns.world.views.finding import sector_or_404, subject_or_404
from campaigns.write_path.act import Act


@action_view()
def chart(request: HttpRequest, act: Act) -> Then:
    """The switch is on for a sector that comes with settlements and passages."""
    make = sectors.chart_starting_sector if switch_of(request.POST) else sectors.chart_sector
    data = cleaned(NewSectorForm(act.campaign.game.world, request.POST))
    return Then(go_to=make(act, **data).get_absolute_url())


@action_view()
def edit(request: HttpRequest, act: Act, sector_id: int) -> None:
    sector = sector_or_404(act, sector_id)
    form = SectorForm(act.campaign.game.world, sector, request.POST)
    sectors.edit_sector(act, sector, form.edits())


@action_view()
def roll(request: HttpRequest, act: Act, sector_id: int, field: str) -> None:
    if field not in act.campaign.game.world.maps.tables:
        raise Http404
    sectors.roll_for_sector(act, sector_or_404(act, sector_id), field)


@action_view()
def remove(request: HttpRequest, act: Act, sector_id: int) -> Then:
    sectors.remove_sector(act, sector_or_404(act, sector_id))
    return Then(
        go_to=reverse("world:home", args=[act.campaign.pk]),
        notice=_("%s Undo brings it back.") % act.entry.text,
    )


@action_view()
def locate(request: HttpRequest, act: Act, sector_id: int) -> Then:
    sector = sector_or_404(act, sector_id)
    data = cleaned(LocateForm(world_on_offer(act.campaign), secret_unless_told(request, "hidden")))
    return _at(subjects.generate(act, region=sector.region, sector=sector, **data).hex)


@action_view()
def place(request: HttpRequest, act: Act, sector_id: int) -> Then:
    sector = sector_or_404(act, sector_id)
    data = cleaned(PlaceForm(request.POST))
    sectors.place(act, subject_or_404(act, data["subject"]), sector, data["hex"])
    return _at(data["hex"])


@action_view()
def take_off(request: HttpRequest, act: Act, subject_id: int) -> Then:
    sectors.take_off_the_map(act, subject_or_404(act, subject_id))
    return Then(query={})


@action_view()
def draw_passage(request: HttpRequest, act: Act, subject_id: int) -> Then:
    start = subject_or_404(act, subject_id)
    to = cleaned(PassageForm(act.campaign.game.world, request.POST))["to"]
    if to in words.EDGES:
        sectors.draw_passage(act, start, None, to)
    else:
        sectors.draw_passage(act, start, subject_or_404(act, int(to)))
    return _at(start.hex)


@action_view()
def erase_passage(request: HttpRequest, act: Act, passage_id: int) -> None:
    passage = get_object_or_404(Passage.objects.visible_to(act.member), pk=passage_id)
    sectors.erase_passage(act, passage)


@action_view()
def move_crew(request: HttpRequest, act: Act, subject_id: int) -> None:
    sectors.move_crew(act, subject_or_404(act, subject_id))


def _at(hex_name: str) -> Then:
    return Then(query={"hex": hex_name}, look_at="hex")
