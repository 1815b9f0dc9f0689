import json
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import transaction
from django.urls import reverse
from django.utils.translation import gettext as _

from campaigns.play.demo.playing import play_demo
from campaigns.play.demo.stories import DEFAULT_STORY, STORIES
from campaigns.play.games import games_on_site
from forge.hosting.prepare import prepare
from forge.library import install
from forge.rules.game import Game
from forge.rules.refusal import Refusal


class Command(BaseCommand):
    help = "Play a two-ally campaign, and print its pages and the players' passwords."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--rolls", type=int, help="scenes to play, a roll each")
        parser.add_argument(
            "--game", choices=STORIES, default=DEFAULT_STORY.game.key, help="whose story to play"
        )
        parser.add_argument("--json", action="store_true", help="print one line of JSON")

    def handle(self, *args: Any, rolls: int | None, game: str, **options: Any) -> None:
        story = STORIES[game]
        if rolls is None:
            rolls = len(story.scenes)
        if rolls < 0:
            raise CommandError(_("--rolls must be 0 or more."))
        prepare(self._report)
        try:
            self._get_packs(story.game)
            # One commit is far quicker than thousands, and a failure leaves no half of a demo.
            with transaction.atomic():
                campaign, players = play_demo(rolls, story)
        except Refusal as refusal:
            raise CommandError(refusal) from refusal

        cast = [
            {
                "username": p.user.username,
                "password": p.password,
                "sheet": p.character.get_absolute_url(),
            }
            for p in players
        ]
        page = campaign.get_absolute_url()
        if options["json"]:
            log = reverse("journal:print", args=[campaign.pk])
            self.stdout.write(
                json.dumps({"id": campaign.pk, "campaign": page, "log": log, "players": cast})
            )
            return
        self.stdout.write(
            _("Played “%(name)s”, at %(page)s. Sign in as:") % {"name": campaign, "page": page}
        )
        for one in cast:
            self.stdout.write(f"  {one['username']}  {one['password']}")

    def _get_packs(self, game: Game) -> None:
        """`prepare` has tried for the default game's, and its story can do without them."""
        if game is not DEFAULT_STORY.game:
            for key in games_on_site()[game.key].missing:
                install.add(key, self._report)

    def _report(self, line: str) -> None:
        self.stderr.write(line, style_func=str)
