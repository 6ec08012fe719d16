"""What every mode shares: plugins, settings, state, time, chance, commands and stages."""
