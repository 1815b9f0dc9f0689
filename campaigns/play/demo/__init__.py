"""A two-ally campaign, played through the same actions as any other."""
