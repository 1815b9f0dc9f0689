"""Static files get hashed names and compressed copies, which WhiteNoise then serves."""

import hashlib
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

OUR_MODULES = r"js[/\\]*.js"
RELATIVE_IMPORT = (
    r"""(?P<matched>(?P<lead>\b(?:from|import)\s*\(?)["'](?P<url>\.\.?/[^"']+\.js)["'])""",
    '%(lead)s"%(url)s"',
)


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]  # WhiteNoise is untyped
    # Points imports at hashed names. Django's own switch for this reads every script, and trips
    # on an import inside a comment in one of django-htmx's.
    patterns = (*CompressedManifestStaticFilesStorage.patterns, (OUR_MODULES, [RELATIVE_IMPORT]))

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # Every page asks for the same few, and the manifest is read only once anyway.
        self.url = cache(super().url)


def collect() -> bool:
    """Collect the files unless they are as they were last time. Says whether it did."""
    stamp = Path(settings.STATIC_ROOT, "sources.sha256")
    fingerprint = _fingerprint()
    if stamp.is_file() and stamp.read_bytes() == fingerprint:
        return False
    call_command("collectstatic", interactive=False, verbosity=0)
    stamp.write_bytes(fingerprint)
    return True


def _fingerprint() -> bytes:
    digest = hashlib.sha256(f"{version('django')} {version('whitenoise')}".encode())
    for finder in finders.get_finders():
        for name, storage in sorted(finder.list([".*", "*~"]), key=lambda found: found[0]):
            digest.update(name.encode())
            digest.update(Path(storage.path(name)).read_bytes())
    return digest.hexdigest().encode()
