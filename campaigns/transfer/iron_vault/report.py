from django.utils.translation import gettext as _

from campaigns.transfer.iron_vault.notes import Note, as_number


class Report:
    """What was guessed or left out, by file. Each thing is said once."""

    def __init__(self) -> None:
        self._general: dict[str, None] = {}
        self._by_file: dict[str, dict[str, None]] = {}

    @property
    def lines(self) -> list[str]:
        by_file = (
            f"{path}: {sentence}"
            for path, sentences in self._by_file.items()
            for sentence in sentences
        )
        return [*self._general, *by_file]

    def say(self, sentence: str) -> None:
        self._general[sentence] = None

    def note(self, path: str, sentence: str) -> None:
        self._by_file.setdefault(path, {})[sentence] = None

    def fit(self, path: str, name: str, longest: int) -> str:
        name = " ".join(name.split())
        if len(name) <= longest:
            return name
        self.note(path, _("Shortened to fit: “%s”.") % name[:500])
        return name[: longest - 1] + "…"

    def number(self, note: Note, key: str, low: int, high: int, otherwise: int = 0) -> int:
        """A property, or the nearest to it that Forge allows."""
        written = as_number(note.properties.get(key))
        taken = otherwise if written is None else max(low, min(high, written))
        if note.text(key) and taken != written:
            words = {"key": key.replace("_", " "), "was": note.text(key)[:100], "now": taken}
            self.note(note.path, _("Its %(key)s was “%(was)s”, and is now %(now)d.") % words)
        return taken
