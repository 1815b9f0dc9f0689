"""The released names in `forge.prepared` answer just as the ORM does."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.db.models import Q

from campaigns.models import Entry, Member
from campaigns.moves.models import Roll
from forge.prepared import prefetch, prepared


def described(campaign_id, kinds, speaker, with_undone):
    entries = Entry.objects.filter(Q(kind__in=kinds) | Q(speaker=speaker), campaign=campaign_id)
    entries = entries.select_related("user", "roll").defer("relied_on")
    return entries if with_undone else entries.filter(undone=False)


def contents(entry):
    roll = getattr(entry, "roll", None)
    return entry.created, entry.changes, entry.undone, entry.user.date_joined, roll and roll.boosts


@pytest.fixture
def kira(table):
    kira = table.character(momentum=7)
    table.burn_momentum(table.roll(kira, "wits", die=2, challenge=(5, 9)))
    table.roll(kira, "iron", die=1, challenge=(8, 9))
    table.do(kira, "journal:write-as", text="We wait.")
    table.undo(kira)
    return kira


def test_it_gives_each_caller_the_rows_that_the_orm_would(kira):
    run, ours = prepared(described), kira.campaign_id
    asked = [
        (ours, ["roll"], "Nobody", True),
        (ours, ["passage"], "Nobody", True),
        (ours, ["passage"], "Nobody", False),
        (ours, {"roll", "passage"}, "", True),
        (ours, [], "Kira", True),
        (ours, [], "Kira' OR '%s' = '%s", True),
        (ours + 1, ["roll"], "Kira", True),
        (10**18 - 1, ["roll"], "Kira", True),
    ]

    answers = [list(map(contents, run(*arguments))) for arguments in asked]

    assert answers == [list(map(contents, described(*arguments))) for arguments in asked]
    assert [len(answer) for answer in answers] == [2, 1, 0, 3, 4, 0, 0, 0]


def test_the_rows_are_read_every_time(table):
    @prepared
    def roles(campaign_id):
        return Member.objects.filter(campaign=campaign_id).values_list("role", flat=True)

    before = roles(table.campaign.pk)
    table.member(Member.Role.GUIDE)

    assert (before, roles(table.campaign.pk)) == (["owner"], ["owner", "guide"])


def test_asking_for_none_of_them_costs_no_query(db, django_assert_num_queries):
    with django_assert_num_queries(0):
        assert prepared(lambda ids: Entry.objects.filter(pk__in=ids))([]) == []


@pytest.mark.parametrize(
    ("describe", "argument"),
    [
        (lambda number: Entry.objects.filter(revision=number + 1), 1),
        (lambda words: Entry.objects.filter(text__contains=words), "wait"),
    ],
)
def test_an_argument_that_is_changed_on_its_way_still_works(kira, describe, argument):
    assert prepared(describe)(argument) == list(describe(argument)) != []


def test_each_thread_asks_on_its_own_connection(transactional_db, table):
    run = prepared(lambda pk: Member.objects.filter(campaign=pk).values_list("role", flat=True))

    def ask(campaign_id):
        try:
            return run(campaign_id)
        finally:
            connection.close()

    assert run(table.campaign.pk) == ["owner"]
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(ask, [table.campaign.pk, 0] * 10)) == [["owner"], []] * 10


def test_prefetching_reads_each_relation_once(kira, django_assert_num_queries):
    rolls = list(Roll.objects.all())

    with django_assert_num_queries(2):
        prefetch(rolls, "revisions", "marks")
        prefetch(rolls, "revisions")
        causes = [[revision.cause for revision in roll.revisions.all()] for roll in rolls]
        marks = [[mark.roll for mark in roll.marks.all()] for roll in rolls]

    assert (causes, marks) == ([["rolled", "burned"], ["rolled"]], [[], [rolls[1]]])
    assert rolls[0].revisions.filter(cause="burned").count() == 1
