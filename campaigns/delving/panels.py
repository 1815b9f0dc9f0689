"""What sites, threats and rarities add to the panels of a track, a move and Advance."""

from typing import Any

from django.forms import HiddenInput

from campaigns.characters.crew import runs
from campaigns.characters.sheet import Sheet
from campaigns.delving import forms
from campaigns.delving.actions.oracles import DENIZEN, FEATURE
from campaigns.delving.actions.rarities import can_be_augmented
from campaigns.delving.cards import cards_of, denizens_of
from campaigns.delving.places import known_of
from campaigns.models import Campaign, Member
from campaigns.moves.models import OracleRoll
from campaigns.tracks.forms import shared_label
from campaigns.tracks.models import Track
from campaigns.world.foes import foes_of
from campaigns.world.models import Subject
from campaigns.world.sites import place_of
from forge.library.models import Move, SiteCard
from forge.library.parts import Section
from forge.rules.delving import keys, rarities, sites

SITES_TO_RETURN_TO = 20


def move_that_discovers(campaign: Campaign) -> Move | None:
    shelf = campaign.shelf
    return shelf.move(keys.DISCOVER_A_SITE) if Section.SITES in shelf.rules.optional else None


def discovery(member: Member, place: Subject | None = None) -> dict[str, Any]:
    """With `place`, the form begins with what the world knows of it."""
    shelf, tracks = member.campaign.shelf, member.campaign.tracks
    left = tracks.filter(kind=Track.Kind.SITE).exclude(status=Track.Status.OPEN).order_by("-pk")
    cards, ready = shelf.site_cards(), [] if place else shelf.ready_sites()
    form, ready_form = forms.DiscoverForm(cards), forms.ReadySiteForm(ready)
    if place:
        form.initial = known_of(place, cards)
        # The name is what links the two. Either can be renamed afterwards.
        form.fields["name"].widget = HiddenInput()
    for one in (form, ready_form):
        one.fields["shared"].label = shared_label(member.campaign.game)
    return {
        "form": form,
        "ready": ready and ready_form,
        "left": [
            s for s in left.prefetch_related("stakes")[:SITES_TO_RETURN_TO] if runs(member, s)
        ],
    }


def site(member: Member, track: Track, rolled_id: int) -> dict[str, Any]:
    """`rolled_id` is the answer that the reader has just had from it, if any."""
    shelf, cards, denizens = member.campaign.shelf, cards_of(track), denizens_of(track)
    answers = OracleRoll.objects.filter(entry__in=member.campaign.entries.visible_to(member))
    rolled = answers.filter(pk=rolled_id).first() if rolled_id else None
    every_card, form = shelf.site_cards(), forms.DenizensForm(track)
    card_forms = {kind: forms.CardForm(every_card, kind) for kind in SiteCard.Kind.values}
    met = denizens[sites.slot_at(rolled.value)] if rolled and rolled.key == DENIZEN else None
    changes = _card_changed_by(rolled, cards)
    moves = (keys.DELVE_THE_DEPTHS, keys.ESCAPE_THE_DEPTHS)
    return {
        "cards": cards,
        "place": place_of(track, member),
        "rolled": rolled,
        "met": met,
        "transition": card_forms.pop(changes, None),
        "card_forms": card_forms.values() if every_card else (),
        "denizens": denizens,
        "denizens_form": form,
        "foes": sorted({foe.name for one in shelf.encounters() for foe in foes_of(one)}),
        "moves": shelf.move_names(reversed(moves) if track.located else moves).items(),
    }


def threat(vow: Track) -> dict[str, Any] | None:
    shelf = vow.campaign.shelf
    if not (vow.threat or Section.THREATS in shelf.rules.optional):
        return None
    return {
        "form": forms.ThreatForm(vow),
        "moves": shelf.move_names([keys.ADVANCE_A_THREAT, keys.TAKE_A_HIATUS]).items(),
        "kinds": keys.THREAT_CATEGORY,
    }


def rarities_on_offer(sheet: Sheet) -> list[dict[str, Any]]:
    shelf = sheet.character.campaign.shelf
    if Section.RARITIES not in shelf.rules.optional:
        return []
    printed = shelf.rarities()
    return [
        {
            "held": held,
            "printed": [
                (one, sheet.can_afford(one.cost, rarities.KEY))
                for one in printed
                if one.asset == held.asset.key
            ],
            "form": forms.OwnRarityForm(auto_id=f"rarity-{held.pk}-%s"),
        }
        for held in filter(can_be_augmented, sheet.own_assets)
    ]


def _card_changed_by(rolled: OracleRoll | None, cards: list[SiteCard]) -> str:
    if rolled is None or rolled.key != FEATURE:
        return ""
    found = sites.row_at(rolled.value, ((card, card.features) for card in cards))
    return sites.card_changed_by(found[1]) if found else ""
