"""Who is on which track."""

from typing import Any

from django.utils.translation import gettext as _

from campaigns.characters.crew import crew
from campaigns.characters.models import Character, Stake
from campaigns.tracks.actions import begin_track
from campaigns.tracks.models import Track
from campaigns.write_path.act import Act
from forge.rules.refusal import Refusal


def take_on_track(act: Act, character: Character | None, **details: Any) -> Track:
    """A track with no character behind it is the crew's, and a shared one starts with them all."""
    shared = details.pop("shared", False) or character is None
    track = begin_track(act, shared=shared, **details)
    for ally in crew(act.campaign) if shared else ():
        if ally != character:
            act.create(Stake(character=ally, track=track))
    if character:
        act.create(Stake(character=character, track=track))
    act.tell(
        _("New %(kind)s: “%(name)s” (%(rank)s).")
        % {
            "kind": track.kind_name.lower(),
            "name": track.name,
            "rank": track.get_rank_display().lower(),
        },
        about=character,
    )
    return track


def share_track(act: Act, track: Track) -> None:
    if track.shared:
        return
    act.change(track, shared=True)
    for ally in crew(act.campaign):
        if not track.stakes.filter(character=ally).exists():
            act.create(Stake(character=ally, track=track))
    act.tell(
        _("Shared “%(name)s” with the %(crew)s.")
        % {"name": track.name, "crew": act.campaign.terms["crew"]}
    )


def unshare_track(act: Act, track: Track) -> None:
    """It goes back to the one ally who is still on it."""
    if track.stakes.filter(character__retired=False).count() != 1:
        raise Refusal(_("A track can be made personal once just one ally is on it."))
    act.change(track, shared=False)
    act.tell(_("“%s” is no longer shared.") % track.name)


def set_stake(act: Act, character: Character, track: Track, *, on: bool) -> None:
    if not track.shared:
        raise Refusal(_("“%s” is not shared.") % track.name)
    stake = track.stakes.filter(character=character).first()
    if on and not stake:
        act.create(Stake(character=character, track=track))
        act.tell(_("Joined in on “%s”.") % track.name, about=character)
    elif stake and not on:
        act.delete(stake)
        act.tell(_("Stepped away from “%s”.") % track.name, about=character)
