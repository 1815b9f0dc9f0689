"""Switches on the parts of packs that a playset takes."""

from collections.abc import Iterator

from campaigns.models import PackInUse
from campaigns.transfer.drafts import Draft
from campaigns.transfer.iron_vault.playsets import Playset
from forge.library.models import Move, OracleTable, Pack
from forge.library.parts import Offered, Section, offered
from forge.library.sources import OFFICIAL
from forge.rules.game import Game

# The type of id that a section goes by. Playsets have no word for the others but "*".
ID_TYPES = {Section.TRUTHS: "truth", Section.RULES: "rules_package"}


def title_of(key: str) -> str:
    return OFFICIAL[key].title if key in OFFICIAL else key


def switch_on(draft: Draft, playset: Playset) -> None:
    game = draft.campaign.game
    for pack in Pack.objects.expansions(of=game.whole_packs).filter(key__in=playset.packs):
        on_offer = offered(pack, game.ruleset)
        parts = list(_parts(pack, on_offer, playset, game))
        is_whole = parts == on_offer.sections and pack.ruleset == game.ruleset
        if parts:
            with draft.step():
                PackInUse.objects.create(
                    campaign=draft.campaign, pack=pack, parts=None if is_whole else parts
                )


def _parts(pack: Pack, on_offer: Offered, playset: Playset, game: Game) -> Iterator[str]:
    for section in on_offer.sections:
        if section is Section.ASSETS:
            taken = [asset.key for asset in on_offer.assets if playset.takes(asset.key)]
            if len(taken) == len(on_offer.assets):
                yield section.value
            else:
                yield from (key for key in taken if key not in game.borrows.get(pack.key, ()))
        elif section is Section.ORACLES:
            tables = OracleTable.objects.filter(pack=pack).values_list("key", flat=True)
            chapters = {_chapter(key) for key in tables if playset.takes(key)}
            taken = [one.key for one in on_offer.collections if _chapter(one.key) in chapters]
            yield from [section.value] if len(taken) == len(on_offer.collections) else taken
        elif section is Section.MOVES:
            moves = Move.objects.filter(pack=pack, asset=None).values_list("key", flat=True)
            if any(map(playset.takes, moves)):
                yield section.value
        else:
            key = f"{ID_TYPES.get(section, section.value)}:{pack.key}"
            if playset.takes(key) or playset.takes(f"{key}/any"):
                yield section.value


def _chapter(key: str) -> tuple[str, ...]:
    """The pack and the outermost collection in an id."""
    return tuple(key.partition(":")[2].split("/")[:2])
