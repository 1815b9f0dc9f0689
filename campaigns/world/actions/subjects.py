"""People and places: generating them, and changing what is known of them."""

from collections.abc import Collection, Iterable
from typing import Any

from django.utils.translation import gettext as _

from campaigns.characters.actions.stakes import take_on_track
from campaigns.characters.crew import runs
from campaigns.characters.models import Character
from campaigns.moves.actions.oracles import tell_curses
from campaigns.tracks.models import Track
from campaigns.world import mentions, words
from campaigns.world.actions.secrets import concern, require_guide, require_revealed
from campaigns.world.generating import Generator, Rolled
from campaigns.world.models import Detail, Passage, Subject
from campaigns.write_path.act import Act
from campaigns.write_path.renaming import keeping_links
from forge.rules.dice import pick
from forge.rules.prompts import NAME, ROLE, Prompt
from forge.rules.refusal import Refusal

LONGEST_ROLE = 100


def generate(
    act: Act,
    kind: str,
    region: str = "",
    *,
    name: str = "",
    branch: str = "",
    rolls: bool = True,
    **fields: Any,
) -> Subject:
    """Roll a first look. `branch` answers the kind's choice. With no rulebook, a name is enough."""
    if fields.get("hidden"):
        require_guide(act)
    world = act.campaign.game.world
    rolled = {NAME: Rolled(name)} if name else {}
    if branch and (choice := world.kind(kind).choice):
        rolled[choice.prompt] = Rolled(_(choice.options[branch]), branch)
    if not name or (rolls and act.campaign.shelf.is_stocked()):
        branches = {key: one.branch for key, one in rolled.items() if one.branch}
        rolled |= _generator(act, kind, region, branches).roll_all(skip=rolled)
    if NAME not in rolled:
        raise Refusal(_("No oracle names one of those, so type a name."))
    cursed_rolls = [roll for one in rolled.values() for roll in one.cursed_rolls]
    name = rolled.pop(NAME).text
    subject = act.create(
        Subject(campaign=act.campaign, kind=kind, region=region, name=name, **fields)
    )
    for key, one in rolled.items():
        _store(act, subject, key, one)
    concern(act, subject)
    told = {"kind": words.kind_name(world, kind).lower(), "name": name}
    act.tell(_("New %(kind)s: %(name)s.") % told)
    tell_curses(act, cursed_rolls)
    return subject


def roll_detail(act: Act, subject: Subject, key: str) -> None:
    concern(act, subject)
    generator = _generator_of(act, subject)
    # A name can be rolled even before it is known which branch it belongs to.
    prompt = generator.prompt(key)
    if prompt is None and key == NAME and key in generator.kind.prompt_keys:
        prompt = _first_prompt(act, subject, key)
    if prompt is None:
        raise Refusal(_("No oracle has that to say about %s.") % subject.name)
    rolled = _roll(act, subject, generator, prompt)
    if key == NAME:
        rename(act, subject, rolled.text)
    else:
        _tell_detail(act, subject, key, rolled.text)
    tell_curses(act, rolled.cursed_rolls, every_die=True)


def roll_the_rest(act: Act, subject: Subject) -> None:
    act.tell(_("Learned more about %s.") % subject.name)
    roll_unknown(act, subject, act.campaign.game.world.kind(subject.kind).prompt_keys)


def roll_unknown(act: Act, subject: Subject, keys: Collection[str]) -> None:
    concern(act, subject)
    generator = _generator_of(act, subject)
    for prompt in generator.kind.prompts:
        wanted = prompt.key != NAME and prompt.key in keys
        is_known = subject.details.filter(key=prompt.key).exists
        if wanted and prompt == generator.prompt(prompt.key) and not is_known():
            tell_curses(act, _roll(act, subject, generator, prompt).cursed_rolls)


def write_detail(act: Act, subject: Subject, key: str, text: str) -> None:
    """Blank words clear the detail. Words that name no branch leave the old one standing."""
    concern(act, subject)
    known = subject.details.filter(key=key).first()
    if text:
        prompt = _first_prompt(act, subject, key)
        branch = (
            _generator_of(act, subject).branch(prompt, text) if prompt and prompt.branches else ""
        )
        branch = branch or (known.branch if known else "")
        _store(act, subject, key, Rolled(text, branch), typed=True)
    elif known:
        act.delete(known)
    _tell_detail(act, subject, key, text or _("unknown"))


def rename(act: Act, subject: Subject, name: str) -> None:
    concern(act, subject)
    if name == subject.name:
        return
    act.tell(_("%(old)s is now called %(new)s.") % {"old": subject.name, "new": name})
    # A secret's draft names are forgotten, unless something already links to one.
    edits = {"name": name}
    is_known = not subject.hidden or mentions.anywhere(act.member, subject.name)
    track = subject.connection
    if track and track.name == subject.name and runs(act.member, track):
        act.change(track, **keeping_links(track, edits))
    act.change(subject, **(keeping_links(subject, edits) if is_known else edits))


