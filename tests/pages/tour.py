"""Every page of Forge, as (who opens it, its URL). A new URL or panel joins by itself."""

from django.contrib.auth.tokens import default_token_generator
from django.test import Client
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode

from campaigns.journal import publishing
from campaigns.models import Publication
from campaigns.play.demo.playing import play_demo
from campaigns.play.screens.play import PlayScreen
from forge.library.models import OracleTable
from tests.fixtures.table import move_key
from tests.permissions.scene import URLS, Scene, fill
from tests.permissions.who_may import WHO_MAY

# Whoever comes first among those who may open a page sees the most of it.
PEOPLE = ("visitor", "player", "owner", "guide", "site owner")
MOVES = (
    "adventure/secure_an_advantage",
    "quest/swear_an_iron_vow",
    "quest/fulfill_your_vow",
    "suffer/endure_harm",
    "fate/ask_the_oracle",
    "session/begin_a_session",
)
ACTION = "oracle_rollable:starforged/core/action"


def every_url(dice):
    scene = Scene(dice)
    for name, route in URLS.items():
        user = scene.people[next(one for one in PEOPLE if one in WHO_MAY[name])]
        url = fill(route, scene.arguments(name))
        if _is_a_page(user, url):
            yield user, url

    table, people = scene.table, scene.people
    for person in ("owner", "guide", "spectator"):
        yield people[person], table.url("play:settings")
        yield people[person], table.url("play:campaign")
    yield people["outsider"], "/"
    yield people["outsider"], table.campaign.invitations.get().get_absolute_url()
    yield None, table.campaign.invitations.get().get_absolute_url()
    player = people["spectator"]
    reset = [urlsafe_base64_encode(b"%d" % player.pk), default_token_generator.make_token(player)]
    yield None, reverse("accounts:reset", args=reset)
    action = OracleTable.objects.get(key=ACTION)
    yield people["site owner"], reverse("admin:library_oracletable_change", args=[action.pk])


def every_panel(dice):
    scene = Scene(dice)
    ids = scene.ids
    queries = {
        "move": [f"key={move_key(move)}" for move in MOVES],
        "outcome": [f"id={ids['move_id']}"],
        "catalogue": ["", "key=asset:starforged/companion/glowcat"],
        "oracle": [f"key={ACTION}"],
        "passage": [f"edit={ids['entry_id']}"],
        "lesson": [f"edit={scene.table.campaign.entries.get(roll__lesson=ids['lesson_id']).pk}"],
        "page": [f"id={ids['page_id']}", f"id={ids['page_id']}&edit=1"],
        "subject": [f"id={ids['subject_id']}"],
        "sector": [f"id={ids['sector_id']}"],
        "name": ["key=Nobody"],
        "track": [f"id={ids['track_id']}"],
        "clock": [f"id={ids['clock_id']}"],
    }
    sheet = scene.table.url("play:sheet", ids["character_id"])
    for panel in PlayScreen.panels:
        for query in queries.get(panel, [""]):
            yield scene.people["player"], f"{sheet}?open={panel}&{query}#side"


def a_played_campaign(dice):
    campaign, (owner, _ally) = play_demo(30)
    sector, passage = campaign.sectors.get(), campaign.entries.filter(kind="passage").last()
    place = sector.locations.first()
    pages = [
        ("play:sheet", [owner.character.pk], ["#sheet", "#story"]),
        ("play:campaign", [], ["#sheet", "#story"]),
        ("journal:log", [], ["", f"?edit={passage.pk}", "?session=1&details=1", "?q=serum"]),
        ("journal:print", [], [""]),
        ("journal:sheet", [owner.character.pk], [""]),
        ("journal:luck", [], [""]),
        ("journal:odds", [], ["?trial=1"]),
        ("moves:history", [], [""]),
        ("oracles:browse", [], [f"?key={ACTION}", "?q=desert"]),
        ("palette:find", [], ["?q=face"]),
        ("launch:start", [], [""]),
        ("world:home", [], [""]),
        ("world:truths", [], ["", "?open=truth:starforged/iron"]),
        ("world:subjects", [], [""]),
        ("world:subject", [place.pk], [""]),
        ("world:sector", [sector.pk], ["", f"?hex={place.hex}"]),
    ]
    for name, ids, endings in pages:
        for ending in endings:
            yield owner.user, reverse(name, args=[campaign.pk, *ids]) + ending
    publication = Publication.objects.create(session=campaign.sessions.first())
    yield None, publishing.path_to(publication)


def _is_a_page(user, url):
    client = Client()
    if user:
        client.force_login(user)
    response = client.get(url)
    is_html = response.get("Content-Type", "").startswith("text/html")
    is_shown = response.status_code not in (204, 302, 405)
    return is_html and is_shown and not response.has_header("Content-Disposition")
