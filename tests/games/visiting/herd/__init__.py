"""Herd, a small third game that proves the seam: pick what most of the table picks. Its cards are model-written."""
