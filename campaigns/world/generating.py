"""Asks a campaign's oracles what its game's prompts say to ask."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from itertools import chain

from django.utils.text import slugify
from django.utils.translation import gettext as _

from campaigns.world.models import LONGEST_BRANCH, LONGEST_NAME
from forge.library.curses import CursedRoll
from forge.library.models import OracleTable
from forge.library.shelf import Answer, Shelf
from forge.rules.dice import Dice, pick
from forge.rules.prompts import NAME, Prompt
from forge.rules.refusal import Refusal
from forge.rules.world import World

# A table with too few rows must not be rolled for ever in search of a new one.
MOST_TRIES = 8


@dataclass(frozen=True)
class Rolled:
    text: str
    branch: str = ""
    cursed_rolls: tuple[CursedRoll, ...] = ()


def ask(world: World, shelf: Shelf, dice: Dice, path: str) -> Answer:
    if answer := shelf.roll(world.table(path), dice):
        return answer
    if not shelf.is_stocked():
        raise Refusal(_("The rulebook is not installed, so type this in rather than roll it."))
    raise Refusal(_("This campaign has no oracle table “%s”.") % path)


def in_full(answer: Answer) -> str:
    return f"{answer.text} ({answer.detail})" if answer.detail else answer.text


def branch_in(prompt: Prompt, text: str, links: Collection[str] = ()) -> str:
    """Links come first, because they outlast an edit of the row's words."""
    linked = [link.rpartition("/")[2] for link in links]
    words = f"_{slugify(text).replace('-', '_')}_"
    found = [branch for branch in prompt.branches if branch in linked]
    found += [branch for branch in prompt.branches if f"_{branch}_" in words]
    return next(iter(found), "")


def _first_word(text: str) -> str:
    return slugify(text.replace("_", " ")).partition("-")[0]


class Generator:
    """Rolls the details of one subject, remembering the branches that they take."""

    def __init__(
        self,
        world: World,
        shelf: Shelf,
        dice: Dice,
        kind: str,
        region: str,
        branches: Mapping[str, str] | None = None,
        names_taken: Collection[str] = (),
    ) -> None:
        self.world = world.that_generates(kind)
        self.shelf = shelf
        self.dice = dice
        self.kind = world.kind(kind)
        self.region = self.world.region_to_roll_in(region).key
        unknown = self.world.former_branches(kind)
        self.branches = dict(pair for pair in (branches or {}).items() if pair not in unknown)
        self.names_taken = names_taken
        # Those of the answer that is being rolled.
        self._cursed_rolls: list[CursedRoll] = []

    def prompt(self, key: str) -> Prompt | None:
        return self.kind.prompt(key, self.branches)

    def roll_all(self, *, deeper: bool = False, skip: Collection[str] = ()) -> dict[str, Rolled]:
        return {
            prompt.key: self.roll(prompt)
            for prompt in self.kind.prompts
            if prompt.key not in skip
            and (deeper or not prompt.deeper)
            and prompt == self.prompt(prompt.key)
        }

    def roll(self, prompt: Prompt) -> Rolled:
        if prompt.key == NAME:
            return Rolled(self._name(prompt), cursed_rolls=tuple(self._cursed_rolls))
        if not prompt.tables and (choice := self.kind.choice):
            branch = self.branches[prompt.key] = pick(self.dice, prompt.branches)
            return Rolled(_(choice.options[branch]), branch)
        answers: dict[str, tuple[CursedRoll, ...]] = {}
        for _try in range(prompt.times + MOST_TRIES):
            self._cursed_rolls = []
            parts = [self._ask(path) for path in prompt.tables.split()]
            answer = parts[0]
            words = (part.text if prompt.brief else self._words(part) for part in parts)
            phrase = " ".join(words)
            answers.setdefault(phrase, tuple(self._cursed_rolls))
            if len(answers) == prompt.times:
                break
        text, cursed_rolls = "; ".join(answers), tuple(chain.from_iterable(answers.values()))
        if not prompt.branches:
            return Rolled(text, cursed_rolls=cursed_rolls)
        # A replaced table may name none of the book's branches, and later rolls still need one.
        branch = self.branch(prompt, answer.text, answer.links) or pick(self.dice, prompt.branches)
        self.branches[prompt.key] = branch
        return Rolled(text, branch, cursed_rolls)

    def branch(self, prompt: Prompt, text: str, links: Collection[str] = ()) -> str:
        """One of the book's, or one that a pack adds along with a table for it.

        That table is beside the one that was rolled, and the row links to it or starts with the
        same word as its name: "Military" calls for "Military Specialty".
        """
        book = branch_in(prompt, text, links)
        if book and _first_word(book) == _first_word(text):
            return book
        tables = self._added_tables(prompt)
        found = [branch for branch, table in tables.items() if table.key in links]
        found += [b for b, t in tables.items() if _first_word(t.name) == _first_word(text)]
        return next(iter(found), book)

    def _added_tables(self, prompt: Prompt) -> dict[str, OracleTable]:
        """By branch. There are none unless the book too has a table beside it for each branch."""
        beside = f"{prompt.tables.rpartition('/')[0]}/{{{prompt.key}}}"
        if all(other.tables != beside for other in self.kind.prompts):
            return {}
        tables = self.shelf.tables_beside(self.world.table(prompt.tables))
        return {
            table.key.rpartition("/")[2][:LONGEST_BRANCH]: table
            for table in tables
            if not (table.replaces or table.key.startswith(self.world.table("")))
        }

    def _name(self, prompt: Prompt) -> str:
        for _try in range(MOST_TRIES):
            self._cursed_rolls = []
            tables = prompt.tables
            if prompt.alternatives:
                tables = pick(self.dice, (tables, *prompt.alternatives))
            words = prompt.joined_by.join(self._ask(path).text for path in tables.split())
            name = (_(self.kind.name_pattern) % words)[:LONGEST_NAME].strip()
            if name and name not in self.names_taken:
                break
        return name or _("Unnamed")

    def _ask(self, path: str) -> Answer:
        for prompt in self.kind.prompts:
            branch = self.branches.get(prompt.key)
            if path.endswith(f"{{{prompt.key}}}") and branch and branch not in prompt.branches:
                table = self._added_tables(prompt).get(branch)
                path = table.key if table else path
        path = path.format(region=self.region, **self.branches)
        answer = ask(self.world, self.shelf, self.dice, path)
        self._cursed_rolls += answer.cursed_rolls
        return answer

    def _words(self, answer: Answer, followed: tuple[str, ...] = ()) -> str:
        for link in answer.links:
            path = self.world.followed.get(link.partition("/")[2])
            if path and path not in followed:
                return f"{answer.text}: {self._words(self._ask(path), (*followed, path))}"
        return in_full(answer)
