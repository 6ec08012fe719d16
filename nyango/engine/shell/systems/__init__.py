"""pyglet's window, with what it lacks on each system. Importing this loads OpenGL."""

import sys

import pyglet.window  # noqa: F401 (its tables of keys cannot be imported ahead of it)

if sys.platform == "win32":
    from nyango.engine.shell.systems.windows import WindowsWindow as SystemWindow
elif sys.platform == "darwin":
    from nyango.engine.shell.systems.macos import MacWindow as SystemWindow
else:
    from nyango.engine.shell.systems.x11 import X11Window as SystemWindow

__all__ = ["SystemWindow"]
