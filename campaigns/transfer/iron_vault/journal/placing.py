"""Cuts a journal's prose where its rolls go, and never in the middle of a sentence.

A span between sentences gives way to its roll. One within a sentence leaves a few words there, and
its roll comes when the sentence is over.
"""

import re

from campaigns.transfer.fences import Fence
from campaigns.transfer.iron_vault.journal.fences import lines_and_fences
from campaigns.transfer.iron_vault.journal.reading import Reader, Span
from campaigns.transfer.iron_vault.journal.sentences import (
    OpenMarks,
    begins_sentence,
    goes_on,
    is_ended,
    leads_to_a_name,
    sentence_ends,
)
from campaigns.transfer.iron_vault.journal.spans import SPAN
from campaigns.transfer.iron_vault.journal.wording import in_brief
from campaigns.transfer.past_log import Past, Prose
from campaigns.transfer.past_rolls import PastAnswer

# What makes a line a quotation, an item or a heading.
_LEAD = re.compile(r"[ \t>]*+(?:(?:[-+*]|[0-9]{1,9}[.)]) ++(?:\[.\] )?|#{1,6} )?")
# Enough of the latest words to tell how they end.
_TAIL = 24


def story_of(text: str, reader: Reader) -> list[Past]:
    story = _Story(reader)
    for piece in lines_and_fences(text):
        if isinstance(piece, Fence):
            story.add_fence(piece)
        else:
            story.add_line(piece)
    story.cut()
    return story.told


class _Story:
    def __init__(self, reader: Reader) -> None:
        self.told: list[Past] = []
        self._reader = reader
        self._prose: list[str] = []
        # What comes after the prose so far, as soon as that can be cut.
        self._waiting: list[Past] = []
        # Of that, what stood on lines of its own since the latest words.
        self._between_lines: list[Past] = []
        self._marks = OpenMarks()
        self._tail = ""
        self._blank_lines = 0
        # Of the line in hand. Nothing of it is written until it proves to have words.
        self._lead = ""
        self._has_words = self._is_row = self._was_heading = False

    def cut(self) -> None:
        lines = "".join(self._prose).split("\n")
        said = [n for n, line in enumerate(lines) if line.strip(" \t>")]
        if said:
            self.told.append(Prose("\n".join(lines[said[0] : said[-1] + 1])))
        self.told += self._waiting
        self._prose, self._waiting, self._between_lines, self._tail = [], [], [], ""

    def add_fence(self, fence: Fence) -> None:
        if (happened := self._reader.block(fence)) is not None:
            self._waiting += happened
            self._between_lines += happened
            return
        if self._waiting:
            self.cut()
        self._prose += ["\n" * (1 + self._blank_lines), self._reader.worded(fence.as_written)]
        self._tail, self._blank_lines = "", 0

    def add_line(self, line: str) -> None:
        if not line.strip():
            self._blank_lines += 1
            return
        lead = _LEAD.match(line)
        self._lead, self._has_words = lead[0] if lead else "", False
        body = line[len(self._lead) :]
        self._is_row = body.startswith("|")
        found = list(SPAN.finditer(body))
        if not found:
            self._write(body)
            return
        starts = [*(one.start() for one in found), len(body)]
        texts = [body[one.end() : end] for one, end in zip(found, starts[1:], strict=True)]
        # For each span, the next words on its line, past any other spans.
        upcoming = texts.copy()
        for n in reversed(range(len(texts) - 1)):
            upcoming[n] = texts[n] if texts[n].strip() else upcoming[n + 1]
        if body[: starts[0]].strip():
            self._write(body[: starts[0]])
        for one, text, after in zip(found, texts, upcoming, strict=True):
            if self._place(self._reader.span(one), after[:200].strip()):
                self._write(text)
            elif text.strip():
                self._close_up(text)
        self._drop_spaces()

    def _place(self, span: Span, after: str) -> bool:
        """Whether it left words in the prose."""
        words = self._words_for(span, self._tail if self._has_words else "", after)
        if words:
            self._write(words, may_cut=False)
        self._waiting += span.happened
        if not self._has_words:
            self._between_lines += span.happened
        return bool(words)

    def _words_for(self, span: Span, before: str, after: str) -> str:
        if not span.happened or self._is_row or "#" in self._lead:
            return span.words
        # "^" begins the name that Obsidian gives a paragraph.
        if is_ended(before) and (after[:1] in ("", "^") or begins_sentence(after)):
            return ""
        if span.is_a_name or not before or leads_to_a_name(before):
            return span.words
        if before.rstrip().endswith("("):
            return span.words
        ends_a_clause = before.rstrip()[-1:] not in ",;—–" and after[:1] in ".!?…,;"
        return "" if ends_a_clause else f"({span.words})"

    def _close_up(self, text: str) -> None:
        """Go on after a span that left no words, and with no gap where it was."""
        if not self._has_words:
            self._write(text.lstrip())
        elif self._may_cut and is_ended(self._tail) and begins_sentence(text.lstrip()):
            self.cut()
            self._write(text.lstrip())
        else:
            if text[0] in " .!?…,;":
                self._drop_spaces()
            self._write(text)

    def _drop_spaces(self) -> None:
        while self._prose and not self._prose[-1].strip(" "):
            self._prose.pop()
        if self._prose:
            self._prose[-1] = self._prose[-1].rstrip(" ")

    @property
    def _may_cut(self) -> bool:
        is_plain = not (self._lead.strip() or self._is_row)
        return bool(self._waiting) and is_plain and not self._marks

    def _write(self, text: str, *, may_cut: bool = True) -> None:
        if not self._has_words:
            self._begin_line(text)
        start = 0
        for end in sentence_ends(text) if self._waiting and may_cut else ():
            self._append(text[start:end])
            start = end
            if self._may_cut:
                self.cut()
                break
        self._append(text[start:])

    def _append(self, text: str) -> None:
        self._prose.append(text)
        self._marks.read(text)
        self._tail = (self._tail + text)[-_TAIL:] if text.strip() or len(text) < 3 else self._tail

    def _begin_line(self, text: str) -> None:
        is_apart = bool(self._blank_lines or self._lead.strip(" \t>") or self._is_row)
        if is_apart:
            self._marks = OpenMarks()
        is_cut_short = not self._was_heading and goes_on(self._tail, text)
        if is_cut_short and self._between_lines and not self._lead.strip():
            answers = [one for one in self._between_lines if isinstance(one, PastAnswer)]
            self._prose.append(" ".join(["", *map(in_brief, answers[:1]), ""]))
        else:
            is_tied = self._is_row or self._lead[:1].isspace() or bool(self._marks)
            is_tied = is_tied or (is_cut_short and not is_apart)
            if self._waiting and (self._blank_lines or not is_tied):
                self.cut()
            self._prose += ["\n" * (1 + self._blank_lines), self._lead]
        self._has_words, self._was_heading = True, "#" in self._lead
        self._between_lines, self._blank_lines, self._tail = [], 0, ""
