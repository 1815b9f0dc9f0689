"""Fells and forest, and the lie of each region's land."""

from forge.rules.look import Look, Terrain

LOOK = Look(
    scenery="fells",
    masthead=("#e6eae7", "#171d1e"),
    terrains={
        "barrier_islands": Terrain(waters=4, hills=3, peaks=2, plains=1),
        "ragged_coast": Terrain(waters=2, peaks=2, forest=2, hills=2, plains=2),
        "deep_wilds": Terrain(forest=9, plains=1),
        "flooded_lands": Terrain(marsh=6, waters=1, forest=2, plains=1),
        "havens": Terrain(plains=4, forest=3, hills=3),
        "hinterlands": Terrain(forest=5, hills=4, plains=1),
        "tempest_hills": Terrain(hills=6, peaks=2, forest=1, plains=1),
        "veiled_mountains": Terrain(peaks=8, hills=1, plains=1),
        "shattered_wastes": Terrain(plains=6, peaks=3),
    },
)
