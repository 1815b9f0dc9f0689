"""What its party does besides rolling."""

from campaigns.characters.models import Character
from campaigns.delving.actions import oracles, sites, threats
from campaigns.moves.actions.rolls import make_move
from campaigns.moves.models import MoveMade
from campaigns.play.demo.choosing import take_option
from campaigns.play.demo.scenes import Deed
from campaigns.tracks.models import Track
from campaigns.write_path.act import Act
from forge.rules.delving import keys
from forge.rules.tracks import Rank


def threaten(vow: str, threat: str, goal: str) -> Deed:
    details = {"threat": threat, "threat_goal": goal}
    return Deed(lambda act, _: threats.write_threat(act, _track(act, vow), details))


def advance_the_threat(vow: str, roll: int) -> Deed:
    def action(act: Act, character: Character) -> None:
        name = act.campaign.move_name(keys.ADVANCE_A_THREAT)
        made = make_move(act, character, keys.ADVANCE_A_THREAT, name, track=_track(act, vow))
        take_option(act, character, made, "table")

    return Deed(action, (roll,))


def choose(move: str, option: str) -> Deed:
    """In the latest making of a move that a roll or a table has left open."""

    def action(act: Act, character: Character) -> None:
        made = MoveMade.objects.filter(character=character, key=move).latest("pk")
        take_option(act, character, made, option)

    return Deed(action)


def discover(name: str, *, theme: str, domain: str, objective: str) -> Deed:
    def action(act: Act, character: Character) -> None:
        cards = {card.key.rpartition("/")[2]: card for card in act.campaign.shelf.site_cards()}
        sites.discover(
            act,
            character,
            name=name,
            rank=Rank.TROUBLESOME.value,
            theme=cards[theme],
            domain=cards[domain],
            objective=objective,
            shared=True,
        )

    return Deed(action)


def roll_a_feature(site: str, roll: int) -> Deed:
    return Deed(lambda act, _: oracles.roll_feature(act, _track(act, site)), (roll,))


def name_denizens(site: str, *names: str) -> Deed:
    return Deed(lambda act, _: sites.name_denizens(act, _track(act, site), dict(enumerate(names))))


def _track(act: Act, name: str) -> Track:
    return act.campaign.tracks.get(name=name)
