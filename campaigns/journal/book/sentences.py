"""A move, and what came of it, as sentences.

The log keeps only a button's words, as "Label: effect, effect · target: answer", so those are what
is retold. Words that aren't recognised, as in another language, are printed as they stand.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import groupby

from django.utils.text import capfirst, get_text_list
from django.utils.translation import gettext as _

from campaigns.characters.crew import everyone
from campaigns.moves.cards import Card
from forge.rules.moves.offers import ALSO_SWORN, LOSS_SIZES
from forge.rules.sentences import SENTENCES

_VERBS = (
    "begin|clear|discard|end|exchange|fill|inflict|inherit|mark|note|put|raise|reset|retire|roll"
    "|take"
)
_EFFECTS = {
    r"(\+\d health) for you and your companions": r"takes \1, companions too",
    r"(\+\d health) for your companions": r"gives their companions \1",
    r"([+−]\d+ harm)": r"inflicts \1",
    r"(\+\d) when you set out": r"takes \1 for the journey",
    r"(\+\d.*|−\d+ on .*)": r"takes \1",
    r"−(\d) hold": r"loses \1 from the hold",
    r"−(\d points?)": r"spends \1",
    r"−(\d.*)": r"loses \1",
    r"(\d+ ticks? on .*)": r"marks \1",
    r"(\d+ experience.*|no reward)": r"earns \1",
    r"(in control|in a bad spot)": r"is \1",
    r"with initiative": "has initiative",
    r"without initiative": "loses initiative",
    r"keep one box": "keeps one box",
    r"your harm is (\d)": r"inflicts only \1 harm",
    r"your foe inflicts \+(\d) harm": r"will suffer \1 more harm",
    r"recommit: lose (.*)": r"recommits, loses \1",
    rf"({_VERBS})( .*|)": r"\1s\2",
}


@dataclass
class Label:
    """A button's words, taken apart."""

    leads: list[str] = field(default_factory=list)
    effects: list[str] = field(default_factory=list)
    target: str = ""
    # What a table said, or the player wrote.
    answer: str = ""


def announcement(card: Card) -> str:
    """For a move with no roll. It takes `who` and `move`."""
    assert card.move
    game = card.campaign.game
    opening = card.campaign.rules_of(card.move.key).opening or ()
    options = (one.key for offer in opening for one in offer.options)
    is_forced = card.move.key == game.roles.pay_the_price or card.move.stage == ALSO_SWORN
    if is_forced or LOSS_SIZES.keys() & options:
        return _("%(who)s must %(move)s.")
    return _("%(who)s makes the move %(move)s.")


def outcomes_taken(card: Card) -> list[str]:
    """Without the button that only made the move, as "Begin the session" does."""
    move, campaign = card.move, card.campaign
    if move is None:
        return []
    silent = "" if campaign.rules_of(move.key).prints_opening else "take"
    taken = [one for one in move.taken.all() if one.option != silent]
    if not taken:
        return []
    names = {one.pk: one.name for one in everyone(campaign)}
    moves = {campaign.move_name(key) for key in campaign.game.moves_led_to}
    told = (retold(one.label, names[one.character_id], moves) for one in taken)
    return [_counted(sentence, len(list(run))) for sentence, run in groupby(filter(None, told))]


def _counted(sentence: str, times: int) -> str:
    """A repair spends its points one press at a time."""
    if times == 1:
        return sentence
    return _("%(done)s, %(times)d times.") % {"done": sentence.removesuffix("."), "times": times}


def retold(words: str, who: str, moves: Collection[str] = ()) -> str:
    """A move that it leads to is left out, because that move is printed in its turn."""
    label = _taken_apart(words, moves)
    leads = [_(SENTENCES[one]) % {"who": who} if SENTENCES.get(one) else one for one in label.leads]
    if label.effects:
        leads.append(f"{who} {get_text_list([*label.effects], _('and'))}")
    if not leads:
        return _ended(label.answer)
    is_whole = label.leads and label.leads[-1] in SENTENCES
    said = (". " if is_whole else ": ").join(leads)
    if label.target:
        on_a_track = re.search(r"progress( twice| \d+ times)?$", said)
        said += _(" on “%s”") % label.target if on_a_track else f" ({label.target})"
    return _ended(": ".join(filter(None, (said, label.answer))))


def _taken_apart(words: str, moves: Collection[str]) -> Label:
    label = Label()
    words, quote, written = words.partition(": “")
    words, _dot, target = words.partition(" · ")
    label.target, _colon, heard = target.partition(": ")
    if _is_for_a_loss(words, moves):
        label.target = ""
    parts = re.split(r"(?<![Rr]ecommit): ", words)
    for at, part in enumerate(parts):
        is_own_words = part[:1].isupper() and part not in SENTENCES
        has_effects = (_effects(later, moves, is_first=False) is not None for later in parts[at:])
        if at and is_own_words and not any(has_effects):
            heard = heard or ": ".join(parts[at:])
            break
        effects = _effects(part, moves, is_first=not at) if part not in SENTENCES else None
        if effects is not None:
            label.effects += effects
        elif SENTENCES.get(part) != "" and part.lower() != "go on":
            label.leads.append(part)
    label.answer = " ".join(filter(None, (heard, quote and f"“{written}")))
    return label


def _effects(part: str, moves: Collection[str], *, is_first: bool) -> list[str] | None:
    """None if this is an option's own label."""
    told: list[str] = []
    for clause in part.split(", "):
        if _names_a_move(clause, moves):
            continue
        plain = clause[:1].lower() + clause[1:] if is_first and not told else clause
        found = ((re.fullmatch(pattern, plain), said) for pattern, said in _EFFECTS.items())
        effect = next((match.expand(said) for match, said in found if match), "")
        if effect:
            repeats = told and effect.startswith("takes +") and told[-1].startswith("takes +")
            told.append(effect.removeprefix("takes ") if repeats else effect)
        elif told:
            told.append(plain.removeprefix("and ").replace("raise the", "raises the"))
        else:
            return None
    return told


def _is_for_a_loss(words: str, moves: Collection[str]) -> bool:
    """Whether the target is what suffers in the move that follows, and is named there."""
    last = words.rpartition(", ")[2]
    return last.endswith(")") and _names_a_move(last, moves) and "progress" not in words


def _names_a_move(clause: str, moves: Collection[str]) -> bool:
    return re.sub(r" \(−\d( hold)?\)$", "", clause) in moves


def _ended(words: str) -> str:
    ended = not words or words.rstrip("”").endswith((".", "!", "?", "…"))
    return capfirst(words if ended else f"{words}.") or ""
