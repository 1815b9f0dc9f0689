"""Setting out for a place on the map, and arriving there."""

from functools import cached_property
from typing import Any

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from campaigns.characters.sheet import Sheet
from campaigns.forms import Invalid
from campaigns.models import Campaign
from campaigns.moves.models import MoveMade
from campaigns.moves.outcomes.handlers.base import Handler, handles
from campaigns.moves.outcomes.step import Step
from campaigns.tracks.models import Track, kind_name
from campaigns.world.actions.sectors import move_crew
from campaigns.world.models import Journey, Subject, Whereabouts
from campaigns.write_path.act import Act
from campaigns.write_path.reads import unrecorded
from forge.rules.moves import effects as do


def destinations(campaign: Campaign) -> QuerySet[Subject]:
    """Anywhere on a map that the players know of, but where the crew is."""
    crew_at = Whereabouts.objects.filter(campaign=campaign).values("location")
    mapped = Subject.objects.filter(campaign=campaign, hidden=False, sector__isnull=False)
    return mapped.exclude(pk__in=crew_at)


def remember_destination(act: Act, move: MoveMade, to: int, **kwargs: Any) -> None:
    rules = act.campaign.rules_of(move.key)
    with unrecorded():
        place = destinations(act.campaign).filter(pk=to).first()
    if place is None or not rules.travels:
        raise Invalid(_("That is not a place which this move can be bound for."))
    if not rules.begins:
        act.create(Journey(destination=place, move=move))
        return
    under_way = [track for track in Sheet(move.character).tracks if track.kind == rules.begins]
    if not under_way:
        kind = kind_name(act.campaign.game, Track.Kind.EXPEDITION).lower()
        raise Invalid(_("Name the %s first, so that it can remember where it is going.") % kind)
    # The newest, which is the one just named if there is one.
    if journey := Journey.objects.filter(expedition=under_way[-1]).first():
        act.change(journey, destination=place)
    else:
        act.create(Journey(destination=place, expedition=under_way[-1]))


@handles(do.Arrive)
class Arrive(Handler[do.Arrive]):
    def apply(self, step: Step) -> None:
        assert self._place, "with nowhere to arrive it is barred"
        move_crew(step.act, self._place)

    def words(self) -> str:
        return _("Arrive")

    def aside(self) -> str:
        """The name stays off the card, since a guide may yet hide the place."""
        return _("at %s") % self._place.name if self._place else ""

    def why_barred(self) -> str:
        return "" if self._place else _("You are not bound for anywhere.")

    @cached_property
    def _place(self) -> Subject | None:
        move = self.target.situation.move
        bound = Q(expedition=move.track_id) if move.track_id else Q(move=move.pk)
        places = Journey.objects.filter(bound).values("destination")
        return destinations(self.target.campaign).filter(pk__in=places).first()
