"""Beginning a campaign, which is the one change with nothing to lock yet, and ending one."""

from django.db import transaction
from django.utils.translation import gettext as _

from campaigns.models import Campaign, Member, PackInUse, Publication, Unfinished
from campaigns.write_path.act import Act, AlreadyDone, perform
from forge.accounts.models import User
from forge.library.models import Pack
from forge.rules.game import Game
from forge.rules.games import DEFAULT_GAME


@transaction.atomic
def found_campaign(
    user: User, name: str, *, token: str = "", game: Game = DEFAULT_GAME
) -> Campaign:
    # The user's row stands in for the campaign's, so that a double click makes just one.
    User.objects.select_for_update().get(pk=user.pk)
    if token and (seen := user.entries.filter(revision=1, token=token).first()):
        raise AlreadyDone(seen)

    def begin(act: Act) -> Campaign:
        act.create(Member(campaign=act.campaign, user=user, role=Member.Role.OWNER))
        own_pack = Pack.objects.create_private(name)
        act.create(PackInUse(campaign=act.campaign, pack=own_pack))
        for expansion in Pack.objects.whole().filter(key__in=game.expansions):
            act.create(PackInUse(campaign=act.campaign, pack=expansion))
        act.forbid_undo()
        act.tell(_("Began “%s”.") % name)
        return act.campaign

    return perform(new_campaign(name, game).pk, user, begin, token=token)


def new_campaign(name: str, game: Game) -> Campaign:
    variant = game.failure_variants[0].value
    return Campaign.objects.create(name=name, game_key=game.key, failure_variant=variant)


def set_archived(act: Act, *, archived: bool) -> None:
    if archived != act.campaign.archived:
        act.change(act.campaign, archived=archived)
        act.forbid_undo()
        act.tell(_("Archived the campaign.") if archived else _("Brought the campaign back."))


def delete_campaign(act: Act) -> None:
    """For good, and its log with it, so nothing is recorded.

    This shuts every way in. Call `erase_unfinished` after the transaction, for the long part.
    """
    Unfinished.objects.create(campaign=act.campaign)
    act.campaign.members.all().delete()
    act.campaign.invitations.all().delete()
    Publication.objects.filter(session__campaign=act.campaign).delete()
