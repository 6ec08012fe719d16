"""Draws view data with OpenGL."""
