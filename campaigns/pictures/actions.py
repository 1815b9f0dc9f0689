"""Storing a picture, which the log doesn't record, and showing one, which it does."""

from django.conf import settings
from django.db import transaction
from django.db.models import Sum
from django.db.models.functions import Length
from django.utils.translation import gettext as _

from campaigns.models import Campaign
from campaigns.pictures.models import Picture, Upload
from campaigns.pictures.reading import MB, Prepared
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
