"""The game around a run: its screens, and how a stage is shown."""
