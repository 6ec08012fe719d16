"""Makes OpenGL objects."""

import ctypes
from collections.abc import Callable

from pyglet import gl


def new_name(generate: Callable[..., None]) -> int:
    """Returns the name of one new object, given its `glGen...` function."""
    name = gl.GLuint()
    generate(1, ctypes.byref(name))
    return int(name.value)
