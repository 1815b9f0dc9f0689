"""Every form that can make something private or hidden. A test fails for one that is missing."""

from dataclasses import dataclass

from tests.permissions.scene import URLS, fill
from tests.privacy.page_forms import forms_in

# What a field that keeps a secret is called.
SECRECY_FIELDS = {"private", "hidden", "secret", "audience"}


@dataclass(frozen=True)
class SecretForm:
    keeper: str
    page: str
    query: str
    route: str
    # The field that the secret is typed into, if it is not there already.
    words: str | None
    answers: dict

    def __str__(self):
        return f"{self.route} on {self.page}"

    def filled_in(self, scene, secret):
        """The address and the data that the page's own form sends."""
        url = fill(URLS[self.page], scene.ids) + self.query.format(**scene.ids)
        page = scene.table.client(scene.people[self.keeper]).get(url).text
        form = next(form for form in forms_in(page) if form.route == self.route)
        return form.sent_with(self.answers | ({self.words: secret} if self.words else {}))


KEEP, PRIVATE, HIDDEN = {"private": "1"}, {"private": "True"}, {"hidden": "True", "kind": "planet"}
MINE, GUIDES = {"audience": "writer"}, {"audience": "guides"}
MY_PAGE = MINE | {"name": "Plans"}
SECRET_FORMS = [
    SecretForm("player", "play:sheet", "", "journal:write-as", "text", KEEP),
    SecretForm("guide", "play:campaign", "", "journal:write", "text", KEEP),
    SecretForm(
        "player", "journal:log", "?before={entry_id}", "journal:insert-before", "text", KEEP
    ),
    SecretForm("player", "journal:log", "?after={entry_id}", "journal:insert-after", "text", KEEP),
    SecretForm("player", "journal:log", "?edit={entry_id}", "journal:edit", "text", PRIVATE),
    SecretForm(
        "player", "play:sheet", "?open=passage&edit={entry_id}", "journal:edit", "text", PRIVATE
    ),
    SecretForm("player", "play:sheet", "?open=new_page", "notebook:add-page", "text", MY_PAGE),
    SecretForm("guide", "play:campaign", "?open=new_page", "notebook:add-page", "name", GUIDES),
    SecretForm(
        "player", "play:sheet", "?open=page&id={page_id}&edit=1", "notebook:edit-page", "name", MINE
    ),
    SecretForm("guide", "play:campaign", "?open=name&key=X", "notebook:add-named", "name", HIDDEN),
    SecretForm("guide", "world:subjects", "", "world:generate", "name", HIDDEN),
    SecretForm("guide", "world:sector", "?hex=F4", "world:locate", "name", HIDDEN),
    SecretForm("guide", "world:subject", "", "world:set-hidden", None, {"on": "1"}),
]
