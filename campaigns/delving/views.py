from django.http import HttpRequest
from django.utils.translation import gettext as _

from campaigns.answering import Then, action_view
from campaigns.characters.crew import allies_on, held_asset, last_played, own_character, own_track
from campaigns.delving import forms
from campaigns.delving.actions import oracles, rarities, sites, threats
from campaigns.forms import Invalid, cleaned, step_of
from campaigns.moves.forms import DiceForm, typed_dice
from campaigns.tracks.models import Track
from campaigns.write_path.act import Act

ROLLS = {
    "feature": oracles.roll_feature,
    "danger": oracles.roll_danger,
    "denizen": oracles.roll_denizen,
}


@action_view()
def discover(request: HttpRequest, act: Act, character_id: int | None = None) -> Then:
    character = None if character_id is None else own_character(act, character_id)
    shelf = act.campaign.shelf
    if "site" in request.POST:
        details = cleaned(forms.ReadySiteForm(shelf.ready_sites(), request.POST))
        return _to_the_panel(sites.take_ready(act, character, **details))
    details = cleaned(forms.DiscoverForm(shelf.site_cards(), request.POST))
    return _to_the_panel(sites.discover(act, character, **details))


@action_view()
def return_to(request: HttpRequest, act: Act, track_id: int) -> Then:
    site = _own_site(act, track_id)
    sites.return_to(act, site, typed_dice(cleaned(DiceForm(request.POST))))
    return _to_the_panel(site)


@action_view()
def roll(request: HttpRequest, act: Act, track_id: int) -> Then:
    site, data = _own_site(act, track_id), cleaned(forms.SiteRollForm(request.POST))
    return _to_the_panel(site, rolled=ROLLS[data["what"]](act, site, data["value"]).pk)


@action_view()
def change_card(request: HttpRequest, act: Act, track_id: int) -> Then:
    site, kind = _own_site(act, track_id), cleaned(forms.CardKindForm(request.POST))["kind"]
    form = forms.CardForm(act.campaign.shelf.site_cards(), kind, request.POST)
    sites.change_card(act, site, kind, cleaned(form)["card"])
    return _to_the_panel(site)


@action_view()
def name_denizens(request: HttpRequest, act: Act, track_id: int) -> None:
    site = _own_site(act, track_id)
    sites.name_denizens(act, site, forms.DenizensForm(site, request.POST).names())


@action_view()
def fight(request: HttpRequest, act: Act, track_id: int) -> Then:
    site, data = _own_site(act, track_id), cleaned(forms.FightForm(request.POST))
    foe = sites.fight(act, last_played(act.member), site, **data)
    return Then(look_at=f"track-{foe.pk}", query={})


@action_view()
def write_threat(request: HttpRequest, act: Act, track_id: int) -> None:
    vow = own_track(act, track_id)
    threats.write_threat(act, vow, forms.ThreatForm(vow, request.POST).edits())


@action_view()
def end_threat(request: HttpRequest, act: Act, track_id: int) -> None:
    threats.end_threat(act, own_track(act, track_id))


@action_view()
def mark_menace(request: HttpRequest, act: Act, track_id: int) -> None:
    vow, character = own_track(act, track_id), last_played(act.member)
    sworn = character if character in allies_on(vow) else None
    threats.mark_menace(act, sworn, vow, step_of(request.POST))


@action_view()
def buy_rarity(request: HttpRequest, act: Act, character_id: int, asset_id: int) -> None:
    character = own_character(act, character_id)
    held = held_asset(character, asset_id)
    if "rarity" in request.POST:
        fitting = (one for one in act.campaign.shelf.rarities() if one.asset == held.asset.key)
        rarity = cleaned(forms.PrintedRarityForm(fitting, request.POST))["rarity"]
        rarities.buy_rarity(act, character, held, rarity.name, rarity.cost)
    else:
        rarities.buy_rarity(act, character, held, **cleaned(forms.OwnRarityForm(request.POST)))


@action_view()
def give_up_rarity(request: HttpRequest, act: Act, character_id: int, asset_id: int) -> None:
    rarities.give_up_rarity(act, held_asset(own_character(act, character_id), asset_id))


def _own_site(act: Act, track_id: int) -> Track:
    track = own_track(act, track_id)
    if track.kind != Track.Kind.SITE:
        raise Invalid(_("“%s” is not a site.") % track.name)
    return track


def _to_the_panel(site: Track, **query: object) -> Then:
    return Then(look_at="panel", query={"open": "track", "id": site.pk, **query})
