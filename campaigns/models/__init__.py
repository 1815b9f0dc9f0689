from campaigns.models.campaign import Campaign, PackInUse
from campaigns.models.entry import Entry
from campaigns.models.member import Invitation, Member
from campaigns.models.session import ContentFlag, Detail, Publication, Session

__all__ = [
    "Campaign",
    "ContentFlag",
    "Detail",
    "Entry",
    "Invitation",
    "Member",
    "PackInUse",
    "Publication",
    "Session",
]
