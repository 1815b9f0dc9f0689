from forge.rules.games import DEFAULT_GAME as GAME
from tests.abilities.starforged import test_paths_f_to_l, test_paths_m_to_w
from tests.abilities.starforged import test_paths_f_to_w_on_a_roll as on_a_roll


def test_each_ability_that_is_more_than_story_has_a_case():
    played = {
        f"{card}_{position}"
        for key, abilities in GAME.abilities.items()
        if "/path/" in key and (card := key.rpartition("/")[2]) >= "fated"
        for position, clauses in enumerate(abilities, start=1)
        if clauses
    }
    by_name = (*vars(test_paths_f_to_l), *vars(test_paths_m_to_w))
    tested = {name.removeprefix("test_") for name in by_name if name.startswith("test_")}
    tested |= {case.ability.replace(" ", "_") for case in on_a_roll.CASES}
    tested |= {case[0].replace(" ", "_") for case in (*on_a_roll.REROLLS, *on_a_roll.SET_UP)}

    assert tested == played
