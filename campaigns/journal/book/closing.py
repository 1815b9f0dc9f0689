"""What changed for each character, folded from the changes that the entries recorded."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from django.db.models import Count, Model
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.characters.crew import everyone
from campaigns.characters.models import Bond, Character, HeldAsset, Stake
from campaigns.characters.words import impact_name, name_of
from campaigns.journal.book.contents import BATCH, Book
from campaigns.models import Campaign
from campaigns.moves.models import Lesson, Roll
from campaigns.tracks.models import Track
from campaigns.vocabulary import signed
from campaigns.write_path.changes import Change, Values, label
from forge.library.models import Asset
from forge.rules.characters import Meter, Stat

Line = tuple[str, str]


@dataclass
class NetChange:
    """A row's values before the first change to each, and after the last."""

    before: Values = field(default_factory=dict)
    after: Values = field(default_factory=dict)
    created: bool = False
    deleted: bool = False

    def add(self, change: Change) -> None:
        self.created |= change["before"] is None
        self.deleted = change["after"] is None
        self.before = (change["before"] or change["after"] or {}) | self.before
        self.after |= change["after"] or change["before"] or {}

    def moved(self, name: str) -> bool:
        return self.before.get(name) != self.after.get(name)

    def gain(self, name: str) -> int:
        return int(self.after.get(name, 0) - self.before.get(name, 0))

    def grew(self, name: str) -> bool:
        return len(self.after.get(name, ())) > len(self.before.get(name, ()))

    def arrow(self, name: str) -> str:
        return f"{self.before[name]} → {self.after[name]}"

    def ticks(self, name: str) -> str:
        return ngettext("%s tick", "%s ticks", self.after[name]) % self.arrow(name)


def what_changed(book: Book) -> list[tuple[Character, list[Line]]]:
    if not book.shows_rolls:
        return []
    summary = Summary(book)
    characters = [book.follows] if book.follows else everyone(book.campaign)
    lines = ((character, list(summary.lines(character))) for character in characters)
    return [(character, own) for character, own in lines if character in book.cast or own]


