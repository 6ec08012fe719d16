"""What every mode shares: plugins, settings, time, state, sessions and view data."""
