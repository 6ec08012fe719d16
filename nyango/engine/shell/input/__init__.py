"""Turns keys and gamepads into commands."""
