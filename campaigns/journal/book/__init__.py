"""The log as a book: chosen sessions, told at one level of detail, in several forms."""
