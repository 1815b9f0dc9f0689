from collections.abc import Collection

from django.utils.translation import gettext as _

from campaigns.models import PackInUse
from campaigns.write_path.act import Act
from forge.library.models import Pack
from forge.library.parts import offered
from forge.rules.refusal import Refusal

MOST_PARTS_NAMED = 12


def switch_expansion(act: Act, pack: Pack, *, on: bool) -> None:
    """On is all of it. Characters keep the assets that they hold from one that is switched off."""
    if on:
        if _take(act, pack, None):
            act.tell(_("Switched on %(pack)s.") % {"pack": pack})
    elif in_use := act.campaign.packs.filter(pack=pack).first():
        act.delete(in_use)
        act.tell(_("Switched off %(pack)s.") % {"pack": pack})


def take_parts(act: Act, pack: Pack, parts: Collection[str]) -> None:
    """These in place of whatever the campaign had of the pack."""
    names = offered(pack, act.campaign.game.ruleset).names
    if not parts:
        raise Refusal(_("Tick at least one part of %(pack)s, or switch it off.") % {"pack": pack})
    if not names.keys() >= set(parts):
        raise Refusal(_("%(pack)s has no such part. Reload the page.") % {"pack": pack})
    chosen = [part for part in names if part in parts]
    if _take(act, pack, chosen):
        listed = [names[part] for part in chosen[:MOST_PARTS_NAMED]]
        if more := len(chosen) - len(listed):
            listed.append(_("and %d more") % more)
        words = {"pack": pack, "parts": ", ".join(listed)}
        act.tell(_("Took from %(pack)s only: %(parts)s.") % words)


def _take(act: Act, pack: Pack, parts: list[str] | None) -> bool:
    """False if the campaign had just that already."""
    in_use = act.campaign.packs.filter(pack=pack).first()
    if in_use is None:
        act.create(PackInUse(campaign=act.campaign, pack=pack, parts=parts))
    elif in_use.parts == parts:
        return False
    else:
        act.change(in_use, parts=parts)
    return True
