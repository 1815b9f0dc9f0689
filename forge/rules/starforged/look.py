"""Space, and a planet of each class."""

from forge.rules.look import Look, Pattern, Surface
from forge.rules.starforged.generators import Kind

LOOK = Look(
    scenery="space",
    globe_kind=Kind.PLANET.value,
    surfaces={
        "desert": Surface(Pattern.BANDS, "#d9a866", "#bd8345"),
        "furnace": Surface(Pattern.CRACKS, "#54291f", "#ff8a3d"),
        "grave": Surface(Pattern.CRATERS, "#77737f", "#4e4a58"),
        "ice": Surface(Pattern.CAPS, "#9cc7de", "#f2f9fc"),
        "jovian": Surface(Pattern.BANDS, "#e3c6a3", "#b5623f"),
        "jungle": Surface(Pattern.LANDS, "#2c6e49", "#68ad57"),
        "ocean": Surface(Pattern.LANDS, "#2563a8", "#4f9bd6"),
        "rocky": Surface(Pattern.CRATERS, "#a58c76", "#786353"),
        "shattered": Surface(Pattern.CRACKS, "#928b88", "#17141a"),
        "tainted": Surface(Pattern.LANDS, "#a3ac45", "#6b4a80"),
        "vital": Surface(Pattern.LANDS, "#3478b8", "#6fb56a"),
    },
)
