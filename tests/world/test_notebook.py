import pytest

from campaigns.actions.account_deletion import erase_traces
from campaigns.characters.actions.lives import edit_character
from campaigns.models import Entry
from campaigns.notebook.models import Page
from campaigns.world import mentions
from campaigns.world.links import render_prose
from campaigns.world.models import SettledTruth, Subject
from campaigns.write_path.act import perform
from tests.transfer.files import exported


def add_page(table, who, name="Gear", **data):
    table.post(who, "notebook:add-page", name=name, **data)
    return Page.objects.last()


def panel(world, who, name, **query):
    return world.get(who, "play:campaign", open=name, **query).text.partition('id="panel"')[2]


def test_a_shared_page_is_edited_by_allies_and_each_step_is_undone(table, world):
    ally = table.member()
    page = add_page(table, table.owner, text="Rope")
    table.post(ally, "notebook:edit-page", page, name="Kit", text="Rope, oil")
    stale = {"name": "Kit", "text": "Twine", "initial-text": "Rope"}
    clash = table.client(table.owner).post(table.url("notebook:edit-page", page), stale)

    assert clash.status_code == 409
    assert "Rope, oil" in panel(world, table.owner, "page", id=page.pk)
    assert not table.campaign.entries.in_stream().filter(text__contains="page").exists()

    table.post(table.owner, "notebook:remove-page", page)
    assert "no longer there" in panel(world, ally, "page", id=page.pk)
    table.undo(table.owner)
    table.undo(ally)
    assert list(Page.objects.values_list("name", "text", "former_names")) == [("Gear", "Rope", [])]
    table.undo(table.owner)
    assert not Page.objects.exists()


def test_only_its_writer_takes_a_page_from_the_table(table, world, guide):
    player = table.member()
    page = add_page(table, player)
    for other in (table.owner, guide):
        table.post(other, "notebook:edit-page", page, name="Gear", audience="guides")
    assert Page.objects.get().audience == "everyone"

    table.post(player, "notebook:edit-page", page, name="Gear", audience="writer")

    for other in (table.owner, guide):
        for route in ("notebook:edit-page", "notebook:remove-page"):
            assert table.client(other).post(table.url(route, page)).status_code == 404
        assert "Gear" not in panel(world, other, "notebook")
        assert "href" not in render_prose("[[Gear]]", world.member(other))
    # A player who asks for the guide's readers gets the most secret that they have.
    assert add_page(table, player, audience="guides").audience == "writer"


def test_deleting_an_account_erases_its_private_pages(table):
    player = table.member()
    add_page(table, player, "Gear")
    add_page(table, player, "Diary", audience="writer")

    erase_traces(player)

    assert [page.name for page in Page.objects.all()] == ["Gear"]
    assert "Diary" not in str(list(Entry.objects.values()))


def test_a_secrets_draft_name_is_forgotten_unless_something_links_to_it(table, world, guide):
    page = add_page(table, guide, "Draft", audience="guides")
    lair = world.subject("Draft lair", by=guide, hidden="True")
    table.post(guide, "notebook:edit-page", page, name="Second", text="[[Second]] [[Den]]")
    table.post(guide, "notebook:edit-page", page, name="Third", text="[[Second]] [[Den]]")
    for name in ("Den", "Nest"):
        world.type_over(lair, "name", name, by=guide)

    assert (Page.objects.get().former_names, lair.former_names) == (["Second"], ["Den"])


@pytest.mark.parametrize("rolls", ["", "on"])
def test_an_unknown_name_is_created_beside_the_log_and_rolled_only_if_asked(
    starforged, table, world, rolls
):
    kira = table.character()
    table.do(kira, "journal:write-as", text="The [[Ash & Ember]] hail us.")
    play = table.client(table.owner).get(kira.get_absolute_url()).text
    assert f'href="{kira.get_absolute_url()}?open=name&amp;key=Ash+%26+Ember#side"' in play
    assert "open=name" not in world.get(table.member("spectator"), "play:campaign").text
    assert "open=name" not in world.get(table.owner, "journal:print").getvalue().decode()

    for who in (table.owner, table.member()):
        table.post(who, "notebook:add-named", name="Ash & Ember", kind="faction", rolls=rolls)

    faction = Subject.objects.get()
    assert (faction.kind, faction.details.exists()) == ("faction", bool(rolls))
    play = table.client(table.owner).get(kira.get_absolute_url()).text
    assert f"{kira.get_absolute_url()}?open=subject&amp;id={faction.pk}#side" in play
    assert "hail us" in panel(world, table.owner, "subject", id=faction.pk)


