from typing import Any

PANELS: dict[str, Any] = {}
