"""Pages and their refreshes, at ten times the usual tracks, sessions, people and places."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from secrets import token_hex
from statistics import median

from django.urls import reverse

from benchmarks import parties
from benchmarks.bench import Bench
from benchmarks.page import FACE_DANGER, Answer, Page
from benchmarks.report import Row, ms, require, verdict
from benchmarks.sampling import medians
from campaigns.characters.models import Stake
from campaigns.tracks.models import Track
from campaigns.world.models import Subject

USUAL_TRACKS = 15
USUAL_SUBJECTS = 200
TIMES = 10
MOST = 1.5
KINDS = (Track.Kind.VOW, Track.Kind.CONNECTION, Track.Kind.EXPEDITION)


@dataclass
class Crew:
    reader: Page
    ally: Page
    track: Track
    subject: Subject

    def url(self, name: str, *ids: int) -> str:
        return reverse(name, args=[self.reader.seat.campaign, *ids])

    def tick(self) -> Answer:
        """Up and down in turn, so that the track never fills."""
        self.track.ticks = 1 - self.track.ticks
        url = self.url("characters:mark-ticks", self.track.pk)
        answer = self.reader.post(url, "", by=1 if self.track.ticks else -1)
        answer.find(rf'id="track-{self.track.pk}"[^>]*data-ticks="({self.track.ticks})"', "a tick")
        return answer

    def edit_notes(self) -> None:
        url = self.url("world:edit-subject", self.subject.pk)
        self.ally.post(url, "", notes=token_hex(8), region=self.subject.region)

    def refresh(self, url: str, change: Callable[[], object]) -> Answer:
        self.reader.url = url
        self.reader.poll()
        change()
        answer = self.reader.poll()
        require(answer.text.strip(), f"{url} heard nothing of a change.")
        return answer


REQUESTS: dict[str, Callable[[Crew], Answer]] = {
    "the play screen": lambda crew: crew.reader.open(),
    "a stat roll": lambda crew: crew.reader.miss(),
    "a move roll": lambda crew: crew.reader.miss(FACE_DANGER),
    "a tick on a track": lambda crew: crew.reader.open() and crew.tick(),
    "the play screen's refresh": lambda c: c.refresh(c.reader.sheet, c.ally.miss),
    "the campaign page's refresh": lambda c: c.refresh(c.url("play:campaign"), c.ally.miss),
    "the log's refresh": lambda c: c.refresh(c.url("journal:log"), c.ally.miss),
    "the world page's refresh": lambda c: c.refresh(c.url("world:home"), c.edit_notes),
    "the list of people's refresh": lambda c: c.refresh(c.url("world:subjects"), c.edit_notes),
    "a person's page's refresh": lambda c: c.refresh(c.subject.get_absolute_url(), c.edit_notes),
}


def measure(bench: Bench) -> Iterator[Row]:
    crews = [_crew(bench, times) for times in (1, TIMES)]
    for what, request in REQUESTS.items():
        sizes: list[list[int]] = [[], []]
        timers = [partial(_time, request, *each) for each in zip(crews, sizes, strict=True)]
        quick, slow = medians(timers, bench.scale.requests, seconds=3, warm_up=2)
        small, large = (median(each) for each in sizes)
        yield Row(
            f"{what}, at {TIMES} x the tracks, sessions, people and places",
            f"{slow / quick:.2f} x the time ({ms(slow)} against {ms(quick)}), "
            f"{large / small:.2f} x the bytes ({large:,.0f} against {small:,.0f})",
            f"at most {MOST} x each",
            verdict(max(slow / quick, large / small) <= MOST),
        )


def _time(request: Callable[[Crew], Answer], crew: Crew, sizes: list[int]) -> float:
    answer = request(crew)
    sizes.append(len(answer.text.encode()))
    return answer.seconds


def _crew(bench: Bench, times: int) -> Crew:
    party = parties.play(bench.scale.scenes, times=times)
    campaign, (reader, ally) = party.campaign, party.seats
    tracks = Track.objects.bulk_create(
        Track(campaign=campaign, kind=KINDS[n % 3], name=f"Track {n}", rank=3, shared=True)
        for n in range(USUAL_TRACKS * times - campaign.tracks.open().count())
    )
    Stake.objects.bulk_create(Stake(character_id=reader.character, track=one) for one in tracks)
    subjects = Subject.objects.bulk_create(
        Subject(
            campaign=campaign,
            kind=("person", "settlement")[n % 2],
            name=f"Name {n:04}",
            region=campaign.game.world.region().key,
            notes=f"Owes [[Name {n // 2:04}]] a favour.",
        )
        for n in range(USUAL_SUBJECTS * times - campaign.subjects.count())
    )
    crew = Crew(Page(bench.site, reader), Page(bench.site, ally), tracks[0], subjects[0])
    crew.ally.post(crew.url("journal:write"), "", text=f"We met [[{crew.subject.name}]].")
    return crew
