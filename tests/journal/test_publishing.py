import pytest

from forge.rules.refusal import Refusal
from tests.journal.conftest import text_of


@pytest.fixture
def publish(table, journal):
    def publish(number, detail="rolls"):
        session = table.campaign.sessions.get(number=number)
        table.post(table.owner, "journal:publish", session, detail=detail)
        return journal.get(table.owner, "log", details=number).context["screen"].details["link"]

    return publish


def test_a_link_shows_its_one_session_to_anyone(table, journal, kira, publish, client):
    journal.write(kira, "For everyone.")
    journal.write(kira, "For me.", private="1")
    journal.write(table.ally(), "From Tomas.")
    table.post(kira, "journal:write", text="From the crew page.")
    journal.next_session(kira)
    journal.write(kira, "Not yet.")

    link = publish(1)
    page = text_of(client.get(link))
    assert "For everyone." in page
    for kept_back in ("For me.", "Not yet.", "<form", "/campaigns/", table.owner.username):
        assert kept_back not in page
    assert "For me." not in text_of(table.client(kira).get(link))


def test_a_revoked_link_stays_dead_when_the_session_is_published_again(
    table, journal, kira, publish, client
):
    session = journal.next_session(kira)
    old = publish(1)
    table.post(kira, "journal:revoke", session)
    assert client.get(old).status_code == 404

    new = publish(1)
    assert (client.get(old).status_code, client.get(new).status_code) == (404, 200)


def test_a_link_keeps_its_address_when_its_detail_changes(table, kira, publish, client):
    table.roll(kira, "wits")
    link = publish(1)
    assert "data-roll" in text_of(client.get(link))
    assert publish(1, "story") == link
    assert "data-roll" not in text_of(client.get(link))


def test_an_altered_link_is_not_found(journal, kira, publish, client):
    journal.next_session(kira)
    link = publish(1)
    for wrong in (link.replace("/read/", "/read/1"), f"{link[:-3]}/", "/read/%00é/"):
        assert client.get(wrong).status_code == 404


def test_only_the_owner_publishes_revokes_or_sees_the_link(table, journal, kira, publish):
    session, tomas = journal.next_session(kira), table.ally()
    publish(1)
    for name in ("publish", "revoke"):
        with pytest.raises(Refusal, match="owner"):
            table.post(tomas, f"journal:{name}", session, detail="story")
    assert "/read/" in journal.read(kira, "log", details=1)
    assert "/read/" not in journal.read(tomas, "log", details=1)


def test_a_link_that_only_this_computer_can_open_says_so(table, journal, kira, publish, settings):
    journal.write(kira, "For everyone.")
    publish(1)

    for site, warns in [("http://127.0.0.1:8000", True), ("https://forge.example", False)]:
        settings.PUBLIC_URL = site
        assert ("Only this computer" in journal.read(kira, "log", details=1)) == warns
