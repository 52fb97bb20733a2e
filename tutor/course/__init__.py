"""Lessons, loaded and validated."""
