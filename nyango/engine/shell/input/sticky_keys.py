"""Keeps Windows from offering Sticky Keys to a player who dashes five times with Shift."""

import atexit
import ctypes
from collections.abc import Callable

# The SPI_GET... action and the structure's length in words, for Sticky Keys, Filter Keys (Shift
# held for eight seconds) and Toggle Keys. Each starts with its size and its flags.
_FEATURES = {0x3A: 2, 0x32: 6, 0x34: 2}
_FEATURE_ON, _SHORTCUT_ON = 0x1, 0x4


class ShortcutGuard:
    """Switches the features' shortcuts off for a while, through `SystemParametersInfoW`.

    A feature that the player has on is left alone. Nothing is written to their profile, so even
    after a crash the shortcuts are back at the next sign-in.
    """

    def __init__(self, parameters: Callable[..., int]) -> None:
        self._parameters = parameters
        self._suspended: set[int] = set()
        atexit.register(self.restore)

    def suspend(self) -> None:
        for action in _FEATURES:
            setting = self._read(action)
            if setting[1] & (_FEATURE_ON | _SHORTCUT_ON) == _SHORTCUT_ON:
                setting[1] &= ~_SHORTCUT_ON
                self._parameters(action + 1, setting[0], setting, 0)
                self._suspended.add(action)

    def restore(self) -> None:
        while self._suspended:
            setting = self._read(action := self._suspended.pop())
            setting[1] |= _SHORTCUT_ON
            self._parameters(action + 1, setting[0], setting, 0)

    def _read(self, action: int) -> ctypes.Array[ctypes.c_uint32]:
        setting = (ctypes.c_uint32 * _FEATURES[action])(4 * _FEATURES[action])
        self._parameters(action, setting[0], setting, 0)
        return setting
