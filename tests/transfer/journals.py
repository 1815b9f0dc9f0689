"""Small journals as Iron Vault writes them."""

from campaigns.transfer.iron_vault.journal.placing import story_of
from campaigns.transfer.iron_vault.journal.reading import Reader
from campaigns.transfer.iron_vault.journal.wording import in_full
from campaigns.transfer.past_log import Prose

FACE_DANGER = "move:starforged/adventure/face_danger"
MISS = f"`iv-move:Face Danger|Edge|1|2|0|6|9|{FACE_DANGER}`"
# That roll, as `told` gives it.
MISSED = "<Face Danger +edge: 3 against 6 and 9, miss>"
ICE = "`iv-oracle:Planet|40|Ice World|oracle_rollable:starforged/planet/class`"


def block(kdl):
    return f"```iron-vault-mechanics\n{kdl}\n```"


def told(text):
    """Each passage as it is, and all else in angle brackets."""
    story = story_of(text, Reader())
    return [one.text.strip() if isinstance(one, Prose) else f"<{in_full(one)}>" for one in story]
