"""Opens an OpenGL context, or says plainly what is missing."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from functools import partial
from typing import TYPE_CHECKING

import pyglet

from nyango.engine.core.background import meanwhile
from nyango.engine.files.errors import BadInput
from nyango.engine.files.messages import tr
from nyango.engine.shell import x11_start

if TYPE_CHECKING:
    from pyglet.gl import Config

WITHOUT_A_WINDOW = tr(
    "These commands work without a window: nyango stage, sim, bot, balance, mods and replay "
    "--verify."
)
UNUSED_CODECS = ("media.codecs.ffmpeg_lib", "media.codecs.gstreamer", "image.codecs.gdkpixbuf2")
"""pyglet would load these wherever they are installed, with over a hundred libraries of theirs."""


def prepare(headless: bool = False) -> None:
    """Sets the options that pyglet reads once, as its window module is imported."""
    pyglet.options.shadow_window = False
    pyglet.options.debug_gl = False
    # macOS gives the screen's size in points, and with "real" its full screen stays window-sized.
    pyglet.options.dpi_scaling = "stretch" if sys.platform == "darwin" else "real"
    # The other loop on macOS takes one event a frame, so input would queue up behind vsync.
    pyglet.options.osx_alt_loop = True
    pyglet.options.headless = headless
    for codec in UNUSED_CODECS:  # A module that is listed as None fails to import.
        sys.modules.setdefault(f"pyglet.{codec}", None)  # type: ignore[arg-type]
    if sys.platform == "linux":
        x11_start.name_libraries()


def loading_driver() -> AbstractContextManager[None]:
    """Has the graphics driver load while the block runs, where another thread can do that."""
    if sys.platform == "linux":
        prepare()
        with suppress(Exception):  # Opening the window says what is missing.
            return meanwhile(partial(x11_start.load_driver, pyglet.display.get_display()))
    return nullcontext()


def config() -> Config:
    # Left to itself, a headless context has 5 or 6 bits a channel. A frame cannot be copied into a
    # window that has several samples to a pixel.
    return pyglet.gl.Config(  # type: ignore[abstract]
        major_version=3,
        minor_version=3,
        double_buffer=True,
        red_size=8,
        green_size=8,
        blue_size=8,
        sample_buffers=0,
    )


@contextmanager
def explained() -> Iterator[None]:
    """Turns pyglet's many ways of failing to start into one message."""
    try:
        yield
    except (BadInput, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # pyglet's ShaderException is no Exception.
        if type(error).__name__ == "NoSuchDisplayException":
            missing = tr("there is no display to open a window on; run it from a desktop session")
        else:
            missing = tr(
                "OpenGL 3.3 is not available ({kind}: {error}); "
                "install or update the graphics driver",
                kind=type(error).__name__,
                error=error,
            )
            if sys.platform == "linux":
                missing = tr(
                    "{problem} (on Debian: libgl1 libegl1 libgl1-mesa-dri)", problem=missing
                )
        raise BadInput(
            tr("{problem}.\n{advice}", problem=missing, advice=WITHOUT_A_WINDOW)
        ) from None
