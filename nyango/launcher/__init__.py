"""Works out each run's rules, installs mods, and keeps stored runs playable as both change."""
