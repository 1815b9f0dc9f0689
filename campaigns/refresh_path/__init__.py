"""The one refresh path: which widgets of a page have gone stale since a revision."""
