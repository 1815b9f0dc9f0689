"""Makes a campaign long by copying its story, in SQL: playing 100,000 entries takes minutes."""

from datetime import timedelta

from django.db import connection
from django.db.models import CharField, F, Max, Min, Model
from django.db.models.functions import Cast

from benchmarks.report import require
from campaigns.models import Campaign, Entry, Session
from campaigns.moves.models import (
    FailureMark,
    Lesson,
    MoveMade,
    OracleRoll,
    OutcomeTaken,
    Roll,
    RollRevision,
)

# The rows that grow with play, each with its way to the campaign.
STORY: dict[type[Model], str] = {
    Session: "campaign",
    Entry: "campaign",
    MoveMade: "entry__campaign",
    OutcomeTaken: "character__campaign",
    Roll: "entry__campaign",
    RollRevision: "roll__entry__campaign",
    FailureMark: "character__campaign",
    Lesson: "character__campaign",
    OracleRoll: "entry__campaign",
}


def repeat_story(campaign: Campaign, times: int) -> None:
    """For the newest campaign only, since the copies take the ids that follow its own."""
    ids = {model: found for model in STORY if (found := _ids(model, campaign))}
    entries, sessions = campaign.revision, campaign.sessions.count()
    steps: dict[type[Model], dict[str, int]] = {
        Entry: {"revision": entries, "position": entries},
        Session: {"begins": entries, "number": sessions},
    }
    rolls = Roll.objects.filter(entry__campaign=campaign)
    current = list(rolls.filter(current=True).values_list("pk", flat=True))
    rolls.update(current=False)
    # Thousands of entries from this minute would set off the limit on a member's pace.
    campaign.entries.update(created=F("created") - timedelta(days=1))

    for model in ids:
        _copy(model, ids, steps.get(model, {}), times)

    last_copy = (times - 1) * len(ids[Roll])
    rolls.filter(pk__in=[pk + last_copy for pk in current]).update(current=True)
    campaign.sessions.filter(number__lt=sessions * times).update(ended=True)
    # What is played in a browser has a token, and every action searches them.
    campaign.entries.update(token=Cast("pk", CharField()))
    campaign.revision *= times
    campaign.save(update_fields=["revision"])
    require(campaign.entries.count() == campaign.revision, "The copied log has a gap.")


def _ids(model: type[Model], campaign: Campaign) -> range:
    rows = model._default_manager.filter(**{STORY[model]: campaign})
    ends = rows.aggregate(first=Min("pk"), last=Max("pk"))
    return range(ends["first"], ends["last"] + 1) if ends["first"] else range(0)


def _copy(
    model: type[Model], ids: dict[type[Model], range], steps: dict[str, int], times: int
) -> None:
    """Each copy's ids, links and `steps` are one story further on than the last one's."""
    quote = connection.ops.quote_name
    columns, values = [], []
    for field in model._meta.concrete_fields:
        target = model if field.primary_key else field.related_model
        step = len(ids[target]) if target in ids else steps.get(field.name)
        columns.append(column := quote(str(field.column)))
        values.append(f"{column} + {step} * %(copy)s" if step else column)
    table, own = quote(model._meta.db_table), ids[model]
    statement = (
        f"INSERT INTO {table} ({', '.join(columns)}) SELECT {', '.join(values)} "
        f"FROM {table} WHERE id BETWEEN {own[0]} AND {own[-1]}"
    )
    with connection.cursor() as cursor:
        for copy in range(1, times):
            cursor.execute(statement, {"copy": copy})
