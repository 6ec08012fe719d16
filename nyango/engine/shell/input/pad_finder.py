"""Finds gamepads as they come and go, those that pyglet would pass over in silence included."""

import ctypes
import sys
import warnings
from pathlib import Path
from typing import Any

import pyglet

from nyango.engine.shell.input.gamepads import Gamepads

JOYSTICK_LINKS = Path("/dev/input/by-path")


class _AnyPad(str):
    """An entry for pyglet's database that fits every GUID, and has no name and no buttons."""

    def startswith(self, *_: Any) -> bool:
        return True


class PadFinder:
    """Tells `gamepads` of each `Controller`. One that has no mapping has no name."""

    def __init__(self, gamepads: Gamepads) -> None:
        self._gamepads = gamepads
        self._joysticks: dict[Path, Any] = {}
        # pyglet's warnings of missing mappings are for programmers, and the player gets a notice.
        warnings.filterwarnings("ignore", module=r"pyglet\.input")
        if sys.platform == "win32":
            try:
                ctypes.WinDLL("xinput1_4")[108]
            except (OSError, AttributeError):  # pyglet needs it, and Wine 8 lacks it.
                pyglet.options.win32_disable_xinput = True  # DirectInput sees those pads too.
        try:
            # Slow, so it follows the first frame.
            from pyglet.input import ControllerManager, controller_db

            if sys.platform != "linux":  # There the kernel's names for the buttons make a mapping.
                controller_db.mapping_list.append(_AnyPad("unknown,"))
            self._manager = ControllerManager()
            self._manager.push_handlers(gamepads)
            for controller in self._manager.get_controllers():
                gamepads.on_connect(controller)
        except FileNotFoundError:
            pass  # A Linux system with no input devices at all.
        except Exception as error:
            gamepads.on_failure("", error)

    def look(self) -> None:
        """Looks for the pads that Linux calls joysticks, and for those that we may not read."""
        if sys.platform != "linux":
            return
        present = {link.resolve() for link in JOYSTICK_LINKS.glob("*-event-joystick")}
        for path in self._joysticks.keys() - present:
            self._gamepads.on_disconnect(self._joysticks.pop(path))
        for path in present - self._joysticks.keys():
            self._joysticks[path] = None
            try:
                self._joysticks[path] = _joystick_at(path)
            except OSError as error:
                self._gamepads.on_failure(str(path), error)
            if self._joysticks[path]:
                self._gamepads.on_connect(self._joysticks[path])


def _joystick_at(path: Path) -> Any:
    """Returns a `Controller` for a device, unless it is a gamepad, which pyglet finds itself."""
    from pyglet.input import Controller
    from pyglet.input.controller import get_mapping
    from pyglet.input.linux import evdev, evdev_constants

    device: Any = evdev.EvdevDevice(None, str(path))  # type: ignore[no-untyped-call]
    buttons = {code for kind, code in device.control_map if kind == evdev_constants.EV_KEY}
    if evdev_constants.BTN_GAMEPAD in buttons or evdev_constants.BTN_JOYSTICK not in buttons:
        return None
    return Controller(device, get_mapping(device.get_guid()) or {})
