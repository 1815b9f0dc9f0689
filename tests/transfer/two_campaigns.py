"""A small invented vault, with two campaigns and a person whom one of them links to."""

CAMPAIGN = """---
name: {name}
iron-vault-kind: campaign
ironvault:
  playset:
    type: globs
    lines: ["@include({game})"]
---
"""
CHARACTER = """---
name: {name}
iron-vault-kind: character
edge: 2
heart: 1
iron: 1
shadow: 2
wits: 3
health: 4
spirit: 5
supply: 3
momentum: 4
FailureTrack_Progress: 5
---
"""
VOW = """---
name: Relight the beacon
iron-vault-kind: progress
track-type: Vow
rank: dangerous
progress: 8
tags: [incomplete]
character: "[[Noor Adair]]"
---
"""
JOURNAL = r"""The lock is rimed over, so Noor
`iv-move:Face Danger|Wits|1|3|0|7|9|move:starforged/adventure/face_danger` cuts it and regrets it.

Is [[Pell|the keeper]] awake?
`iv-oracle:Likely|20|Yes|move.oracle_rollable:starforged/fate/ask_the_oracle.likely`

```iron-vault-mechanics
move "[Gather Information](datasworn:move:starforged\/adventure\/gather_information)" {
    roll "Wits" action=5 adds=0 stat=3 vs1=2 vs2=4
}
```

The lamp was put out by hand. `iv-meter:Health|5|4`

```dataview
LIST FROM "People"
```
"""

VAULT = {
    "Cold Beacon/Cold Beacon.md": CAMPAIGN.format(name="Cold Beacon", game="starforged"),
    "Cold Beacon/Characters/Noor Adair.md": CHARACTER.format(name="Noor Adair"),
    "Cold Beacon/Progress/Relight the beacon.md": VOW,
    "Cold Beacon/Journals/1 - The lock.md": JOURNAL,
    "Salt Road/Salt Road.md": CAMPAIGN.format(name="Salt Road", game="starforged"),
    "Salt Road/Characters/Teo.md": CHARACTER.format(name="Teo"),
    "People/Pell.md": "Keeps the beacon, and sleeps badly.\n",
}
