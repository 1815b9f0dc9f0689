"""YAML 1.2, as Datasworn's own tools read it: "No" is a word, and an anchor can be used again."""

import warnings
from functools import cache

from django.utils.translation import gettext as _
from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.nodes import MappingNode, Node, SequenceNode

from forge.rules.refusal import Refusal

# Aliases of aliases can make gigabytes of a few lines. Real packs grow a few times over.
MOST_GROWTH = 50


def load(text: str) -> object:
    yaml = YAML(typ="safe", pure=True)
    try:
        with warnings.catch_warnings(action="ignore"):
            root = yaml.compose(text)
            if root is None:
                return None
            if _size_written_out(root) > MOST_GROWTH * len(text):
                raise Refusal(_("its aliases repeat too much"))
            return yaml.constructor.construct_document(root)
    except MarkedYAMLError as error:
        where = {"problem": error.problem, "line": error.problem_mark.line + 1}
        raise Refusal(_("%(problem)s at line %(line)d") % where) from error
    except RecursionError as error:
        raise Refusal(_("it is nested too deeply, or holds itself")) from error
    # A value that isn't what its tag or its shape says, such as the date 2024-13-45.
    except (YAMLError, ValueError, TypeError, LookupError, AssertionError) as error:
        raise Refusal(str(error).partition("\n")[0]) from error


def _size_written_out(root: Node) -> int:
    @cache
    def size(node: Node) -> int:
        if isinstance(node, MappingNode):
            return 1 + sum(size(key) + size(value) for key, value in node.value)
        if isinstance(node, SequenceNode):
            return 1 + sum(map(size, node.value))
        return 1 + len(node.value)

    return size(root)
