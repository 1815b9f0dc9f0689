import os
import sys
import threading
import webbrowser
from functools import partial
from typing import Any

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import BaseCommand, CommandParser, call_command
from django.utils.translation import gettext as _

from forge.accounts import first_run
from forge.hosting import backups, clearing, data_folder, server, static_files
from forge.hosting.address import Address
from forge.hosting.prepare import prepare


class Command(BaseCommand):
    help = "Set up whatever is missing, then serve Forge until Ctrl+C."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--host",
            default="127.0.0.1",
            help="Address to listen on (default %(default)s). 0.0.0.0 lets your network in.",
        )
        parser.add_argument("--port", type=int, default=8000, help="Default %(default)s.")
        parser.add_argument(
            "--workers", type=int, default=1, help="Server processes (default %(default)s)."
        )
        parser.add_argument("--no-browser", action="store_true", help="Don't open a browser.")

    def handle(self, *, host: str, port: int, workers: int, no_browser: bool, **__: Any) -> None:
        if settings.DEBUG:
            raise ImproperlyConfigured("FORGE_DEBUG is for `forge runserver`. Unset it to serve.")
        if workers < 1:
            raise ImproperlyConfigured(f"--workers must be at least 1, not {workers}.")
        address = Address.parse(host, port)
        address.require_free()

        prepare(self.report)
        call_command("clearsessions")
        with data_folder.lock(settings.DATA_DIR):
            static_files.collect()
        announce = partial(self.announce, address, first_run.offer(), browse=not no_browser)

        if backups.are_ours_to_make():
            threading.Thread(target=backups.keep_backing_up, daemon=True).start()

        threading.Thread(target=clearing.keep_clearing, daemon=True).start()

        # Asked again, as a first start can take a while.
        address.require_free()
        with data_folder.serving(settings.DATA_DIR):
            server.run(address, workers=workers, when_ready=announce)
        self.report(_("Forge has stopped."))

    def announce(self, address: Address, first_run_path: str | None, *, browse: bool) -> None:
        site = settings.PUBLIC_URL or address.url
        link = site + (first_run_path or "/")
        self.report(_("Your data is in %(folder)s") % {"folder": settings.DATA_DIR})
        if not settings.PUBLIC_URL:
            for url in address.urls_to_share():
                self.report(_("Friends on your network can use %(url)s/") % {"url": url})
        if first_run_path:
            self.report(_("Create the owner's account with this link, which works once:"))
            self.report(f"\n    {link}\n\n")
        self.report(_("Forge is ready at %(url)s/ (Ctrl+C stops it)") % {"url": site})
        if browse and has_desktop():
            webbrowser.open(link)

    def report(self, message: str) -> None:
        self.stdout.write(message)
        # Into a pipe or a log file, output would otherwise wait for a full buffer.
        self.stdout.flush()


def has_desktop() -> bool:
    """Without one, `webbrowser` would start a text browser on top of the server's terminal."""
    return sys.platform in {"darwin", "win32"} or any(
        os.environ.get(name) for name in ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY")
    )
