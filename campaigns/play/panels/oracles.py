from typing import TYPE_CHECKING, Any

from campaigns.play.oracles.browser import Browser

if TYPE_CHECKING:
    from campaigns.play.screens.table import TableScreen


def browse(screen: "TableScreen") -> dict[str, Any]:
    return {"oracles": Browser(screen, in_panel=True)}


PANELS = {"oracles": browse, "oracle": browse}
