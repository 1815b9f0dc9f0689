"""An entry that a migration failed to rewrite stops undo, and breaks nothing else."""

import pytest

from campaigns.models import Member
from campaigns.world.actions.secrets import hide
from campaigns.world.models import Subject
from campaigns.write_path.act import perform
from forge.rules.refusal import Refusal
from tests.campaigns.test_log_migrations import change, old_entry
from tests.transfer.files import exported, imported, read_every_page

pytestmark = pytest.mark.slow

CHARACTER = "characters.character"
# What an entry about a character changed and relied on, and what the refusal names.
FAULTS = {
    "model": lambda pk: ([change({"a": 1}, {"a": 2}, "world.moon")], [], "world.moon"),
    "app": lambda pk: ([change(None, {"a": 2}, "ships.ship")], [], "ships.ship"),
    "column": lambda pk: ([change({"hp": 1}, {"hp": 2}, CHARACTER, pk)], [], f"{CHARACTER}.hp"),
    "deleted row": lambda pk: (
        [change({"card_id": 1}, None, "characters.heldasset")],
        [],
        "characters.heldasset.card_id",
    ),
    "reliance": lambda pk: ([], [[CHARACTER, pk, "hp"]], f"{CHARACTER}.hp"),
}


@pytest.fixture
def kira(table):
    return table.character(momentum=2)


@pytest.fixture(params=FAULTS)
def fault(request, kira):
    return FAULTS[request.param](kira.pk)


def test_its_undo_is_refused_by_name(table, fault):
    changes, relied_on, name = fault
    entry = table.watch(old_entry(table, changes, relied_on))

    with pytest.raises(Refusal, match=f"another version of Forge.*{name}"):
        table.undo(table.owner)

    assert not entry.undone


def test_an_earlier_undo_is_refused_since_it_may_have_been_built_on(table, fault):
    tomas = table.ally()
    table.roll(tomas, "wits")
    old_entry(table, *fault[:2])

    with pytest.raises(Refusal, match="another version of Forge"):
        table.undo(tomas)


def test_a_value_of_another_type_is_refused(table, kira):
    old_entry(table, [change({"momentum": "high"}, {"momentum": 2}, CHARACTER, kira.pk)])

    with pytest.raises(Refusal, match="a value that no longer fits"):
        table.undo(table.owner)

    assert kira.momentum == 2


def test_play_goes_on_and_pages_polls_the_book_and_exports_open(table, kira, fault):
    old_entry(table, *fault[:2])
    table.roll(kira, "wits")
    table.undo(kira)
    client = table.client(kira)
    headers = {"Forge-Revision": "0", "HX-Current-URL": kira.get_absolute_url()}

    assert client.get(table.url("campaigns:poll"), headers=headers).status_code == 200
    assert all(read_every_page(client, table.campaign))
    assert imported(exported(table.campaign.pk), table.owner).campaign.entries.count() == 3


def test_a_guide_can_still_hide_something(table, fault):
    old_entry(table, *fault[:2])
    haven = Subject.objects.create(campaign=table.campaign, kind="settlement", name="Haven")

    perform(table.campaign.pk, table.member(Member.Role.GUIDE), lambda act: hide(act, haven))

    assert Subject.objects.get().hidden
