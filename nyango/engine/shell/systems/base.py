"""What the game needs of a window beyond what pyglet's has."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar

import pyglet
from PIL import Image
from pyglet.window import key

from nyango.engine.shell.input.layout import KeyboardLayout
from nyango.engine.shell.placement import Monitor
from nyango.engine.shell.render.canvas import Rect

TITLE_BAR = 32
ICON_SIDES = 32, 64, 128


class DesktopWindow:
    """The base of each system's window, which also inherits from pyglet's."""

    positions: ClassVar[Mapping[int, str]]
    """The typing keys' positions, by the system's codes."""
    wheel_sign = 1
    icon_channels = "BGRA"
    """The bytes of an icon's pixel as pyglet wants them. It takes 40 ms to reorder any others."""
    key_code: int | None = None
    """The system's code for the key whose event is being handled. pyglet's events carry none."""
    is_repeat = False
    """Whether that key was down already. Elsewhere than on X11, pyglet drops such presses."""
    projection: Any = None
    """Takes the place of pyglet's property, which writes to its own shader."""
    set_icon: Callable[..., None]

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

    def use_icon(self, image: Image.Image) -> None:
        """Gives the window an icon, in the sizes that systems ask for."""
        icons, channels = [], self.icon_channels
        for side in ICON_SIDES:
            icon = image.resize((side, side), Image.Resampling.NEAREST)
            pixels, pitch = bytearray(side * side * len(channels)), -side * len(channels)
            for place, channel in enumerate(channels):
                pixels[place :: len(channels)] = icon.getchannel(channel).tobytes()
            icons.append(pyglet.image.ImageData(side, side, channels, bytes(pixels), pitch))
        self.set_icon(*icons)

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
