from campaigns.characters.crew import allies_on
from campaigns.characters.models import Character
from campaigns.moves.actions.rolls import make_move
from campaigns.tracks.models import Track
from campaigns.write_path.act import Act
from forge.rules.moves.offers import ALSO_SWORN


def share_the_cost(act: Act, vow: Track, *, but: Character | None = None) -> None:
    """Each who swore it takes the cost with a press of their own, as their abilities allow."""
    key = vow.rules.given_up_by
    if ALSO_SWORN in act.campaign.rules_of(key).stages:
        for ally in allies_on(vow):
            if ally != but:
                make_move(act, ally, key, act.campaign.move_name(key), track=vow, stage=ALSO_SWORN)
