"""The window and all that is in it. Nothing else imports pyglet."""
