"""One gamepad, as presses and releases of named buttons."""

from collections.abc import Callable, Mapping
from typing import Any

from nyango.engine.shell.input.raw_pad import PRESS_AT, RELEASE_AT, STICK_AXES, RawPad

_AXES = {"right": (1, 0), "left": (-1, 0), "up": (0, 1), "down": (0, -1)}


class Pad:
    """A pyglet `Controller`. The `on_...` methods are its events, which come by pyglet's mapping.

    A mapping of the player's own replaces that one. `report` is told of each press and release.
    """

    def __init__(self, controller: Any, report: Callable[[str, bool], None]) -> None:
        self._controller, self._report = controller, report
        self.name: str = controller.name or controller.device.name or "?"
        self.guid: str = controller.device.get_guid()
        self.own_mapping: Mapping[str, str] = {}
        """The input behind each button, as `RawPad` names them."""
        self.capture: Callable[[str], None] | None = None
        """While this is set, it gets each input that is pressed, and the game gets none."""
        self.down: set[str] = set()
        self._follows_pyglet = True
        self._stick: dict[str, float] = {}
        self._raw = RawPad(controller.device.get_controls(), self._on_input, self._on_axis)
        controller.push_handlers(self)

    @property
    def is_mapped(self) -> bool:
        return bool(self.own_mapping or self._controller.name)

    def close(self) -> None:
        self._raw.close()
        self._controller.remove_handlers(self)
        self._let_go()

    def remap(self, mapping: Mapping[str, str]) -> None:
        self._let_go()
        # pyglet's mapping waits for the next input, or the press that chose it would count twice.
        self.own_mapping, self._follows_pyglet = mapping, False

    def on_button_press(self, controller: Any, name: str) -> None:
        if self._follows_pyglet:
            self._set(name, True)

    def on_button_release(self, controller: Any, name: str) -> None:
        if self._follows_pyglet:
            self._set(name, False)

    def on_trigger_motion(self, controller: Any, name: str, value: float) -> None:
        if self._follows_pyglet:
            self._set(name, value > (RELEASE_AT if name in self.down else PRESS_AT))

    def on_dpad_motion(self, controller: Any, vector: Any) -> None:
        if self._follows_pyglet:
            for way, (x, y) in _AXES.items():
                self._set(f"dp{way}", vector.x * x + vector.y * y > PRESS_AT)

    def on_stick_motion(self, controller: Any, name: str, vector: Any) -> None:
        if self._follows_pyglet and name == "leftstick":
            self._lean(vector.x, vector.y)

    def _let_go(self) -> None:
        for name in list(self.down):
            self._set(name, False)

    def _on_input(self, raw: str, down: bool) -> None:
        self._follows_pyglet = not self.own_mapping
        if self.capture and down:
            self.capture(raw)
            return
        for name, mapped in self.own_mapping.items():
            if mapped == raw:
                self._set(name, down)

    def _on_axis(self, axis: str, level: float) -> None:
        is_taken = any(raw.startswith(f"axis {axis} ") for raw in self.own_mapping.values())
        if self.own_mapping and axis in STICK_AXES and not is_taken:
            self._stick[axis] = level
            x, y = (
                sum(STICK_AXES[each][part] * lean for each, lean in self._stick.items())
                for part in (0, 1)
            )
            self._lean(x, y)

    def _lean(self, across: float, up: float) -> None:
        # One direction at a time, with a little favour for the one that is held.
        leans = {
            f"stick_{way}": across * x
            + up * y
            + (PRESS_AT - RELEASE_AT) * (f"stick_{way}" in self.down)
            for way, (x, y) in _AXES.items()
        }
        for button, lean in sorted(leans.items(), key=lambda entry: entry[1]):
            self._set(button, lean > PRESS_AT and button == max(leans, key=leans.__getitem__))

    def _set(self, name: str, down: bool) -> None:
        if down != (name in self.down):
            self.down ^= {name}
            if not (down and self.capture):
                self._report(name, down)
