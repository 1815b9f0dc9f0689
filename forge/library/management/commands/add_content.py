from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command
from django.db import connection

from forge.library import install, sources
from forge.library.models import Pack
from forge.rules.refusal import Refusal


class Command(BaseCommand):
    help = "Add a Datasworn pack, or update one that is installed."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "name_or_file",
            metavar="NAME_OR_FILE",
            help=f"{', '.join(sources.OFFICIAL)}, or a Datasworn 0.1 or 0.2 JSON file",
        )

    def handle(self, *args: Any, name_or_file: str, **options: Any) -> None:
        # On an offline machine, this is run before Forge has ever been started.
        if Pack._meta.db_table not in connection.introspection.table_names():
            call_command("migrate", interactive=False, verbosity=0)
        try:
            install.add(name_or_file, self.stdout.write)
        except Refusal as refusal:
            raise CommandError(refusal) from refusal
