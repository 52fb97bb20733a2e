"""A self-grading course in statistical learning."""

__version__ = "0.2.0"
