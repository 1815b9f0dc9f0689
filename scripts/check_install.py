"""Installs Forge as a wheel and from a git URL, each outside the checkout, and rolls in each.

The git install is of the latest commit. Any Python 3.11+ runs this:

    python scripts/check_install.py
"""

import re
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

from local_site import Player, Site

CHECKOUT = Path(__file__).resolve().parents[1]
PIP = ["-m", "pip", "--quiet", "--disable-pip-version-check"]


def build_wheel(folder: Path) -> str:
    subprocess.check_call([sys.executable, *PIP, "wheel", "--no-deps", "-w", folder, CHECKOUT])
    return str(next(folder.glob("*.whl")))


def install(requirement: str, folder: Path) -> Site:
    venv.create(folder / "venv", with_pip=True)
    programs = folder / "venv" / ("Scripts" if sys.platform == "win32" else "bin")
    pins = CHECKOUT / "constraints.txt"
    subprocess.check_call([programs / "python", *PIP, "install", "-c", pins, requirement])
    return Site([str(programs / "forge")], folder)


def play(site: Site) -> str:
    demo = site.demo()
    server = site.serve()
    try:
        player = Player(site, **demo["players"][0])
        roll = player.roll()
        sheet = player.get(player.sheet)
        assert f'data-roll="{roll}"' in sheet, "The sheet does not show the roll."
        files = set(re.findall(r'"(/static/[^"]+)"', sheet))
        assert {".css", ".js"} <= {Path(file).suffix for file in files}
        for path in [*files, demo["campaign"], demo["log"]]:
            player.download(path)
    finally:
        server.terminate()
        server.wait()
    return f"rolled, and fetched {len(files)} static files"


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        routes = {"wheel": build_wheel(Path(scratch)), "git": f"git+{CHECKOUT.as_uri()}"}
        for name, requirement in routes.items():
            print(f"{name}: {play(install(requirement, Path(scratch, name)))}", flush=True)


if __name__ == "__main__":
    main()
