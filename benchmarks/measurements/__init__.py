"""Each module has a `measure(bench)` that yields rows of the table."""
