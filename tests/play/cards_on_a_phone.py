"""Every card that a move can show, as the answers that the play screen is sent for it."""

import html
import re
from contextlib import contextmanager

from django.db import transaction
from django.urls import resolve

from campaigns.characters.models import Character
from campaigns.characters.sheet import Sheet
from campaigns.models import Campaign
from campaigns.moves.choices import MoveChoices
from campaigns.moves.models import MoveMade, Roll
from tests.moves.outcomes.test_every_move import ANSWERS

# They suit any value up to 6, and any progress score from 3 to 8. Momentum of 10 beats them all.
DICE = {
    ("strong_hit", False): (6, 1, 2),
    ("strong_hit", True): (6, 1, 1),
    ("weak_hit", False): (2, 1, 9),
    ("miss", False): (1, 8, 9),
    ("miss", True): (1, 9, 9),
}
FORM = re.compile(r'<form method="post" action="([^"]+)"[^>]*>(.*?)</form>', re.DOTALL)
HIDDEN = re.compile(r'<input type="hidden" name="(move|offer|option|target|at)" value="([^"]*)"')


@contextmanager
def taken_back():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


class Cards:
    """Plays through the real views with no browser, which costs far less than clicking."""

    def __init__(self, table, character):
        self.table, self.character, self.client = table, character, table.client(character)
        self.answers, self.followed = [], set()
        # Each answer is all that has changed since now, so that any can be drawn on the same page.
        self.page = {
            "HX-Request": "true",
            "HX-Current-URL": character.get_absolute_url(),
            "Forge-Revision": str(Campaign.objects.get(pk=character.campaign_id).revision),
        }

    def roll_each_result(self, move):
        options = MoveChoices(Sheet(self.character), move).every_option
        # Each of a former character's legacies has outcomes of its own.
        for option in [one for one in options if one.progress and not one.track] or options[:1]:
            for outcome, match in DICE:
                with taken_back():
                    self.roll(move, option, outcome, match)

    def roll(self, move, option, outcome, match):
        die, first, second = DICE[outcome, match]
        using = f"track{option.track.pk}" if option.progress and option.track else option.key
        fields = {"move": move.key, "using": using, "first": first, "second": second}
        if self.character.campaign.rules_of(move.key).begins:
            fields |= {"name": "Reach the far relay", "rank": 2}
        name = f"{move.name}, {outcome}{', match' * match}"
        self.set_momentum(0)
        url = self.table.url("moves:make-roll", self.character)
        answer = self.press(name, url, fields if option.progress else {**fields, "die": die})
        assert f'data-outcome="{outcome}"' in answer, name
        self.follow(name, answer)
        if outcome != "strong_hit" and not option.progress:
            self.offer_a_burn(name, and_burn=match)

    def offer_a_burn(self, name, and_burn):
        """The same card, drawn again with momentum to burn, which is cheaper than a new roll."""
        self.set_momentum(10)
        url = self.table.url("campaigns:poll")
        answer = self.client.get(url, headers=self.page).text
        # Loop Back, for one, allows no burn.
        if "/burn/" not in answer:
            return
        self.answers.append([f"{name}, burn", answer, "current-roll"])
        if and_burn:
            roll = Roll.objects.get(character=self.character, current=True)
            self.press(f"{name}, burned", self.table.url("moves:burn", self.character, roll), {})

    def set_momentum(self, momentum):
        Character.objects.filter(pk=self.character.pk).update(momentum=momentum)

    def follow(self, name, answer):
        """Each option is taken once, wherever it is first met, and so on to the chain's end."""
        for url, inside in FORM.findall(answer):
            route = resolve(url.partition("?")[0])
            if route.view_name != "moves:take-outcome":
                continue
            fields = {key: html.unescape(value) for key, value in HIDDEN.findall(inside)}
            made = MoveMade.objects.values_list("key", "stage", "roll__outcome")
            menu = fields["offer"].split("/")[-2:]
            choice = (made.get(pk=route.kwargs["move_id"]), *menu, fields["option"])
            if choice not in self.followed:
                self.followed.add(choice)
                with taken_back():
                    then = f"{name} > {fields['option']}"
                    self.follow(then, self.press(then, url, {**ANSWERS, **fields}))

    def press(self, name, url, fields):
        response = self.client.post(url, fields, headers=self.page)
        assert response.status_code == 200, (name, re.findall("notice--error.*", response.text))
        self.answers.append([name, response.text, response["Forge-Look-At"]])
        return response.text
