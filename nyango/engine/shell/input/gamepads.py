"""Gamepads, plugged in at any time, as presses and releases of named buttons."""

from contextlib import suppress
from typing import Any, Protocol

from nyango.engine.shell.input.bindings import Device

# A stick must come back further than it had to go out, or it would chatter at the threshold.
PRESS_AT, RELEASE_AT = 0.5, 0.35
_AXES = {"right": (1, 0), "left": (-1, 0), "up": (0, 1), "down": (0, -1)}


class ButtonListener(Protocol):
    """Receives the presses of keys and gamepad buttons."""

    def press(self, device: Device, name: str) -> None: ...
    def release(self, device: Device, name: str) -> None: ...
    def lose_focus(self) -> None: ...


class Gamepads:
    """Listens to every gamepad. Its `on_...` methods are pyglet's controller events."""

    def __init__(self, listener: ButtonListener) -> None:
        self._listener = listener
        self._down: set[str] = set()
        self._manager: Any = None

    def listen(self) -> None:
        # pyglet raises where there is no input device folder, and the game goes on without pads.
        with suppress(Exception):
            from pyglet.input import ControllerManager  # Slow, so it follows the first frame.

            self._manager = ControllerManager()
            self._manager.push_handlers(
                on_connect=self.on_connect, on_disconnect=self.on_disconnect
            )
            for controller in self._manager.get_controllers():
                self.on_connect(controller)

    def on_connect(self, controller: Any) -> None:
        with suppress(Exception):  # It may be in use, or not ours to read.
            controller.open()
            controller.remove_handlers(self)
            controller.push_handlers(self)

    def on_disconnect(self, controller: Any) -> None:
        self._down.clear()
        self._listener.lose_focus()

    def on_button_press(self, controller: Any, name: str) -> None:
        self._set(name, True)

    def on_button_release(self, controller: Any, name: str) -> None:
        self._set(name, False)

    def on_trigger_motion(self, controller: Any, name: str, value: float) -> None:
        self._set(name, value > (RELEASE_AT if name in self._down else PRESS_AT))

    def on_dpad_motion(self, controller: Any, vector: Any) -> None:
        for way, (x, y) in _AXES.items():
            self._set(f"dp{way}", vector.x * x + vector.y * y > PRESS_AT)

    def on_stick_motion(self, controller: Any, name: str, vector: Any) -> None:
        if name != "leftstick":
            return
        # One direction at a time, with a little favour for the one that is held.
        leans = {
            f"stick_{way}": vector.x * x
            + vector.y * y
            + (PRESS_AT - RELEASE_AT) * (f"stick_{way}" in self._down)
            for way, (x, y) in _AXES.items()
        }
        for button, lean in sorted(leans.items(), key=lambda entry: entry[1]):
            self._set(button, lean > PRESS_AT and button == max(leans, key=leans.__getitem__))

    def _set(self, name: str, down: bool) -> None:
        if down and name not in self._down:
            self._down.add(name)
            self._listener.press("gamepad", name)
        elif not down and name in self._down:
            self._down.remove(name)
            self._listener.release("gamepad", name)
