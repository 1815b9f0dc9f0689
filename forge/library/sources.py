"""Gets the official packs, which Forge depends on and doesn't carry."""

import hashlib
import shutil
import subprocess
import tarfile
import tempfile
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

from django.conf import settings
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from forge.rules.refusal import Refusal

from .datasworn import LARGEST_PACK

Report = Callable[[str], None]

CDN = "https://cdn.jsdelivr.net"
NPM_SECONDS = 60
CDN_SECONDS = 20


@dataclass(frozen=True)
class Source:
    name: str
    package: str
    sha256: str
    title: str = ""
    # Who made it, and what its licence allows, for whoever is about to fetch it.
    credit: StrOrPromise = ""

    @property
    def file(self) -> str:
        return f"json/{self.name}.json"

    @property
    def cached(self) -> Path:
        return Path(settings.CACHE_DIR) / f"{self.name}-{self.sha256[:12]}.json"

    def is_genuine(self, data: bytes) -> bool:
        return hashlib.sha256(data).hexdigest() == self.sha256


PARTLY_NON_COMMERCIAL = gettext_lazy(
    "By Shawn Tomkin. CC BY 4.0, with parts under CC BY-NC-SA 4.0: not for commercial use."
)
OFFICIAL = {
    source.name: source
    for source in (
        Source(
            "starforged",
            "@datasworn/starforged@0.1.0-0",
            "6246ed6da109cf1586f80ae3b8238feffca2ebaa00a37e3437e1b9f7b7e313c9",
            "Starforged",
            gettext_lazy("By Shawn Tomkin. CC BY 4.0."),
        ),
        Source(
            "sundered_isles",
            "@datasworn/sundered-isles@0.1.0-0",
            "d3c8b8318dc3515eb738d47e65465916b2444d81854e070ad30dc343ce68bfc4",
            "Sundered Isles",
            gettext_lazy("By Shawn Tomkin. Mostly CC BY-NC-SA 4.0: not for commercial use."),
        ),
        Source(
            "classic",
            "@datasworn/ironsworn-classic@0.1.0-0",
            "7c669d602cf05576d74a966d3eac0657bc55ddbdab2829507362f00004ef52fc",
            "Ironsworn",
            PARTLY_NON_COMMERCIAL,
        ),
        Source(
            "delve",
            "@datasworn/ironsworn-classic-delve@0.1.0-0",
            "49ffb97a6526548d17a50baae7c3f8d40fdcf0d64f670192fac6c8fe2338d4df",
            "Ironsworn: Delve",
            PARTLY_NON_COMMERCIAL,
        ),
    )
}


class Unavailable(Exception):
    """One route failed, for this reason. The next may not."""


def fetch(source: Source, report: Report) -> bytes:
    """The pack's file, from the first place that has the very one expected."""
    if data := from_cache(source):
        return data
    failures = []
    for route, download in (("npm", _from_npm), ("jsDelivr", _from_cdn)):
        report(
            _("Getting %(package)s from %(route)s…") % {"package": source.package, "route": route}
        )
        try:
            data = download(source)
            if not source.is_genuine(data):
                raise Unavailable(_("the file’s checksum is wrong"))
        except Unavailable as reason:
            failures.append(f"{route}: {reason}")
        else:
            _keep(source, data, report)
            return data
    raise Refusal(
        _(
            "Couldn’t get %(name)s (%(failures)s). Once online, run “forge add_content %(name)s”; "
            "or copy %(file)s out of the npm package %(package)s and run “forge add_content FILE”."
        )
        % {
            "name": source.name,
            "failures": "; ".join(failures),
            "file": source.file,
            "package": source.package,
        }
    )


def keep_if_official(data: bytes, report: Report) -> None:
    """A file carried to an offline machine serves its tests and other data folders too."""
    for source in OFFICIAL.values():
        if source.is_genuine(data):
            _keep(source, data, report)


def from_cache(source: Source) -> bytes | None:
    try:
        data = source.cached.read_bytes()
    except OSError:
        return None
    return data if source.is_genuine(data) else None


def _keep(source: Source, data: bytes, report: Report) -> None:
    # A half-written file does no harm: it fails its checksum, and is fetched again.
    try:
        source.cached.parent.mkdir(parents=True, exist_ok=True)
        source.cached.write_bytes(data)
    except OSError as error:
        report(
            _("Couldn’t keep a copy in %(folder)s: %(reason)s.")
            % {"folder": source.cached.parent, "reason": error.strerror}
        )


def _from_npm(source: Source) -> bytes:
    npm = shutil.which("npm")
    if npm is None:
        raise Unavailable(_("not installed"))
    with tempfile.TemporaryDirectory() as folder:
        try:
            subprocess.run(
                [npm, "pack", source.package, "--ignore-scripts", "--fetch-retries=0"],
                cwd=folder,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                check=True,
                timeout=NPM_SECONDS,
            )
        except subprocess.TimeoutExpired as error:
            raise Unavailable(_("it took too long")) from error
        except (OSError, subprocess.CalledProcessError) as error:
            raise Unavailable(_("“npm pack” failed")) from error
        return _out_of_archive(Path(folder), f"package/{source.file}")


def _out_of_archive(folder: Path, name: str) -> bytes:
    """Read the one file. Nothing is unpacked, so nothing in the archive can reach the disk."""
    try:
        with tarfile.open(next(folder.glob("*.tgz"))) as archive:
            if file := archive.extractfile(name):
                return file.read(LARGEST_PACK)
    except (StopIteration, KeyError, EOFError, OSError, tarfile.TarError, zlib.error) as error:
        raise Unavailable(_("its archive can’t be read")) from error
    raise Unavailable(_("its archive can’t be read"))


def _from_cdn(source: Source) -> bytes:
    try:
        with urlopen(f"{CDN}/npm/{source.package}/{source.file}", timeout=CDN_SECONDS) as response:
            data: bytes = response.read(LARGEST_PACK)
    except (OSError, HTTPException) as error:
        raise Unavailable(str(getattr(error, "reason", error))) from error
    return data
