"""Which of a move's outcomes the demo's players take."""

from campaigns.characters.models import Character
from campaigns.moves.models import MoveMade
from campaigns.moves.outcomes.menus import menus
from campaigns.moves.outcomes.taking import Chosen, situation_of, take_outcome
from campaigns.write_path.act import Act


def take_option(act: Act, character: Character, move: MoveMade, key: str) -> None:
    chosen = next(
        Chosen(menu.path, key, button.target)
        for menu in menus(situation_of(character, move))
        for button in menu.buttons
        if button.option.key == key and not button.barred
    )
    take_outcome(act, character, move, chosen)


def take_the_gentlest(act: Act, character: Character, move: MoveMade) -> None:
    for menu in menus(situation_of(character, move))[:1]:
        allowed = [b for b in menu.buttons if not b.barred and not b.option.asks]
        if gentlest := min(allowed, key=lambda b: "momentum" not in b.option.key, default=None):
            chosen = Chosen(menu.path, gentlest.option.key, gentlest.target)
            take_outcome(act, character, move, chosen)
