"""Keeps saves, replays, scores and share codes working as the game and its mods change."""
