"""Measures a throwaway Forge against its targets. docs/performance.md gives the method."""
