"""Dumb Ass: odd-one-out trivia on a race board."""
