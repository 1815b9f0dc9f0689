"""Where the palette looks. To have it find something more, add a function to `SOURCES`."""

from collections.abc import Callable, Iterable, Iterator

from django.urls import reverse
from django.utils.translation import gettext as _

from campaigns.characters.sheet import Sheet
from campaigns.moves.choices import MoveChoices
from campaigns.moves.options import RollOption, sheet_options
from campaigns.play.palette.search import Hit, Query
from campaigns.play.story.screen import StoryScreen
from campaigns.refresh_path.screens import panel_url
from campaigns.vocabulary import signed
from campaigns.world.names import pages, people_and_places
from forge.library.models import Move
from forge.library.notation import DiceExpression
from forge.rules.refusal import Refusal

Source = Callable[[StoryScreen, Query], Iterable[Hit]]


def stats(screen: StoryScreen, query: Query) -> Iterator[Hit]:
    if sheet := _acting(screen):
        for option in sheet_options(sheet):
            # A companion's name alone opens its card. It takes "pip health" to roll.
            owner = option.asset or option.track
            if not option.progress and (
                not owner or query.singles_out(option.label, of=str(owner))
            ):
                yield _roll(sheet, query, option)


def moves(screen: StoryScreen, query: Query) -> Iterator[Hit]:
    sheet = _acting(screen)
    inside_assets = getattr(screen, "asset_moves", ())
    for move in (*screen.campaign.listed_moves(), *inside_assets):
        if link := _panel(screen, "move", key=move.key):
            yield Hit(move.name, _("Move"), link, context=move.category)
        if sheet and query.mentions(move.name) and query.beyond(move.name):
            for option in MoveChoices(sheet, move).every_option:
                if query.singles_out(option.label, of=move.name):
                    hit = _roll(sheet, query, option, move, link)
                    if _needs_a_name(sheet, move):
                        adds = {"adds": query.adds} if query.adds else {}
                        naming = _panel(screen, "move", key=move.key, **adds)
                        hit = Hit(hit.name, _("Name it first"), naming, context=hit.context)
                    yield hit


def failure_moves(screen: StoryScreen, query: Query) -> Iterator[Hit]:
    names = {"failure": _("Mark Your Failure"), "learn": _("Learn from Your Failures")}
    for panel, name in names.items():
        if screen.campaign.failure_track and (link := _panel(screen, panel)):
            yield Hit(name, _("Move"), link)


def tracks(screen: StoryScreen, query: Query) -> Iterator[Hit]:
    sheet, mark = _acting(screen), _("Mark progress")
    for track in screen.campaign.tracks.order_by("-pk").defer("notes"):
        link, kind = _panel(screen, "track", id=track.pk), track.kind_name
        closed = "" if track.is_open else track.standing
        yield Hit(track.name, kind, link, context=closed or kind)
        if query.singles_out(mark, of=track.name) and sheet and track in sheet.tracks:
            url = reverse("characters:mark-progress", args=[screen.campaign.pk, track.pk])
            yield Hit(f"{mark}: {track.name}", kind, link, url, {"by": 1})
    for clock in screen.clocks:
        yield Hit(clock.name, _("Clock"), _panel(screen, "clock", id=clock.pk))


def oracles(screen: StoryScreen, query: Query) -> Iterator[Hit]:
    may_roll = screen.member.takes_part
    url = reverse("oracles:roll", args=[screen.campaign.pk]) if may_roll else ""
    for table in screen.campaign.shelf.tables():
        link, context = _panel(screen, "oracle", key=table.key), str(table.collection or "")
        yield Hit(table.name, _("Oracle"), link, url, {"key": table.key}, context)
    if may_roll and (moons := screen.campaign.game.oracles.moons):
        url = reverse("oracles:moons", args=[screen.campaign.pk])
        yield Hit(_("Moons"), _("Oracle"), action=url, context=", ".join(map(_, moons)))


def assets(screen: StoryScreen, query: Query) -> Iterator[Hit]:
    held = screen.own_sheet.assets if screen.own_sheet else []
    for one in held:
        link = _panel(screen, "assets", first=one.pk)
        yield Hit(one.title, _("Your asset"), link, context=one.asset.category)
    for asset in screen.campaign.shelf.assets():
        link = _panel(screen, "catalogue", key=asset.key)
        if link and not any(one.asset_id == asset.pk for one in held):
            yield Hit(asset.name, _("Asset"), link, context=asset.category)


def ledger(screen: StoryScreen, query: Query) -> Iterator[Hit]:
    if screen.ledger:
        yield Hit(_("Ledger"), _("Wealth"), _panel(screen, "ledger"), context=_("Wealth"))


def world(screen: StoryScreen, query: Query) -> Iterator[Hit]:
    for one in (*people_and_places(screen.member), *pages(screen.member)):
        yield Hit(one.name, one.kind, one.url, context=one.kind)


def dice(screen: StoryScreen, query: Query) -> Iterator[Hit]:
    try:
        DiceExpression.parse(query.text)
    except Refusal:
        return
    if screen.member.takes_part:
        url = reverse("moves:plain-dice", args=[screen.campaign.pk])
        yield Hit(query.text.strip(), _("Roll"), action=url, fields={"dice": query.text})


SOURCES: list[Source] = [dice, stats, moves, failure_moves, tracks, ledger, world, oracles, assets]


def _acting(screen: StoryScreen) -> Sheet | None:
    return screen.own_sheet if screen.member.takes_part else None


def _needs_a_name(sheet: Sheet, move: Move) -> bool:
    choices = MoveChoices(sheet, move)
    return choices.rules.begins is not None and not choices.under_way


def _panel(screen: StoryScreen, name: str, **query: object) -> str:
    """What this screen can't open is opened on the reader's own sheet, if they have one."""
    if name in screen.panels:
        return panel_url(screen.path, name, **query)
    own = screen.own_characters
    return panel_url(own[0].get_absolute_url(), name, **query) if own else ""


def _roll(
    sheet: Sheet, query: Query, option: RollOption, move: Move | None = None, link: str = ""
) -> Hit:
    character, adds = sheet.character, 0 if option.progress else query.adds
    name = move.name if move else ""
    what = f"{name}: {option.label}" if option.progress else f"{name} +{option.label}".lstrip()
    return Hit(
        f"{what} {signed(adds)}" if adds else what,
        _("Roll"),
        link,
        reverse("moves:make-roll", args=[character.campaign_id, character.pk]),
        {"using": option.key, "move": move.key if move else "", "adds": adds},
        move.category if move else _("Roll"),
    )
