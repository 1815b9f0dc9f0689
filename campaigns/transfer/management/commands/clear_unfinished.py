from typing import Any

from django.core.management import BaseCommand

from campaigns.actions.erasing import erase_unfinished
from campaigns.transfer.vault_upload import keeping
from forge.accounts import deletion


class Command(BaseCommand):
    help = "Erase what a stopped import or deletion left behind. `serve` does this by itself."

    def handle(self, **__: Any) -> None:
        erase_unfinished()
        keeping.clear_old()
        deletion.finish()
