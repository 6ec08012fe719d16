"""Rules that need no code: when an event happens, if conditions hold, results follow."""
