import pytest

from campaigns.ledger import actions
from campaigns.ledger.models import Ledger, Line
from campaigns.models import Member
from forge.rules.isles import SUNDERED_ISLES
from forge.rules.refusal import Refusal
from tests.transfer.files import exported, imported

pytestmark = pytest.mark.slow


@pytest.fixture
def kira(table):
    table.play(SUNDERED_ISLES)
    return table.character()


def add(table, who, name="Silks", value=3):
    table.post(who, "ledger:add-line", name=name, value=value)
    return Line.objects.last()


def kept(campaign):
    ledger = Ledger(campaign)
    return [(line.name, line.value) for line in ledger.lines], ledger.total, ledger.upkeep


def test_allies_steps_add_up_and_each_undoes_their_own(table, kira):
    tomas = table.ally()
    silks, rum = add(table, kira), add(table, tomas, "Rum", 1)
    table.post(kira, "ledger:step-line", silks, by=1)
    table.post(tomas, "ledger:step-line", silks, by=1)
    table.post(kira, "ledger:step-upkeep", by=2)
    table.post(tomas, "ledger:remove-line", rum)
    assert kept(table.campaign) == ([("Silks", 5)], 5, 2)

    table.undo(kira)
    table.undo(tomas)
    assert kept(table.campaign) == ([("Silks", 5), ("Rum", 1)], 6, 0)

    table.post(kira, "ledger:step-line", rum, by=-2)
    assert kept(table.campaign)[1] == 5


@pytest.mark.one_database
def test_upkeep_is_paid_in_full_or_not_at_all(table, kira):
    silks = add(table, kira)
    with pytest.raises(Refusal, match="no upkeep"):
        table.post(kira, "ledger:pay-upkeep", silks)

    table.post(kira, "ledger:step-upkeep", by=2)
    table.post(kira, "ledger:pay-upkeep", silks)
    with pytest.raises(Refusal, match="is worth 1, and the upkeep is 2"):
        table.post(kira, "ledger:pay-upkeep", silks)

    assert kept(table.campaign) == ([("Silks", 1)], 1, 2)


@pytest.mark.one_database
def test_an_edit_keeps_an_allys_step_and_never_overwrites_it_unseen(table, kira):
    silks = add(table, kira)
    table.post(table.ally(), "ledger:step-line", silks, by=1)
    seen = {"initial-name": "Silks", "initial-value": 3}

    table.post(kira, "ledger:edit-line", silks, name="Wet silks", value=3, **seen)
    with pytest.raises(Refusal, match="changed while you were editing"):
        table.post(kira, "ledger:edit-line", silks, name="Silks", value=9, **seen)

    assert kept(table.campaign)[0] == [("Wet silks", 4)]


@pytest.mark.one_database
def test_what_cannot_be_kept_is_refused_with_its_reason(table, kira, monkeypatch):
    for name, value in (("", 1), ("Rum", -1), ("Rum", 10_000), ("Rum", "lots"), ("R" * 101, 1)):
        with pytest.raises(Refusal, match=r"^(Value|Cargo, coin or treasure): "):
            add(table, kira, name, value)
    monkeypatch.setattr(actions, "MOST_LINES", 1)
    add(table, kira)
    with pytest.raises(Refusal, match="1 lines at most"):
        add(table, kira)


@pytest.mark.one_database
def test_a_spectator_reads_it_and_has_no_buttons(table, kira):
    add(table, kira)
    client = table.client(table.member(Member.Role.SPECTATOR))

    page = client.get(table.url("play:campaign"), {"open": "ledger"}).text

    assert "Silks" in page
    assert "/ledger/" not in page


@pytest.mark.one_database
def test_an_allys_page_hears_of_a_change(table, kira):
    tomas = table.ally()
    add(table, kira)
    headers = {
        "HX-Request": "true",
        "HX-Current-URL": tomas.get_absolute_url(),
        "Forge-Revision": str(table.campaign.revision - 1),
    }

    news = table.client(tomas).get(table.url("campaigns:poll"), headers=headers)

    assert 'data-total="3"' in news.text


def test_it_is_printed_and_exported(table, isles, kira):
    add(table, kira, "<b>*Rum*</b>", 4)
    table.post(kira, "ledger:step-upkeep", by=1)
    client = table.client(kira)

    def book(name, **query):
        return client.get(table.url(name), query).getvalue().decode()

    row = "<dt>&lt;b&gt;*Rum*&lt;/b&gt;</dt><dd>4</dd>"
    assert row in client.get(table.url("journal:sheet", kira)).text
    assert row in book("journal:print", ledger="on")
    assert row not in book("journal:print")
    markdown = book("journal:markdown", ledger="on")
    assert "- **Total:** 4\n- **The ship’s upkeep:** 1" in markdown
    assert "<b>*Rum*" not in markdown

    copy = imported(exported(table.campaign.pk), table.owner).campaign
    assert kept(copy) == ([("<b>*Rum*</b>", 4)], 4, 1)


@pytest.mark.one_database
def test_starforged_keeps_none(table):
    kira = table.character()

    assert "Ledger" not in table.page(kira, open="ledger")
    with pytest.raises(Refusal, match="keeps no ledger"):
        add(table, kira)
    with pytest.raises(Refusal, match="keeps no ledger"):
        table.post(kira, "ledger:step-upkeep", by=1)
