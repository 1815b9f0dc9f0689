import pytest

from forge.library.shelf import Answer, Shelf
from forge.rules.refusal import Refusal

from .packs import LoadedDice, group, load, row, rulebook, table

pytestmark = pytest.mark.usefixtures("no_content")

VERB = table("Seek", "Burn")
NOUN = table("Salt", "*Iron*")


def key(name):
    return f"oracle_rollable:starforged/core/{name}"


def link(name):
    return f"[{name}](datasworn:{key(name)})"


def calling(name, text=None, **more):
    call = {"oracle": name and key(name), "auto": True, **more}
    return {"text": text or link(name), "oracle_rolls": [call]}


def twice(text="Roll twice", **more):
    return calling(None, text, number_of_rolls=2, **more)


def stock(**tables):
    load(rulebook(oracles=group("core", **tables)))


def roll(name, *faces, value=None):
    dice = LoadedDice(*faces)
    answer = Shelf().roll(key(name), dice, value=value)
    assert not dice.faces
    return answer


def test_a_roll_takes_two_queries_and_answers_in_plain_words(django_assert_num_queries):
    stock(noun=NOUN)

    with django_assert_num_queries(2):
        assert roll("noun", 2) == Answer(table="Noun", value=2, text="Iron")


def test_a_value_that_the_player_gives_rolls_no_dice():
    stock(noun=NOUN)

    assert roll("noun", value=1).text == "Salt"


@pytest.mark.parametrize("value", [0, 3, 10**30])
def test_a_value_that_the_die_cannot_show_is_refused(value):
    stock(noun=NOUN)

    with pytest.raises(Refusal, match="from 1 to 2"):
        roll("noun", value=value)


def test_a_table_that_is_not_installed_gives_no_answer():
    assert roll("noun") is None


@pytest.mark.parametrize(
    ("notation", "sides", "value"), [("1d300", [300], 3), ("d6", [6], 3), ("2d6+1", [6, 6], 7)]
)
def test_a_table_is_rolled_with_its_own_dice(notation, sides, value):
    stock(wide={"dice": notation, "rows": [row(1, 300, "Dust")]})
    dice = LoadedDice(3, 3)

    assert (Shelf().roll(key("wide"), dice).value, dice.sides) == (value, sides)


def test_other_columns_are_the_detail_and_their_links_are_kept():
    columns = {"text2": "[Pilot](datasworn:asset:drift/path/pilot)", "text3": "Far"}
    stock(past=table({"text": "Courier", **columns}))

    answer = roll("past", 1)

    assert (answer.detail, answer.links) == ("Pilot; Far", ("asset:drift/path/pilot",))


def test_a_gap_is_refused_and_a_row_with_no_range_is_never_rolled():
    stock(holed={"dice": "1d2", "rows": [{"text": "Heading"}, row(1, 1, "Dust")]})

    with pytest.raises(Refusal, match="Holed has no row for 2"):
        roll("holed", 2)


def test_roll_twice_rerolls_a_duplicate_and_itself():
    stock(omen=table("Ash", "Bone", twice()))

    answer = roll("omen", 3, 1, 1, 3, 2)

    assert (answer.text, [step.value for step in answer.steps]) == ("Ash; Bone", [1, 2])


@pytest.mark.parametrize(
    ("rule", "text"), [("keep", "Ash; Ash"), ("make_it_worse", "Ash (rolled again: make it worse)")]
)
def test_a_row_may_have_its_own_rule_for_duplicates(rule, text):
    stock(omen=table("Ash", "Bone", twice(duplicates=rule)))

    assert roll("omen", 3, 1, 1).text == text


def test_a_duplicate_stands_when_there_is_nothing_else_to_roll():
    stock(omen=table(calling("only", number_of_rolls=2)), only=table("Ash"))

    assert roll("omen", 1, 1, 1).text == "Ash; Ash"


def test_a_row_keeps_its_words_and_loses_its_instruction():
    stock(omen=table("Ash", "Bone", twice("A feud (roll twice)", auto=False)))

    assert roll("omen", 3, 2, 1).text == "A feud: Bone; Ash"


def test_a_nested_roll_takes_the_place_of_its_link():
    stock(find=table(calling("noun", f"A crate of {link('noun')}, leaking")), noun=NOUN)

    answer = roll("find", 1, 2)

    assert answer.text == "A crate of Iron, leaking"
    assert answer.steps == (Answer(table="Noun", value=2, text="Iron"),)


def test_a_roll_that_is_only_suggested_is_left_as_a_link():
    stock(find=table(calling("noun", "Cargo", auto=False)), noun=NOUN)

    answer = roll("find", 1)

    assert (answer.text, answer.links, answer.steps) == ("Cargo", (key("noun"),), ())


def test_rolls_called_for_only_in_words_are_made_too():
    stock(omen=table(f"{link('verb')} + {link('noun')}", "Ash", "Roll twice"), verb=VERB, noun=NOUN)

    assert roll("omen", 3, 1, 2, 1, 2).text == "Burn + Salt; Ash"


def test_a_template_is_filled_with_one_roll_a_blank():
    template = {"text": f"{{{{text>{key('verb')}}}}} the {{{{text>{key('noun')}}}}}"}
    stock(name=table({**calling("verb"), "template": template}), verb=VERB, noun=NOUN)

    assert roll("name", 1, 2, 1).text == "Burn the Salt"


def test_a_row_that_needs_a_missing_table_reads_as_it_is_printed():
    template = {"text": f"{{{{text>{key('gone')}}}}}"}
    stock(omen=table(calling("gone"), {"text": "A name", "template": template}))

    assert [roll("omen", face).text for face in (1, 2)] == ["gone", "A name"]


def chain(length):
    return {f"t{n}": table(calling(f"t{n + 1}")) for n in range(length)} | {f"t{length}": NOUN}


def test_rolls_may_nest_ten_deep_and_no_deeper():
    stock(**chain(11))

    assert roll("t1", *[1] * 11).text == "Salt"
    with pytest.raises(Refusal, match="more than 10 tables deep"):
        roll("t0", *[1] * 12)


@pytest.mark.parametrize(
    "tables",
    [
        {"loop": table(calling("loop"))},
        {"loop": table(twice())},
        {"loop": table(calling("back")), "back": table(calling("loop"))},
    ],
)
def test_a_table_that_calls_itself_is_refused(tables):
    stock(**tables)

    with pytest.raises(Refusal, match="calls itself"):
        roll("loop", *[1] * 100)


def test_one_question_takes_a_hundred_rolls_at_most():
    stock(
        most=table(calling("noun", number_of_rolls=99, duplicates="keep")),
        more=table(calling("noun", number_of_rolls=100, duplicates="keep")),
        noun=NOUN,
    )

    assert len(roll("most", *[1] * 100).steps) == 99
    with pytest.raises(Refusal, match="more than 100 rolls"):
        roll("more", *[1] * 101)
