"""Progress tracks and clocks, open or finished."""

from functools import partial

from django.utils.translation import gettext as _

from campaigns.characters.models import Character, Stake
from campaigns.moves.actions.failure import correct_by_hand
from campaigns.tracks.models import Clock, Track, kind_name
from campaigns.transfer.iron_vault import links
from campaigns.transfer.iron_vault.moving import Moving
from campaigns.transfer.iron_vault.names import stated_name
from campaigns.transfer.iron_vault.notes import Note, as_number, slug, words_in
from campaigns.world.notation import folded
from campaigns.write_path.act import Act
from forge.library.models import SiteCard
from forge.rules.tracks import FULL_TRACK, Rank, TrackKind

KINDS = {
    TrackKind.VOW: {"vow", "vows", "quest", "quests", "oath"},
    TrackKind.CONNECTION: {"connection", "connections", "relationship"},
    TrackKind.EXPEDITION: {"expedition", "expeditions", "journey", "journeys", "voyage"},
    TrackKind.FIGHT: {"combat", "fight", "fights", "battle", "objective", "foe", "foes"},
    TrackKind.SCENE: {"scene", "challenge", "challenges"},
}
SITE = {"delve", "site"}
FAILURE = {"fail", "fails", "failure", "failures"}
FILLERS = {"mark", "learn", "learning", "from", "your", "my", "our", "the", "track", "tracker", "s"}
TRACK = ("name", "rank", "difficulty", "progress", "track-type", "character", "unbounded")
CLOCK = ("name", "segments", "progress")
MOST_SEGMENTS = 1000

# By the path of each one's note.
Crew = dict[str, Character]


def add_all(moving: Moving, notes: list[Note], clock_notes: list[Note], crew: Crew) -> list[Track]:
    tracks, stakes = [], []
    for note in moving.each(notes):
        holders = _holders(moving, note, crew)
        if not _is_failure_track(moving, note, holders):
            tracks.append(track := _track(moving, note, shared=len(holders) != 1))
            stakes += [Stake(character=character, track=track) for character in holders]
    clocks = [_clock(moving, note) for note in moving.each(clock_notes)]
    # A scene challenge takes the clock that has its name, or else gets one.
    unclaimed = {folded(clock.name): clock for clock in clocks}
    for scene in (track for track in tracks if track.kind == TrackKind.SCENE):
        if (clock := unclaimed.pop(folded(scene.name), None)) is None:
            clock = Clock(campaign=moving.campaign, name=scene.name, segments=Clock.SIZES[0])
            clocks.append(clock)
        clock.scene = scene
    moving.store(tracks)
    moving.store(stakes)
    moving.store(clocks)
    return tracks


def _holders(moving: Moving, note: Note, crew: Crew) -> list[Character]:
    written = note.text("character")
    name = folded(next((link.name for link in links.links_in(written)), written))
    theirs = [
        character
        for path, character in crew.items()
        if name in (folded(character.name), folded(Note(path).title))
    ]
    if written and not theirs and len(crew) > 1:
        moving.report.note(note.path, _("Its character wasn’t found, so everyone shares it."))
    return theirs or list(crew.values())


def _track(moving: Moving, note: Note, *, shared: bool) -> Track:
    named, site = moving.named(note), _site(moving, note)
    kind = TrackKind.SITE if site else _kind(moving, note)
    used = {*TRACK, *_only_status(note)}
    if kind is TrackKind.PLAIN:
        used.remove("track-type")
    if named["name"].endswith("…"):
        used.remove("name")
    return Track(
        campaign=moving.campaign,
        kind=kind.value,
        rank=_rank(moving, note),
        ticks=moving.report.number(note, "progress", 0, FULL_TRACK),
        status=Track.Status.FINISHED if _is_complete(note) else Track.Status.OPEN,
        notes=moving.as_notes(note, moving.prose.of(note, used)),
        shared=shared,
        **named,
        **site,
    )


def _site(moving: Moving, note: Note) -> dict[str, str]:
    """A site needs its theme and its domain, which only the note's own words can give."""
    if not SITE.intersection(words_in(note.text("track-type"))):
        return {}
    words = f"_{slug(note.with_properties())}_"
    named = [card for card in moving.campaign.shelf.site_cards() if f"_{slug(card.name)}_" in words]
    named.sort(key=lambda card: words.index(f"_{slug(card.name)}_"), reverse=True)
    first = {card.kind: card for card in named}
    if len(first) < len(SiteCard.Kind):
        return {}
    theme, domain = first[SiteCard.Kind.THEME], first[SiteCard.Kind.DOMAIN]
    sentence = _("From its words, Forge took this site to be: %s.")
    moving.report.note(note.path, sentence % f"{theme.name} {domain.name}")
    return {"theme": theme.key, "domain": domain.key}


