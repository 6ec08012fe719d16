"""The window on macOS, where the desktop is measured in points."""

import ctypes
import sys
import time
from collections.abc import Callable
from ctypes import c_uint16, c_uint32, c_ulong, c_void_p
from typing import Any

from pyglet.libs.darwin import cocoapy
from pyglet.libs.darwin.quartzkey import charmap, keymap
from pyglet.window.cocoa import CocoaWindow

from nyango.engine.shell.input.layout import ISO_KEY, RO_KEY, YEN_KEY, KeyboardLayout, position_of
from nyango.engine.shell.render.canvas import Rect
from nyango.engine.shell.systems.base import DesktopWindow, bounds_of, key_name

assert sys.platform == "darwin"

NSApplication, NSScreen = cocoapy.ObjCClass("NSApplication"), cocoapy.ObjCClass("NSScreen")
_BY_KEY_CODE = "ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K;\\,/NM.  `"
_KEY_ACTION_DISPLAY, _NO_DEAD_KEYS = 3, 1

_carbon = ctypes.CDLL("/System/Library/Frameworks/Carbon.framework/Carbon")
_carbon.TISCopyCurrentKeyboardLayoutInputSource.restype = c_void_p
_carbon.TISGetInputSourceProperty.restype = c_void_p
_carbon.LMGetKbdType.restype = ctypes.c_uint8
_carbon.UCKeyTranslate.argtypes = (
    *(c_void_p, c_uint16, c_uint16, c_uint32, c_uint32, c_uint32),
    *(c_void_p, c_ulong, c_void_p, c_void_p),
)
_core = ctypes.CDLL("/System/Library/Frameworks/CoreFoundation.framework/CoreFoundation")
_core.CFDataGetBytePtr.restype = c_void_p


class MacWindow(DesktopWindow, CocoaWindow):
    positions = {
        code: position_of(letter) for code, letter in enumerate(_BY_KEY_CODE) if letter != " "
    } | {10: ISO_KEY, 93: YEN_KEY, 94: RO_KEY}
    wheel_sign = -1  # pyglet turns the wheel over, as it does the mouse's own movement.
    icon_channels = "ARGB"
    _was_composing = False

    @property
    def key_code(self) -> int | None:
        event = NSApplication.sharedApplication().currentEvent()
        is_key = event and event.type() in (cocoapy.NSKeyDown, cocoapy.NSKeyUp)
        return event.keyCode() if is_key else None

    @staticmethod
    def work_area(screen: Any) -> Rect:
        if (cocoa_screen := screen.get_nsscreen()) is None:  # It mirrors another.
            return bounds_of(screen)
        return _from_top(cocoa_screen.visibleFrame())

    def keyboard_layout(self) -> KeyboardLayout:
        source = c_void_p(_carbon.TISCopyCurrentKeyboardLayoutInputSource())
        wanted = c_void_p.in_dll(_carbon, "kTISPropertyUnicodeKeyLayoutData")
        letters, positions = {}, {}
        if data := _carbon.TISGetInputSourceProperty(source, wanted):
            table = _core.CFDataGetBytePtr(c_void_p(data))
            for code, position in self.positions.items():
                letters[position] = letter = _typed(table, code)
                if symbol := keymap.get(code) or charmap.get(letter[:1].upper()):
                    positions.setdefault(key_name(symbol), position)
        _core.CFRelease(source)
        return KeyboardLayout(letters, positions)

    def allow_input_method(self, allowed: bool) -> None:
        # A text view that cannot be edited has no input context, and still passes keys on.
        self._text_view().setEditable_(allowed)

    def is_composing(self) -> bool:
        # The key that ends a composition has already cleared the marked text.
        was, self._was_composing = self._was_composing, bool(self._text_view().hasMarkedText())
        return was or self._was_composing

    def call_after(self, seconds: float, action: Callable[[float], None]) -> None:
        time.sleep(seconds)  # pyglet's loop here never waits, and polls its clock instead.
        super().call_after(1e-6, action)

    # pyglet measures these from the top of the window's own screen, and not of the primary one.
    def get_location(self) -> tuple[int, int]:
        window = self.canvas.nsview.window()
        x, y, _, _ = _from_top(window.contentRectForFrameRect_(window.frame()))
        return x, y

    def set_location(self, x: int, y: int) -> None:
        window = self.canvas.nsview.window()
        height = window.contentRectForFrameRect_(window.frame()).size.height
        window.setFrameOrigin_(cocoapy.NSPoint(x, _primary_height() - y - height))

    def set_fullscreen(self, fullscreen: bool = True, screen: Any = None) -> None:
        super().set_fullscreen(fullscreen, screen)
        if fullscreen:
            self.set_location(self.screen.x, self.screen.y)

    def _text_view(self) -> Any:
        return self.canvas.nsview.subviews().objectAtIndex_(0)


def _typed(table: int, code: int) -> str:
    dead_keys, length, typed = c_uint32(), c_ulong(), (c_uint16 * 4)()
    _carbon.UCKeyTranslate(
        *(table, code, _KEY_ACTION_DISPLAY, 0, _carbon.LMGetKbdType(), _NO_DEAD_KEYS),
        *(ctypes.byref(dead_keys), len(typed), ctypes.byref(length), typed),
    )
    return "".join(map(chr, typed[: length.value]))


def _primary_height() -> float:
    return NSScreen.screens().objectAtIndex_(0).frame().size.height


def _from_top(rect: Any) -> Rect:
    """Converts a rectangle of Cocoa's, which counts up from the primary screen's foot."""
    top = _primary_height() - rect.origin.y - rect.size.height
    return Rect(*map(int, (rect.origin.x, top, rect.size.width, rect.size.height)))
