from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.transfer import past_log
from campaigns.transfer.drafts import drafting
from campaigns.transfer.past_log import PastSession, Prose


def store(owner, count):
    """Returns the campaign, and the queries that its sessions took."""
    sessions = [PastSession(f"Day {n}", None, [Prose(f"Dawn {n}")]) for n in range(1, count + 1)]
    with drafting(owner) as drafts:
        draft = drafts.begin("Thaw")
        with CaptureQueriesContext(connection) as queries:
            past_log.store(draft, sessions)
    return draft.campaign, len(queries)


def test_short_sessions_share_a_transaction(importer):
    assert store(importer, 10)[1] == store(importer, 1)[1]


def test_each_session_begins_at_its_own_opening_wherever_a_step_ends(importer, monkeypatch):
    monkeypatch.setattr(past_log, "ENTRIES_A_STEP", 3)

    campaign, _queries = store(importer, 4)

    texts = dict(campaign.entries.values_list("revision", "text"))
    assert [(s.title, texts[s.begins], texts[s.begins + 1]) for s in campaign.sessions.all()] == [
        (f"Day {n}", f"Session {n} begins.", f"Dawn {n}") for n in range(1, 5)
    ]
