"""All that the host says and understands, as data: a folder for each language."""
