"""Maths, prose and plots as terminal text."""
