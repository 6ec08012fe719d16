"""The player's data folder: options, profiles, saves, scores and replays."""
