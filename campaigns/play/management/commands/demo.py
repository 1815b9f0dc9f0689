import json
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import transaction
from django.urls import reverse
from django.utils.translation import gettext as _

from campaigns.play.demo.playing import play_demo
from campaigns.play.demo.script import SCENES
from forge.hosting.prepare import prepare
from forge.rules.refusal import Refusal


class Command(BaseCommand):
    help = "Play a two-ally campaign, and print its pages and the players' passwords."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--rolls", type=int, default=len(SCENES), help="scenes to play, a roll each"
        )
        parser.add_argument("--json", action="store_true", help="print one line of JSON")

    def handle(self, *args: Any, rolls: int, **options: Any) -> None:
        if rolls < 0:
            raise CommandError(_("--rolls must be 0 or more."))
        prepare(lambda line: self.stderr.write(line, style_func=str))
        try:
            # One commit is far quicker than thousands, and a failure leaves no half of a demo.
            with transaction.atomic():
                campaign, players = play_demo(rolls)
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
