"""Iron Vault's journals: prose, with mechanics in KDL blocks and in `iv-` code spans."""

from campaigns.transfer.iron_vault.journal.other_notes import (
    as_text,
    has_rolls,
    oracles_rolled,
    unread,
)
from campaigns.transfer.iron_vault.journal.session import as_session

__all__ = ["as_session", "as_text", "has_rolls", "oracles_rolled", "unread"]
