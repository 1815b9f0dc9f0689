from campaigns.models.campaign import Campaign, PackInUse
from campaigns.models.entry import Entry
from campaigns.models.member import Invitation, Member
from campaigns.models.session import BookLevel, ContentFlag, Publication, Session
from campaigns.models.unfinished import Unfinished

__all__ = [
    "BookLevel",
    "Campaign",
    "ContentFlag",
    "Entry",
    "Invitation",
    "Member",
    "PackInUse",
    "Publication",
    "Session",
    "Unfinished",
]
