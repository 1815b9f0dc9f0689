from campaigns.drawings.globe import Globe, globe
from campaigns.world.models import Subject
from forge.rules.game import Game


def globe_of(subject: Subject, game: Game) -> Globe | None:
    """None unless it is a planet of a known class. Prefetch `details` for a list."""
    if subject.kind != game.look.globe_kind:
        return None
    surfaces = (game.look.surfaces.get(detail.branch) for detail in subject.details.all())
    surface = next(filter(None, surfaces), None)
    return globe(subject.name, surface) if surface else None
