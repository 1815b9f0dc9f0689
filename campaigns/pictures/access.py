"""Who may see a picture. To anybody else it does not exist."""

from campaigns.models import Member
from campaigns.pictures import places
from campaigns.pictures.models import Upload


def may_see(member: Member, name: str) -> bool:
    return name in sent_by(member) or places.is_shown(name, member.campaign_id, member)


def sent_by(member: Member) -> set[str]:
    own = Upload.objects.filter(user=member.user_id, picture__campaign=member.campaign_id)
    return set(own.values_list("picture__name", flat=True))
