"""A position lasts only as long as the fight."""

from collections.abc import Iterator
from contextlib import contextmanager

from campaigns.characters.actions.meters import set_position
from campaigns.characters.crew import crew
from campaigns.characters.models import Character
from campaigns.characters.sheet import Sheet
from campaigns.tracks.models import Track
from campaigns.write_path.act import Act


@contextmanager
def leaving_the_fight(act: Act, track: Track) -> Iterator[None]:
    """Around a change to a track: whoever loses their last objective by it is out of the fight."""
    placed = crew(act.campaign) if track.kind == Track.Kind.FIGHT else []
    fighting = [one for one in placed if one.position and _has_an_objective(one)]
    yield
    for character in fighting:
        if not _has_an_objective(character):
            set_position(act, character, "")


def _has_an_objective(character: Character) -> bool:
    return any(track.kind == Track.Kind.FIGHT for track in Sheet(character).tracks)
