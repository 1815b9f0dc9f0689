"""Where a journal's rolls go among its words."""

import pytest

from campaigns.forms import LONGEST_TEXT
from campaigns.transfer.cutting import pieces
from campaigns.transfer.iron_vault import journal
from forge.library import markdown_cost
from tests.transfer.journals import ICE, MISS, MISSED, block, told
from tests.transfer.small_vaults import drift

PLANET = "<Planet: Ice World>"
ROLL = 'move "Face Danger" {\n roll "edge" 1 2 0 6 9\n}'


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        (f"I jump. {MISS} I fall.", ["I jump.", MISSED, "I fall."]),
        (f"{MISS} {ICE}\n\nCold.", [MISSED, PLANET, "Cold."]),
        (f"I jump {MISS} and fall. Ow.", ["I jump (Face Danger) and fall.", MISSED, "Ow."]),
        (f"I try to {MISS} on the ice.", ["I try to Face Danger on the ice.", MISSED]),
        (f"I jump {MISS}, and fall {MISS}.", ["I jump, and fall.", MISSED, MISSED]),
        (f"It is an {ICE}. Dr. Oss nods.", ["It is an Ice World.", PLANET, "Dr. Oss nods."]),
        (f"An {ICE} awes Dr. Oss. Go.", ["An Ice World awes Dr. Oss.", PLANET, "Go."]),
        (f"**Class:** {ICE}\nCold.", ["**Class:** Ice World", PLANET, "Cold."]),
        (f"I jump {MISS} and\nfall.", ["I jump (Face Danger) and\nfall.", MISSED]),
        (f"I jump\n{MISS}\nand fall. Ow.", ["I jump and fall.", MISSED, "Ow."]),
        (f"It is an\n\n{ICE}\n\nat last.", ["It is an Ice World at last.", PLANET]),
        (f"I jump,\n\n{block(ROLL)}\n\nand fall. Ow.", ["I jump, and fall.", MISSED, "Ow."]),
        (f"*I jump. {MISS} I fall.* Ow.", ["*I jump. I fall.*", MISSED, "Ow."]),
        (f"“Run. {MISS} Now!” We do.", ["“Run. Now!”", MISSED, "We do."]),
        (f"> Cold? {ICE} Very.\n\nWe land.", ["> Cold? Very.", PLANET, "We land."]),
        (f"- One. {MISS}\n  - Inner\n- Two", ["- One.\n  - Inner", MISSED, "- Two"]),
        (f"- One.\n- {MISS}\n- Two", ["- One.", MISSED, "- Two"]),
        (f"# {ICE}\nwe land.", ["# Ice World", PLANET, "we land."]),
        (
            "|a|\n|-|\n|" + ICE.replace("|", "\\|") + "|\n|b|\n\nOn.",
            ["|a|\n|-|\n|Ice World|\n|b|", PLANET, "On."],
        ),
        (
            "> [!note] Aside\n> ```mechanics\n> xp 1 2\n> ```\n\nOn.",
            ["> [!note] Aside", "<Experience 1 → 2.>", "On."],
        ),
        ("I jump. " + MISS.replace(" ", "\n"), ["I jump.", MISSED]),
        ("- ```mechanics\n  xp 1 2\n  ```\n\nOn.", ["<Experience 1 → 2.>", "On."]),
        ("It is ``iv-oracle:Name|3|K`ai``.", ["It is K\\`ai.", "<Name: K\\`ai>"]),
        (f"I jump and, {MISS}, fall.", ["I jump and, (Face Danger), fall.", MISSED]),
        (f"I jump ({MISS}) and fall.", ["I jump (Face Danger) and fall.", MISSED]),
        (f"`Jump.` {MISS} `Ow.`", ["`Jump.`", MISSED, "`Ow.`"]),
        (f"Cold. {ICE} ^ice", ["Cold. ^ice", PLANET]),
        ("Odd `iv-ooc:brb` and `code`.", ["Odd (brb) and `code`."]),
        ("Meet `iv-entity-create:NPC|Oss|People/Oss.md`.", ["Meet [[People/Oss.md|Oss]]."]),
        (
            "I swear to `iv-track-create:Find Oss|Find Oss.md`.",
            ["I swear to Find Oss.", "<The track “Find Oss” is added.>"],
        ),
        ("One.\r\n\r\n\r\n  Two  \r\nthree", ["One.\n\n\n  Two  \nthree"]),
    ],
)
def test_a_roll_comes_when_its_sentence_is_over(written, expected):
    assert told(written) == expected


def test_what_is_too_long_or_too_costly_is_split_with_no_word_lost():
    for text in ("A word or two. " * 9000, "*a*\n" * 6000, "y" * 120_000):
        parts = list(pieces(text, LONGEST_TEXT))

        assert len(parts) > 1
        assert "".join("".join(parts).split()) == "".join(text.split())
        assert not any(len(one) > LONGEST_TEXT or markdown_cost.excess(one) for one in parts)


def test_a_block_that_a_journal_is_cut_in_stays_a_block(importer):
    made = drift({"Journals/1.md": "```text\n" + "A line of the log.\n" * 4000 + "```"}, importer)

    passages = made.campaign.entries.filter(kind="passage")
    assert [(one.text[:3], one.text[-3:]) for one in passages] == [("```", "```")] * 2


def test_other_notes_get_plain_words():
    note = f"Class: {ICE}\n{ICE}\n{block(ROLL)}\n```iron-vault-track\n```\n```dataview\nLIST\n```"

    assert journal.as_text(note) == (
        "Class: Ice World\nPlanet: Ice World\n\n- Face Danger +edge: 3 against 6 and 9, miss\n\n"
        "```dataview\nLIST\n```"
    )
    assert journal.unread(note) == [
        "Blocks that Forge doesn’t understand are kept as text: dataview."
    ]
    assert journal.oracles_rolled(note) == ["oracle_rollable:starforged/planet/class"] * 2
    assert (journal.has_rolls(note), journal.has_rolls(ICE)) == (True, False)
