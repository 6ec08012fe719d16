"""What the game needs of a window beyond what pyglet's has."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar

import pyglet
from pyglet.window import key

from nyango.engine.shell.input.layout import KeyboardLayout
from nyango.engine.shell.placement import Monitor
from nyango.engine.shell.render.canvas import Rect

TITLE_BAR = 32


class DesktopWindow:
    """The base of each system's window, which also inherits from pyglet's."""

    positions: ClassVar[Mapping[int, str]]
    """The typing keys' positions, by the system's codes."""
    wheel_sign = 1
    key_code: int | None = None
    """The system's code for the key whose event is being handled. pyglet's events carry none."""
    is_repeat = False
    """Whether that key was down already. Elsewhere than on X11, pyglet drops such presses."""
    projection: Any = None
    """Takes the place of pyglet's property, which writes to its own shader."""

    @classmethod
    def monitor(cls, screen: Any) -> Monitor:
        """Describes one of pyglet's screens."""
        x, y, width, height = cls.work_area(screen)
        bar = round(TITLE_BAR * (screen.get_scale() if pyglet.options.dpi_scaling == "real" else 1))
        # On X11 the id changes from one session to the next, and the socket's name does not.
        name = getattr(screen, "name", None) or str(screen.get_display_id())
        return Monitor(name, bounds_of(screen), Rect(x, y + bar, width, height - bar))

    @staticmethod
    def work_area(screen: Any) -> Rect:
        """Returns the part of a screen that task bars, docks and menu bars leave free."""
        raise NotImplementedError

    def keyboard_layout(self) -> KeyboardLayout:
        raise NotImplementedError

    def allow_input_method(self, allowed: bool) -> None:
        """Lets an input method, such as a Japanese one, have the keys, or keeps them from it."""

    def is_composing(self) -> bool:
        """Returns whether the key press that is being handled belongs to an input method."""
        return False

    def _create_projection(self) -> None:
        """Spares the launch pyglet's own shader, which nothing here draws with."""

    def draw(self, dt: float) -> None:
        """Does nothing. pyglet calls it while a window is dragged, and our frames go on then."""

    def call_after(self, seconds: float, action: Callable[[float], None]) -> None:
        """Has the event loop call `action` once, and handle events until then."""
        clock = pyglet.clock.get_default()
        clock.update_time()  # Or else the delay would count from the start of this frame.
        clock.schedule_once(action, seconds)


def bounds_of(screen: Any) -> Rect:
    return Rect(screen.x, screen.y, screen.width, screen.height)


def key_name(symbol: int) -> str:
    """Returns pyglet's name for a key. Of its two names for Enter, it is always `ENTER`."""
    return "ENTER" if symbol == key.ENTER else key.symbol_string(symbol)
