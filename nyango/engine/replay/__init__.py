"""Plays a run and records it, and plays a recording again."""
