"""Child processes: deadlines, limits and confinement."""
