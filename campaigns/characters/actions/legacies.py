"""Legacy tracks, the experience that they earn, and the special tracks of packs."""

from collections.abc import Sequence

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from campaigns.characters.from_packs import special_track
from campaigns.characters.models import Character
from campaigns.characters.sheet import Sheet
from campaigns.characters.words import name_of
from campaigns.vocabulary import signed
from campaigns.write_path.act import Act
from campaigns.write_path.events import announce
from forge.rules import legacies
from forge.rules.abilities.clauses import Event
from forge.rules.legacies import Legacy
from forge.rules.refusal import Refusal
from forge.rules.tracks import FULL_TRACK, TICKS_PER_BOX


def mark_legacy(act: Act, character: Character, legacy: Legacy, ticks: int) -> None:
    before, experience = character.legacy(legacy), character.experience
    after = max(0, before + ticks)
    act.change(character, **{legacy.value: after})
    act.tell(
        _("%(legacy)s legacy ticks %(before)d → %(after)d.")
        % {"legacy": name_of(legacy).capitalize(), "before": before, "after": after},
        about=character,
    )
    _tell_experience(act, character, experience)
    if legacy is Legacy.BONDS:
        announce_bonds(act, character, before, after)


def announce_bonds(act: Act, character: Character, before: int, after: int) -> None:
    for _box in range(before // TICKS_PER_BOX, after // TICKS_PER_BOX):
        announce(act, Event.BONDS_BOX_FILLED, character)


def mark_special_track(act: Act, character: Character, key: str, ticks: int) -> None:
    if (track := special_track(character, key)) is None:
        raise Refusal(_("This campaign has no such track."))
    after = max(0, min(FULL_TRACK, track.ticks + ticks))
    if after != track.ticks:
        act.change(character, special_tracks={**character.special_tracks, key: after})
    act.tell(
        _("%(track)s ticks %(before)d → %(after)d.")
        % {"track": capfirst(track.name), "before": track.ticks, "after": after},
        about=character,
    )


def grant_experience(act: Act, character: Character, amount: int) -> None:
    before = character.experience
    act.change(character, experience_granted=character.experience_granted + amount)
    _tell_experience(act, character, before)


def grant_windfall(act: Act, character: Character, amount: int, kinds: Sequence[str] = ()) -> None:
    if character.windfall:
        raise Refusal(
            _("Spend the %d experience that is waiting first, or let it go.") % character.windfall
        )
    if amount:
        act.change(character, windfall=amount, windfall_kinds=list(kinds))
        act.tell(_("%d experience to spend now.") % amount, about=character)


def forfeit_windfall(act: Act, character: Character) -> None:
    if character.windfall:
        act.tell(_("%d unspent experience is lost.") % character.windfall, about=character)
        act.change(character, windfall=0, windfall_kinds=[])


def let_windfall_lapse(act: Act, character: Character) -> None:
    """A lesson's experience is for spending there and then. A lost ship's may be saved up."""
    if not character.windfall_kinds:
        forfeit_windfall(act, character)


def spend_experience(act: Act, character: Character, cost: int, kind: str, key: str = "") -> None:
    sheet = Sheet(character)
    cost, windfall = sheet.cost_for(kind, cost, key), sheet.windfall_for(kind)
    from_windfall, from_savings = legacies.pay(cost, windfall=windfall)
    if from_savings > character.experience:
        raise Refusal(
            _("That costs %(cost)d experience, and you have %(have)d.")
            % {"cost": cost, "have": windfall + character.experience}
        )
    act.change(
        character,
        windfall=character.windfall - from_windfall,
        experience_spent=character.experience_spent + from_savings,
    )
    act.tell(_("Spent %d experience.") % cost, about=character)
    if character.windfall + character.experience < act.campaign.game.experience.ability_cost:
        let_windfall_lapse(act, character)


def _tell_experience(act: Act, character: Character, before: int) -> None:
    if character.experience < 0:
        raise Refusal(_("That would take back experience which has not been earned, or is spent."))
    if gained := character.experience - before:
        act.tell(_("%s experience.") % signed(gained), about=character)
