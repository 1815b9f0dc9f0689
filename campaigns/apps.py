from django.apps import AppConfig
from django.core import checks
from django.urls import register_converter

from campaigns.converters import IdConverter


class CampaignsConfig(AppConfig):
    name = "campaigns"

    def ready(self) -> None:
        from campaigns.actions import account_deletion, games
        from campaigns.characters.limits import over_max_momentum
        from campaigns.pictures.actions import erase_unused_of
        from campaigns.pictures.names import NameConverter
        from campaigns.refresh_path.checks import check_watches
        from campaigns.write_path import limits, reads
        from forge.accounts import deletion
        from forge.library import removing

        register_converter(IdConverter, "id")
        register_converter(NameConverter, "picture")
        checks.register(check_watches)
        reads.watch_models()
        limits.CHECKS.add(over_max_momentum)
        removing.about_to_remove.connect(games.keep_while_played)
        deletion.considered.connect(account_deletion.consequences)
        deletion.deleting.connect(account_deletion.leave_every_campaign)
        deletion.erasing.connect(account_deletion.erase_traces)
        # Last, once the account's private notes have gone.
        deletion.erasing.connect(erase_unused_of)
