import pytest
from django.core.management import call_command
from django.core.management.base import SystemCheckError

from campaigns.moves.outcomes.handlers.base import HANDLERS, Handler
from forge.rules.moves import effects as do


def test_an_effect_with_no_handler_fails_the_system_check(monkeypatch):
    call_command("check")
    monkeypatch.delitem(HANDLERS, do.Retire)

    with pytest.raises(SystemCheckError, match=r"Retire.*moves\.E001"):
        call_command("check")


def test_so_does_one_whose_handler_has_no_words(monkeypatch):
    class Wordless(Handler):
        def apply(self, step):
            step.act.tell("Retired.")

    monkeypatch.setitem(HANDLERS, do.Retire, Wordless)

    with pytest.raises(SystemCheckError, match=r"Retire.*moves\.E001"):
        call_command("check")
