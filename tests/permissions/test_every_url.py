"""Walks every URL as every kind of person, with ids from another campaign mixed in."""

import pytest

from tests.permissions.scene import PARAMETER, URLS, Scene, every_url
from tests.permissions.who_may import ANYONE, MEMBERS, WHO_MAY


@pytest.fixture
def scene(starforged, dice):
    return Scene(dice)


def is_sent_to_sign_in(response):
    return response.status_code == 302 and "login" in response.url


def test_every_url_says_who_may_use_it():
    assert len(URLS) == len(list(every_url())), "Two URLs share a name."
    assert set(URLS) == set(WHO_MAY)


@pytest.mark.slow
@pytest.mark.parametrize("person", sorted(ANYONE))
@pytest.mark.one_database
def test_each_person_gets_in_just_where_they_may(scene, person):
    faults = []
    for name, route in URLS.items():
        for response in scene.visit(person, route, scene.arguments(name)):
            status = response.status_code
            if WHO_MAY[name] == ANYONE:
                right = status < 500
            elif person in WHO_MAY[name]:
                # The form is all but empty, so it may well be refused, but not for who sent it.
                right = status in (200, 204, 302, 400, 409) and (
                    name == "admin:logout" or not is_sent_to_sign_in(response)
                )
            elif person == "visitor":
                right = is_sent_to_sign_in(response)
            elif "campaign_id" in route:
                right = status == (403 if person in MEMBERS else 404) and not response.changed
            else:
                right = status == 403 or is_sent_to_sign_in(response)
            if not right:
                faults.append(f"{response.request['REQUEST_METHOD']} {name}: {status}")
    assert faults == []


@pytest.mark.slow
def test_no_id_from_another_campaign_is_found_even_by_a_member_of_both(scene, dice):
    other = Scene(dice)
    faults = []
    for name, route in URLS.items():
        foreign = [
            key for key in PARAMETER.findall(route) if key in scene.ids and key != "campaign_id"
        ]
        for key in foreign if "campaign_id" in route else ():
            person = "player" if "player" in WHO_MAY[name] else min(WHO_MAY[name])
            other.table.campaign.members.update_or_create(
                user=scene.people[person], defaults={"role": "guide"}
            )
            mixed = {**scene.arguments(name), key: other.arguments(name)[key]}
            statuses = {response.status_code for response in scene.visit(person, route, mixed)}
            if statuses != {404}:
                faults.append(f"{name} with another campaign's {key}: {statuses}")
    assert faults == []
