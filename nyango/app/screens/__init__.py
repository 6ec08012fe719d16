"""The screens. They deal in view data and abstract input, and never touch pyglet."""
