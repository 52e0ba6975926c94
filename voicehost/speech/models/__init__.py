"""The model store, and fetching into it."""
