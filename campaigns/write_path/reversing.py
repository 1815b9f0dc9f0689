"""Playing one recorded change backwards."""

from typing import Any

from django.apps import apps
from django.db.models import Model
from django.utils.translation import gettext as _

from campaigns.write_path.act import Act
from campaigns.write_path.changes import Change, differing_keys
from forge.accounts.models import User
from forge.library.models import Asset, Pack
from forge.rules.refusal import Refusal


def reverse(act: Act, change: Change) -> None:
    model = apps.get_model(change["model"])
    before = {
        column: model._meta.get_field(column).to_python(value)
        for column, value in (change["before"] or {}).items()
    }
    if change["after"] is None:
        _check_packs_remain(model, before)
        act.create(model(pk=change["id"], **_without_lost_accounts(model, before)))
        return
    row = model._base_manager.filter(pk=change["id"]).first()
    if row is None:
        raise Refusal(_("That can’t be undone: what it changed has been erased."))
    if change["before"] is None:
        act.delete(row)
        return
    for column, after in change["after"].items():
        if isinstance(after, dict) and isinstance(before[column], dict):
            before[column] = _keys_put_back(getattr(row, column), before[column], after)
    act.change(row, **_without_lost_accounts(model, before))


def _without_lost_accounts(model: type[Model], values: dict[str, Any]) -> dict[str, Any]:
    """An account is deleted outside the log, which may still name it."""
    lost = {
        field.attname: None
        for field in model._meta.concrete_fields
        if field.related_model is User and field.null and values.get(field.attname)
        if not User.objects.filter(pk=values[field.attname]).exists()
    }
    return values | lost


def _check_packs_remain(model: type[Model], values: dict[str, Any]) -> None:
    """A pack can be removed from the site once no row points into it, though a log still may."""
    for field in model._meta.concrete_fields:
        for target in (Pack, Asset):
            pk = values.get(field.attname) if field.related_model is target else None
            if pk and not target._base_manager.filter(pk=pk).exists():
                raise Refusal(_("That can’t be undone: its pack has been removed from this site."))


def _keys_put_back(
    now: dict[str, Any], before: dict[str, Any], after: dict[str, Any]
) -> dict[str, Any]:
    """An ally may have changed the object's other keys since."""
    changed = differing_keys(before, after)
    kept = {key: value for key, value in now.items() if key not in changed}
    return kept | {key: value for key, value in before.items() if key in changed}
