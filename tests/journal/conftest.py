import pytest

from campaigns.models import Entry

AWKWARD = "Zoë 星の船 🚀 <script>alert(1)</script> =1+1"


class Journal:
    """Writes and reads a table's log through its views."""

    def __init__(self, table):
        self.table = table

    def write(self, character, text, **data):
        self.table.do(character, "journal:write-as", text=text, **data)
        return self.table.watch(self.table.campaign.entries.last())

    def insert(self, who, side, entry, text):
        self.table.post(who, f"journal:insert-{side}", entry, text=text)
        return self.table.campaign.entries.last()

    def edit(self, who, passage, **edits):
        shown = {"text": passage.text, "private": passage.is_private}
        began = {f"initial-{name}": value for name, value in shown.items()}
        self.table.post(who, "journal:edit", passage, **(began | shown | edits))

    def next_session(self, who):
        self.table.post(who, "journal:begin-session")
        return self.table.campaign.sessions.last()

    def get(self, who, name, *ids, **query):
        return self.table.client(who).get(self.table.url(f"journal:{name}", *ids), query)

    def read(self, who, name, *ids, **query):
        return text_of(self.get(who, name, *ids, **query))

    def found(self, who, **query):
        return self.get(who, "log", **query).context["screen"].page.entries

    def passages(self, who, **query):
        return [e.text for e in self.found(who, **query) if e.kind == Entry.Kind.PASSAGE]

    def catch_up(self, character, since):
        """What the character's play screen is sent, if it has seen this revision."""
        headers = {"Forge-Revision": str(since), "HX-Current-URL": character.get_absolute_url()}
        url = self.table.url("campaigns:poll")
        return self.table.client(character).get(url, headers=headers).text

    def pad(self, count):
        """Add passages far faster than they could be written."""
        campaign = self.table.campaign
        revisions = range(campaign.revision + 1, campaign.revision + count + 1)
        Entry.objects.bulk_create(
            Entry(campaign=campaign, revision=n, position=n, kind="passage", text=f"Line {n}.")
            for n in revisions
        )
        self.table.house_rules(revision=revisions[-1])


def text_of(response):
    assert response.status_code == 200
    return response.getvalue().decode()


@pytest.fixture
def journal(table):
    return Journal(table)


@pytest.fixture
def kira(table):
    return table.character()
