"""Where a picture can be. Whoever may read one of these may see the pictures that it names.

This is read from the rows themselves, so no index can go stale. Models are given by name, because
their apps are built on this one.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from django.apps import apps
from django.db.models import Q, QuerySet, TextField, Value
from django.db.models.functions import Concat

from campaigns.models import Entry, Member
from campaigns.pictures.names import names_in


@dataclass(frozen=True)
class Place:
    label: str
    columns: tuple[str, ...]
    # The lookup from a row to its campaign.
    path: str = "campaign"
    only: Mapping[str, Any] = field(default_factory=dict)

    def naming(self, name: str, campaign_id: int, reader: Member | None) -> QuerySet[Any]:
        rows = apps.get_model(self.label).objects.filter(**{self.path: campaign_id}, **self.only)
        if reader and hasattr(rows, "visible_to"):
            rows = rows.visible_to(reader)
        anywhere = Q(*((f"{column}__contains", name) for column in self.columns), _connector=Q.OR)
        found: QuerySet[Any] = rows.filter(anywhere).order_by()
        return found


# The log is last, since it takes longest to look through.
PLACES = [
    Place("characters.character", ("portrait", "notes")),
    Place("characters.heldasset", ("portrait",)),
    Place("world.subject", ("portrait", "notes")),
    Place("world.sector", ("background", "trouble", "incident", "notes")),
    Place("world.settledtruth", ("text", "notes", "detail", "quest_starter")),
    Place("notebook.page", ("text",)),
    Place("tracks.track", ("notes",)),
    Place("moves.lesson", ("reflection", "wrong_path"), "character__campaign"),
    Place("campaigns.session", ("recap",)),
    Place("campaigns.entry", ("text",), only={"kind": Entry.Kind.PASSAGE, "deleted": False}),
]


def is_shown(name: str, campaign_id: int, reader: Member | None = None) -> bool:
    """With no reader, whether it is shown to anybody."""
    return any(place.naming(name, campaign_id, reader).exists() for place in PLACES)


def all_shown(campaign_id: int, reader: Member | None = None) -> set[str]:
    first, *rest = (
        place.naming(".webp", campaign_id, reader).values_list(
            Concat(
                *(part for c in place.columns for part in (c, Value(" "))), output_field=TextField()
            )
        )
        for place in PLACES
    )
    texts = first.union(*rest, all=True).iterator(50)
    return {name for (text,) in texts for name in names_in(text)}
