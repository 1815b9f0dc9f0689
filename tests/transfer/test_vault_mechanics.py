"""Reading Iron Vault's spans and blocks."""

import re

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from campaigns.transfer.iron_vault import journal
from campaigns.transfer.iron_vault.journal.changes import CHANGES
from campaigns.transfer.iron_vault.journal.placing import story_of
from campaigns.transfer.iron_vault.journal.reading import Reader
from campaigns.transfer.iron_vault.journal.spans import SPAN
from campaigns.transfer.past_rolls import PastRoll
from tests.transfer.journals import ICE, MISS, MISSED, block, told

SPANS = {
    "move:Strike|Iron|2|3|2|4|8|burn=9:2|adds=1(high, dry (ish)),1": [
        "Strike +iron: 9 against 4 and 8, strong hit, high, dry (ish) +1",
        "Burned momentum +9 → +2.",
    ],
    "action-roll:Supply|6|5|1|10|3": ["+supply: 10 against 10 and 3, weak hit"],
    "progress:Forge a Bond|Oss|7|2|2|Oss.md": ["Forge a Bond (Oss): 7 against 2 and 2, strong hit"],
    "noroll:Take a Break": ["Take a Break"],
    "oracle:Peril|7|[[Oss|He]] lies|cursed=10": ["Peril: He lies Cursed die: 10."],
    "track-advance:Oss|Oss.md|4|12|dangerous|1": ["“Oss” 4 → 12 ticks."],
    "track-create:Oss|Oss.md": ["The track “Oss” is added."],
    "track-complete:Oss|Oss.md": ["The track “Oss” is completed."],
    "track-reopen:Oss|Oss.md": ["The track “Oss” is reopened."],
    "clock-create:Tide|Tide.md": ["The clock “Tide” is added."],
    "clock-advance:Tide|Tide.md|1|2|1|6": ["The clock “Tide” 1 → 2 of 6."],
    "clock-advance:Tide|T.md|1|2|1|odds=Likely:9:Yes": ["Likely: Yes", "The clock “Tide” 1 → 2."],
    "clock-resolve:Tide|Tide.md": ["The clock “Tide” is resolved."],
    "meter:spirit|4|2": ["Spirit 4 → 2."],
    "burn:7|2": ["Burned momentum +7 → +2."],
    "initiative:Position||in control": ["Position: out of combat → in control."],
    "dice:2d6|7": ["Rolled 2d6: 7."],
}
NODES = {
    'roll "wits" 4 2 1 3 7': ["+wits: 7 against 3 and 7, weak hit"],
    'roll action=4 stat=2 vs1=3 vs2=7\nreroll action="6" vs1=5': [
        "+2: 8 against 5 and 7, strong hit"
    ],
    'roll "wits" 1 1 0 9 9\noutcome "weak-hit"': ["+wits: 2 against 9 and 9, weak hit"],
    "progress-roll 5 6 7": ["(progress): 5 against 6 and 7, miss"],
    'progress-roll name="[[a\\/Oss.md]]" score=12 vs1=1 vs2=10': [
        "(Oss): 10 against 1 and 10, weak hit"
    ],
    'move id="move:starforged/fate/pay_the_price"': ["Pay the Price"],
    'add 2 "luck"': ["Add +2: luck."],
    'oracle-group "Oss" {\noracle "Role" 3 "Spy" {\noracle "Goal" 4 "Flee"\n}\n}': [
        "Oss. Role: Spy",
        "Goal: Flee",
    ],
    'progress "Oss" from-boxes=1 from-ticks=2 steps=2': [
        "Marked progress 2 times on “Oss”, from 6 ticks."
    ],
    'asset "[Ace](asset:Ace)" "upgraded" 2': ["Ace: upgraded, ability 2."],
    'impact "Shaken" true\nimpact "Doomed" "unmarked"': ["Marked Shaken.", "Cleared Doomed."],
    'dice-expr expr="1d4" result=3 {\nrolls 3\n}': ["Rolled 1d4: 3."],
}


def test_every_kind_of_span_and_mechanic_is_read():
    written = {f"`iv-{span}`": lines for span, lines in SPANS.items()}
    written |= {block(kdl): lines for kdl, lines in NODES.items()}

    for text, lines in written.items():
        assert told(text) == [f"<{line}>" for line in lines]
        assert journal.unread(text) == []


