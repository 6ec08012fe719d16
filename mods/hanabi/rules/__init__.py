"""The rules. Nothing here knows of input or of pictures."""
