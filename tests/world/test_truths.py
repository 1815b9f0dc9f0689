import pytest

from forge.rules.refusal import Refusal

CATACLYSM = "truth:starforged/cataclysm"


def write(table, key, text):
    table.post(table.owner, "world:write-truth", key, text=text)


def test_rolling_them_all_is_one_action_that_keeps_what_was_settled(starforged, table):
    write(table, CATACLYSM, "We just left.")

    table.post(table.owner, "world:roll-truths")

    truths = table.campaign.truths
    assert truths.count() == 14
    assert truths.get(key=CATACLYSM).text == "We just left."
    assert all(truth.quest_starter for truth in truths.exclude(key=CATACLYSM))
    assert not truths.filter(notes__contains="{{").exists()

    table.undo(table.owner)
    assert truths.count() == 1


def test_a_rolled_truth_rolls_its_sub_table(starforged, table):
    table.dice.will_roll(34, 100)
    option = table.campaign.shelf.truths()[0].options.all()[1]
    last_row = table.campaign.shelf.tables(inside=option.key)[0].rows.last()

    table.post(table.owner, "world:roll-truth", CATACLYSM)

    truth = table.campaign.truths.get()
    assert (truth.text, truth.detail) == (option.summary, last_row.text)


def test_an_option_and_a_row_of_its_sub_table_can_be_chosen(starforged, table, world):
    option = table.campaign.shelf.truths()[0].options.all()[0]
    row = table.campaign.shelf.tables(inside=option.key)[0].rows.all()[2]
    page = world.get(table.owner, "world:truths", open=CATACLYSM).text
    assert row.text in page
    assert "{{" not in page

    table.post(table.owner, "world:choose-truth", CATACLYSM, option=option.position, value=row.low)

    assert table.campaign.truths.get().detail == row.text


@pytest.mark.parametrize(
    ("data", "reason"),
    [({"option": 9}, "no such option"), ({"option": 0, "value": 10**30}, "1 to 100")],
)
def test_a_choice_that_is_not_there_is_refused(starforged, table, data, reason):
    with pytest.raises(Refusal, match=reason):
        table.post(table.owner, "world:choose-truth", CATACLYSM, **data)
