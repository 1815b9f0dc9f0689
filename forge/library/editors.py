"""The "Oracle editors" group, whose members can change the site's tables and nothing else."""

from typing import Any

from django.apps import apps as installed
from django.apps.registry import Apps
from django.contrib.auth.models import Group, Permission
from django.db import DEFAULT_DB_ALIAS

GROUP = "Oracle editors"


def group(using: str = DEFAULT_DB_ALIAS) -> Group:
    editors, created = Group.objects.using(using).get_or_create(name=GROUP)
    if created:
        editors.permissions.set(
            Permission.objects.using(using).filter(
                content_type__app_label="library",
                content_type__model__in=["oracletable", "oraclecollection"],
            )
        )
    return editors


def create_after_migrating(*, using: str, apps: Apps = installed, **kwargs: Any) -> None:
    """A migration can't do this, because permissions are made only once they have all run."""
    if {"auth", "library"} <= {app.label for app in apps.get_app_configs()}:
        group(using)
