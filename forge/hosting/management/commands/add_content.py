from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from forge.hosting.prepare import prepare_database
from forge.library import install, sources
from forge.rules.refusal import Refusal


class Command(BaseCommand):
    help = "Add a Datasworn pack, or update one that is installed."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "name_or_file",
            metavar="NAME_OR_FILE",
            help=f"{', '.join(sources.OFFICIAL)}, or Datasworn: JSON, YAML, a folder or a zip",
        )
        parser.add_argument("more", metavar="FILE", nargs="*", help="more of the same pack's YAML")

    def handle(self, *args: Any, name_or_file: str, **options: Any) -> None:
        # This may be run before a first start, as on an offline machine, or just after an upgrade.
        prepare_database(self.stdout.write)
        try:
            if more := options["more"]:
                install.add_source([name_or_file, *more], self.stdout.write)
            else:
                install.add(name_or_file, self.stdout.write)
        except Refusal as refusal:
            raise CommandError(refusal) from refusal
