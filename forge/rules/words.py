def gettext_noop(words: str) -> str:
    """Marks a label for translation, which the interface does when it shows it."""
    return words
