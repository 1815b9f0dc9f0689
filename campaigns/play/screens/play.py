"""The play screen: one character's sheet, the story, and the moves."""

from collections.abc import Iterator
from functools import cached_property
from itertools import groupby
from typing import Any

from campaigns.characters.models import Bond, Character, HeldAsset, Stake
from campaigns.models import Campaign
from campaigns.moves.models import Lesson, Roll, current_rolls
from campaigns.moves.odds import OptionOdds, option_odds
from campaigns.moves.options import basic_options
from campaigns.play.notebook import panels as notebook
from campaigns.play.panels import assets, failure, ledger, moves, oracles, sheet, story, tracks
from campaigns.play.panels.own_move import own_move
from campaigns.play.screens.next_move import NextMoveScreen
from campaigns.play.story import what_next
from campaigns.play.story.screen import COMMON_WIDGETS
from campaigns.refresh_path.screens import Widget
from campaigns.tracks.models import Track
from campaigns.write_path.changes import Change, Logged, Watches, label
from forge.library.models import Move
from forge.rules import momentum
from forge.rules.characters import Meter, Stat
from forge.rules.legacies import Legacy

SUPPLY: Watches = {Campaign: ("supply", "unprepared", "shared_supply")}
# Of an ally's sheet, nothing on this one depends on these.
PERSONAL = {"failure_ticks", "momentum", "health", "spirit", "next_move_adds", *Legacy}
# All that a roll changes of the one before it.
SUPERSEDED = {"current"}
ADDS = ("next_move_adds", "reminders")
IMPACTS = ("impacts", "unprepared", "apart", "aboard_id")


def _sheet_widget(name: str, fields: tuple[str, ...], others: Watches | None = None) -> Widget:
    watches: Watches = {Character: fields, **(others or {})}
    return Widget(name, f"characters/{name.replace('-', '_')}.html", watches)


class PlayScreen(NextMoveScreen):
    template = "play/play.html"
    widgets = (
        *COMMON_WIDGETS,
        what_next.WAITING,
        what_next.WHAT_NEXT,
        what_next.LESSON_READY,
        what_next.PINNED_MOVES,
        ledger.SUMMARY,
        _sheet_widget("identity", ("name", "callsign", "pronouns", "portrait")),
        _sheet_widget("stats", (*Stat, "momentum", *ADDS)),
        _sheet_widget(
            "momentum",
            ("momentum", "max_adjustment", "reset_adjustment", "position", *IMPACTS),
            # An ability can raise the reset for as long as a fight lasts.
            {**SUPPLY, HeldAsset: (), Track: ("status",), Stake: ()},
        ),
        _sheet_widget("meters", (*Meter, "momentum", *ADDS, *IMPACTS), SUPPLY),
        _sheet_widget(
            "impacts", ("position", *ADDS, "supply", *IMPACTS), {**SUPPLY, HeldAsset: ()}
        ),
        _sheet_widget(
            "vitals", (*Stat, *Meter, "momentum", "position", *IMPACTS), {**SUPPLY, HeldAsset: ()}
        ),
        _sheet_widget("failure-track", ("failure_ticks",)),
        Widget("waiting-lessons", "characters/waiting_lessons.html", {Lesson: ()}),
        _sheet_widget(
            "legacies",
            (*Legacy, "special_tracks", "experience_granted", "experience_spent", "windfall"),
            {Bond: ()},
        ),
        _sheet_widget("ship-meters", ("aboard_id",), {HeldAsset: ()}),
        _sheet_widget("held-assets", ("aboard_id",), {HeldAsset: ()}),
        Widget(
            "asset-moves",
            "moves/asset_moves.html",
            {HeldAsset: ("marked", "character_id", "shared")},
        ),
    )
    frames = (Widget("side", "play/side.html"),)
    panels = {
        "move": moves.move,
        "outcome": moves.outcome,
        "own_move": own_move,
        **assets.PANELS,
        **ledger.PANELS,
        **oracles.PANELS,
        "failure": failure.marks,
        "learn": failure.learn,
        "character": sheet.character,
        "legacies": sheet.legacies,
        **story.PANELS,
        **notebook.PANELS,
        **tracks.PANELS,
    }
    panel_watches = {"move": moves.WATCHES, **notebook.WATCHES}
    tabs = (
        dict.fromkeys(assets.PANELS, "assets")
        | dict.fromkeys(oracles.PANELS, "oracles")
        | notebook.TABS
    )

    @classmethod
    def watch_lists(cls) -> Iterator[tuple[str, Watches]]:
        yield from super().watch_lists()
        yield "an ally's own changes", {Character: [*PERSONAL], Roll: [*SUPERSEDED]}

    def shows(self, entry: Logged, change: Change) -> bool:
        """An ally's roll reaches this screen as a line in the log, and costs it no more."""
        fields = set(change["after"] or ())
        if change["model"] == label(Roll) and fields == SUPERSEDED:
            return entry.character_id in (None, self.character.pk)
        if change["model"] == label(Character) and fields <= PERSONAL:
            return change["id"] == self.character.pk
        return True

    @cached_property
    def current_roll_entry(self) -> int | None:
        return next((roll.entry_id for roll in current_rolls(self.character.pk)), None)

    @cached_property
    def waiting_lessons(self) -> list[int]:
        """The entries of lessons whose choice has yet to be made."""
        waiting = Lesson.objects.filter(character=self.character).awaiting_choice()
        return list(waiting.values_list("roll__entry", flat=True))

    @property
    def pinned_entries(self) -> set[int]:
        return set(filter(None, [self.current_roll_entry, *self.waiting_lessons]))

    @cached_property
    def option_odds(self) -> list[OptionOdds]:
        return [option_odds(self.character, o, adds=self.adds) for o in basic_options(self.sheet)]

    @property
    def stat_odds(self) -> list[OptionOdds]:
        return self.option_odds[: len(Stat)]

    @property
    def meter_odds(self) -> list[tuple[Any, OptionOdds]]:
        return list(zip(self.sheet.meters, self.option_odds[len(Stat) :], strict=True))

    @property
    def momentum_scale(self) -> range:
        return range(momentum.MINIMUM, max(momentum.MAXIMUM, self.sheet.limits.maximum) + 1)

    @property
    def tracks(self) -> list[Track]:
        return self.sheet.tracks

    @cached_property
    def move_categories(self) -> list[tuple[str, list[Move]]]:
        by_category = groupby(self.campaign.listed_moves(), key=lambda move: move.category)
        return [(category, list(moves)) for category, moves in by_category]

    @property
    def asset_moves(self) -> list[Move]:
        marked = {(held.asset_id, n) for held in self.sheet.assets for n in held.marked}
        asset_ids = {asset for asset, _n in marked}
        inside = Move.objects.filter(asset__in=asset_ids).defer("text", "outcomes")
        return [move for move in inside if (move.asset_id, move.ability_position) in marked]
