"""Typing through the desktop's input method on X11, which pyglet never connects to."""

import ctypes
from ctypes import byref, c_char_p, c_ulong, c_void_p
from typing import Any

libx11 = ctypes.CDLL("libX11.so.6")
"""Xlib, for the calls that pyglet does not wrap."""
libx11.XOpenIM.restype = libx11.XCreateIC.restype = c_void_p
_KEY_PRESS = 2
_DRAWS_ITSELF = 0x0008 | 0x0400  # XIMPreeditNothing and XIMStatusNothing
_BUFFER_OVERFLOW = -1
_Destroyed = ctypes.CFUNCTYPE(None, c_void_p, c_void_p, c_void_p)


class _Callback(ctypes.Structure):
    _fields_ = (("data", c_void_p), ("function", _Destroyed))


class InputMethod:
    """A connection that lasts as long as one text field. It is false if there is none."""

    def __init__(self, display: Any, window: Any) -> None:
        self._window = window
        libx11.XSetLocaleModifiers(b"")  # the one that XMODIFIERS names
        self._method = c_void_p(libx11.XOpenIM(display, None, None, None))
        self._context = c_void_p()
        if not self._method:
            return
        self._callback = _Callback(None, _Destroyed(self._on_server_gone))
        libx11.XSetIMValues(self._method, b"destroyCallback", byref(self._callback), None)
        self._context.value = libx11.XCreateIC(
            *(self._method, c_char_p(b"inputStyle"), c_ulong(_DRAWS_ITSELF)),
            *(b"clientWindow", c_ulong(window), b"focusWindow", c_ulong(window), None),
        )
        self.focus(True)

    def __bool__(self) -> bool:
        return bool(self._context)

    def focus(self, focused: bool) -> None:
        if self:
            (libx11.XSetICFocus if focused else libx11.XUnsetICFocus)(self._context)

    def read(self, event: Any) -> tuple[str, int] | None:
        """Returns a key event's text and symbol, or None if the input method has taken it."""
        event.xkey.window = self._window  # Keys go to the inner window while the pointer is on it.
        if libx11.XFilterEvent(byref(event), c_ulong(0)):
            return None
        symbol, status, typed = c_ulong(), ctypes.c_int(), ctypes.create_string_buffer(4096)
        if event.type != _KEY_PRESS:
            return "", 0
        length = libx11.Xutf8LookupString(
            self._context, byref(event), typed, len(typed), byref(symbol), byref(status)
        )
        text = b"" if status.value == _BUFFER_OVERFLOW else typed.raw[:length]
        return text.decode(errors="ignore"), symbol.value

    def close(self) -> None:
        if self._context:
            libx11.XDestroyIC(self._context)
        if self._method:
            libx11.XCloseIM(self._method)
        self._on_server_gone()

    def _on_server_gone(self, *_: object) -> None:
        self._method, self._context = c_void_p(), c_void_p()
