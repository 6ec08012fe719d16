"""Builds the archives that players download: the game, its libraries and a Python."""
