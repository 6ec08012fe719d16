"""The stage editor. Nothing imports it until it is opened."""
