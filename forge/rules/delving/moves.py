"""What each result of Delve's moves does. They lead on to the moves of whichever game has them."""

from dataclasses import replace

from forge.rules import reminders
from forge.rules.characters import Meter
from forge.rules.delving import effects as delve
from forge.rules.delving import keys
from forge.rules.moves import effects as do
from forge.rules.moves.common import roll_on_table
from forge.rules.moves.harm import Remind
from forge.rules.moves.keys import table_of
from forge.rules.moves.offers import (
    STORY_ONLY,
    UNLISTED,
    MoveRules,
    Offer,
    Offers,
    Option,
    Pick,
    choose,
    may,
    on_rows,
    option,
    take,
)
from forge.rules.moves.resting import StartOver
from forge.rules.suggestions import RIPE, Moment, Suggestion
from forge.rules.tracks import TrackKind
from forge.rules.words import gettext_noop as _

SUGGESTIONS = (
    Suggestion((keys.ESCAPE_THE_DEPTHS,), when=(Moment.OBJECTIVE_LOCATED,)),
    Suggestion((keys.LOCATE_YOUR_OBJECTIVE,), track=TrackKind.SITE, boxes=RIPE),
    Suggestion((keys.DELVE_THE_DEPTHS, keys.ESCAPE_THE_DEPTHS), track=TrackKind.SITE),
)

_DANGER = do.Make(keys.REVEAL_A_DANGER, same_track=True)
_OPPORTUNITY = do.Make(keys.FIND_AN_OPPORTUNITY)

# What the five rows of a weak hit ask, and where each begins in the column of each stat.
_ROWS = (
    take(do.Progress(), _DANGER, pick=Pick.SITE),
    take(do.Progress(), pick=Pick.SITE),
    choose(option("progress", do.Progress(), pick=Pick.SITE), option("opportunity", _OPPORTUNITY)),
    take(do.Progress(), _OPPORTUNITY, pick=Pick.SITE),
    take(do.Progress(2), _DANGER, pick=Pick.SITE),
)
_COLUMNS = {
    "edge": (_("Roll on the edge column"), (1, 46, 66, 76, 81)),
    "shadow": (_("Roll on the shadow column"), (1, 31, 66, 91, 100)),
    "wits": (_("Roll on the wits column"), (1, 41, 56, 81, 100)),
}


def _column(stat: str) -> Option:
    label, lows = _COLUMNS[stat]
    rows = (on_rows(low, offers=offers) for low, offers in zip(lows, _ROWS, strict=True))
    table = do.Table(table_of(keys.DELVE_THE_DEPTHS, stat))
    return option(stat, table, label=label, then=sum(rows, ()))


def _leaving(key: str, *effects: do.Effect, label: str = "") -> Option:
    """It can be taken with no site, since a table may escape one that it never wrote down."""
    return Option(key, (do.Close(), *effects), label, in_part=True)


def _if_possible(one: Option) -> Offers:
    return (Offer((one,), optional=True, if_possible=True),)


_DELVE = MoveRules(
    about=TrackKind.SITE,
    strong_hit=take(do.Progress(), _OPPORTUNITY, pick=Pick.SITE),
    weak_hit=(
        *(Offer((_column(stat),), approaches=(n,)) for n, stat in enumerate(_COLUMNS)),
        Offer(tuple(map(_column, _COLUMNS)), approaches=(UNLISTED,)),
    ),
    miss=take(_DANGER),
)

_ACT = option("act", Remind(reminders.OPPORTUNITY), label=_("Act on it"))
_SEIZE = choose(
    option("prepare", do.Momentum(1), label=_("Prepare for it")),
    replace(_ACT, then=(Offer((_ACT,), optional=True, each_ally=True, only_allies=True),)),
)
_FIND = MoveRules(
    opening=choose(
        roll_on_table(keys.FIND_AN_OPPORTUNITY, _SEIZE),
        option("own", label=_("Choose your own, after a strong hit"), then=_SEIZE),
    ),
    shortcut="table",
)

