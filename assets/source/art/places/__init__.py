"""Floors, walls and scenery of the places, and the title and ending pictures."""
