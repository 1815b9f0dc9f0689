"""Stargazer lists three cards among Starforged's that are printed in Sundered Isles."""

from django.utils.text import slugify
from django.utils.translation import gettext as _

from campaigns.models import PackInUse
from campaigns.transfer.stargazer import schema
from campaigns.transfer.stargazer.report import Report
from campaigns.write_path.act import Act
from forge.library.models import DEFAULT_PACK, Asset, Pack

ISLES = "sundered_isles"
FROM_THE_ISLES = {
    "cohort": "asset:sundered_isles/deed/cohort",
    "crew-commander": "asset:sundered_isles/path/crew_commander",
    "fleet-commander": "asset:sundered_isles/deed/fleet_commander",
}


def take(act: Act, cards: list[schema.Asset], report: Report) -> None:
    """Of Sundered Isles, only the cards that are held."""
    wanted = {FROM_THE_ISLES.get(slugify(card.title), "") for card in cards if not card.id}
    pack = Pack.objects.whole().filter(key=ISLES).first()
    found = Asset.objects.filter(pack=pack, key__in=wanted, withdrawn=False) if pack else []
    if keys := sorted(asset.key for asset in found):
        act.create(PackInUse(campaign=act.campaign, pack=pack, parts=keys))
    used = [DEFAULT_PACK, ISLES] if keys else [DEFAULT_PACK]
    report.note(_("Packs that it uses: %s.") % ", ".join(used))


def why_own(card: schema.Asset) -> str:
    if not card.id and slugify(card.title) in FROM_THE_ISLES:
        return _(
            "“%s” is printed in Sundered Isles, which isn’t installed, so it is one of the "
            "campaign’s own."
        )
    return _("“%s” isn’t a rulebook asset, so it is one of the campaign’s own.")
