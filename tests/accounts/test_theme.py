from django.urls import reverse

from tests.accounts.factories import UserFactory


def test_a_player_chooses_a_theme_and_goes_back_to_the_systems(db, client):
    client.force_login(UserFactory())

    def choose(theme):
        asked = {"theme": theme, "next": reverse("library:about")}
        answer = client.post(reverse("accounts:theme"), asked, follow=True)
        assert answer.redirect_chain == [(asked["next"], 302)]
        return answer.text

    assert 'data-theme="light"' in choose("light")
    refused = choose("plaid")
    assert "no such theme" in refused
    assert 'data-theme="light"' in refused
    assert 'value="light" aria-pressed="true"' in refused
    assert "data-theme" not in choose("")
