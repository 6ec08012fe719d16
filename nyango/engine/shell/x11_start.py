"""Shortens the opening of a window on Linux, where pyglet and the driver are slow to start."""

import ctypes
from typing import Any

LIBRARIES = {
    "GL": "libGL.so.1",
    "X11": "libX11.so.6",
    "Xext": "libXext.so.6",
    "Xinerama": "libXinerama.so.1",
    "Xrandr": "libXrandr.so.2",
    "Xrender": "libXrender.so.1",
    "Xxf86vm": "libXxf86vm.so.1",
}


def name_libraries() -> None:
    """Tells pyglet the libraries' files, or it would run `ldconfig` to find each one."""
    import pyglet.lib

    loader: Any = pyglet.lib.loader
    loader.find_library = lambda name: (
        LIBRARIES.get(name) or type(loader).find_library(loader, name)
    )


def load_driver(display: Any) -> None:
    """Loads the OpenGL driver for pyglet's display. No other thread may use Xlib meanwhile."""
    ctypes.CDLL(LIBRARIES["GL"]).glXQueryExtensionsString(display._display, display.x_screen)