def edit_subject(act: Act, subject: Subject, edits: dict[str, Any]) -> None:
    if edits:
        concern(act, subject)
        act.change(subject, **edits)
        act.tell(_("Edited %s.") % subject.name)


def remove_subject(act: Act, subject: Subject) -> None:
    concern(act, subject)
    drop_passages(act, Passage.objects.touching(subject))
    act.delete(subject)
    act.tell(_("Removed %s.") % subject.name)


def drop_passages(act: Act, passages: Iterable[Passage]) -> None:
    for passage in passages:
        # Undo can put it back only while both of its ends are where they were.
        for location in filter(None, (passage.start, passage.end)):
            act.rely_on(location, "sector_id", "hex")
        act.delete(passage)


def make_connection(act: Act, character: Character | None, person: Subject, rank: int) -> Track:
    require_revealed(act, person)
    if not act.campaign.game.world.kind(person.kind).can_be_connection:
        raise Refusal(_("Only a character can become a connection."))
    if person.connection_id:
        raise Refusal(_("%s is already a connection.") % person.name)
    if act.campaign.shelf.is_stocked():
        roll_unknown(act, person, [ROLE])
    role = person.details.filter(key=ROLE).first()
    track = take_on_track(
        act,
        character,
        kind=Track.Kind.CONNECTION,
        name=person.name,
        rank=rank,
        role=role.text[:LONGEST_ROLE] if role else "",
        shared=True,
    )
    act.change(person, connection=track)
    return track


def _roll(act: Act, subject: Subject, generator: Generator, prompt: Prompt) -> Rolled:
    """Roll whatever picks this prompt's table first, and whatever it picks the table of after."""
    for key in prompt.needs:
        if key not in generator.branches and (first := _first_prompt(act, subject, key)):
            _find_branch(act, subject, generator, first)
    before = generator.branches.get(prompt.key)
    rolled = generator.roll(prompt)
    if prompt.key != NAME:
        _store(act, subject, prompt.key, rolled)
    if before and before != rolled.branch:
        _follow_branch(act, subject, generator, prompt.key)
    return rolled


def _find_branch(act: Act, subject: Subject, generator: Generator, prompt: Prompt) -> None:
    typed = subject.details.filter(key=prompt.key).first()
    if typed is None:
        _roll(act, subject, generator, prompt)
    else:
        generator.branches[prompt.key] = pick(act.dice, prompt.branches)
        act.change(typed, branch=generator.branches[prompt.key])


def _follow_branch(act: Act, subject: Subject, generator: Generator, key: str) -> None:
    dependents = dict.fromkeys(p.key for p in generator.kind.prompts if p.depends_on(key))
    for dependent in dependents:
        detail = subject.details.filter(key=dependent, typed=False).first()
        if detail is None:
            continue
        if prompt := generator.prompt(dependent):
            tell_curses(act, _roll(act, subject, generator, prompt).cursed_rolls)
        else:
            act.delete(detail)
            generator.branches.pop(dependent, None)
            _follow_branch(act, subject, generator, dependent)


def _store(act: Act, subject: Subject, key: str, rolled: Rolled, *, typed: bool = False) -> None:
    values = {"text": rolled.text, "branch": rolled.branch, "typed": typed}
    if known := subject.details.filter(key=key).first():
        act.change(known, **values)
    else:
        act.create(Detail(subject=subject, key=key, **values))


def _tell_detail(act: Act, subject: Subject, key: str, text: str) -> None:
    detail = words.detail_name(act.campaign.game.world, key).lower()
    told = {"name": subject.name, "detail": detail, "text": text}
    act.tell(_("%(name)s, %(detail)s: “%(text)s”.") % told)


def _first_prompt(act: Act, subject: Subject, key: str) -> Prompt | None:
    """None for a detail that only the campaign's former game asked for."""
    prompts = act.campaign.game.world.kind(subject.kind).prompts
    return next((prompt for prompt in prompts if prompt.key == key), None)


def _generator_of(act: Act, subject: Subject) -> Generator:
    branches = dict(subject.details.exclude(branch="").values_list("key", "branch"))
    return _generator(act, subject.kind, subject.region, branches)


def _generator(act: Act, kind: str, region: str, branches: dict[str, str]) -> Generator:
    taken = set(act.campaign.subjects.values_list("name", flat=True))
    world = act.campaign.game.world
    return Generator(world, act.campaign.shelf, act.dice, kind, region, branches, taken)
