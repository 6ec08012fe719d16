"""Pixel art as text and drawing code. A module with a `bake()` writes its sheets."""
