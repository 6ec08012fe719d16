"""The medals as the player meets them: how they are announced, and what they unlock."""
