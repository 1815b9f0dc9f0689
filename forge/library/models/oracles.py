from collections.abc import Iterable
from typing import Any

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from .packs import Printed


class OracleCollection(Printed):
    parent = models.ForeignKey(
        "self",
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="collections",
        verbose_name=_("inside"),
    )
    summary = models.TextField(_("summary"), blank=True)
    # The ids of the collections that this one adds its tables to.
    enhances = models.JSONField(_("enhances"), default=list, blank=True)
    official = models.BooleanField(_("came with its pack"), default=False, editable=False)

    class Meta(Printed.Meta):
        verbose_name = _("oracle collection")
        verbose_name_plural = _("oracle collections")

    @property
    def lineage(self) -> list["OracleCollection"]:
        """The collections that this is inside, outermost first, and then itself."""
        return [*(self.parent.lineage if self.parent else ()), self]

    @property
    def path(self) -> str:
        return " › ".join(collection.name for collection in self.lineage)


class OracleTable(Printed):
    """A table to roll on.

    An update of its pack rewrites only what is `official` and not edited. To edit an official
    table, first keep its `snapshot()` in `original`: updates then go there instead.
    """

    EDITABLE = ("name", "dice", "summary", "description", "column_labels")

    collection = models.ForeignKey(
        OracleCollection,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="tables",
        verbose_name=_("collection"),
    )
    # The id of the move, ability or truth option that prints this table, if one does.
    printed_in = models.CharField(_("printed in"), max_length=255, blank=True)
    dice = models.CharField(_("dice"), max_length=32, default="1d100")
    summary = models.TextField(_("summary"), blank=True)
    description = models.TextField(_("description"), blank=True)
    column_labels = models.JSONField(_("column labels"), default=dict, blank=True)
    match_text = models.TextField(_("on a match"), blank=True)
    # {"min": 1, "max": 2}, or {} for a table that is rolled once.
    recommended_rolls = models.JSONField(_("recommended rolls"), default=dict, blank=True)
    tags = models.JSONField(_("tags"), default=dict, blank=True)

    official = models.BooleanField(_("came with its pack"), default=False, editable=False)
    original = models.JSONField(_("as its pack has it"), null=True, editable=False)
    made_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, editable=False, related_name="+"
    )

    class Meta(Printed.Meta):
        verbose_name = _("oracle table")
        verbose_name_plural = _("oracle tables")

    def snapshot(self, rows: Iterable["OracleRow"]) -> dict[str, Any]:
        """All that an editor can change about this table with these rows, as JSON."""
        return {
            **{name: getattr(self, name) for name in self.EDITABLE},
            "collection": self.collection.key if self.collection else None,
            "rows": [{name: getattr(row, name) for name in row.EDITABLE} for row in rows],
        }


class OracleRow(models.Model):
    EDITABLE = ("low", "high", "text", "text2", "text3", "oracle_rolls", "template")

    table = models.ForeignKey(
        OracleTable, models.CASCADE, related_name="rows", verbose_name=_("table")
    )
    position = models.PositiveIntegerField(_("position"), default=0)
    # A row with no range is shown and never rolled.
    low = models.IntegerField(_("from"), null=True, blank=True)
    high = models.IntegerField(_("to"), null=True, blank=True)
    text = models.TextField(_("result"), blank=True)
    text2 = models.TextField(_("second column"), blank=True)
    text3 = models.TextField(_("third column"), blank=True)
    # [{"oracle", "dice", "auto", "duplicates", "number_of_rolls"}]; no oracle means this table.
    oracle_rolls = models.JSONField(_("further rolls"), default=list, blank=True)
    # {"text": "{{text>id}} of the {{text>id}}"}: what a column says once it is rolled.
    template = models.JSONField(_("template"), default=dict, blank=True)

    class Meta:
        ordering = ["position", "pk"]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(low=None, high=None)
                | models.Q(low__isnull=False, high__isnull=False, low__lte=models.F("high")),
                name="row_range_runs_upwards",
                violation_error_message=_("Give both ends of the range, lowest first, or neither."),
            ),
        ]
        verbose_name = _("row")
        verbose_name_plural = _("rows")

    def __str__(self) -> str:
        return self.text

    @property
    def span(self) -> str:
        if self.low is None:
            return ""
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


class TableVersion(models.Model):
    """A table as one save left it."""

    table = models.ForeignKey(OracleTable, models.CASCADE, related_name="versions")
    number = models.PositiveIntegerField()
    saved = models.DateTimeField(default=timezone.now)
    # A name and not an account, because a version may outlive it or move to another site.
    author = models.CharField(max_length=255)
    note = models.CharField(max_length=255, blank=True)
    snapshot = models.JSONField()

    class Meta:
        ordering = ["-number"]
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["table", "number"], name="version_numbered_once"),
        ]

    def __str__(self) -> str:
        return f"{self.table} ({self.number})"
