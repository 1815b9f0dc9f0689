import re

from campaigns.models import Member


def test_each_track_says_whose_it_is(table):
    kira, tomas = table.character(name="Kira"), table.ally(name="Tomas")
    guide = table.member(Member.Role.GUIDE)
    table.track(kira, name="Hers")
    table.track(kira, tomas, name="Theirs")
    table.track(name="Everyone’s", shared=True)
    table.track(name="Unclaimed")

    def whose(reader):
        page = table.client(reader).get(table.url("play:campaign")).text
        found = r'class="track__name">\s*<a [^>]*>([^<]*).*?class="track__whose[^>]*>([^<]*)'
        return dict(re.findall(found, page, re.DOTALL))

    assert whose(kira) == {"Theirs": "Kira, Tomas", "Everyone’s": "The crew’s"}
    assert whose(guide) == {**whose(kira), "Hers": "Kira", "Unclaimed": "Nobody’s yet"}
