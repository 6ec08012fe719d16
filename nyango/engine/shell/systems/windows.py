"""The window on Windows."""

import ctypes
import sys
from ctypes import wintypes
from typing import Any

from pyglet.libs.win32 import constants
from pyglet.libs.win32.winkey import chmap, keymap
from pyglet.window import key
from pyglet.window.win32 import Win32EventHandler, Win32Window

from nyango.engine.shell.input.layout import ISO_KEY, RO_KEY, SCANCODES, YEN_KEY, KeyboardLayout
from nyango.engine.shell.input.sticky_keys import ShortcutGuard
from nyango.engine.shell.render.canvas import Rect
from nyango.engine.shell.systems.base import DesktopWindow, bounds_of, key_name

assert sys.platform == "win32"

_user32, _imm32 = ctypes.WinDLL("user32"), ctypes.WinDLL("imm32")
_user32.GetParent.restype = _user32.MonitorFromPoint.restype = wintypes.HANDLE
_imm32.ImmGetContext.restype = wintypes.HANDLE
_MAPVK_VSC_TO_VK = 1
_KEEP_DEAD_KEYS = 4
_IACE_DEFAULT = 0x10
_CFS_POINT = 2


class _MonitorInfo(ctypes.Structure):
    _fields_ = (
        ("size", wintypes.DWORD),
        ("whole", wintypes.RECT),
        ("work", wintypes.RECT),
        ("flags", wintypes.DWORD),
    )


class _CompositionForm(ctypes.Structure):
    _fields_ = (("style", wintypes.DWORD), ("at", wintypes.POINT), ("area", wintypes.RECT))


class WindowsWindow(DesktopWindow, Win32Window):
    positions = SCANCODES | {0x56: ISO_KEY, 0x73: RO_KEY, 0x7D: YEN_KEY}
    _is_composing = False

    def __init__(self, *args: Any, **options: Any) -> None:
        self._shortcuts = ShortcutGuard(_user32.SystemParametersInfoW)
        super().__init__(*args, **options)

    @staticmethod
    def work_area(screen: Any) -> Rect:
        centre = wintypes.POINT(*bounds_of(screen).centre)
        monitor = _user32.MonitorFromPoint(centre, constants.MONITOR_DEFAULTTONEAREST)
        info = _MonitorInfo(ctypes.sizeof(_MonitorInfo))
        _user32.GetMonitorInfoW(wintypes.HANDLE(monitor), ctypes.byref(info))
        work = info.work
        return Rect(work.left, work.top, work.right - work.left, work.bottom - work.top)

    def keyboard_layout(self) -> KeyboardLayout:
        nothing_held, typed = ctypes.create_string_buffer(256), ctypes.create_unicode_buffer(8)
        letters, positions = {}, {}
        for code, position in self.positions.items():
            if virtual := _user32.MapVirtualKeyW(code, _MAPVK_VSC_TO_VK):
                length = _user32.ToUnicode(
                    virtual, code, nothing_held, typed, len(typed), _KEEP_DEAD_KEYS
                )
                letters[position] = typed[: abs(length)]  # It is -1 for a dead key.
                # As pyglet names the key.
                character = _user32.MapVirtualKeyW(virtual, constants.MAPVK_VK_TO_CHAR)
                for each in (keymap.get(virtual) or chmap.get(character), key.user_key(virtual)):
                    if each:
                        positions.setdefault(key_name(each), position)
        return KeyboardLayout(letters, positions)

    def allow_input_method(self, allowed: bool) -> None:
        handle = wintypes.HWND(_user32.GetParent(wintypes.HWND(self.canvas.hwnd)))
        _imm32.ImmAssociateContextEx(handle, None, _IACE_DEFAULT if allowed else 0)
        if context := _imm32.ImmGetContext(handle):
            # Text fields are near the middle, and what is being composed would show in a corner.
            form = _CompositionForm(_CFS_POINT, wintypes.POINT(self.width // 3, self.height // 3))
            _imm32.ImmSetCompositionWindow(wintypes.HANDLE(context), ctypes.byref(form))
            _imm32.ImmReleaseContext(handle, wintypes.HANDLE(context))

    def is_composing(self) -> bool:
        return self._is_composing

    def set_vsync(self, vsync: bool) -> None:
        super().set_vsync(vsync)
        self.context.set_vsync(vsync)  # In a window pyglet turns it off, and waits for nothing.

    def on_activate(self) -> None:
        self._shortcuts.suspend()

    def on_deactivate(self) -> None:
        self._shortcuts.restore()

    def close(self) -> None:
        super().close()
        self._shortcuts.restore()

    @Win32EventHandler(constants.WM_KEYDOWN)
    @Win32EventHandler(constants.WM_KEYUP)
    @Win32EventHandler(constants.WM_SYSKEYDOWN)
    @Win32EventHandler(constants.WM_SYSKEYUP)
    def _event_key(self, msg: int, wParam: int, lParam: int) -> int | None:
        # The ninth bit tells apart keys that share a code, such as the two slashes.
        self.key_code = lParam >> 16 & 0x1FF
        self._is_composing = wParam == constants.VK_PROCESSKEY
        try:
            return super()._event_key(msg, wParam, lParam)
        finally:
            self.key_code, self._is_composing = None, False  # Shift comes by another way.
