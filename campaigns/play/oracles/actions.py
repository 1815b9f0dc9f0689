from django.utils.translation import gettext as _

from campaigns.models import PackInUse
from campaigns.write_path.act import Act
from forge.library.models import Pack


def switch_expansion(act: Act, pack: Pack, *, on: bool) -> None:
    """Characters keep the assets that they hold from one that is switched off."""
    in_use = act.campaign.packs.filter(pack=pack).first()
    if on and not in_use:
        act.create(PackInUse(campaign=act.campaign, pack=pack))
        act.tell(_("Switched on %(pack)s.") % {"pack": pack})
    elif in_use and not on:
        act.delete(in_use)
        act.tell(_("Switched off %(pack)s.") % {"pack": pack})