def test_links_survive_any_rename(table, world):
    kira, sector = table.character(name="Kira"), world.sector()
    vow, page = table.track(kira), add_page(table, table.owner)
    text = f"[[Kira]] [[Cinder Reach]] [[{vow.name}]] [[Gear]]"
    before = render_prose(text, world.member(table.owner))

    table.post(table.owner, "world:edit-sector", sector, name="A", region="outlands")
    table.post(table.owner, "characters:edit-track", vow, name="B", rank=vow.rank)
    table.post(table.owner, "notebook:edit-page", page, name="C")
    perform(table.campaign.pk, table.owner, lambda act: edit_character(act, kira, {"name": "D"}))

    assert before.count("href") == 4
    assert render_prose(text, world.member(table.owner)) == before
    assert render_prose("[[A]] [[B]] [[C]] [[D]]", world.member(table.owner)).count("href") == 4


def test_mentions_are_found_in_every_kind_of_note_that_the_reader_may_see(table, world):
    link, campaign = "Owed to [[ash]].", table.campaign
    kira = table.character(name="Kira", notes=link, failure_ticks=24)
    table.learn(kira, challenge=(1, 2), reflection=link)
    table.track(name="Vow", notes=link)
    campaign.subjects.create(kind="person", name="Oda", notes=link)
    campaign.sectors.create(name="Reach", region="outlands", trouble=link)
    SettledTruth.objects.create(campaign=campaign, key="iron", name="Iron", text=link)
    campaign.sessions.update(recap=link)
    add_page(table, table.owner, text=link)
    add_page(table, table.member(), "Diary", text=link, audience="writer")

    found = [note.name for note in mentions.in_notes(world.member(table.owner), ["Ash"])]

    assert found == ["Oda", "Gear", "Reach", "Vow", "Kira", "Iron", "Session 1", "Kira’s lesson"]


@pytest.mark.parametrize("route", ["journal:print", "journal:markdown"])
def test_the_book_has_the_notebook_if_asked_and_secrets_only_if_asked_too(table, world, route):
    add_page(table, table.owner, text="Rope")
    add_page(table, table.owner, "Diary", text="Doubts", audience="writer")
    add_page(table, table.member(), "Plots", text="Mutiny", audience="writer")

    def printed(**query):
        book = world.get(table.owner, route, **query).getvalue().decode()
        return [words for words in ("Rope", "Doubts", "Private page", "Mutiny") if words in book]

    assert printed() == []
    assert printed(notebook="on") == ["Rope"]
    assert printed(notebook="on", private="on") == ["Rope", "Doubts", "Private page"]


def test_a_name_that_only_secrets_link_to_is_not_in_an_allys_export(table):
    ally = table.member()
    page = add_page(table, table.owner, name="The traitor", audience="writer")
    add_page(table, table.owner, name="Plans", text="See [[The traitor]].", audience="writer")
    for audience in ("writer", "everyone"):
        table.post(table.owner, "notebook:edit-page", page, name="Oda", audience=audience)
    own, theirs = (
        exported(table.campaign.pk, table.campaign.members.get(user=who))
        for who in (table.owner, ally)
    )

    assert b'"former_names":["The traitor"]' in own
    assert b"Oda" in theirs
    assert b"traitor" not in theirs


def test_a_page_comes_back_though_its_writer_has_deleted_their_account(table):
    ally = table.member()
    table.post(table.owner, "notebook:remove-page", add_page(table, ally))
    ally.delete()

    table.undo(table.owner)

    assert list(Page.objects.values_list("name", "user")) == [("Gear", None)]


def test_the_palette_finds_the_pages_that_the_reader_may_see(table):
    ally = table.member()
    add_page(table, table.owner, name="Rope ladder", audience="writer")
    asked = {"q": "rope", "at": table.campaign.get_absolute_url()}
    own, theirs = (
        table.client(who).get(table.url("palette:find"), asked).text for who in (table.owner, ally)
    )

    assert "Rope ladder" in own
    assert "Rope ladder" not in theirs
