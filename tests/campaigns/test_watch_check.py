"""A watch list that names no real field fails a system check."""

import pytest
from django.core import checks

from campaigns.characters.models import Character
from campaigns.models import Campaign
from campaigns.play.screens import play
from campaigns.play.screens.crew import CrewScreen
from campaigns.play.story import screen as story
from campaigns.refresh_path.screens import Screen, Widget
from campaigns.world.screens.base import WORLD


def complaints():
    return {error.msg for error in checks.run_checks() if error.id == "campaigns.E001"}


def test_every_watch_list_names_real_fields():
    assert complaints() == set()


@pytest.mark.parametrize("parts", ["widgets", "frames"])
@pytest.mark.parametrize("field", ["momentun", "aboard", "rolls"])
def test_a_widget_must_watch_a_column(monkeypatch, parts, field):
    widget = Widget("gauge", "gauge.html", {Character: ("name", field)})
    monkeypatch.setattr(CrewScreen, parts, (widget,))

    assert complaints() == {
        f"The watch list of the widget 'gauge' names '{field}', "
        "which is not a column of characters.Character."
    }


@pytest.mark.parametrize(
    ("watches", "owner"),
    [
        (Screen.watches, "the whole screen"),
        (story.StoryScreen.watches, "the whole screen"),
        (story.BUTTONS_FOLLOW, "the buttons on a card"),
        (play.PlayScreen.panel_watches["move"], "the panel 'move'"),
        (WORLD, "the widget 'world'"),
    ],
)
def test_so_must_every_other_list(monkeypatch, watches, owner):
    monkeypatch.setitem(watches, Campaign, ("suply",))

    assert any(f"{owner} names 'suply'" in complaint for complaint in complaints())


def test_so_must_the_fields_that_an_allys_sheet_ignores(monkeypatch):
    monkeypatch.setattr(play, "PERSONAL", {"helth"})

    assert ["'helth'" in complaint for complaint in complaints()] == [True]
