from django.apps import AppConfig
from django.db.models.signals import post_migrate
from django.utils.translation import gettext_lazy as _


class LibraryConfig(AppConfig):
    name = "forge.library"
    verbose_name = _("Library")

    def ready(self) -> None:
        from .editors import create_after_migrating

        post_migrate.connect(create_after_migrating, sender=self)