_DENIZEN = _if_possible(option("denizen", delve.RollDenizen(), pick=Pick.SITE))
_OWN_DANGER = option("own", label=_("Envision it"), then=_DENIZEN)
_REVEAL = MoveRules(
    opening=choose(
        Option(
            "table",
            (delve.RollDanger(),),
            _("Roll on the table"),
            Pick.SITE,
            then=_DENIZEN,
            in_part=True,
        ),
        _OWN_DANGER,
    ),
    shortcut="table",
)

_DONE = _if_possible(option("leave", do.Close(), label=_("Leave the site, with no need to escape")))
_LOCATE = MoveRules(
    strong_hit=choose(
        option("next_move", delve.Locate(), do.NextMove(), then=_DONE),
        option("momentum", delve.Locate(), do.Momentum(1), then=_DONE),
    ),
    weak_hit=take(delve.Locate(), label=_("Located, with a complication"), then=_DONE),
    miss=choose(
        option("go_on", StartOver(), label=_("Go deeper")),
        option("abandon", do.Close(forsaken=True), label=_("Abandon the site")),
    ),
)

_MENACE = option("menace", delve.Menace())
_ADVANCE = MoveRules(
    opening=choose(
        option(
            "table",
            delve.TableWithMatch(table_of(keys.ADVANCE_A_THREAT)),
            label=_("Roll on the table"),
            pick=Pick.THREATENED_VOW,
            then=(
                *on_rows(1, offers=choose(option("prevented", label=_("You prevent it")), _MENACE)),
                *on_rows(31, offers=choose(_MENACE)),
                *on_rows(71, offers=choose(option("menace", delve.Menace(2)))),
            ),
        )
    ),
)
_REST = option("rest", delve.Rest(), delve.AdvanceThreats(), label=_("Rest too"))
_HIATUS = MoveRules(
    opening=take(
        delve.Rest(),
        delve.AdvanceThreats(),
        label=_("Rest"),
        then=(Offer((_REST,), optional=True, each_ally=True, only_allies=True),),
    )
)


def declared(*, pay_the_price: str, endure_harm: str, endure_stress: str) -> dict[str, MoveRules]:
    """Given the ids of a game's own moves."""
    escape = MoveRules(
        about=TrackKind.SITE,
        strong_hit=choose(_leaving("take", do.Momentum(1), label=_("Out of the site"))),
        weak_hit=choose(
            _leaving("harm", do.GoOn(endure_harm)),
            _leaving("stress", do.GoOn(endure_stress)),
            _leaving("delay", label=_("A costly delay")),
            _leaving("loss", label=_("Something is left behind")),
            _leaving("complication", label=_("Trouble waits outside")),
            _leaving("revenge", label=_("A denizen wants revenge")),
        ),
        miss=take(_DANGER, then=may(_leaving("escape", label=_("You survive, and get out")))),
    )
    without_cards = replace(_OWN_DANGER, then=())
    return {
        keys.DISCOVER_A_SITE: MoveRules(begins=TrackKind.SITE, opening=STORY_ONLY),
        keys.DELVE_THE_DEPTHS: _DELVE,
        keys.FIND_AN_OPPORTUNITY: _FIND,
        keys.REVEAL_A_DANGER: _REVEAL,
        keys.REVEAL_A_DANGER_WITHOUT_CARDS: MoveRules(
            opening=choose(roll_on_table(keys.REVEAL_A_DANGER_WITHOUT_CARDS), without_cards)
        ),
        keys.CHECK_YOUR_GEAR: MoveRules(
            needs_supply=True,
            strong_hit=take(do.Momentum(1)),
            weak_hit=take(do.Momentum(1), do.Lose(Meter.SUPPLY, 1)),
            miss=take(do.Make(pay_the_price)),
        ),
        keys.LOCATE_YOUR_OBJECTIVE: _LOCATE,
        keys.ESCAPE_THE_DEPTHS: escape,
        keys.ADVANCE_A_THREAT: _ADVANCE,
        keys.TAKE_A_HIATUS: _HIATUS,
        keys.WIELD_A_RARITY: MoveRules(opening=STORY_ONLY),
    }
