"""Judges runs for medals and statistics, by listening to them. It changes no play."""
