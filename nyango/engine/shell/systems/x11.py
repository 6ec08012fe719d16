"""The window on Linux."""

import ctypes
import locale
import sys
from itertools import chain
from typing import Any

from pyglet.gl import xlib as gl_bindings
from pyglet.libs.x11 import xlib as bindings
from pyglet.window import key
from pyglet.window.xlib import XlibWindow

from nyango.engine.shell.input.layout import ISO_KEY, RO_KEY, SCANCODES, YEN_KEY, KeyboardLayout
from nyango.engine.shell.placement import SMALLEST, overlap
from nyango.engine.shell.render.canvas import Rect
from nyango.engine.shell.systems.base import DesktopWindow, bounds_of, key_name
from nyango.engine.shell.systems.x11_text import InputMethod, libx11

xlib: Any = bindings
gl: Any = gl_bindings
_CORE_KEYBOARD = 0x100
_GROUP_SHIFT = 13
_KEYCODE_OFFSET = 8
_LONG_PIXEL = "BGRA".ljust(ctypes.sizeof(ctypes.c_ulong), "A")
_DEAD_KEYS = {0xFE50: "`", 0xFE51: "´", 0xFE52: "^", 0xFE53: "~", 0xFE57: "¨"}


class X11Window(DesktopWindow, XlibWindow):
    positions = {  # noqa: RUF012
        code + _KEYCODE_OFFSET: name
        for code, name in (SCANCODES | {86: ISO_KEY, 89: RO_KEY, 124: YEN_KEY}).items()
    }
    icon_channels = _LONG_PIXEL if sys.byteorder == "little" else _LONG_PIXEL[::-1]
    _is_hidden = False
    _input_method: InputMethod | None = None
    _down = frozenset[int]()

    def __init__(self, *size: int, screen: Any, config: Any, **options: Any) -> None:
        super().__init__(*size, screen=screen, config=_best_match(config, screen), **options)

    @staticmethod
    def work_area(screen: Any) -> Rect:
        display = screen.display._display
        area = _numbers(display, xlib.XDefaultRootWindow(display), b"_NET_WORKAREA")[:4]
        free = overlap(Rect(*area), bounds_of(screen)) if len(area) == 4 else Rect(0, 0, 0, 0)
        # There is one area for the whole desktop, which may miss this monitor.
        return free if min(free.width, free.height) > 2 * SMALLEST[1] else bounds_of(screen)

    def keyboard_layout(self) -> KeyboardLayout:
        state = ctypes.create_string_buffer(32)  # an XkbStateRec, which starts with the group
        libx11.XkbGetState(self._x_display, _CORE_KEYBOARD, state)
        event = xlib.XKeyEvent(display=self._x_display, state=state.raw[0] << _GROUP_SHIFT)
        symbol, typed = xlib.KeySym(), ctypes.create_string_buffer(16)
        letters, positions = {}, dict[str, str]()
        for event.keycode, position in self.positions.items():
            length = xlib.XLookupString(event, typed, len(typed), ctypes.byref(symbol), None)
            letter = typed.raw[:length].decode(locale.getencoding(), "ignore")
            letters[position] = _DEAD_KEYS.get(symbol.value, letter)
            # pyglet calls a key by its code where it has no name for what the key types.
            for each in (symbol.value, key.user_key(event.keycode)):
                positions.setdefault(key_name(each), position)
        return KeyboardLayout(letters, positions)

    def allow_input_method(self, allowed: bool) -> None:
        if self._input_method is not None:
            self._input_method.close()
        self._input_method = InputMethod(self._x_display, self._window) if allowed else None

    def dispatch_platform_event(self, e: Any) -> None:
        # A window that opens under the pointer is told this just as it takes the focus.
        if e.type == xlib.FocusOut and e.xfocus.detail == xlib.NotifyPointer:
            return
        if not self._take(e):
            super().dispatch_platform_event(e)
        if self._input_method and e.type in (xlib.FocusIn, xlib.FocusOut):
            if self._x_ic:  # pyglet's own context, which would get the keys first.
                xlib.XUnsetICFocus(self._x_ic)
            self._input_method.focus(e.type == xlib.FocusIn)

    def dispatch_platform_event_view(self, e: Any) -> None:
        if not self._take(e):
            super().dispatch_platform_event_view(e)

    def set_location(self, x: int, y: int) -> None:
        """Puts the window's inside here. Without these hints, a window manager would not."""
        hints = xlib.XSizeHints(x=x, y=y, win_gravity=xlib.StaticGravity)
        hints.flags = xlib.USPosition | xlib.PWinGravity | xlib.PMinSize
        hints.min_width, hints.min_height = SMALLEST
        xlib.XSetWMNormalHints(self._x_display, self._window, ctypes.byref(hints))
        xlib.XMoveWindow(self._x_display, self._window, x, y)

    def set_visible(self, visible: bool = True) -> None:
        # pyglet makes a new window each time that full screen is switched.
        if self.fullscreen:
            self.set_location(self.screen.x, self.screen.y)
        elif self._windowed_location:
            self.set_location(*self._windowed_location)
        super().set_visible(visible)
        self._read_keys()

    def set_fullscreen(self, fullscreen: bool = True, *args: Any, **options: Any) -> None:
        self.allow_input_method(False)  # It is tied to the window that is about to be destroyed.
        super().set_fullscreen(fullscreen, *args, **options)

    def _read_keys(self) -> None:
        """Lets go of the keys whose releases went to another window."""
        bits = ctypes.create_string_buffer(32)
        libx11.XQueryKeymap(self._x_display, bits)
        self._down = frozenset(code for code in self._down if bits.raw[code // 8] >> code % 8 & 1)

    def _take(self, event: Any) -> bool:
        """Looks at an event ahead of pyglet, and returns whether that has dealt with it."""
        if event.type in (xlib.KeyPress, xlib.KeyRelease):
            return self._take_key(event)
        if event.type == xlib.FocusIn:
            self._read_keys()
        elif event.type == xlib.FocusOut:
            xlib.XUngrabPointer(self._x_display, xlib.CurrentTime)  # Full screen holds on to it.
        elif event.type == xlib.PropertyNotify:
            # Window managers that show previews minimise a window without unmapping it.
            hidden = xlib.XInternAtom(self._x_display, b"_NET_WM_STATE_HIDDEN", False)
            is_hidden = hidden in _numbers(self._x_display, self._window, b"_NET_WM_STATE")
            if is_hidden != self._is_hidden:
                self._is_hidden = is_hidden
                self.dispatch_event("on_hide" if is_hidden else "on_show")
        return False

    def _take_key(self, event: Any) -> bool:
        # An input method sends back the keys that it has no use for.
        if (typed := self._input_method.read(event) if self._input_method else ("", 0)) is None:
            if event.type == xlib.KeyRelease:
                self._down -= {event.xkey.keycode}
            return True
        self.key_code = code = event.xkey.keycode
        self.is_repeat, is_press = code in self._down, event.type == xlib.KeyPress
        self._down = self._down | {code} if is_press and code else self._down - {code}
        if not self._input_method:
            # pyglet drops the presses of a symbol until it sees its release, which a change of
            # focus or of Shift can hide.
            self.pressed_keys = set()
            return False
        (text, symbol), modifiers = typed, self._translate_modifiers(event.xkey.state)
        if code:  # Composed text comes with none.
            self.dispatch_event("on_key_press" if is_press else "on_key_release", symbol, modifiers)
        if text and not modifiers & (key.MOD_CTRL | key.MOD_ALT):
            self.dispatch_event("on_text", text)
        return True


def _best_match(wanted: Any, screen: Any) -> Any:
    """Returns the first framebuffer format that fits. pyglet would describe all of the hundreds."""
    ids, display = gl.XlibDisplayConfig.attribute_ids, screen.display
    asked = {"x_renderable": True, **dict(wanted.get_gl_attributes())}
    pairs = [(ids[name], value) for name, value in asked.items() if name in ids and value]
    listed = (ctypes.c_int * (2 * len(pairs) + 1))(*chain(*pairs))
    count = ctypes.byref(ctypes.c_int())
    found = gl.glx.glXChooseFBConfig(display._display, display.x_screen, listed, count)
    if not found:
        return wanted  # For pyglet to raise its error.
    canvas, info = gl.XlibCanvas(display, None), gl.glx_info.GLXInfo(display._display)
    return gl.XlibDisplayConfig(canvas, info, found[0], wanted)


def _numbers(display: Any, window: Any, name: bytes) -> list[int]:
    """Returns a window's property that is a list of numbers or atoms."""
    kind, bits, count, left = xlib.Atom(), ctypes.c_int(), ctypes.c_ulong(), ctypes.c_ulong()
    data = ctypes.POINTER(ctypes.c_ubyte)()
    xlib.XGetWindowProperty(
        *(display, window, xlib.XInternAtom(display, name, False), 0, 64, False),
        *(xlib.AnyPropertyType, *map(ctypes.byref, (kind, bits, count, left, data))),
    )
    longs = ctypes.cast(data, ctypes.POINTER(ctypes.c_long))
    numbers = longs[: count.value] if bits.value == 32 else []
    xlib.XFree(data)
    return list(numbers)
