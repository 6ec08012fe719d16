"""Reads a gamepad's own buttons, axes and hat, for the player to map."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

# An axis must come back further than it had to go out, or it would chatter at the threshold.
PRESS_AT, RELEASE_AT = 0.5, 0.35
STICK_AXES = {"x": (1, 0), "y": (0, -1), "leftx": (1, 0), "lefty": (0, 1)}
"""The axes that are usually the left stick, with the way that each rises."""
_HAT = ("up", "up right", "right", "down right", "down", "down left", "left", "up left")


class RawPad:
    """Names the inputs of pyglet's controls, as in `button 3`, `axis x +` and `hat up`.

    `on_input` is told each one's state, and `on_axis` each axis's level from -1 to 1.
    """

    def __init__(
        self,
        controls: Iterable[Any],
        on_input: Callable[[str, bool], None],
        on_axis: Callable[[str, float], None],
    ) -> None:
        from pyglet.input import AbsoluteAxis, Button  # Slow, so it follows the first frame.

        self._on_input, self._on_axis = on_input, on_axis
        self._down: set[str] = set()
        self._is_trigger: dict[str, bool] = {}
        self._handlers: list[tuple[Any, Callable[[int], None]]] = []
        buttons = 0
        for control in controls:
            if isinstance(control, Button):
                buttons += 1
                self._watch(control, partial(self._set, f"button {buttons}"))
            # Axes with no name are sensors and counters, which never keep still.
            elif isinstance(control, AbsoluteAxis) and control.name and control.max > control.min:
                self._watch(
                    control, partial(self._hat if control.name == "hat" else self._axis, control)
                )
                if control.value is not None:
                    self._is_trigger[control.name] = _level(control, control.value) < -PRESS_AT

    def close(self) -> None:
        for control, handler in self._handlers:
            control.remove_handler("on_change", handler)

    def _watch(self, control: Any, handler: Callable[[int], None]) -> None:
        control.push_handlers(on_change=handler)
        self._handlers.append((control, handler))

    def _axis(self, control: Any, value: int) -> None:
        level = _level(control, value)
        # A trigger rests at the low end. Where that is not known, it shows by starting near it.
        is_trigger = self._is_trigger.setdefault(
            control.name, -1 < level < -0.8 and control.name not in STICK_AXES
        )
        for sign, lean in (("+", level), ("-", 0 if is_trigger else -level)):
            name = f"axis {control.name} {sign}"
            self._set(name, lean > (RELEASE_AT if name in self._down else PRESS_AT))
        self._on_axis(control.name, level)

    def _hat(self, control: Any, value: int) -> None:
        # Windows counts hundredths of a degree. At rest, a hat's value is out of range.
        step = (value - control.min) // (4500 if control.max > len(_HAT) else 1)
        ways = _HAT[step].split() if 0 <= step < len(_HAT) else []
        for way in _HAT[::2]:
            self._set(f"hat {way}", way in ways)

    def _set(self, name: str, down: int) -> None:
        if bool(down) != (name in self._down):
            self._down ^= {name}
            self._on_input(name, bool(down))


def _level(control: Any, value: float) -> float:
    return float(2 * (value - control.min) / (control.max - control.min) - 1)
