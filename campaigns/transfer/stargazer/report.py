from django.utils.text import Truncator
from django.utils.translation import gettext as _


class Report:
    """What the player should know of how their campaign came over. Each thing is said once."""

    def __init__(self) -> None:
        self._notes: dict[str, None] = {}

    @property
    def notes(self) -> list[str]:
        return list(self._notes)

    def note(self, sentence: str) -> None:
        self._notes[sentence] = None

    def fit(self, name: str | None, longest: int, *, otherwise: str = "") -> str:
        name = " ".join((name or "").split()) or otherwise
        if len(name) <= longest:
            return name
        self.note(_("Shortened to fit: “%s”.") % Truncator(name).chars(500))
        return name[: longest - 1] + "…"
