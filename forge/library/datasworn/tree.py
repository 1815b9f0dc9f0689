"""Walks a pack's nested collections, and gives each thing the id and name that it may lack."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from django.utils.translation import gettext as _

from . import schema
from .document import decode, mistake

N = TypeVar("N", bound=schema.Node, covariant=True)
Child = TypeVar("Child", bound=schema.Node)

DEEPEST_COLLECTION = 10
LONGEST_KEY = 255


@dataclass(frozen=True)
class Found(Generic[N]):
    """A node, and the id that follows from where it is in the file."""

    node: N
    id_type: str
    path: str

    def __post_init__(self) -> None:
        if len(f"{self.id_type}:{self.path}") > LONGEST_KEY:
            raise mistake(self.path[:60], _("its id is too long"))

    @property
    def key(self) -> str:
        return self.node.key or f"{self.id_type}:{self.path}"

    @property
    def name(self) -> str:
        slug = self.path.replace(".", "/").rpartition("/")[2]
        return self.node.name or slug.replace("_", " ").title()

    @property
    def entry(self) -> dict[str, Any]:
        """The fields that every `Printed` has."""
        return {"key": self.key, "name": self.name, "replaces": id_list(self.node.replaces)}

    def part(self, node: Child, id_type: str, slug: int | str) -> "Found[Child]":
        """Something printed inside this: an asset's ability, a truth's option."""
        return Found(node, f"{self.id_type}.{id_type}", f"{self.path}.{slug}")

    def parts(self, raws: schema.Children, kind: type[Child], id_type: str) -> "list[Found[Child]]":
        return children(raws, kind, f"{self.id_type}.{id_type}", f"{self.path}.")


def children(
    raws: schema.Children, kind: type[Child], id_type: str, prefix: str
) -> list[Found[Child]]:
    found = [
        Found(decode(raw, kind, f"{id_type}:{prefix}{slug}"), id_type, prefix + slug)
        for slug, raw in raws.items()
    ]
    # Some editions are written with their keys sorted, which loses the book's order.
    if list(raws) == sorted(raws) and all(each.node.page for each in found):
        found.sort(key=lambda each: each.node.page)
    return found


def collections(
    raws: schema.Children, id_type: str, path: str
) -> Iterator[Found[schema.Collection]]:
    """Every collection at any depth, each before those inside it."""
    if raws and path.count("/") >= DEEPEST_COLLECTION:
        raise mistake(path, _("its collections are nested too deeply"))
    for found in children(raws, schema.Collection, id_type, f"{path}/"):
        yield found
        yield from collections(found.node.collections, id_type, found.path)


def contents(
    collection: Found[schema.Collection], kind: type[Child], id_type: str
) -> list[Found[Child]]:
    return children(collection.node.contents, kind, id_type, f"{collection.path}/")


def slug(collection: Found[schema.Collection]) -> str:
    """What kind of thing a collection holds. One that adds to another holds the same kind."""
    others = id_list(collection.node.enhances) or id_list(collection.node.replaces)
    return (others[0] if others else collection.path).rpartition("/")[2]


def id_list(ids: schema.Ids) -> list[str]:
    return [ids] if isinstance(ids, str) else ids or []
