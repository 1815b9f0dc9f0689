from typing import Any

from django.core.management.commands import migrate
from django.utils.translation import gettext as _

from forge.hosting import backups, schema


class Command(migrate.Command):
    """Django's own, but it backs up first, and leaves a newer Forge's database alone."""

    @schema.lock()
    def handle(self, *args: Any, **options: Any) -> None:
        applied = schema.applied()
        schema.refuse_newer(applied)
        only_looks = options["plan"] or options["check_unapplied"]
        # Naming a migration can go backwards.
        may_change = not only_looks and (options["migration_name"] or schema.is_behind())
        if applied and may_change and backups.are_ours_to_make():
            kept = backups.back_up_automatically(backups.BEFORE_MIGRATION)
            self.stderr.write(_("Backed up to %s") % kept, style_func=str)
        super().handle(*args, **options)
