import re
from io import BytesIO
from xml.dom.minidom import parseString
from zipfile import ZipFile

from PIL import Image

from campaigns.models import Member
from campaigns.pictures import actions, names, reading
from campaigns.world.models import Passage

EVERY_APPENDIX = {"truths": "on", "maps": "on", "people": "on"}


def picture(table, colour):
    Image.new("RGB", (40, 30), colour).save(file := BytesIO(), "PNG")
    return actions.store(table.campaign.pk, reading.prepare(file), table.owner)


def unzipped(response):
    assert response["Content-Disposition"].endswith('.zip"')
    with ZipFile(BytesIO(response.getvalue())) as zipped:
        files = {name: zipped.read(name) for name in zipped.namelist()}
    return files.pop(next(name for name in files if name.endswith(".md"))).decode(), files


def test_it_follows_one_character_and_story_only_has_no_tallies(table, journal, kira):
    tomas, guide = table.ally(), table.member(Member.Role.GUIDE)
    journal.write(kira, "Alpha")
    journal.write(tomas, "Bravo")
    table.post(guide, "journal:write", text="Charlie")
    table.roll(tomas, "wits")
    for name in ("print", "markdown"):
        text = journal.read(kira, name, character=kira.pk).split("<main")[-1]
        assert re.findall(f"Alpha|Bravo|Charlie|{tomas.name}", text) == ["Alpha", "Charlie"]
        assert "What changed" in text
        assert "What changed" not in journal.read(kira, name, detail="story")
    assert journal.get(kira, "print", character="0").status_code == 400


def test_the_world_is_at_the_back_without_its_secrets(table, journal, kira):
    campaign, guide = table.campaign, table.member(Member.Role.GUIDE)
    campaign.truths.create(key="iron", name="Iron", text="We swear on blades.")
    on_the_map = {
        "kind": "settlement",
        "sector": campaign.sectors.create(name="Reach & <Deep>", region="terminus"),
    }
    port = campaign.subjects.create(name="Port", hex="C4", **on_the_map)
    lair = campaign.subjects.create(name="Lair", hex="D5", hidden=True, **on_the_map)
    Passage.objects.create(start=port, end=lair)
    campaign.subjects.create(kind="person", name="Ode Varga", former_names=["Stranger"])
    spy = campaign.subjects.create(
        kind="person", name="Spy", hidden=True, portrait=picture(table, "red")
    )
    journal.write(kira, "[[Stranger]] meets [[Nobody|a ghost]] at [[port]].")

    def printed(who, **more):
        text, files = unzipped(journal.get(who, "markdown", **EVERY_APPENDIX, **more))
        assert parseString(files["pictures/map-1.svg"]).documentElement.tagName == "svg"
        return journal.read(who, "print", **EVERY_APPENDIX, **more), text + str(files)

    secrets = ("Lair", "Spy", spy.portrait, "stroke-dasharray")
    for text in (*printed(kira, private="on"), *printed(guide)):
        assert all(part in text for part in ("on blades", "Port", "Ode Varga"))
        assert [part for part in secrets if part in text] == []
    assert all(part in text for text in printed(guide, private="on") for part in secrets)

    page, text = printed(kira)
    assert re.findall(r'href="#(\w+)"', page) == ["truths", "maps", "people"]
    assert "[Stranger](#Ode%20Varga) meets a ghost at [port](#Port)." in text
    assert "Stranger meets a ghost at port." in journal.read(kira, "markdown")
    assert "on blades" not in journal.read(kira, "print")


def test_pictures_go_with_it_and_a_private_one_does_not(table, journal, kira):
    shown, private, face = (picture(table, colour) for colour in ("red", "blue", "green"))
    journal.write(kira, names.as_markdown(private, "Mine"), private="on")
    assert journal.get(kira, "markdown")["Content-Type"].startswith("text/markdown")

    journal.write(kira, f"<b> {names.as_markdown(shown, 'A hull')}")
    table.campaign.characters.update(portrait=face)
    text, files = unzipped(journal.get(kira, "markdown"))
    assert f"\\<b> ![A hull](pictures/{shown})" in text
    assert set(files) == {f"pictures/{shown}", f"pictures/{face}"}
    assert Image.open(BytesIO(files[f"pictures/{shown}"])).size == (40, 30)
    assert journal.read(kira, "html").count('src="data:image/webp') == 2
    page = journal.read(kira, "print")
    assert [name in page for name in (shown, face, private)] == [True, True, False]
    assert "lazy" not in page


def test_a_dead_link_speaks_to_a_visitor(db, client):
    answer = client.get("/read/1-2.abc/")
    assert (answer.status_code, "Ask whoever" in answer.text) == (404, True)
    assert "your campaigns" not in answer.text
