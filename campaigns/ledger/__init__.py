"""What the crew owns, in games that count it."""
