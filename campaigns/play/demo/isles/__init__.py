"""The story of Sundered Isles."""
