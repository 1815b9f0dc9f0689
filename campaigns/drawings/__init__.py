"""SVG that follows from a name, so that every ally sees the same and nothing is stored."""
