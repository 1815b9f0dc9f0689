"""Session moves."""

from functools import partial

from forge.rules.moves import effects as do
from forge.rules.moves import keys
from forge.rules.moves.offers import STORY_ONLY, Asks, MoveRules, Pick, choose, may, option, take
from forge.rules.moves.offers import gettext_noop as _

_RETURN_TO_PLAY = do.Momentum(1, whole_crew=True)
_session_move = partial(MoveRules, shows_flags=True)

MOVES = {
    keys.BEGIN_A_SESSION: _session_move(
        prints_opening=False,
        opening=take(
            do.BeginSession(),
            then=may(
                option(
                    "table",
                    do.Table(keys.table_of(keys.BEGIN_A_SESSION)),
                    _RETURN_TO_PLAY,
                    label=_("Roll a vignette"),
                ),
                option("own", _RETURN_TO_PLAY, label=_("Envision your own vignette")),
            ),
        ),
    ),
    keys.SET_A_FLAG: _session_move(
        opening=choose(option("flag", do.SetFlag(), label=_("Flag content"), asks=Asks.TEXT))
    ),
    keys.move("session/change_your_fate"): _session_move(opening=STORY_ONLY),
    keys.move("session/take_a_break"): _session_move(
        opening=choose(
            option("move_on", do.NextMove(), label=_("Move on"), pick=Pick.ANY_OF_THE_CREW),
            option("stop", do.Make(keys.END_A_SESSION, "take"), label=_("Stop for now")),
        )
    ),
    keys.END_A_SESSION: _session_move(
        prints_opening=False,
        opening=take(
            do.EndSession(),
            then=may(
                option("relationship", do.Develop(), pick=Pick.CONNECTION),
                option("milestone", do.Progress(), pick=Pick.VOW),
                count=None,
                repeats=True,
            )
            + may(
                option(
                    "focus",
                    do.Note(),
                    do.Momentum(1),
                    label=_("Note next session’s focus"),
                    asks=Asks.TEXT,
                )
            ),
        ),
    ),
}
