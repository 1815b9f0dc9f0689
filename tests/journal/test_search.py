import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.models import Member
from tests.accounts.factories import UserFactory


def test_search_finds_every_word_in_any_case_and_any_script(journal, kira):
    journal.write(kira, "ÉLAN reached the 星の船 at 100%.")
    journal.write(kira, "Élan waited.")
    assert len(journal.passages(kira, q="élan")) == 2
    for words in ("élan REACHED", "星の", "%"):
        assert journal.passages(kira, q=words) == ["ÉLAN reached the 星の船 at 100%."]
    assert journal.passages(kira, q="é(") == []


def test_search_forgives_accents_and_apostrophes_and_takes_phrases(journal, kira):
    curly, straight = "Zoë didn’t see the *iron* [[Vow]].", "Zoe didn't vow iron, Søren."
    apart, foreign = "Rene\u0301e took the Straße—twice.", "ΟΔΌΣ [a^b] \\ 한글"
    for text in (curly, straight, apart, foreign):
        journal.write(kira, text)
    found = {
        ("didn't", "didn’t", "Zoe", "ZOË", "iron vow", '"zoe didn'): [curly, straight],
        ('"iron vow"', "“the iron vow”", 'zoe "see the"', "*"): [curly],
        ("soren", '"vow iron"'): [straight],
        ("renee", "Renée", "strasse-twice", "STRAßE"): [apart],
        ("οδος", "[a^b]", "\\", "한글"): [foreign],
        ('"zoe see"', "z.e"): [],
    }
    for queries, passages in found.items():
        for q in queries:
            assert (q, journal.passages(kira, q=q)) == (q, passages)


def test_search_covers_the_notebook_and_the_world_but_no_secret(table, journal, kira):
    tomas, campaign = table.ally(), table.campaign
    guide = table.member(Member.Role.GUIDE)
    campaign.pages.create(name="Letter", text="Dear Zoë, come home.")
    campaign.pages.create(name="Diary", text="Zoë lied.", audience="writer", user=kira.player)
    campaign.pages.create(name="Plot", text="Zoë dies.", audience="guides")
    campaign.subjects.create(kind="person", name="Ode").details.create(key="goal", text="Find Zoë")
    campaign.subjects.create(kind="person", name="Zoë’s twin", hidden=True)
    campaign.subjects.create(kind="person", name="Nobody")
    campaign.sectors.create(name="Reach", region="terminus", trouble="Zoë")
    campaign.truths.create(key="iron", name="Iron", text="Vows.", notes="Ask Zoë.")

    def names(who):
        return {one.name for one in journal.get(who, "log", q="zoe").context["screen"].notes_found}

    assert names(tomas) == {"Letter", "Ode", "Reach", "Iron"}
    assert names(kira) - names(tomas) == {"Diary"}
    assert names(guide) - names(tomas) == {"Plot", "Zoë’s twin"}
    assert "Dear Zoë, come home." in journal.read(tomas, "log", q='"dear zoe"')


def test_the_log_is_filtered_by_character_move_result_and_twist(starforged, table, journal, kira):
    tomas = table.ally()
    table.dice.will_roll(72, 52)
    danger = table.roll(kira, "wits", move="adventure/face_danger", die=1, challenge=(9, 9))
    plain = table.roll(tomas, "wits", die=6, challenge=(1, 2))
    assert journal.found(kira, character=tomas.pk) == [plain.entry]
    assert journal.found(kira, move="Face Danger") == [danger.entry]
    assert journal.found(kira, result="strong_hit") == [plain.entry]
    assert journal.found(kira, q="raid") == [danger.entry]
    assert journal.found(kira, character=tomas.pk, result="miss") == []


def test_search_finds_a_lessons_reflection(table, journal):
    kira = table.character(failure_ticks=24)
    lesson = table.learn(kira, challenge=(1, 2), reflection="I never listen.")
    assert journal.found(kira, q="listen") == [lesson.roll.entry]


def test_pages_cover_the_log_with_no_gap_or_overlap(journal, kira):
    journal.pad(250)
    seen, query = [], {}
    while query is not None:
        page = journal.get(kira, "log", **query).context["screen"].page
        seen = [entry.revision for entry in page.entries] + seen
        query = {"until": page.earlier} if page.earlier else None
    assert seen == list(range(1, 251))
    assert journal.found(kira, start=page.later)[0].revision == 51


@pytest.mark.slow
def test_a_log_page_takes_as_many_queries_with_200_entries_as_with_20000(table, journal, kira):
    def queries():
        for _ in range(5):
            table.roll(kira, "wits", die=1, challenge=(8, 9))
        with CaptureQueriesContext(connection) as made:
            journal.read(kira, "log")
        return len(made)

    journal.pad(195)
    few = queries()
    journal.pad(19_795)
    assert (queries(), table.campaign.entries.count()) == (few, 20_000)


@pytest.mark.parametrize(
    "query",
    [{"q": "\0"}, {"q": "x" * 201}, {"session": "9" * 30}, {"start": "nan"}, {"move": "\0"}],
)
def test_a_bad_search_says_what_is_wrong(journal, kira, query):
    page = journal.read(kira, "log", edit="9" * 30, details="x", **query)
    assert "field__error" in page or "no such page" in page


@pytest.mark.parametrize(
    "name", ["log", "print", "markdown", "html", "csv", "luck", "odds", "sheet"]
)
def test_an_outsider_finds_nothing(journal, kira, name):
    ids = [kira] if name == "sheet" else []
    assert journal.get(kira, name, *ids).status_code == 200
    assert journal.get(UserFactory(), name, *ids).status_code == 404
