"""Whatever is done to a file, it is refused with nothing left behind, or it imports and works."""

from contextlib import suppress

import pytest
from django.db import transaction
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from campaigns.models import Campaign
from campaigns.transfer.stargazer.prose import as_markdown
from forge.library.markdown import plain
from forge.rules.refusal import Refusal
from tests.transfer import stargazer
from tests.transfer.files import KEPT, REMOVED, changed, exported, imported, paths, read_every_page

ODD_VALUES = [
    REMOVED,
    None,
    True,
    False,
    0,
    1,
    2,
    3,
    -1,
    41,
    30_000,
    2**63,
    0.5,
    "",
    "1",
    "x",
    "\ud800",
]
VALUES = st.sampled_from([*ODD_VALUES, [], [0], ["x"], [{}], {}, {"x": None}]) | st.text(
    max_size=300
)


def seeded(examples):
    checks = list(HealthCheck)
    return settings(
        max_examples=examples, derandomize=True, deadline=None, suppress_health_check=checks
    )


def is_refused_or_works(data, client, importer):
    """Returns whether it came in."""
    with transaction.atomic():
        try:
            campaign = imported(data, importer).campaign
        except Refusal:
            assert not Campaign.objects.exists()
            return False
        assert all(read_every_page(client, campaign))
        file = exported(campaign.pk)
        assert exported(imported(file, importer).campaign.pk) == file
        transaction.set_rollback(True)
    return True


@pytest.mark.slow
@seeded(60)
@given(data=st.data(), value=VALUES)
def test_any_one_value_changed_in_a_forge_export(document, client, importer, data, value):
    label = data.draw(st.sampled_from(list(document["tables"])))
    path = data.draw(st.sampled_from(list(paths(document["tables"][label], ("tables", label)))))

    is_refused_or_works(changed(document, path, value), client, importer)


@pytest.mark.slow
@seeded(25)
@given(path=st.sampled_from(list(paths([stargazer.campaign()]))[1:]), value=VALUES)
def test_any_one_value_changed_in_a_stargazer_export(starforged, client, importer, path, value):
    assert is_refused_or_works(changed([stargazer.campaign()], path, value), client, importer)


@pytest.mark.slow
@seeded(100)
@given(at=st.integers(0, 30_000), cut=st.integers(0, 9), noise=st.binary(max_size=4))
def test_any_bytes_changed(document, importer, at, cut, noise):
    whole = (KEPT / "campaign-1.json").read_bytes()

    with transaction.atomic():
        made = []
        with suppress(Refusal):
            made.append(imported(whole[:at] + noise + whole[at + cut :], importer).campaign)
        assert list(Campaign.objects.all()) == made
        transaction.set_rollback(True)


MARKUP = [
    "<div>",
    "</div>",
    "<ol start='x'>",
    "<ol start='²'>",
    "<li>",
    "<table>",
    "<tr>",
    "<td colspan='²'>",
]
MARKUP += ["<h9>", "<pre>", "<a href>", "<![x", "<!--", "&#0;", "&#xD800;", "<br>", "<", "x"]


@pytest.mark.slow
@seeded(300)
@given(st.lists(st.sampled_from(MARKUP), max_size=12))
def test_any_markup_in_a_journal_keeps_the_words_before_it(parts):
    text = as_markdown("Once " + "".join(parts))

    assert plain(text).startswith("Once")
    assert b"\0" not in text.encode()
