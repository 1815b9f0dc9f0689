"""A picture is seen only by those who may see what it is in."""

import json
from base64 import b64encode

import pytest
from django.test import Client

from campaigns.journal import publishing
from campaigns.models import Member, Publication
from campaigns.notebook.models import Page
from campaigns.pictures.models import Picture
from campaigns.pictures.names import as_markdown
from campaigns.world.models import Subject
from forge.rules.refusal import Refusal
from tests.permissions.scene import Scene
from tests.pictures.files import stored
from tests.privacy.ways_out import everything_sent
from tests.transfer.files import exported


def secrets_of(table, guide):
    """The names of pictures in a private note, two secret pages, a hidden person and a draft."""
    campaign = table.campaign
    names = [stored(campaign, guide, size=(50, height)) for height in range(1, 6)]
    note, private, guides, portrait, _draft = names
    table.post(guide, "journal:write", text=as_markdown(note, "A map"), private="1")
    for name, audience in ((private, "writer"), (guides, "guides")):
        text = as_markdown(name, "A map")
        Page.objects.create(campaign=campaign, name="A", text=text, audience=audience, user=guide)
    spy = Subject.objects.create(campaign=campaign, kind="person", name="Spy", hidden=True)
    table.post(guide, "play:subject-portrait", spy, picture=portrait)
    return names


def gets(table, who, name):
    response = table.client(who).get(table.url("pictures:picture", name))
    assert response.status_code in (200, 404)
    return response.status_code == 200


def in_export(table, user):
    file = exported(table.campaign.pk, table.campaign.members.get(user=user))
    return [row["name"] for row in json.loads(file)["tables"]["pictures.picture"]]


def test_a_secret_picture_is_had_by_no_address_export_or_link_nor_by_writing_its_name(table):
    guide, kira = table.member(Member.Role.GUIDE), table.character()
    table.do(kira, "journal:write-as", text="We wait.")
    names = secrets_of(table, guide)
    link = publishing.path_to(Publication.objects.create(session=table.campaign.sessions.get()))

    assert in_export(table, guide) == names[:4]
    assert in_export(table, kira.player) == []
    for name in names:
        assert gets(table, guide, name)
        for text in (as_markdown(name, ""), name.upper()):
            with pytest.raises(Refusal, match="isn’t yours to see"):
                table.do(kira, "journal:write-as", text=text, private="1")
        with pytest.raises(Refusal, match="isn’t yours to see"):
            table.do(kira, "play:portrait", picture=name)
        assert not gets(table, kira, name)
        assert Client().get(link + name).status_code == 404


def test_a_picture_comes_and_goes_with_what_it_is_in(table):
    guide, kira = table.member(Member.Role.GUIDE), table.character()
    face, chart = (stored(table.campaign, guide, colour=colour) for colour in ("red", "blue"))
    spy = Subject.objects.create(campaign=table.campaign, kind="person", name="Spy")
    table.post(guide, "play:subject-portrait", spy, picture=face)
    assert gets(table, kira, face)
    table.post(guide, "world:set-hidden", spy, on="1")
    assert not gets(table, kira, face)

    table.post(guide, "journal:write", text=as_markdown(chart, "A chart"))
    publication = Publication.objects.create(session=table.campaign.sessions.get())
    address = publishing.path_to(publication) + chart

    assert address in Client().get(publishing.path_to(publication)).getvalue().decode()

    def readers():
        return gets(table, kira, chart), Client().get(address).status_code == 200

    assert readers() == (True, True)
    table.post(guide, "journal:delete", table.campaign.entries.passages().get())
    assert readers() == (False, False)
    table.undo(guide)
    assert readers() == (True, True)
    publication.delete()
    assert readers() == (True, False)


@pytest.mark.slow
def test_no_page_names_a_secret_picture_or_holds_its_bytes(starforged, dice):
    scene = Scene(dice)
    since = scene.table.campaign.revision
    names = secrets_of(scene.table, scene.people["guide"])
    pictures = Picture.objects.filter(name__in=names)
    traces = [*names, *(b64encode(picture.data).decode() for picture in pictures)]

    def ways_out(person):
        sent = everything_sent(scene, person, since=since)
        return {way for way, said in sent if any(trace in said for trace in traces)}

    assert ways_out("owner") == set()
    assert {"journal:log", "pictures:list", "transfer:export"} <= ways_out("guide")
