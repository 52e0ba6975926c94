"""Phones as answer pads, and the table display: two pages served on the local network."""
