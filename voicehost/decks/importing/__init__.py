"""Quiz files of other programs, as questions."""
