import re

import pytest

from campaigns.models import Entry


def counts(page, label, out_of=600):
    """A row of a table: strong hits, weak hits, misses, matches, and the two kinds of match."""
    for row in re.findall(rf'<th scope="row">\s*{re.escape(label)}</th>(.*?)</tr>', page):
        if found := re.findall(rf"(\d+)/{out_of}\b", row):
            return [int(count) for count in found]
    return None


@pytest.mark.parametrize(
    ("query", "bonus", "ways"),
    [
        ({}, "+0", [55, 190, 355]),
        ({}, "+1", [91, 238, 271]),
        ({}, "+2", [139, 262, 199]),
        ({}, "+3", [199, 262, 139]),
        ({}, "+4", [271, 238, 91]),
        ({}, "+5", [336, 208, 56]),
        ({}, "+9", [486, 108, 6]),
        ({"momentum": -3}, "+2", [124, 232, 244]),
        ({"momentum": 7}, "+2", [139, 262, 199]),
        ({"momentum": 7, "burn": "on"}, "+2", [229, 282, 89]),
    ],
)
def test_the_odds_page_gives_the_exact_chances_to_anyone(db, client, query, bonus, ways):
    row = counts(client.get("/odds/", query).text, bonus)
    assert row[:3] == ways
    assert row[3] == row[4] + row[5] == 60


def test_the_odds_page_gives_the_chances_of_progress(db, client):
    page = client.get("/odds/").text
    assert counts(page, "0", 100) == [0, 0, 100, 10, 0, 10]
    assert counts(page, "6", 100) == [25, 50, 25, 10, 5, 5]
    assert counts(page, "10", 100) == [81, 18, 1, 10, 9, 1]


def test_a_trial_with_a_seed_repeats_lands_near_the_odds_and_logs_nothing(db, client):
    def trial(seed):
        page = client.get("/odds/", {"trial": 1, "rolls": 10_000, "seed": seed}).text
        return counts(page, "+2 rolled", 10_000)

    came_up = trial("ember")
    assert came_up == trial("ember") != trial("iron")
    assert sum(came_up[:3]) == 10_000
    assert came_up[:4] == pytest.approx([2317, 4367, 3317, 1000], abs=200)
    assert not Entry.objects.exists()


@pytest.mark.parametrize(
    "query", [{"rolls": 10_001}, {"rolls": 0}, {"momentum": 11}, {"seed": "\0"}]
)
def test_bad_input_is_named(db, client, query):
    response = client.get("/odds/", {"trial": 1, **query})
    assert (response.status_code, "field__error" in response.text) == (400, True)


def test_a_campaign_sees_the_odds_in_its_own_words(table, journal, kira):
    table.house_rules(vocabulary="yes_no")
    table.roll(kira, "wits")
    for name in ("odds", "luck"):
        page = journal.read(kira, name)
        assert ("Strong Yes" in page, "Strong hit" in page) == (True, False)
