"""Stands before the synchronous Django app, so that no thread ever waits for a client."""
