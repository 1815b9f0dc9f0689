"""A file named *.bundle.css or *.bundle.js is served with all that it imports, joined and minified.

The sources are standard CSS and modules, so a browser can also follow the imports by itself.
"""

from collections.abc import Iterable, Iterator
from fnmatch import fnmatch
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from typing import Any

import lightningcss
import rjsmin
from django.conf import settings
from django.contrib.staticfiles.finders import BaseFinder, FileSystemFinder
from django.core.files.storage import FileSystemStorage

from forge.hosting import js_modules

# Newer syntax, such as nested rules, is rewritten for these.
OLDEST_BROWSERS = ["chrome 105", "firefox 121", "safari 15.4"]


def is_bundle(name: str) -> bool:
    return fnmatch(name, "*.bundle.css") or fnmatch(name, "*.bundle.js")


def joined(source: Path) -> str:
    if source.suffix == ".css":
        return lightningcss.bundle_css(str(source), browsers_list=OLDEST_BROWSERS)
    return str(rjsmin.jsmin(js_modules.join(source)))


class Finder(BaseFinder):
    """Comes before Django's finders, so that a joined file takes the place of its source."""

    # Shared, since two first requests can each make a finder, and Django then drops one.
    folder = TemporaryDirectory(prefix="forge-bundles-")
    writing = Lock()

    def find(self, path: str, find_all: bool = False, **kwargs: Any) -> Any:
        # While debugging, the browser's tools should show the sources.
        source = is_bundle(path) and not settings.DEBUG and FileSystemFinder().find(path)
        if not source:
            return []
        found = str(self._write(path, Path(source)))
        return [found] if find_all else found

    def list(
        self, ignore_patterns: Iterable[str] | None
    ) -> Iterator[tuple[str, FileSystemStorage]]:
        for name, sources in FileSystemFinder().list(ignore_patterns):
            if is_bundle(name):
                self._write(name, Path(sources.path(name)))
                yield name, FileSystemStorage(self.folder.name)

    def _write(self, name: str, source: Path) -> Path:
        file, content = Path(self.folder.name, name), joined(source).encode()
        with self.writing:
            # Another thread may be sending it.
            if not file.is_file() or file.read_bytes() != content:
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes(content)
        return file
