"""The released home of `campaigns.write_path.current_session`."""

from campaigns.write_path.current_session import (
    drop_empty_session,
    latest_session,
    open_session_for,
)

__all__ = ["drop_empty_session", "latest_session", "open_session_for"]
