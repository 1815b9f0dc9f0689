"""One thing that the oracles are asked about a person or place.

A table's path may name the `{region}`, or an earlier prompt whose answer picks a branch: a
planet's `{class}` decides where its atmosphere is rolled. Keys are stored, so never rename one.
"""

from dataclasses import dataclass
from string import Formatter

NAME = "name"
# A connection's track shows the answer to this prompt.
ROLE = "role"


@dataclass(frozen=True)
class Prompt:
    key: str
    # Several paths, with spaces between, are each rolled to make one phrase. With none, the dice
    # pick among the options of its kind's `choice`.
    tables: str
    # Left until the player wants it. The rest are the first look.
    deeper: bool = False
    times: int = 1
    branches: tuple[str, ...] = ()
    # Asked only when that prompt took that branch.
    only: tuple[str, str] | None = None
    # Without the row's further columns.
    brief: bool = False
    # For a name: what stands between its parts, and other tables that are as likely to give it.
    joined_by: str = " "
    alternatives: tuple[str, ...] = ()

    @property
    def needs(self) -> list[str]:
        """The prompts whose branches choose its table."""
        names = (name for _text, name, _spec, _how in Formatter().parse(self.tables))
        return [name for name in names if name and name != "region"]

    def depends_on(self, key: str) -> bool:
        return key in self.needs or (self.only is not None and self.only[0] == key)
