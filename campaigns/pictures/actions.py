"""Storing a picture, which the log doesn't record, and showing one, which it does."""

from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import Model, Sum
from django.db.models.functions import Length
from django.utils.translation import gettext as _

from campaigns.models import Campaign
from campaigns.pictures import places
from campaigns.pictures.models import Picture, Upload
from campaigns.pictures.reading import MB, Prepared
from campaigns.write_path.act import Act
from forge.accounts.models import User
from forge.rules.refusal import Refusal


def store(campaign_id: int, prepared: Prepared, sender: User) -> str:
    """Returns its name. The same picture is kept once, however often it is sent."""
    with transaction.atomic():
        # Locked, so that two at once can't both take the last of the room.
        campaign = Campaign.objects.select_for_update().get(pk=campaign_id)
        picture = campaign.pictures.defer("data").filter(name=prepared.name).first()
        if picture is None:
            _require_room(campaign_id, len(prepared.data))
            picture = campaign.pictures.create(name=prepared.name, data=prepared.data)
        Upload.objects.get_or_create(picture=picture, user=sender)
    return prepared.name


def set_portrait(act: Act, row: Model, name: str) -> None:
    """Of a character, a held asset or a subject. With no name, it has none."""
    if name != row.serializable_value("portrait"):
        act.change(row, portrait=name)
        act.tell((_("%s has a new portrait.") if name else _("%s has no portrait now.")) % row)


def room_used(campaign_id: int) -> int:
    pictures = Picture.objects.filter(campaign=campaign_id)
    return int(pictures.aggregate(used=Sum(Length("data"), default=0))["used"])


def _require_room(campaign_id: int, size: int) -> None:
    if room_used(campaign_id) + size > settings.PICTURES_A_CAMPAIGN:
        raise Refusal(
            _(
                "This campaign’s %d MB for pictures is full. Erase some under Settings, Pictures, "
                "or ask the site’s owner for more."
            )
            % (settings.PICTURES_A_CAMPAIGN // MB)
        )


def erase_unused(campaign_id: int, sender: User | None = None) -> int:
    """Those that nothing shows; with a sender, only those that nobody else sent. For good."""
    pictures = Picture.objects.filter(campaign=campaign_id)
    if sender:
        others = Upload.objects.filter(picture__campaign=campaign_id).exclude(user=sender)
        pictures = pictures.filter(uploads__user=sender).exclude(uploads__in=others)
    unused = pictures.exclude(name__in=places.all_shown(campaign_id)).only("pk")
    return unused.delete()[1].get(Picture._meta.label, 0)


def erase_unused_of(user: User, **__: Any) -> None:
    """An account's private notes are erased with it, and so are the pictures that were in them."""
    uploads = Upload.objects.filter(user=user)
    for campaign_id in set(uploads.values_list("picture__campaign", flat=True)):
        erase_unused(campaign_id, user)
