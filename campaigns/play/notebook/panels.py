"""The notebook's tab of the side panel. Each function gives the data for its template."""

from itertools import islice
from typing import Any

from django.core.paginator import Paginator
from django.utils.translation import gettext as _

from campaigns.notebook.actions import may_remove
from campaigns.notebook.forms import PageForm
from campaigns.notebook.models import Page
from campaigns.play.notebook.forms import NamedForm
from campaigns.play.story.screen import StoryScreen
from campaigns.world import mentions, words
from campaigns.world.fields import fields_of
from campaigns.world.forms import SubjectForm
from campaigns.world.models import Sector, Subject
from campaigns.world.names import Address, Addresses
from campaigns.world.notation import folded
from campaigns.world.offered import world_on_offer
from campaigns.world.sites import site_at
from campaigns.write_path.changes import Watches

LISTED = 50
PASSAGES_SHOWN = 5
NOTES_SHOWN = 20


def notebook(screen: StoryScreen) -> dict[str, Any]:
    """Pages, then people and places, each by name."""
    world, member = screen.campaign.game.world, screen.member
    pages = Page.objects.visible_to(member).values_list("pk", "name", "audience")
    subjects = Subject.objects.visible_to(member).values_list("pk", "name", "kind", "hidden")
    labels = {"everyone": _("Page"), "writer": _("Private page"), "guides": _("Hidden page")}
    rows = [("page", name, pk, labels[audience]) for pk, name, audience in pages]
    for pk, name, kind, hidden in subjects:
        label = words.kind_name(world, kind)
        rows.append(("subject", name, pk, _("%s, hidden") % label if hidden else label))
    typed = screen.query.get("q", "")
    sought = folded(typed[:200]).split()
    found = [row for row in rows if all(word in folded(f"{row[1]} {row[3]}") for word in sought)]
    found.sort(key=lambda row: (row[0], folded(row[1])))
    return {"q": typed, "listed": Paginator(found, LISTED).get_page(screen.query.get("step"))}


def page(screen: StoryScreen) -> dict[str, Any]:
    opened = Page.objects.visible_to(screen.member).filter(pk=screen.number("id")).first()
    if opened is None:
        return {}
    if "edit" in screen.query and screen.member.takes_part:
        form = PageForm(screen.member, opened)
        return {"page": opened, "form": form, "may_remove": may_remove(screen.member, opened)}
    return {"page": opened, **_mentions(screen, opened)}


def new_page(screen: StoryScreen) -> dict[str, Any] | None:
    if not screen.member.takes_part:
        return None
    form = PageForm(screen.member, None)
    form.initial["name"] = screen.query.get("key", "")
    return {"form": form}


def subject(screen: StoryScreen) -> dict[str, Any]:
    opened = Subject.objects.visible_to(screen.member).filter(pk=screen.number("id")).first()
    if opened is None:
        return {}
    world = screen.campaign.game.world
    fields = fields_of(world, opened)
    return {
        "subject": opened,
        "site": site_at(opened),
        "known": [field for field in fields[1:] if field.text],
        "fields": fields,
        "form": SubjectForm(world, opened),
        **_mentions(screen, opened),
    }


def sector(screen: StoryScreen) -> dict[str, Any]:
    opened = Sector.objects.visible_to(screen.member).filter(pk=screen.number("id")).first()
    if opened is None:
        return {}
    locations = Subject.objects.visible_to(screen.member).filter(sector=opened).only("name")
    return {"sector": opened, "locations": locations, **_mentions(screen, opened)}


def name(screen: StoryScreen) -> dict[str, Any] | None:
    """An offer to create what a `[[Name]]` means, unless somebody has by now."""
    wanted = screen.query.get("key", "").strip()
    if not (wanted and screen.member.takes_part):
        return None
    made: Address | None = Addresses(screen.member).find(wanted)
    url = made and made.url(screen.campaign.pk, beside=screen.path)
    return {"name": wanted, "url": url, "form": NamedForm(world_on_offer(screen.campaign))}


def _mentions(screen: StoryScreen, row: Page | Subject | Sector) -> dict[str, Any]:
    names = [row.name, *row.former_names]
    notes = mentions.in_notes(screen.member, names, beside=screen.path)
    return {
        "names": names,
        "passages": list(islice(mentions.in_the_story(screen.member, names), PASSAGES_SHOWN)),
        "notes": list(islice(notes, NOTES_SHOWN)),
    }


PANELS = {
    "notebook": notebook,
    "page": page,
    "new_page": new_page,
    "subject": subject,
    "sector": sector,
    "name": name,
}
TABS = dict.fromkeys(PANELS, "notebook")
WATCHES: dict[str, Watches] = {
    "notebook": {Page: ("name", "audience"), Subject: ("name", "hidden")},
    "new_page": {},
}
