"""From typed text to a tree, and back."""
