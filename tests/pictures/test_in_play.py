import json
import re
from base64 import b64encode

import pytest

from campaigns.models import Campaign
from campaigns.pictures.models import Picture
from campaigns.pictures.names import as_markdown, names_in
from campaigns.world.models import Sector
from forge.accounts import deletion
from forge.library.markdown import plain as words_of
from forge.rules.refusal import Refusal
from tests.pictures.files import opened, plain, stored, upload
from tests.transfer.files import exported, imported


def fetch(table, who, name, query="", **headers):
    return table.client(who).get(table.url("pictures:picture", name) + query, headers=headers)


def test_a_picture_goes_with_its_form_once_and_the_log_holds_only_its_name(table, kira):
    for _click in range(2):
        sent = {"picture-in-text": upload(plain(size=(1600, 400))), "alt-in-text": '"[A]" <hulk>'}
        table.do(kira, "journal:write-as", text="It drifts.", token="once", **sent)

    [entry] = table.campaign.entries.passages()
    [name] = names_in(entry.text)
    assert words_of(entry.text) == 'It drifts. "[A]" <hulk>'
    page = table.client(kira).get(kira.get_absolute_url()).text
    [tag] = re.findall('<img class="picture"[^>]*>', page)
    assert 'width="1600" height="400" alt="&quot;[A]&quot; &lt;hulk&gt;"' in tag
    assert f'src="{table.url("pictures:picture", name)}?width=720"' in tag


def test_it_is_served_at_the_size_shown_and_not_twice(table, kira):
    name = stored(table.campaign, kira.player, size=(1000, 500))
    sizes = {"": (1000, 500), "?width=360": (360, 180), "?width=1440": (1000, 500)}

    for query, size in (sizes | {"?square=96": (96, 96)}).items():
        assert opened(fetch(table, kira, name, query).content).size == size
    assert fetch(table, kira, name, "?width=7").status_code == 404
    tag = fetch(table, kira, name)["ETag"]
    assert fetch(table, kira, name, **{"If-None-Match": tag}).status_code == 304


def test_a_refused_picture_gives_back_the_words(table, kira):
    sent = {"text": "It drifts.", "picture-in-text": upload(b"Not one at all")}

    response = table.client(kira).post(table.url("journal:write-as", kira), sent)

    assert response.status_code == 400
    assert "not a PNG" in response.text
    assert "It drifts.</textarea>" in response.text
    assert not table.campaign.entries.exists()


def test_portraits_and_a_background_are_set_removed_and_undone(starforged, table, kira):
    ship = table.asset(kira, "command_vehicle/starship")
    sector = table.watch(Sector.objects.create(campaign=table.campaign, name="A", region="expanse"))
    for route, ids, row, column, page in [
        ("play:portrait", [kira], kira, "portrait", kira.get_absolute_url()),
        (
            "play:asset-portrait",
            [kira, ship],
            ship,
            "portrait",
            f"{kira.get_absolute_url()}?open=assets",
        ),
        ("play:background", [sector], sector, "background", sector.get_absolute_url()),
    ]:
        file = upload(plain(size=(40, len(route))))
        table.post(kira, route, *ids, **{"picture-as-picture": file})
        name = getattr(row, column)
        assert table.url("pictures:picture", name) in table.client(kira).get(page).text
        with pytest.raises(Refusal, match="Choose a picture"):
            table.post(kira, route, *ids)
        table.post(kira, route, *ids, remove="1")
        assert getattr(row, column) == ""
        table.undo(kira)
        assert getattr(row, column) == name


def test_a_full_campaign_says_so_and_erasing_what_is_unused_makes_room(table, kira, settings):
    ally = table.member()
    shown = stored(table.campaign, ally, colour="red")
    table.post(ally, "journal:write", text=as_markdown(shown, ""), private="1")
    stored(table.campaign, ally, colour="blue")
    draft = stored(table.campaign, kira.player, colour="lime")
    settings.PICTURES_A_CAMPAIGN = sum(len(p.data) for p in Picture.objects.all())

    assert stored(table.campaign, ally, colour="red") == shown
    with pytest.raises(Refusal, match="is full"):
        stored(table.campaign, ally, size=(4, 4))
    table.post(ally, "pictures:erase-unused")
    assert {p.name for p in Picture.objects.all()} == {shown, draft}
    table.post(table.owner, "pictures:erase-unused")
    assert {p.name for p in Picture.objects.all()} == {shown}
    assert stored(table.campaign, ally, size=(4, 4))


def test_a_deleted_account_takes_its_private_pictures_with_it(table):
    ally = table.member()
    shared, secret = (stored(table.campaign, ally, colour=c) for c in ("red", "blue"))
    table.post(ally, "journal:write", text=as_markdown(shared, ""))
    table.post(ally, "journal:write", text=as_markdown(secret, ""), private="1")

    deletion.delete(ally)

    assert [p.name for p in Picture.objects.all()] == [shared]


def test_an_import_has_the_pictures_and_refuses_one_that_is_not_what_it_says(table, kira, settings):
    table.post(kira, "play:portrait", kira, picture=stored(table.campaign, kira.player))
    file = exported(table.campaign.pk)

    copy = imported(file, table.owner).campaign
    there = table.client(kira).get(f"{copy.get_absolute_url()}pictures/{kira.portrait}")
    assert there.content == fetch(table, kira, kira.portrait).content

    changed = json.loads(file)
    changed["tables"]["pictures.picture"][0]["data"] = b64encode(plain()).decode()
    with pytest.raises(Refusal, match="not the picture that its name says"):
        imported(changed, table.owner)
    settings.PICTURES_A_CAMPAIGN = 10
    with pytest.raises(Refusal, match="FORGE_PICTURES_MB"):
        imported(file, table.owner)
    assert Campaign.objects.count() == 2
