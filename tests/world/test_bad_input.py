"""Every URL of the world and the launch, sent junk."""

import pytest
from django.urls import get_resolver, reverse

from campaigns.world.models import Passage, SettledTruth

PAGES = {"home", "truths", "subjects", "subject", "sector", "encounters", "names", "start"}


@pytest.fixture
def urls(table, world):
    sector = world.sector()
    subject = world.location(sector, "Ash", "A1")
    values = {
        "sector_id": sector.pk,
        "subject_id": subject.pk,
        "passage_id": Passage.objects.create(start=subject, edge="top").pk,
        "truth_id": SettledTruth.objects.create(campaign=table.campaign, key="ours").pk,
        "field": "trouble",
    }

    def urls(campaign):
        for space in ("world", "launch"):
            for name, ways in get_resolver().namespace_dict[space][1].reverse_dict.items():
                if isinstance(name, str):
                    key = "truth:starforged/iron" if "truth" in name else "name"
                    kwargs = {part: {**values, "key": key}[part] for part in ways[0][0][1]}
                    url = reverse(f"{space}:{name}", kwargs={"campaign_id": campaign.pk, **kwargs})
                    is_page = name in PAGES and f"{space}:{name}" != "launch:sector"
                    yield url, is_page, any(part.endswith("_id") for part in kwargs)

    return urls


def ask(client, url, is_page, data=None):
    return (client.get if is_page else client.post)(url, data).status_code


@pytest.mark.slow
@pytest.mark.parametrize("junk", ["", "\0", "9" * 3000])
def test_bad_input_is_never_an_error(starforged, table, urls, junk):
    fields = "name text notes kind region hex subject to rank key option value open move join page"
    client = table.client(table.owner)
    for url, is_page, _ids in urls(table.campaign):
        if not url.endswith(("/remove/", "/surprise/")):
            assert ask(client, url, is_page, dict.fromkeys(fields.split(), junk)) < 500, url
