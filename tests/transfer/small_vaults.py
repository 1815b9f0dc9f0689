"""Vaults written for the tests, as mappings of paths to bytes."""

import json
from io import BytesIO

from PIL import Image

from campaigns.models import Campaign
from campaigns.transfer.drafts import drafting
from campaigns.transfer.importing import Imported
from campaigns.transfer.iron_vault import carry_over, find

STATS = {"edge": 3, "heart": 2, "iron": 2, "shadow": 1, "wits": 1}
ROLL = "`iv-move:Face Danger|Edge|2|3|0|8|9|move:starforged/adventure/face_danger`"


def note(of_kind="", body="", **properties):
    properties = {key.replace("__", "-"): value for key, value in properties.items()}
    if of_kind:
        properties["iron-vault-kind"] = of_kind
    lines = "".join(f"{key}: {json.dumps(value)}\n" for key, value in properties.items())
    return f"---\n{lines}---\n{body}"


def campaign(*lines, key="starforged", **properties):
    playset = {"type": "globs", "lines": lines} if lines else {"type": "registry", "key": key}
    return note("campaign", ironvault={"playset": playset}, **properties)


def character(name="Vesna", body="", **properties):
    return note("character", body, name=name, **(STATS | properties))


def track(name, kind="Vow", body="", **properties):
    usual = {"rank": "dangerous", "progress": 0, "tags": ["incomplete"], "track__type": kind}
    return note("progress", body, name=name, **(usual | properties))


def asset(path, *marks, options=None, **controls):
    controls = {key.replace("__", "/"): value for key, value in controls.items()}
    return {"id": f"asset:{path}", "abilities": marks, "controls": controls, "options": options}


def picture(colour="red"):
    Image.new("RGB", (8, 8), colour).save(file := BytesIO(), "PNG")
    return file.getvalue()


def as_files(texts):
    return {path: one.encode() if isinstance(one, str) else one for path, one in texts.items()}


def moved_in(texts, owner, **options):
    """The first campaign, which is the folder Drift unless they hold another."""
    found = find(as_files(texts))[0]
    with drafting(owner) as drafts:
        draft, report = carry_over(found, drafts, **options)
    return Imported(Campaign.objects.get(pk=draft.campaign.pk), report)


def drift(texts, owner, marker=None, **options):
    """With these in a campaign's folder. A path that begins with "/" is outside it."""
    placed = {p[1:] if p.startswith("/") else f"Drift/{p}": text for p, text in texts.items()}
    return moved_in({"Drift/Drift.md": marker or campaign(), **placed}, owner, **options)


def said(made, path):
    """All that the report says of one file."""
    return " ".join(line for line in made.notes if line.partition(": ")[0].endswith(path))
