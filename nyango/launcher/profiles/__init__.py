"""A player's profile: its saves, replays, score tables and daily runs."""
