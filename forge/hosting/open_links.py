"""The links that let people into a database's campaigns, which a restore can bring back."""

import sqlite3
from contextlib import closing
from pathlib import Path

from django.utils.translation import gettext as _

PUBLISHED = """
    SELECT link.created, campaign.name, session.number FROM campaigns_publication AS link
    JOIN campaigns_session AS session ON session.id = link.session_id
    JOIN campaigns_campaign AS campaign ON campaign.id = session.campaign_id
"""
INVITATIONS = """
    SELECT link.code, campaign.name, link.role FROM campaigns_invitation AS link
    JOIN campaigns_campaign AS campaign ON campaign.id = link.campaign_id
    WHERE link.expires > datetime('now')
"""


def brought_back(restored: Path, replaced: Path | None) -> list[str]:
    """In words, the links that work now and did not before."""
    before = _links_in(replaced) if replaced else {}
    return [words for link, words in _links_in(restored).items() if link not in before]


def _links_in(file: Path) -> dict[str, str]:
    published = _("the read-only link to session %(number)d of “%(name)s”")
    invitation = _("an invitation to join “%(name)s” as a %(role)s")
    try:
        with closing(sqlite3.connect(f"{file.resolve().as_uri()}?immutable=1", uri=True)) as found:
            return {
                created: published % {"name": name, "number": number}
                for created, name, number in found.execute(PUBLISHED)
            } | {
                code: invitation % {"name": name, "role": role}
                for code, name, role in found.execute(INVITATIONS)
            }
    except sqlite3.DatabaseError:
        # What was replaced may be ruined, and then no link worked.
        return {}