def test_a_later_burn_or_reroll_changes_the_roll_that_it_belongs_to():
    other = "`iv-action-roll:Wits|5|3|0|1|1`"
    reroll = "`iv-reroll:vs1|6|2|Edge|2|0|2|9|1`"

    assert told(f"{MISS} {other} Again. {reroll}")[0].endswith("3 against 2 and 9, weak hit>")
    assert told(f"{MISS} No! `iv-burn:7|2`")[0].endswith("7 against 6 and 9, weak hit>")
    assert told(f"{MISS}\n{block('burn 5 2')}")[0] == MISSED


@pytest.mark.parametrize(
    ("written", "kept", "named"),
    [
        ("`iv-tarot:The Tower|3`", "(tarot: The Tower, 3)", "tarot"),
        ("`iv-move:Strike|Iron|7|1|0|2|3`", "(move: Strike, Iron, 7, 1, 0, 2, 3)", "move"),
        ("`iv-reroll:vs1|6|2|Edge|2`", "(reroll: vs1, 6, 2, Edge, 2)", "reroll"),
        (block('tarot "The Tower" suit=3'), "tarot: The Tower, suit 3", "tarot"),
        (block("roll action=2"), "roll: action 2", "roll"),
        (block('move "Strike" {'), block('move "Strike" {'), "iron-vault-mechanics"),
        (block("xp 1e999 2"), block("xp 1e999 2"), "iron-vault-mechanics"),
        (block("a {\n" * 2000), block("a {\n" * 2000), "iron-vault-mechanics"),
        (f"~~~ad-note\nAn {ICE}\n~~~", "~~~ad-note\nAn Ice World\n~~~", "ad-note"),
    ],
    ids=range(9),
)
def test_what_is_not_understood_is_kept_and_reported(written, kept, named):
    reader = Reader()

    assert [one.text for one in story_of(written, reader)] == [kept]
    assert [sentence.rpartition(": ")[2] for sentence in reader.unread] == [f"{named}."]


numbers = st.integers(-2, 12).map(str)
scraps = numbers | numbers | st.text(max_size=5)
scraps |= st.sampled_from(["", "vs1", "action", "burn=9:2", "adds=1(a)", "odds=a:1:b", "[[a|b]]"])
kinds = sorted({span.partition(":")[0] for span in SPANS} | {"reroll", "ooc", "entity-create"})
spans = st.builds(
    lambda kind, parts: f"`iv-{kind}:{'|'.join(parts)}`",
    st.sampled_from(kinds),
    st.lists(scraps, max_size=10),
)
names = ["move", "actor", "-", "add", "roll", "progress-roll", "reroll", "burn", "outcome"]
values = numbers | st.sampled_from(
    ['"a"', '"\\u{0}"', '"\\u{d800}"', "true", "null", "1.5", "(u8)3", "vs1=4", "action=0", "0x7"]
)
nodes = st.recursive(
    st.just(""),
    lambda inner: st.builds(
        lambda name, given, inside: f"{name} {' '.join(given)} {{\n{''.join(inside)}}}\n",
        st.sampled_from([*names, "oracle", "oracle-group", *CHANGES]),
        st.lists(values, max_size=7),
        st.lists(inner, max_size=3),
    ),
    max_leaves=6,
)
sound = st.sampled_from([MISS, ICE, *(f"`iv-{span}`" for span in SPANS)])
marks = st.sampled_from([" ", ". ", "\n", "\n\n", "\n> ", "\n- ", "\n|", "\n# ", "*", "“", ", "])


@pytest.mark.slow
@seed(1)
@settings(max_examples=400, deadline=None, database=None)
@given(st.lists(spans | sound | (nodes | st.text()).map(lambda kdl: f"\n{block(kdl)}\n") | marks))
def test_no_span_or_block_crashes_the_readers(pieces):
    text = " ".join(pieces)

    for one in story_of(text, Reader()):
        if isinstance(one, PastRoll):
            roll, revisions = one.rows()
            assert roll.outcome == revisions[-1].outcome
    assert "\0" not in journal.as_text(text)
    assert not any(SPAN.search(one) for one in told(text))


@pytest.mark.slow
@seed(1)
@settings(max_examples=300, deadline=None, database=None)
@given(st.lists(st.tuples(st.sampled_from(["zq", "Zq"]), marks, sound | st.just(""), marks)))
def test_every_word_and_roll_is_kept_in_its_order(pieces):
    text = "".join(f"{word}{n}{a}{span}{b}" for n, (word, a, span, b) in enumerate(pieces))
    story = told(text)

    assert re.findall(r"[Zz]q\d+", " ".join(story)) == re.findall(r"[Zz]q\d+", text)
    assert story.count(MISSED) + sum("Danger +edge: 7" in one for one in story) == text.count(MISS)
