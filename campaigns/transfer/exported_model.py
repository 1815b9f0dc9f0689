"""How one model's rows are written in a file. Its columns are read off the model."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from enum import Enum, auto
from functools import cached_property
from typing import Annotated, Any, Literal

import msgspec
from django.apps import apps
from django.conf import settings
from django.db import models
from msgspec import Meta, Struct

from campaigns.actions.long_writes import ROWS_AT_A_TIME
from campaigns.models import Campaign, Member
from campaigns.transfer.shapes import Text, between
from forge.library.datasworn.schema import Short

OWN_PACK = "pack"

RowNumber = between(1, 10**9)
# Inside every database's limits, with room left for play to add to them.
WHOLE_NUMBERS = {
    "SmallIntegerField": between(-30_000, 30_000),
    "PositiveSmallIntegerField": between(0, 30_000),
    "IntegerField": between(-(10**9), 10**9),
    "PositiveIntegerField": between(0, 10**9),
    "BigIntegerField": between(-(10**15), 10**15),
    "PositiveBigIntegerField": between(0, 10**15),
}
PLAIN_TYPES = {
    **WHOLE_NUMBERS,
    "BinaryField": bytes,
    "BooleanField": bool,
    "FloatField": Annotated[float, Meta(ge=0, le=10**15)],
    "TextField": Text,
    "DateField": date,
    "DateTimeField": Annotated[datetime, Meta(tz=True)],
}


class Printed(Struct, frozen=True, forbid_unknown_fields=True):
    """Something in an installed pack, which a file names and does not carry."""

    pack: Short
    key: Short


class Holds(Enum):
    VALUE = auto()
    JSON = auto()
    # The number of another row in the file.
    LINK = auto()
    # Either that, if it is in the campaign's own pack, or a `Printed`.
    LINK_OR_PRINTED = auto()
    # Whether it is the account that exported, and so the one that imports.
    ACCOUNT = auto()
    HISTORY = auto()


@dataclass(frozen=True)
class Column:
    field: "models.Field[Any, Any]"
    holds: Holds
    target: str = ""
    shape: Any = None

    @property
    def name(self) -> str:
        return self.field.name

    @property
    def is_required_link(self) -> bool:
        """Whether the row is meaningless without what this points at."""
        on_delete = getattr(self.field.remote_field, "on_delete", None)
        return self.holds is Holds.LINK and on_delete is models.CASCADE

    @property
    def type(self) -> Any:
        if self.holds is Holds.ACCOUNT:
            return bool
        if self.holds in (Holds.JSON, Holds.HISTORY):
            # Checked against its shape afterwards, so that it is stored just as it was written.
            return Any
        kind = self._kind
        return kind | None if self.field.null else kind

    @property
    def _kind(self) -> Any:
        if self.target:
            return RowNumber if self.holds is Holds.LINK else RowNumber | Printed
        if self.shape:
            return self.shape
        if self.field.choices:
            choices = [getattr(key, "value", key) for key, _label in self.field.flatchoices]
            blank = self.field.blank and self.field.empty_strings_allowed
            return Literal[tuple([*choices, ""] if blank else choices)]
        if isinstance(self.field, models.CharField):
            return Annotated[str, Meta(max_length=self.field.max_length)]
        return PLAIN_TYPES[self.field.get_internal_type()]

    @property
    def default(self) -> Any:
        """A file from before a column was added gets what its migration gave older rows."""
        if self.holds is Holds.ACCOUNT:
            return False
        if self.field.has_default() or self.field.null or self.field.blank:
            return msgspec.field(default_factory=self.field.get_default)
        return msgspec.NODEFAULT


@dataclass(frozen=True)
class ExportedModel:
    label: str
    # The lookup from a row to its campaign, or to the campaign's own pack.
    path: str = "campaign"
    shapes: Mapping[str, Any] = field(default_factory=dict)
    # Columns that are not exported, with the value that an import gives them.
    resets: Mapping[str, Any] = field(default_factory=dict)
    # Columns that hold a row's id without being foreign keys.
    links: Mapping[str, str] = field(default_factory=dict)
    # The column that `history.py` writes and reads.
    history: str = ""
    # How many rows are read or written together.
    at_a_time: int = ROWS_AT_A_TIME

    @cached_property
    def model(self) -> type[models.Model]:
        return apps.get_model(self.label)

    @cached_property
    def columns(self) -> list[Column]:
        """By name, so that the order of a model's fields is no part of the format."""
        fields = sorted(self.model._meta.concrete_fields, key=lambda each: each.name)
        unwritten = {"id", self.path, *self.resets}
        return [self._column(each) for each in fields if each.name not in unwritten]

    @cached_property
    def row_type(self) -> type[Struct]:
        fields: list[Any] = [("id", RowNumber)]
        fields += [(column.name, column.type, column.default) for column in self.columns]
        name = self.model.__name__
        return msgspec.defstruct(name, fields, kw_only=True, forbid_unknown_fields=True, gc=False)

    @property
    def is_in_own_pack(self) -> bool:
        return self.path.endswith(OWN_PACK)

    def rows(self, campaign: Campaign, reader: Member | None) -> models.QuerySet[Any]:
        """With no reader, every row, but for pictures that nothing shows."""
        rows: Any = self.model._default_manager.filter(
            **{self.path: campaign.own_pack.pk if self.is_in_own_pack else campaign.pk}
        )
        if reader and hasattr(rows, "visible_to"):
            rows = rows.visible_to(reader)
        elif hasattr(rows, "shown_in"):
            rows = rows.shown_in(campaign.pk)
        ordered: models.QuerySet[Any] = rows.order_by("pk")
        return ordered

    def _column(self, field: "models.Field[Any, Any]") -> Column:
        if field.name == self.history:
            return Column(field, Holds.HISTORY)
        if field.name in self.links:
            return Column(field, Holds.LINK, self.links[field.name])
        if not isinstance(field, models.ForeignKey):
            holds = Holds.JSON if isinstance(field, models.JSONField) else Holds.VALUE
            return Column(field, holds, shape=self.shapes.get(field.name))
        target = field.related_model._meta
        if target.label == settings.AUTH_USER_MODEL:
            return Column(field, Holds.ACCOUNT)
        may_be_printed = target.app_label == "library" and not self.is_in_own_pack
        holds = Holds.LINK_OR_PRINTED if may_be_printed else Holds.LINK
        return Column(field, holds, target.label_lower)
