"""Microphones and speakers, each in a child process."""
