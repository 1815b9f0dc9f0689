"""Every way that words leave the site. A new URL, or a new panel, joins by itself."""

from io import BytesIO

from django.test import Client

from campaigns.journal import publishing
from campaigns.models import Publication
from campaigns.play.screens.play import PlayScreen
from campaigns.transfer.exporting import export
from tests.fixtures.downloads import words_of
from tests.permissions.scene import URLS, fill

# Searches are for this, so that a page which repeats its query doesn't seem to know the secret.
SOUGHT = "Vesp"
SECRET = "Vesper"

WHOLE_BOOK = [
    "detail=everything",
    "detail=everything&private=on",
    "truths=on&maps=on&people=on&notebook=on&private=on",
]
# What else to ask of a URL, where that shows more than its plain address does.
QUERIES = {
    "journal:log": [f"q={SOUGHT}", "edit={entry_id}", "after={entry_id}", "details=1"],
    "palette:find": [f"q={SOUGHT}"],
    "world:subjects": [f"q={SOUGHT}"],
    "world:sector": ["hex=F4", "hex=C4", "move={subject_id}"],
    "play:campaign": [
        *("open=notebook", f"open=notebook&q={SOUGHT}", "open=name&key=Nobody"),
        *("open=page&id={page_id}", "open=page&id={page_id}&edit=1"),
        *("open=subject&id={subject_id}", "open=sector&id={sector_id}"),
    ],
    "play:sheet": [
        f"open={panel}&edit={{entry_id}}&to={{subject_id}}" for panel in PlayScreen.panels
    ],
    **{f"journal:{name}": WHOLE_BOOK for name in ("print", "markdown", "html", "csv")},
}


def every_page(scene, person):
    """(route, query, URL, response) for all that answers a GET."""
    user = scene.people[person]
    client = scene.table.client(user) if user else Client()
    for name, route in URLS.items():
        for query in ["", *QUERIES.get(name, ())]:
            url = f"{fill(route, scene.arguments(name))}?{query.format(**scene.ids)}"
            if (response := client.get(url)).status_code != 405:
                yield name, query, url, response


def everything_sent(scene, person, *, since):
    """(way out, what it says). `since` is the revision that an open page would have."""
    table, user = scene.table, scene.people[person]
    for name, query, url, response in every_page(scene, person):
        body = words_of(response)
        yield f"{name}?{query}".rstrip("?"), f"{response.headers} {body}"
        if not query and response.context and "screen" in response.context:
            headers = {"HX-Current-URL": url, "Forge-Revision": str(since)}
            poll = table.client(user).get(table.url("campaigns:poll"), headers=headers)
            yield f"poll of {name}", poll.text
    for session in table.campaign.sessions.all():
        publication, _made = Publication.objects.get_or_create(session=session)
        client = table.client(user) if user else Client()
        yield "published link", client.get(publishing.path_to(publication)).getvalue().decode()
    if member := table.campaign.members.filter(user=user).first():
        export(table.campaign.pk, file := BytesIO(), reader=member)
        yield "forge export_campaign --as", file.getvalue().decode()
