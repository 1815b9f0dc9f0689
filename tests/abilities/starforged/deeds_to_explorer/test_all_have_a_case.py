import re
from pathlib import Path

from forge.rules.starforged.abilities import ABILITIES


def test_each_that_is_not_only_story_has_a_case():
    """A case is named by its asset and number: "ace 1" in a table, or `test_ace_1_…`."""
    tests = " ".join(
        file.read_text(encoding="utf-8") for file in Path(__file__).parent.glob("test_[dpr]*.py")
    )
    named = set(re.findall(r'(?:def test_|")([a-z_]+?)[ _]([123])[_"]', tests))
    due = {
        (found[1] or found[2], str(number))
        for key, abilities in ABILITIES.items()
        if (found := re.search(r"/deed/(\w+)|/path/([a-e]\w+)", key))
        for number, clauses in enumerate(abilities, 1)
        if clauses
    }

    assert len(due) == 66
    assert due - named == set()
