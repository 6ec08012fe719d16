"""The player's data folder, with the options and what mods store."""
