"""How the time to import an Iron Vault campaign grows with its notes."""

import time
from collections.abc import Iterator
from functools import partial
from secrets import token_hex

from benchmarks.bench import Bench
from benchmarks.report import Row, Target, ms, require
from benchmarks.sampling import medians
from campaigns.moves.models import Roll
from campaigns.transfer.drafts import drafting
from campaigns.transfer.iron_vault import carry_over, find
from forge.accounts.models import User

CAMPAIGN = """---
iron-vault-kind: campaign
ironvault: {playset: {type: registry, key: starforged}}
---
A long haul."""
CHARACTER = """---
iron-vault-kind: character
name: Vesna
edge: 3
heart: 2
iron: 2
shadow: 1
wits: 1
---"""
PROSE = "The lamps of [[Old/Port {n}]] went out, and [[Pilot {n}#Debts|the pilot]] swore. " * 5
JOURNAL = f"""{PROSE}
`iv-move:Face Danger|Edge|2|3|0|8|9|move:starforged/adventure/face_danger` The hull rang.

```iron-vault-mechanics
move "[Strike](datasworn:move:starforged/combat/strike)" {{{{
    roll "Iron" action=5 adds=0 stat=2 vs1=3 vs2=8
}}}}
```
{PROSE}"""
TRACK = """---
iron-vault-kind: progress
name: Find the pilot {n}
rank: dangerous
progress: 8
track-type: Vow
tags: [complete]
---"""
# So many notes at a time. The people and places are outside the campaign's folder.
NOTES = {
    "Haul/Journals/Session {n}.md": JOURNAL,
    "Haul/Progress/Vow {n}.md": TRACK,
    "Haul/Lore/Song {n}.md": PROSE,
    "People/Pilot {n}.md": PROSE,
    "Places/Port {n}.md": PROSE,
}


def measure(bench: Bench) -> Iterator[Row]:
    few, many = bench.scale.notes, 10 * bench.scale.notes
    timers = [partial(_import, notes // len(NOTES)) for notes in (few, many)]
    # The first import of all would pay for loading code, and flatter the ratio.
    timers[0]()
    quick, slow = medians(timers, bench.scale.repeats, seconds=60)
    target = Target(f"importing a vault of {many:,} notes against {few:,}", 11, "x")
    yield target.judge(slow / quick, f"{ms(slow)} against {ms(quick)}")


def _import(each: int) -> float:
    files = {"Haul/Haul.md": CAMPAIGN.encode(), "Haul/Vesna.md": CHARACTER.encode()} | {
        path.format(n=n): text.format(n=n).encode()
        for n in range(each)
        for path, text in NOTES.items()
    }
    owner = User.objects.create_user(f"mover-{token_hex(4)}")
    started = time.perf_counter()
    [found] = find(files)
    with drafting(owner) as drafts:
        campaign = carry_over(found, drafts)[0].campaign
    seconds = time.perf_counter() - started
    rolls = Roll.objects.filter(entry__campaign=campaign)
    counts = [rows.count() for rows in (campaign.sessions, campaign.tracks, campaign.pages)]
    counts += [campaign.subjects.count(), rolls.count()]
    require(counts == [each, each, each + 1, 2 * each, 2 * each], "The import left notes out.")
    return seconds
