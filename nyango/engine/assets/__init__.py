"""Sprites, scenes, colours, text and sound files by id, with themes laid over them."""
