from typing import Any

from django.core.management import BaseCommand

from campaigns.actions.erasing import erase_unfinished
from forge.accounts import deletion


class Command(BaseCommand):
    help = "Erase what a stopped import or deletion left behind. `serve` does this by itself."

    def handle(self, **__: Any) -> None:
        erase_unfinished()
        deletion.finish()
