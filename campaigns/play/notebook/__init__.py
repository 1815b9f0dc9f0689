"""Pages, people and places, beside the log."""
