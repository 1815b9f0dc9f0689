"""Says what is wrong with a file, and where, in a player's words and not the parser's."""

import re

import msgspec
from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from forge.rules.refusal import Refusal

# How much of the file is quoted, in bytes.
QUOTED = 30

# By what the parser says.
SLIPS = {
    "trailing comma": gettext_lazy("a comma has nothing after it"),
    "trailing characters": gettext_lazy("more follows where the file should end"),
    "expected ','": gettext_lazy("a comma or a closing bracket is missing"),
    "expected ':'": gettext_lazy("a colon is missing"),
    "keys must be": gettext_lazy("a name lacks its quotation marks"),
    "escape|surrogate": gettext_lazy("a backslash is followed by what it can’t stand for"),
    "number": gettext_lazy("a number is miswritten"),
}
WRONG_VALUES = {
    r"length <= (\d+)": gettext_lazy("it is too long: the most is %s"),
    r"length >= (\d+)": gettext_lazy("it is too short: the least is %s"),
    r"^Expected `\w+` <= (\S+)": gettext_lazy("it must be %s at most"),
    r"^Expected `\w+` >= (\S+)": gettext_lazy("it must be %s at least"),
    r"missing required field `(.*)`": gettext_lazy("“%s” is missing"),
    r"unknown field `(.*)`": gettext_lazy("this Forge has no “%s”"),
    r"^Invalid (?:enum )?value '?([^']*)": gettext_lazy("“%s” isn’t one of its choices"),
}
KINDS = {
    "int": gettext_lazy("a whole number"),
    "float": gettext_lazy("a number"),
    "str": gettext_lazy("text"),
    "bool": gettext_lazy("true or false"),
    "array": gettext_lazy("a list"),
    "object": gettext_lazy("a group of named values"),
    "null": gettext_lazy("empty"),
}


def malformed(error: msgspec.DecodeError, raw: bytes | msgspec.Raw) -> Refusal:
    if "truncated" in str(error):
        return cut_short()
    slips = (words for said, words in SLIPS.items() if re.search(said, str(error)))
    what = next(slips, _("a character is out of place"))
    found = re.search(r"\(byte (\d+)\)", str(error))
    data, at = bytes(raw), int(found[1]) if found else 0
    near = data[max(0, at - QUOTED) : at + QUOTED // 3].decode(errors="ignore")
    where = _("near “%s”") % " ".join(near.split())
    # Lines can't be counted in a part of the file.
    if isinstance(raw, bytes):
        where = _("on line %(n)d, %(near)s") % {"n": data.count(b"\n", 0, at) + 1, "near": where}
    sentence = _("The file is damaged %(where)s: %(what)s. Correct that, or export it again.")
    return Refusal(sentence % {"where": where, "what": what})


def mistake(where: str, problem: object) -> Refusal:
    what, _at, path = str(problem).partition(" - at `$")
    if isinstance(problem, msgspec.ValidationError):
        what = _in_words(what)
    if row := re.match(r"\[(\d+)\]", path):
        where, path = in_row(where, int(row[1])), path[row.end() :]
    if path := path.strip(".`"):
        where = f"{where}, {path[:100]}"
    return Refusal(
        _("There is a mistake in the file (%(where)s): %(what)s. Nothing was imported.")
        % {"where": where, "what": what[:200].rstrip(".")}
    )


def in_row(where: str, index: int) -> str:
    return _("%(table)s, row %(number)d") % {"table": where, "number": index + 1}


def cut_short() -> Refusal:
    return Refusal(_("The file is cut short. Export or download it again."))


def _in_words(said: str) -> str:
    for pattern, words in WRONG_VALUES.items():
        if found := re.search(pattern, said):
            return words % found[1]
    wanted = re.match(r"Expected `([\w |]+)`, got", said)
    if kinds := [str(KINDS[one]) for one in KINDS if wanted and one in wanted[1].split(" | ")]:
        return _("it must be %s") % get_text_list(kinds, _("or"))
    return _("it isn’t written as Forge writes it")
