from django.apps import AppConfig
from django.urls import register_converter

from campaigns.converters import IdConverter


class CampaignsConfig(AppConfig):
    name = "campaigns"

    def ready(self) -> None:
        register_converter(IdConverter, "id")
