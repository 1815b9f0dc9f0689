import zoneinfo

from django.test import RequestFactory

from campaigns.journal import zones


def test_a_browsers_old_zone_name_is_known_on_a_system_that_lacks_it():
    request = RequestFactory(HTTP_COOKIE=f"{zones.COOKIE}=Asia/Calcutta").get("/")
    zoneinfo.reset_tzpath(to=[])
    zones._known_zones.cache_clear()
    try:
        assert str(zones.zone_of(request)) == "Asia/Calcutta"
    finally:
        zoneinfo.reset_tzpath()
