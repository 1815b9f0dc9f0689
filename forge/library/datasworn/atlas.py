from forge.library.models import AtlasEntry

from . import schema, tree
from .contents import Contents


class Entry(schema.Node):
    features: list[str] = []
    quest_starter: str | None = None
    notes: str | None = None


def read_atlas(contents: Contents, raws: schema.Children) -> None:
    contents.atlas += [
        AtlasEntry(
            **found.entry,
            summary=found.node.summary or "",
            features=found.node.features,
            description=found.node.description or "",
            quest_starter=found.node.quest_starter or "",
            notes=found.node.notes or "",
        )
        for collection in tree.collections(raws, "atlas_collection", contents.pack.key)
        for found in tree.contents(collection, Entry, "atlas_entry")
    ]
