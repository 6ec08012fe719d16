"""Installs, updates and removes mods."""
