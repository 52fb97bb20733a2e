"""Proving two formulas equal: by a normal form at once, or else by SymPy."""
