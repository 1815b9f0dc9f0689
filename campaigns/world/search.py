from campaigns.models import Member
from campaigns.world.names import Named, people_and_places
from campaigns.world.notation import folded

MOST_FOUND = 20


def find(member: Member, words: str) -> list[Named]:
    """The visible people, places and sectors whose name and kind hold every word, best first."""
    wanted = folded(words)
    if not wanted:
        return []
    found = [
        one
        for one in people_and_places(member)
        if all(word in folded(f"{one.name} {one.kind}") for word in wanted.split())
    ]

    def closeness(one: Named) -> tuple[bool, bool, str]:
        name = folded(one.name)
        return not name.startswith(wanted), wanted not in name, name

    return sorted(found, key=closeness)[:MOST_FOUND]
