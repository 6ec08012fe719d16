"""Finds mods in folders, zips and installed packages, without running their code."""
