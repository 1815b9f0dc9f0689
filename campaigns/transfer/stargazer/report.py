from django.utils.text import Truncator
from django.utils.translation import gettext as _

MOST_NAMED = 20


class Report:
    """What the player should know of how their campaign came over. Each thing is said once."""

    def __init__(self) -> None:
        self._notes: dict[str, None] = {}
        self._gathered: dict[str, dict[str, None]] = {}

    @property
    def notes(self) -> list[str]:
        lists = (line.replace("%s", _listed(list(which))) for line, which in self._gathered.items())
        return [*self._notes, *lists]

    def note(self, sentence: str) -> None:
        self._notes[sentence] = None

    def gather(self, sentence: str, which: str) -> None:
        """Those with one sentence share a line, and are listed at its `%s`."""
        self._gathered.setdefault(sentence, {})[which[:300] or _("Unnamed")] = None

    def left_out(self, what: str, which: str) -> None:
        sentence = _("Not carried over: %(what)s (%(which)s).")
        self.gather(sentence % {"what": what, "which": "%s"}, which)

    def fit(self, name: str, longest: int, *, otherwise: str = "") -> str:
        name = " ".join(name.split()) or otherwise
        if len(name) <= longest:
            return name
        self.note(_("Shortened to fit: “%s”.") % Truncator(name).chars(500))
        return name[: longest - 1] + "…"


def _listed(names: list[str]) -> str:
    more = len(names) - MOST_NAMED
    return "; ".join(names[:MOST_NAMED] + ([_("and %d more") % more] if more > 0 else []))
