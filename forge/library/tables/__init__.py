"""Oracle tables that people write, paste, edit and take away."""
