"""The host's voices."""
