"""What any story's characters do besides rolling."""

from campaigns.characters.actions.stakes import take_on_track
from campaigns.play.demo.scenes import Deed
from forge.rules.tracks import Rank


def begin(kind: str, name: str, rank: Rank) -> Deed:
    details = {"kind": kind, "name": name, "rank": rank.value, "shared": True}
    return Deed(lambda act, character: take_on_track(act, character, **details))
