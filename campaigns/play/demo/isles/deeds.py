"""What its crew does besides rolling."""

from campaigns.characters.models import Character
from campaigns.ledger import actions as ledger
from campaigns.moves.actions.moons import roll_moons
from campaigns.moves.actions.oracles import consult
from campaigns.moves.actions.rolls import make_move
from campaigns.moves.actions.waiting import tell_in_the_story
from campaigns.moves.outcomes.taking import Chosen, take_outcome
from campaigns.play.demo.choosing import take_option
from campaigns.play.demo.scenes import Deed
from campaigns.write_path.act import Act
from forge.rules.moves.offers import LOSSES


def ask(table: str, *dice: int) -> Deed:
    return Deed(lambda act, _: consult(act, act.campaign.game.world.table(table)), dice)


def moons(*dice: int) -> Deed:
    return Deed(lambda act, _: roll_moons(act, [None] * len(dice)), dice)


def suffer(key: str, loss: int, *, target: str = "", then: str = "") -> Deed:
    """`then` is the key of an option that the loss opens."""

    def action(act: Act, character: Character) -> None:
        move = act.campaign.shelf.move(key)
        assert move, "the demo has its game's packs"
        made = make_move(act, character, move.key, move.name)
        take_outcome(act, character, made, Chosen("0", LOSSES[loss], target))
        if then:
            take_option(act, character, made, then)

    return Deed(action)


def told_in_the_story() -> Deed:
    """For a miss whose price the scene has paid in its own way."""

    def action(act: Act, character: Character) -> None:
        move = character.rolls.latest("pk").move
        assert move, "the demo has its game's packs"
        tell_in_the_story(act, move)

    return Deed(action)


def enter_in_the_ledger(name: str, value: int) -> Deed:
    return Deed(lambda act, _: ledger.add_line(act, name=name, value=value))


def set_upkeep(value: int) -> Deed:
    return Deed(lambda act, _: ledger.step_upkeep(act, value))


def pay_upkeep_from(name: str) -> Deed:
    return Deed(lambda act, _: ledger.pay_upkeep(act, act.campaign.ledger_lines.get(name=name)))
