"""Presses each button from the same start, and measures what it gives.

A gain is written "momentum+1 ally.bonds+2", and a choice between gains with "|". Progress is
counted in marks, and a move that is led to, such as "price" or "hearten", in times made.
"""

import re
from collections import Counter
from contextlib import contextmanager

from django.db import transaction

from campaigns.characters.models import Character, HeldAsset
from campaigns.moves.models import MoveMade
from campaigns.moves.outcomes.menus import menus
from campaigns.moves.outcomes.taking import situation_of
from campaigns.tracks.models import Track

SHEET = {"edge": 1, "shadow": 1, "wits": 1, "health": 2, "spirit": 3, "momentum": 2}
SHIP = {"integrity": 4, "supply": 3}
CARD = {"health": 2, "integrity": 2, "air": 2, "hull": 3, "power": 3}
ON_THE_SHEET = ("momentum", "health", "spirit", "bonds", "quests", "discoveries", "windfall")
LED_TO = {"pay_the_price": "price", **{m: m for m in ("heal", "hearten", "repair", "resupply")}}
TRACKS = ("fight", "expedition", "vow", "connection")


class Trial:
    """Kira, an ally and a track of each kind, with room in every meter."""

    def __init__(self, holding, path):
        self.kira = kira = holding(path, **SHEET)
        self.table = table = kira.table
        self.ally = table.ally(**SHEET)
        self.ship = kira.ship or (
            kira.held if "flagship" in path else table.asset(kira.me, "command_vehicle/flagship")
        )
        card = {key: n for key, n in CARD.items() if kira.held.control(key)}
        HeldAsset.objects.filter(pk=kira.held.pk).update(values={**card, "linked_stat": "edge"})
        HeldAsset.objects.filter(pk=self.ship.pk).update(values=SHIP)
        Character.objects.filter(pk=kira.me.pk, aboard=None).update(aboard=self.ship)
        table.house_rules(supply=3)
        for kind in TRACKS:
            kira.track(kind, name=kind, ticks=16)

    def mark(self, *abilities):
        HeldAsset.objects.filter(pk=self.kira.held.pk).update(marked=[n - 1 for n in abilities])

    @contextmanager
    def and_back(self):
        with transaction.atomic():
            yield
            transaction.set_rollback(True)

    def press(self, url, fields):
        response = self.table.client(self.kira.me).post(url, fields)
        assert response.status_code == 302, response.context["reason"]

    def state(self):
        state = Counter()
        for who in Character.objects.values("pk", "campaign__supply", *ON_THE_SHEET):
            prefix = "ally." if who["pk"] == self.ally.pk else ""
            state.update({prefix + key: who[key] for key in ON_THE_SHEET})
            state["supply"] = who["campaign__supply"]
        for pk, values in HeldAsset.objects.values_list("pk", "values"):
            prefix, keys = ("ship", SHIP) if pk == self.ship.pk else ("card", CARD)
            state.update({f"{prefix}.{key}": values.get(key, 0) for key in keys})
        for kind, ticks in Track.objects.values_list("kind", "ticks"):
            state[kind] += ticks // 8
        for key, points in MoveMade.objects.values_list("key", "points"):
            state.update({LED_TO.get(key.rpartition("/")[2], ""): 1, "points": points})
        del state[""]
        return state

    def since(self, before):
        now = self.state()
        return written({key: now[key] - before[key] for key in {*now, *before}})

    def situation(self, move):
        return situation_of(Character.objects.get(pk=self.kira.me.pk), move)

    def payments(self, move, is_wanted, before):
        """What each of those buttons gives, followed through any choice that it only opens."""
        found = set()
        url = self.table.url("moves:take-outcome", self.kira.me, move)
        for menu in filter(is_wanted, menus(self.situation(move))):
            for button in (one for one in menu.buttons if not one.barred):
                with self.and_back():
                    key = button.option.key
                    self.press(url, {"offer": menu.path, "option": key, "target": button.target})
                    found |= self.following(move, f"{menu.path}/{key}/", before)
        return found

    def following(self, move, path, before):
        opened = self.payments(move, lambda menu: menu.path.startswith(path), before)
        return opened or {self.since(before)}


def written(gains):
    return " ".join(f"{key}{n:+}" for key, n in sorted(gains.items()) if n)


def ways_to_take(*rewards):
    """Each total that these rewards can come to."""
    totals = [""]
    for reward in rewards:
        totals = [f"{total} {way}" for total in totals for way in reward.split("|")]
    found = set()
    for total in totals:
        gains = Counter()
        for key, n in re.findall(r"([\w.]+)([+-]\d+)", total):
            gains[key] += int(n)
        found.add(written(gains))
    return found
