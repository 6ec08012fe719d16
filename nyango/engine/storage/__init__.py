"""What is kept in the player's data folder: options, profiles, saves, scores and replays."""
