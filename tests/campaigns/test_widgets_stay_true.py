"""A widget that is not sent must be one that has not changed."""

import re

import pytest
from django.template.loader import render_to_string
from django.test import RequestFactory

from campaigns.access import member_or_404
from campaigns.refresh_path.screens import PRESENCE, screen_at
from tests.fixtures.table import move_key

EACH_TIME = re.compile(r'name="(token|csrfmiddlewaretoken)" value="[^"]*"')
ENTRY = re.compile(r'<li id="(entry-\d+)"(.*?)(?=<li id="entry-|</ol>\s*$)', re.DOTALL)


def open_screen(table, user, url):
    request = RequestFactory().get(url)
    request.user = user
    return screen_at(url, request, member_or_404(request, table.campaign.pk))


def draw(screen, widgets):
    html = {w.id: render_to_string(w.template, screen.context(), screen.request) for w in widgets}
    return {key: EACH_TIME.sub("", text) for key, text in html.items()}


def card_of_current_roll(log):
    return next((html.split() for _id, html in ENTRY.findall(log) if "current-roll" in html), None)


@pytest.mark.slow
def test_whatever_an_ally_or_the_reader_does_no_widget_is_left_stale(starforged, table):
    kira, tomas = table.character(momentum=7, failure_ticks=23), table.ally(momentum=7)
    ship, vow = table.asset(kira, "command_vehicle/starship"), table.track(kira, tomas, ticks=40)
    advantage, miss = "adventure/secure_an_advantage", {"die": 1, "challenge": (5, 9)}
    actions = [
        lambda: table.roll(kira, "wits", move="adventure/face_danger", **miss),
        lambda: table.do(kira, "characters:step-momentum", by=-7),
        lambda: table.do(kira, "characters:step-momentum", by=7),
        lambda: table.roll(tomas, "wits", move=advantage, aided=kira, **miss),
        lambda: table.do(kira, "moves:answer-aided-miss", table.current_roll(tomas), on="1"),
        lambda: table.burn_momentum(table.current_roll(tomas)),
        lambda: table.take(table.current_roll(tomas), "next_move"),
        lambda: table.do(tomas, "characters:step-meter", "supply", by=-5),
        lambda: table.do(tomas, "characters:set-impact", impact="unprepared", on="1"),
        lambda: table.do(kira, "characters:board", ship, on="1"),
        lambda: table.do(tomas, "characters:switch-control", ship, control="battered", on="1"),
        lambda: table.learn(kira, challenge=(1, 9)),
        lambda: table.reroll(table.current_roll(kira), challenge=(1, 2)),
        lambda: table.undo(kira),
        lambda: table.do(kira, "characters:set-position", position="bad_spot"),
        lambda: table.post(tomas, "tracks:start-clock", name="Doom", segments=4),
        lambda: table.post(tomas, "campaigns:set-flag", text="Spiders"),
        lambda: table.take(table.roll(tomas, vow, challenge=(1, 2))),
        lambda: table.undo(tomas),
        lambda: table.do(kira, "characters:step-experience", by=3),
        lambda: table.do(kira, "characters:gain-asset", asset="asset:starforged/path/empath"),
        lambda: table.do(tomas, "characters:discard-asset", ship),
        lambda: table.do(kira, "characters:step-momentum", by=-12),
    ]

    def everything(url):
        screen = open_screen(table, kira.player, url)
        return draw(screen, [widget for widget in screen.widgets if widget is not PRESENCE])

    sheet = kira.get_absolute_url()
    moves = (
        advantage,
        "suffer/sacrifice_resources",
        "quest/fulfill_your_vow",
        "session/set_a_flag",
    )
    opened = [f"{sheet}?open=move&key={move_key(move)}" for move in moves]
    pages = {url: everything(url) for url in (sheet, table.url("play:campaign"), *opened)}
    for number, action in enumerate(actions):
        since = table.campaign.revision
        action()
        for url, held in pages.items():
            screen = open_screen(table, kira.player, url)
            sent, fresh = draw(screen, screen.stale_widgets(since)), everything(url)
            stale = [key for key in fresh if key not in sent and fresh[key] != held[key]]
            assert stale == [], f"after action {number}"
            card = card_of_current_roll(sent["log"]) or card_of_current_roll(held["log"])
            assert card == card_of_current_roll(fresh["log"]), f"after action {number}"
            pages[url] = fresh
