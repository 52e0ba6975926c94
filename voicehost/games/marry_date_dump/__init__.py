"""Marry, Date, Dump: guess how a friend ranks three famous names."""
