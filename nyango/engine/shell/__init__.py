"""The window, rendering, input and audio. Nothing else imports pyglet."""
