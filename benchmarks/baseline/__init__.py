"""A bare Django view to compare Forge with. Only the benchmark installs it."""
