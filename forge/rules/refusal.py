class Refusal(Exception):
    """What was asked can't be done, and nothing has changed. The message is for the player."""
