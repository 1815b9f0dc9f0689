"""What joins a roll, and what can join one without being declared: connections, and English."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, fields, replace
from typing import Any

from django.utils.translation import gettext as _

from campaigns.characters.models import HeldAsset
from campaigns.characters.sheet import Sheet
from campaigns.moves.options import RollOption, from_condition
from campaigns.tracks.models import Track
from campaigns.vocabulary import signed
from forge.library import ids
from forge.library.models import Ability, Move
from forge.rules.abilities import Gift, gift_of
from forge.rules.connections import OUT_OF_ACTION, Help
from forge.rules.moves.offers import SHARED_BOND, Bonus


@dataclass(frozen=True)
class Boost:
    name: str
    gift: Gift | None = None
    key: str = ""
    text: str = ""
    # Why it can't be used just now, such as "broken".
    barred: str = ""
    # A vehicle's or a module's ability, for a character who is not aboard. The story decides.
    ashore: bool = False
    for_any_move: bool = False
    # Of a declared ability: its clause's id, its words, and the offers of it that didn't apply.
    use: str = ""
    note: str = ""
    skipped: tuple[int, ...] = ()

    @classmethod
    def from_stored(cls, stored: dict[str, Any]) -> "Boost":
        gift = Gift(**{field.name: stored[field.name] for field in fields(Gift)})
        return cls(stored["name"], gift, use=stored.get("use", ""), note=stored.get("note", ""))

    def stored(self) -> dict[str, Any]:
        declared = {"use": self.use, "note": self.note, "skipped": list(self.skipped)}
        return {"name": self.name, **asdict(self.gift or Gift()), **(declared if self.use else {})}

    @property
    def summary(self) -> str:
        if self.use:
            return self.note
        gift = self.gift or Gift()
        on_hit = (
            _("%s momentum on a hit") if gift.on_weak_hit_too else _("%s momentum on a strong hit")
        )
        parts = (
            gift.adds and _("add %s") % signed(gift.adds),
            gift.reroll and _("reroll"),
            gift.momentum and on_hit % signed(gift.momentum),
        )
        return ", ".join(part for part in parts if part)


def boosts_for(sheet: Sheet, move: Move, *, aiding: bool = False) -> list[Boost]:
    move_keys = _keys_of(sheet, move, aiding)
    boosts = []
    for held, ability, enhancements in _enhancing(sheet, move, aiding):
        gift = gift_of(ability.text, move_keys)
        if gift and gift.adds and move.roll_type != Move.RollType.ACTION:
            gift = None
        barred = control.label if (control := held.out_of_use) else ""
        key = f"ability{held.pk}-{ability.position}"
        vehicle = sheet.vehicle_of(held)
        ashore = vehicle is not None and vehicle.pk != sheet.character.aboard_id
        any_move = all(one.get("enhances") is None for one in enhancements)
        boosts.append(
            Boost(held.title, None if barred else gift, key, ability.text, barred, ashore, any_move)
        )
    if move.roll_type == Move.RollType.ACTION:
        boosts += _connections(sheet, move)
        bonuses = sheet.character.campaign.rules_of(move.key).bonuses
        boosts += (bonus_boost(one) for one in bonuses if one.key != SHARED_BOND or sheet.bonds)
    return boosts


def bonus_boost(bonus: Bonus) -> Boost:
    gift = Gift(adds=bonus.adds, reroll=bonus.reroll)
    boost = Boost(_(bonus.label), gift, bonus.key)
    # A bond is looked for again among the roll's boosts, and only `use` is stored.
    return replace(boost, use=bonus.key, note=boost.summary) if bonus.key == SHARED_BOND else boost


def granted_options(sheet: Sheet, move: Move) -> list[RollOption]:
    """Other things to roll that abilities allow, such as a companion's health."""
    options = {
        option.key: replace(
            option,
            key=f"by{held.pk}:{option.key}",
            asset=option.asset or held,
            note=f"{held.title}: {option.note}".rstrip(": "),
        )
        for held, _ability, enhancements in _enhancing(sheet, move, aiding=False)
        for enhancement in enhancements
        for condition in (enhancement.get("trigger") or {}).get("conditions") or ()
        for option in from_condition(sheet, condition, held)
        if not held.out_of_use and not option.progress
    }
    return list(options.values()) if move.roll_type == Move.RollType.ACTION else []


def _keys_of(sheet: Sheet, move: Move, aiding: bool) -> list[str]:
    return [move.key, *move.replaces, *([sheet.game.roles.aid_an_ally] if aiding else [])]


def _enhancing(
    sheet: Sheet, move: Move, aiding: bool
) -> Iterator[tuple[HeldAsset, Ability, list[dict[str, Any]]]]:
    move_keys = _keys_of(sheet, move, aiding)
    for held in sheet.assets:
        for ability in held.marked_abilities:
            enhancements = [
                enhancement
                for enhancement in ability.enhance_moves
                if ability.position not in held.declared
                if (
                    enhancement.get("roll_type") == move.roll_type
                    if enhancement.get("enhances") is None
                    else any(ids.matches(key, enhancement["enhances"]) for key in move_keys)
                )
            ]
            if enhancements:
                yield held, ability, enhancements


def _connections(sheet: Sheet, move: Move) -> Iterator[Boost]:
    how = sheet.character.campaign.rules_of(move.key).connections
    for track in sheet.tracks:
        if track.kind != Track.Kind.CONNECTION or (
            how is Help.AID and OUT_OF_ACTION in track.dedicated_to
        ):
            continue
        if how is Help.SWORN_TO:
            yield Boost(_("Sworn to %s") % track.name, gift_from(track, how), f"sworn{track.pk}")
        elif how is Help.AID:
            roles = ", ".join(role for role in (track.role, track.second_role) if role)
            name = f"{track.name} ({roles})" if roles else track.name
            yield Boost(
                _("Aided by %s") % name, gift_from(track, how), f"aid{track.pk}", for_any_move=True
            )


def gift_from(connection: Track, how: Help) -> Gift:
    adds = how.adds(bonded=connection.bonded, bolstered=connection.bolstered)
    return Gift(adds=adds, momentum=how.momentum_on_a_hit)
