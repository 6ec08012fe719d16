"""Hanabi's drawing and sound. No rule reads any of it."""
