"""Reading and comparing formulas."""
