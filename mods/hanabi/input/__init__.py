"""Turns commands into moves, from the pointer, the keys or a pad alike."""
