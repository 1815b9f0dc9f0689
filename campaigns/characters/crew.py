"""Finding a campaign's characters, and deciding who may change them."""

from django.db.models import prefetch_related_objects
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from campaigns.access import Forbidden
from campaigns.characters.models import Character, HeldAsset
from campaigns.models import Campaign, Member
from campaigns.tracks.models import Track
from campaigns.write_path.act import Act


def everyone(campaign: Campaign) -> list[Character]:
    """Read once, so that all of an action works on the same objects and none goes stale."""
    prefetch_related_objects([campaign], "characters")
    return list(campaign.characters.all())


def crew(campaign: Campaign) -> list[Character]:
    return [character for character in everyone(campaign) if not character.retired]


def character_or_404(campaign: Campaign, character_id: int) -> Character:
    for character in everyone(campaign):
        if character.pk == character_id:
            return character
    raise Http404


def plays(member: Member, character: Character) -> bool:
    return member.takes_part and member.plays and character.player_id == member.user_id


def played_by(member: Member) -> list[Character]:
    return [one for one in everyone(member.campaign) if plays(member, one) and not one.retired]


def last_played(member: Member) -> Character | None:
    own = {character.pk: character for character in played_by(member)}
    if len(own) > 1:
        latest = member.campaign.entries.filter(user=member.user_id, character_id__in=own).last()
        if latest and latest.character_id:
            return own[latest.character_id]
    return next(iter(own.values()), None)


def own_character(act: Act, character_id: int, *, even_retired: bool = False) -> Character:
    character = character_or_404(act.campaign, character_id)
    if not plays(act.member, character):
        raise Forbidden(_("%s is not your character.") % character.name)
    if character.retired and not even_retired:
        raise Forbidden(_("%s has retired.") % character.name)
    act.speak_for(character)
    return character


def held_asset(character: Character, asset_id: int) -> HeldAsset:
    """One on the character's sheet: their own, or the crew's."""
    held = get_object_or_404(character.campaign.assets.select_related("asset"), pk=asset_id)
    if not held.shared and held.character_id != character.pk:
        raise Forbidden(_("That asset is not on your sheet."))
    return held


def runs(member: Member, track: Track) -> bool:
    if member.guides or (track.shared and member.takes_part):
        return True
    on_it = {stake.character_id for stake in track.stakes.all()}
    return any(c.pk in on_it and plays(member, c) for c in everyone(member.campaign))


def own_track(act: Act, track_id: int) -> Track:
    track = get_object_or_404(act.campaign.tracks, pk=track_id)
    if not runs(act.member, track):
        raise Forbidden(_("“%s” is not shared with you.") % track.name)
    if character := last_played(act.member):
        act.speak_for(character)
    return track


def allies_on(track: Track) -> list[Character]:
    on_it = {stake.character_id for stake in track.stakes.all()}
    return [character for character in crew(track.campaign) if character.pk in on_it]
