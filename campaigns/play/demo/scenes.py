"""What a demo's story is made of. Its dice are written down too, so the prose can answer them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from campaigns.characters.models import Character
from campaigns.pictures.reading import Prepared
from campaigns.write_path.act import Act
from forge.rules import Outcome
from forge.rules.game import Game


@dataclass(frozen=True)
class Illustration:
    draw: Callable[[], Prepared]
    alt: str


@dataclass(frozen=True)
class Deed:
    """Any action besides a scene's roll, such as asking an oracle or beginning a track."""

    action: Callable[[Act, Character], object]
    dice: tuple[int, ...] = ()


@dataclass(frozen=True)
class Scene:
    # Their place in the cast.
    who: int
    before: str
    # Its id. If that move is not installed, the stat is rolled alone.
    move: str
    # Blank for a progress roll.
    stat: str
    # The action die, the challenge dice, and after a match the two oracles of its twist.
    dice: tuple[int, ...]
    after: str
    burns: bool = False
    rerolls_to: int | None = None
    costs: str = ""
    is_milestone: bool = False
    picture: Illustration | None = None
    # The name of the track that the roll is made on.
    track: str = ""
    # The keys of the options taken, in order. With none, a hit takes its gentlest.
    takes: tuple[str, ...] = ()
    # Done before the roll, and after the closing passage.
    first: tuple[Deed, ...] = ()
    then: tuple[Deed, ...] = ()


@dataclass(frozen=True)
class ScriptedSession:
    title: str
    recap: str
    scenes: tuple[Scene, ...]


@dataclass(frozen=True, kw_only=True)
class Story:
    game: Game
    name: str
    # Each is the choices of character creation. The first is the owner's.
    cast: tuple[dict[str, object], ...]
    # For the cast, and then for their vehicles.
    portraits: tuple[Callable[[], Prepared], ...] = ()
    shared_vow: str
    # The owner's, once the world is settled and the vow is sworn.
    setting_out: tuple[Deed, ...] = ()
    sessions: tuple[ScriptedSession, ...]
    # The ticks that the owner starts with, and the dice and words of a lesson.
    earlier_failures: int
    lesson_dice: tuple[int, int] = (3, 5)
    reflection: str
    wrong_path: str
    # Closing passages that go with any dice, for scenes past the script's end.
    aftermath: Mapping[Outcome, tuple[str, ...]]

    @property
    def scenes(self) -> list[Scene]:
        return [scene for session in self.sessions for scene in session.scenes]
