"""Shorthand for the tests of Ironsworn's cards."""

from campaigns.characters.models import Character
from forge.rules.abilities.clauses import name_in_clauses
from tests.abilities.holder import saying
from tests.moves.outcomes.playing import FORMIDABLE, STRONG

# Against a formidable foe, each harm is a box.
TICKS_A_HARM = 4


def foe(kira):
    Character.objects.filter(pk=kira.pk).update(position="in_control")
    kira.table.refresh()
    return kira.track("fight", rank=FORMIDABLE)


def harm_to(track):
    return track.ticks // TICKS_A_HARM


def play(kira, move, result, using=None, option="take", **more):
    made = kira.roll(move, using, result, **more)
    kira.take(made, option)
    return made


def boxes(kira, move):
    return [box.words for box in saying(kira.form(move).inputs, kira.name)]


def ally_roll(table, ally, move, using, *ticked, die=5, challenge=(1, 2)):
    """`ticked` are the keys of boxes in the move's form."""
    return table.roll(ally, using, move=move, die=die, challenge=challenge, boost=list(ticked))


# What a player takes on a strong hit, where there is a choice, and the momentum that comes of it.
_OWN = {
    "battle": ("take", 2),
    "check_your_gear": ("take", 1),
    "clash": ("momentum", 1),
    "compel": ("take", 1),
    "draw_the_circle": ("take", 1),
    "endure_harm": ("momentum", 1),
    "endure_stress": ("momentum", 1),
    "enter_the_fray": ("take", 2),
    "face_danger": ("take", 1),
    "gather_information": ("take", 2),
    "heal": ("other", 0),
    "make_camp": ("prepare", 0),
    "secure_an_advantage": ("momentum", 2),
    "sojourn": ("plan", 0),
    "swear_an_iron_vow": ("take", 2),
    "test_your_bond": ("momentum", 2),
    "undertake_a_journey": ("steady", 0),
}


class Scene:
    """Kira with a foe before her, and room on every meter. `ability` is as in "path/slayer 2"."""

    def __init__(self, holding, ability, **sheet):
        card, *marked = ability.split()
        sheet = {"health": 3, "spirit": 3, "momentum": 2, **sheet}
        self.kira = holding(card, *map(int, marked), **sheet)
        self.kira.table.house_rules(supply=2)
        self.foe = foe(self.kira)
        self.count_from_here()

    def count_from_here(self):
        self.before = self._numbers()

    def roll(self, how, result, **more):
        """`how` is a move, and perhaps the words of its roll button, as in "strike +edge"."""
        move, _, using = how.partition(" ")
        if "endure" in move:
            more["query"] = {"step": "roll"}
        elif move == "swear_an_iron_vow":
            more |= {"name": "Find the ford", "rank": FORMIDABLE}
        elif move == "undertake_a_journey":
            self.journey = self.kira.track("expedition", rank=FORMIDABLE)
        self.made = self.kira.roll(move, using or None, result, **more)
        return self.made

    def hit(self, how, **more):
        self.roll(how, STRONG, **more)
        self.take_the_outcome()

    def take_the_outcome(self):
        """Of a strong hit. The move's own momentum is not counted as a change."""
        option, momentum = _OWN.get(name_in_clauses(self.made.move.key), ("take", 0))
        if option in [button.option.key for _, button in self.kira.table.buttons(self.made)]:
            self.kira.take(self.made, option)
        self.before["momentum"] += momentum

    def changes(self):
        now = self._numbers()
        changed = {name: now[name] - was for name, was in self.before.items()}
        return {name: by for name, by in changed.items() if by}

    def _numbers(self):
        names = ("momentum", "health", "spirit", "supply", "experience", "next_move_adds")
        return {"harm": harm_to(self.foe), **{name: getattr(self.kira, name) for name in names}}
