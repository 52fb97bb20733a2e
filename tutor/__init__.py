"""A self-grading course in statistical learning."""
