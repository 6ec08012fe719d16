"""Turns a stage into a frame: backdrop, field, effects and HUD."""
