"""Erasing campaigns that nobody can see: deleted ones, and imports that never finished."""

import logging
from datetime import timedelta
from typing import Any

from django.db import DatabaseError
from django.db.models import CASCADE, ForeignObjectRel, Model, QuerySet
from django.utils import timezone

from campaigns.actions.long_writes import ROWS_AT_A_TIME, LongWrite
from campaigns.models import Campaign, PackInUse, Unfinished
from forge.library.models import Pack

logger = logging.getLogger(__name__)

# An import that has written nothing for this long was killed.
GIVEN_UP_AFTER = timedelta(minutes=10)


def erase_unfinished(**__: Any) -> None:
    """It may be stopped at any point, or run twice at once. The next call does what is left."""
    try:
        killed = Unfinished.objects.filter(last_written__lt=timezone.now() - GIVEN_UP_AFTER)
        if killed.exists():
            killed.update(last_written=None)
        unwanted = Unfinished.objects.filter(last_written=None)
        for campaign_id in list(unwanted.values_list("campaign", flat=True)):
            _erase_campaign(campaign_id)
    except DatabaseError as error:
        logger.warning("A deleted or unfinished campaign will be erased later. %s", error)


def _erase_campaign(campaign_id: int) -> None:
    work = LongWrite()
    own = PackInUse.objects.filter(campaign=campaign_id, pack__kind=Pack.Kind.PRIVATE)
    packs = list(own.values_list("pack", flat=True))
    # These two go last, since they are how the next call finds what is left.
    _erase_dependents(work, Campaign, [campaign_id], (Unfinished, PackInUse))
    _erase_dependents(work, Pack, packs, ())
    with work.step():
        Campaign.objects.filter(pk=campaign_id).delete()
        Pack.objects.filter(pk__in=packs).delete()


def _erase_dependents(
    work: LongWrite, model: type[Model], ids: list[int], spared: tuple[type[Model], ...]
) -> None:
    """From the leaves inwards, so that no delete has much to cascade to."""
    spared = (*spared, model)
    for relation in model._meta.get_fields(include_hidden=True):
        if isinstance(relation, ForeignObjectRel) and relation.on_delete is CASCADE:
            dependent = relation.field.model
            if dependent not in spared:
                rows = dependent._base_manager.filter(**{f"{relation.field.name}__in": ids})
                _erase(work, rows, spared)


def _erase(work: LongWrite, rows: QuerySet[Any], spared: tuple[type[Model], ...]) -> None:
    while ids := list(rows.order_by().values_list("pk", flat=True)[:ROWS_AT_A_TIME]):
        _erase_dependents(work, rows.model, ids, spared)
        with work.step():
            rows.model._base_manager.filter(pk__in=ids).only("pk").delete()
