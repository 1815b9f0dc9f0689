from collections.abc import Sequence

from django.utils.translation import gettext as _

from campaigns.models import Entry
from campaigns.moves.models import OracleRoll
from campaigns.write_path.act import Act
from forge.rules.moons import MOON_DIE, phase
from forge.rules.refusal import Refusal


def roll_moons(act: Act, typed: Sequence[int | None]) -> None:
    """`typed` has the player's own die, or None, for each moon. Each is kept as an answer."""
    names = act.campaign.game.oracles.moons
    if not names:
        raise Refusal(_("This game has no moons to roll."))
    act.log_as(Entry.Kind.ORACLE)
    rolled = []
    for position, (name, own) in enumerate(zip(names, typed, strict=True)):
        face = own or act.dice.roll(MOON_DIE)
        moon = OracleRoll(
            entry=act.stored_entry(),
            key=f"{OracleRoll.MOON}{position}",
            table=_(name),
            value=face,
            text=_(phase(face)),
            source=OracleRoll.Source.OWN_DICE if own else OracleRoll.Source.ROLLED,
        )
        rolled.append(act.create(moon))
    act.entry.headline = " · ".join(map(str, rolled))
