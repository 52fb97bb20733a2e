"""The attempt log, and what is derived from it."""
