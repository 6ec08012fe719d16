"""Keeps the game going when a mod fails, hangs or returns a wrong value."""
