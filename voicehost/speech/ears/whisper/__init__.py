"""Whisper as ears."""
