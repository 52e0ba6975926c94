"""Transcripts: their format, recording one, and playing one back."""
