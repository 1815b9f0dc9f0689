from django.utils.text import Truncator
from django.utils.translation import gettext as _

MOST_NAMED = 20


class Report:
    """What the player should know of how their campaign came over. Each thing is said once."""

    def __init__(self) -> None:
        self._notes: dict[str, None] = {}
        self._left_out: dict[str, dict[str, None]] = {}

    @property
    def notes(self) -> list[str]:
        sentence = _("Not carried over: %(what)s (%(which)s).")
        return [
            *self._notes,
            *(
                sentence % {"what": what, "which": _listed(list(which))}
                for what, which in self._left_out.items()
            ),
        ]

    def note(self, sentence: str) -> None:
        self._notes[sentence] = None

    def left_out(self, what: str, which: str) -> None:
        """Those of one kind share a line."""
        self._left_out.setdefault(what, {})[which[:300] or _("Unnamed")] = None

    def fit(self, name: str, longest: int, *, otherwise: str = "") -> str:
        name = " ".join(name.split()) or otherwise
        if len(name) <= longest:
            return name
        self.note(_("Shortened to fit: “%s”.") % Truncator(name).chars(500))
        return name[: longest - 1] + "…"


def _listed(names: list[str]) -> str:
    more = len(names) - MOST_NAMED
    return "; ".join(names[:MOST_NAMED] + ([_("and %d more") % more] if more > 0 else []))