def _kind(moving: Moving, note: Note) -> TrackKind:
    """Its type is free text. Where that is empty, its name or its folder may tell."""
    game, stated = moving.campaign.game, note.text("track-type")
    clues = [stated] if stated else [stated_name(note), note.title, note.folder.rpartition("/")[2]]
    meant = (
        kind
        for clue in clues
        for word in words_in(clue)
        for kind in game.tracks
        if word in KINDS.get(kind, ())
    )
    kind = next(meant, TrackKind.PLAIN)
    if kind is TrackKind.PLAIN:
        moving.report.note(note.path, _("Forge can’t tell what it is for, so it is a plain track."))
    elif not stated:
        sentence = _("It has no type, so Forge went by its name and folder: %s.")
        moving.report.note(note.path, sentence % kind_name(game, kind).lower())
    if kind is TrackKind.SCENE:
        sentence = _("A scene challenge takes the clock with its name, or a new one. Check it.")
        moving.report.note(note.path, sentence)
    return kind


def _stated_rank(note: Note) -> str:
    return note.text("rank") or note.text("difficulty")


def _rank(moving: Moving, note: Note) -> int:
    written = _stated_rank(note)
    for rank in Rank:
        if written.upper() == rank.name or as_number(written) == rank:
            return rank.value
    moving.report.note(note.path, _("Its rank couldn’t be read, so it is dangerous."))
    return Rank.DANGEROUS.value


def _is_complete(note: Note) -> bool:
    tags = note.tags
    return "complete" in tags or (note.properties.get("complete") is True and not tags)


def _only_status(note: Note) -> list[str]:
    """The properties that say no more than whether it is finished."""
    return ["complete"] if note.tags - {"complete", "incomplete"} else ["complete", "tags"]


def _is_failure_track(moving: Moving, note: Note, holders: list[Character]) -> bool:
    """If it is, it is marked there. A name like "Avenge my failure" says too much to be one."""
    words = set(words_in(stated_name(note)))
    if not words & FAILURE or _is_complete(note):
        return False
    ticks = moving.report.number(note, "progress", 0, FULL_TRACK)
    for character in holders:
        theirs = words_in(f"{character.name} {character.callsign}")
        if words.difference(FAILURE, FILLERS, theirs) or character.failure_ticks:
            continue
        link = moving.names.by_path[note.path].linked
        moving.draft.quietly(partial(_mark_failure, character, ticks, link))
        sentence = _("It is now %(name)s’s failure track, at %(ticks)d ticks.")
        moving.report.note(note.path, sentence % {"name": character.name, "ticks": ticks})
        if rank := _stated_rank(note):
            sentence = _("Not carried over: its rank, %s. A failure track has none.")
            moving.report.note(note.path, sentence % rank[:40])
        if text := moving.prose.of(note, [*TRACK, *_only_status(note)]):
            moving.add_page(note, text)
        return True
    return False


def _mark_failure(character: Character, ticks: int, link: str, act: Act) -> None:
    correct_by_hand(act, character, ticks)
    # So that a link to the track leads to the sheet.
    act.change(character, former_names=[*character.former_names, link])


def _clock(moving: Moving, note: Note) -> Clock:
    report = moving.report
    had = report.number(note, "segments", 1, MOST_SEGMENTS, otherwise=Clock.SIZES[0])
    left = had - report.number(note, "progress", 0, had)
    segments = next((size for size in Clock.SIZES if size >= had), Clock.SIZES[-1])
    if segments != had:
        sentence = _("It had %(had)d segments, and now has %(has)d, with as many left as fit.")
        report.note(note.path, sentence % {"had": had, "has": segments})
    if left and _is_complete(note):
        report.note(note.path, _("It was finished with %d left. Here it is full.") % left)
        left = 0
    if text := moving.prose.of(note, [*CLOCK, *_only_status(note)]):
        moving.add_page(note, text)
        report.note(note.path, _("A clock has no notes, so its other words are in the notebook."))
    name = report.fit(note.path, stated_name(note), 200)
    filled = max(0, segments - left)
    return Clock(campaign=moving.campaign, name=name, segments=segments, filled=filled)
