"""Choosing a portrait, or the background of a map."""

from django.http import HttpRequest
from django.utils.translation import gettext as _

from campaigns.answering import action_view
from campaigns.characters.crew import held_asset, own_character
from campaigns.pictures.actions import set_portrait
from campaigns.pictures.forms import chosen_picture
from campaigns.world.actions.secrets import concern
from campaigns.world.views.finding import sector_or_404, subject_or_404
from campaigns.world.words import map_words
from campaigns.write_path.act import Act


@action_view()
def of_character(request: HttpRequest, act: Act, character_id: int) -> None:
    set_portrait(act, own_character(act, character_id), chosen_picture(request.POST))


@action_view()
def of_asset(request: HttpRequest, act: Act, character_id: int, asset_id: int) -> None:
    held = held_asset(own_character(act, character_id), asset_id)
    set_portrait(act, held, chosen_picture(request.POST))


@action_view()
def of_subject(request: HttpRequest, act: Act, subject_id: int) -> None:
    subject = subject_or_404(act, subject_id)
    concern(act, subject)
    set_portrait(act, subject, chosen_picture(request.POST))


@action_view()
def background(request: HttpRequest, act: Act, sector_id: int) -> None:
    sector = sector_or_404(act, sector_id)
    name = chosen_picture(request.POST)
    if name != sector.background:
        act.change(sector, background=name)
        new = _("The %(map)s of %(name)s has a new background.")
        told = new if name else _("The %(map)s of %(name)s is plain.")
        act.tell(told % {**map_words(act.campaign.game.world), "name": sector.name})