class Summary:
    def __init__(self, book: Book) -> None:
        self.campaign = book.campaign
        self.cast = book.cast
        self._nets: dict[str, dict[int, NetChange]] = {
            label(model): defaultdict(NetChange)
            for model in (Campaign, Character, HeldAsset, Track, Bond)
        }
        self.windfalls_gained: Counter[int] = Counter()
        self.windfalls_spent: Counter[int] = Counter()
        for changes in book.entries.values_list("changes", flat=True).iterator(BATCH):
            self._count_windfalls(changes)
            for change in changes:
                if change["model"] in self._nets:
                    self._nets[change["model"]][change["id"]].add(change)

        rolls = Roll.objects.filter(entry__in=book.entries).order_by()
        tally = rolls.values_list("character", "outcome").annotate(Count("pk"))
        self.results = {(who, outcome): count for who, outcome, count in tally}
        lessons = Lesson.objects.filter(roll__in=rolls)
        self.lessons = Counter(lessons.values_list("character", flat=True))
        self.stakes = list(
            Stake.objects.filter(track__campaign=self.campaign).select_related("track__campaign")
        )
        self.held = {held.pk: held for held in self.campaign.assets.all()}
        assets = {held.asset_id for held in self.held.values()}
        assets |= {net.after.get("asset_id", 0) for net in self.nets(HeldAsset).values()}
        self.asset_names = dict(Asset.objects.filter(pk__in=assets).values_list("pk", "name"))

    def nets(self, model: type[Model]) -> dict[int, NetChange]:
        return self._nets[label(model)]

    def lines(self, character: Character) -> Iterator[Line]:
        net = self.nets(Character)[character.pk]
        if net.moved("name"):
            yield _("Name"), net.arrow("name")
        yield from self._rolls(character)
        yield from self._condition(character, net)
        yield from self._growth(character, net)
        yield from self._bonds(character)
        yield from self._assets(character)
        # What befell the crew is no news of somebody who took no part in these sessions.
        if character in self.cast:
            yield from self._tracks(character)
        if net.moved("retired"):
            yield _("Story"), _("Retired") if net.after["retired"] else _("Returned")

    def _count_windfalls(self, changes: list[Change]) -> None:
        """They come and go within a session, so they leave no net change to read."""
        buying = any(
            change["model"] == label(HeldAsset) and "marked" in (change["after"] or ())
            for change in changes
        )
        for change in changes:
            before, after = change["before"], change["after"]
            if change["model"] == label(Character) and before and after and "windfall" in after:
                gain = after["windfall"] - before["windfall"]
                if gain > 0:
                    self.windfalls_gained[change["id"]] += gain
                elif buying:
                    self.windfalls_spent[change["id"]] -= gain
                    # What goes after the purchase has lapsed.
                    buying = False

    def _rolls(self, character: Character) -> Iterator[Line]:
        counts = [
            f"{word} × {count}"
            for outcome, word in self.campaign.words.outcomes
            if (count := self.results.get((character.pk, outcome)))
        ]
        if counts:
            yield _("Rolls"), ", ".join(counts)

    def _condition(self, character: Character, net: NetChange) -> Iterator[Line]:
        shares = character.shares_supply and character in self.cast
        supply = self.nets(Campaign)[self.campaign.pk] if shares else net
        for name in (*Stat, *Meter):
            holder = supply if name is Meter.SUPPLY else net
            if holder.moved(name):
                yield capfirst(name_of(name)), holder.arrow(name)
        if net.moved("momentum"):
            yield (
                _("Momentum"),
                f"{signed(net.before['momentum'])} → {signed(net.after['momentum'])}",
            )
        before, after = (
            [*own.get("impacts", []), *(["unprepared"] if shared.get("unprepared") else [])]
            for own, shared in ((net.before, supply.before), (net.after, supply.after))
        )
        for title, these, those in ((_("Marked"), after, before), (_("Cleared"), before, after)):
            if impacts := [
                impact_name(self.campaign.game, key) for key in these if key not in those
            ]:
                yield title, ", ".join(impacts)

    def _growth(self, character: Character, net: NetChange) -> Iterator[Line]:
        if self.campaign.failure_track and net.moved("failure_ticks"):
            yield _("Failure track"), net.ticks("failure_ticks")
        if lessons := self.lessons[character.pk]:
            yield _("Lessons"), str(lessons)
        earned = net.gain("experience_granted") + self.windfalls_gained[character.pk]
        rules = self.campaign.game.experience
        for legacy in filter(net.moved, rules.legacies):
            yield _("%s legacy") % capfirst(name_of(legacy)), net.ticks(legacy)
            earned += rules.earned_by_ticks(net.after[legacy])
            earned -= rules.earned_by_ticks(net.before[legacy])
        if earned:
            yield _("Experience earned"), str(earned)
        if spent := net.gain("experience_spent") + self.windfalls_spent[character.pk]:
            yield _("Experience spent"), str(spent)

    def _bonds(self, character: Character) -> Iterator[Line]:
        own = [n for n in self.nets(Bond).values() if n.after.get("character_id") == character.pk]
        for title, is_new in ((_("Bonds forged"), True), (_("Bonds cleared"), False)):
            if names := [n.after["name"] for n in own if n.created == is_new != n.deleted]:
                yield title, ", ".join(names)

    def _assets(self, character: Character) -> Iterator[Line]:
        names = defaultdict(list)
        for pk, net in self.nets(HeldAsset).items():
            held = self.held.get(pk)
            owner = net.after.get("character_id", held and held.character_id)
            name = self.asset_names.get(net.after.get("asset_id", held.asset_id if held else 0))
            if owner != character.pk or not name:
                continue
            if net.created:
                names[_("Gained")].append(name)
            if net.deleted:
                names[_("Gave up")].append(name)
            elif not net.created and net.grew("marked"):
                names[_("Upgraded")].append(name)
        return ((title, ", ".join(listed)) for title, listed in names.items())

    def _tracks(self, character: Character) -> Iterator[Line]:
        for track in (stake.track for stake in self.stakes if stake.character_id == character.pk):
            net = self.nets(Track)[track.pk]
            news = [_("begun")] if net.created else []
            if net.moved("ticks"):
                news.append(net.ticks("ticks"))
            if track.threat and (net.moved("threat") or net.moved("menace") or net.created):
                goal = f" ({track.threat_goal})" if track.threat_goal else ""
                news.append(_("threatened by “%s”") % track.threat + goal)
            if net.moved("menace"):
                news.append(_("menace %s") % net.ticks("menace"))
            if net.moved("status"):
                news.append(track.word_for(net.after["status"]).lower())
            if news:
                name = net.after.get("name", track.name)
                yield track.kind_name, f"“{name}”: {', '.join(news)}"
