"""Playing one recorded change backwards."""

from typing import Any

from django.apps import apps

from campaigns.write_path.act import Act
from campaigns.write_path.changes import Change, differing_keys


def reverse(act: Act, change: Change) -> None:
    model = apps.get_model(change["model"])
    before = {
        column: model._meta.get_field(column).to_python(value)
        for column, value in (change["before"] or {}).items()
    }
    if change["after"] is None:
        act.create(model(pk=change["id"], **before))
        return
    row = model._base_manager.get(pk=change["id"])
    if change["before"] is None:
        act.delete(row)
        return
    for column, after in change["after"].items():
        if isinstance(after, dict) and isinstance(before[column], dict):
            before[column] = _keys_put_back(getattr(row, column), before[column], after)
    act.change(row, **before)


def _keys_put_back(
    now: dict[str, Any], before: dict[str, Any], after: dict[str, Any]
) -> dict[str, Any]:
    """An ally may have changed the object's other keys since."""
    changed = differing_keys(before, after)
    kept = {key: value for key, value in now.items() if key not in changed}
    return kept | {key: value for key, value in before.items() if key in changed}
