"""Plays a path's ability, and measures what it did beyond the move's own outcome."""

from collections import Counter
from contextlib import contextmanager

from django.db import transaction

from campaigns.characters.models import Character
from campaigns.tracks.models import Track
from tests.abilities.holder import saying
from tests.moves.outcomes.playing import DANGEROUS, MISS, STRONG, WEAK

MATCH, MISS_MATCH = "strong hit with a match", "miss with a match"
DICE_OF = {MATCH: (STRONG, True), MISS_MATCH: (MISS, True)}
NOTHING = ("take", {})

# The outcome that is taken on a strong hit and on a weak one, and what the move itself pays for it.
OWN = {
    "adventure/face_danger": (("take", {"momentum": 1}), ("endure_harm", {"health": -1})),
    "adventure/secure_an_advantage": (
        ("take", {"momentum": 2, "next_move_adds": 1}),
        ("momentum", {"momentum": 2}),
    ),
    "gather_information": (("take", {"momentum": 2}), ("take", {"momentum": 1})),
    "compel": (("take", {"momentum": 1}), NOTHING),
    "check_your_gear": (("take", {"momentum": 1}), ("momentum", {"momentum": -2})),
    "swear_an_iron_vow": (("take", {"momentum": 2}), ("take", {"momentum": 1})),
    "make_a_connection": (("connect", {}),) * 2,
    "set_a_course": (("take", {"momentum": 1}), ("peril", {})),
    "enter_the_fray": (("take", {"momentum": 2}), ("control", {})),
    "gain_ground": (("momentum", {"momentum": 2}),) * 2,
    "react_under_fire": (("take", {"momentum": 1}), ("endure_harm", {"health": -1})),
    "strike": (("take", {"progress": 16}),) * 2,
    "clash": (("take", {"progress": 16}), ("take", {"progress": 8})),
    "endure_stress": (("momentum", {"momentum": 1}), ("press_on", {})),
    "resupply": (("item", {"momentum": 1}),) * 2,
    "sojourn": (("repair", {}),) * 2,
    "face_death": (NOTHING, ("return", {})),
    "face_desolation": (NOTHING, ("return", {})),
}
DANGER, SECURE = "adventure/face_danger", "adventure/secure_an_advantage"
NAMED = {"name": "The gate", "rank": DANGEROUS}
ON_THE_SHEET = ("momentum", "health", "spirit", "quests", "bonds", "discoveries", "next_move_adds")


def hold(holding, ability, *others, **sheet):
    """`ability` is as in "lore_hunter 2". Every meter has room to move either way."""
    card, number = ability.split()
    sheet = {"momentum": 2, "health": 3, "spirit": 3, **sheet}
    kira = holding(f"path/{card}", int(number), *others, **sheet)
    kira.table.house_rules(supply=3)
    return kira


def numbers(kira):
    fights = Track.objects.filter(kind="fight").values_list("ticks", flat=True)
    own = {name: getattr(kira, name) for name in ON_THE_SHEET}
    return Counter(own, supply=kira.supply, progress=sum(fights))


def since(before, kira):
    return {name: n - before[name] for name, n in numbers(kira).items() if n != before[name]}


@contextmanager
def and_back(kira):
    """So that one test can try several things from the same start."""
    # Everybody signs in first, or their sessions would be rolled back too.
    for character in Character.objects.all():
        kira.table.client(character)
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
    kira.table.refresh()


def roll(kira, move, result=None, using=None, **more):
    result, match = DICE_OF.get(result, (result, False))
    named = NAMED if move in ("enter_the_fray", "swear_an_iron_vow") else {}
    return kira.roll(move, using, result, match=match, **{**named, **more})


def finish(kira, move, made):
    """Takes the move's outcome, and says what the move itself paid."""
    own = dict(zip((STRONG, WEAK), OWN[move], strict=True))
    option, paid = own.get(made.outcome, NOTHING)
    is_the_end = made.outcome == MISS and move in ("face_death", "face_desolation")
    if not is_the_end and any(b.option.key == option for _, b in kira.table.buttons(made)):
        kira.take(made, option, **({**NAMED, "role": "Pilot"} if option == "connect" else {}))
    return paid


def play(kira, move, result=None, using=None, **more):
    """The roll, and what changed beyond the move's own outcome."""
    before = numbers(kira)
    made = roll(kira, move, result, using, **more)
    before.update(finish(kira, move, made))
    return made, since(before, kira)


def boxes(kira, move):
    return [box.words for box in saying(kira.form(move).inputs, kira.name)]


def rerollable(kira):
    """The dice that the latest roll's card lets her choose from."""
    page = kira.part("log")
    of_abilities = (box for box in page.inputs if "ability" in dict(box.form["sends"]))
    return [box.attrs["value"] for box in of_abilities]


def swear(kira, rank, **more):
    made = roll(kira, "swear_an_iron_vow", MISS, rank=rank, **more)
    return kira.table.watch(made.move.track)


def nearly_done(kira, track):
    Track.objects.filter(pk=track.pk).update(ticks=36)
    kira.table.refresh()
    return track
