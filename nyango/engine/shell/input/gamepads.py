"""Every gamepad that is plugged in, at any time, as one device."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol

from nyango.engine.shell.input.bindings import Device
from nyango.engine.shell.input.pad import Pad
from nyango.engine.view.drawables import Words, words


class ButtonListener(Protocol):
    """Receives the presses of keys and gamepad buttons."""

    def press(self, device: Device, name: str) -> None: ...
    def release(self, device: Device, name: str) -> None: ...
    def lose_focus(self) -> None: ...


class Gamepads:
    """Passes the pads' presses on. `notice` tells the player of a pad that cannot be used."""

    def __init__(self, listener: ButtonListener, notice: Callable[[Words], None]) -> None:
        self._listener, self._notice = listener, notice
        self._pads: dict[object, Pad] = {}
        self._mappings: Mapping[str, Mapping[str, str]] = {}
        self.focused = True
        """Whether the window has the focus. Pads report to every program, with it or not."""

    @property
    def connected(self) -> list[Pad]:
        return list(self._pads.values())

    def use_mappings(self, mappings: Mapping[str, Mapping[str, str]]) -> None:
        """Takes the player's own mappings, by GUID."""
        self._mappings = mappings
        for pad in self.connected:
            if pad.own_mapping != (mapping := mappings.get(pad.guid, {})):
                pad.remap(mapping)

    def on_connect(self, controller: Any) -> None:
        if controller in self._pads:
            return
        try:
            controller.open()
            pad = Pad(controller, self._report)
        except Exception as error:  # It may be in use, or not ours to read.
            self.on_failure(controller.name or controller.device.name, error)
            return
        self._pads[controller] = pad
        self.use_mappings(self._mappings)
        if not pad.is_mapped:
            self._notice(words("notice.pad_unknown", pad=pad.name))

    def on_disconnect(self, controller: Any) -> None:
        if pad := self._pads.pop(controller, None):
            pad.close()
            if pad.is_mapped:
                self._listener.lose_focus()

    def on_failure(self, name: str, error: Exception) -> None:
        """Tells the player of a pad that cannot be read or, with no name, that none can."""
        reason = getattr(error, "strerror", None) or str(error) or type(error).__name__
        self._notice(
            words("notice.pad_failed" if name else "notice.pads_failed", pad=name, reason=reason)
        )

    def _report(self, name: str, down: bool) -> None:
        if down and self.focused:
            self._listener.press("gamepad", name)
        elif not any(name in pad.down for pad in self.connected):
            self._listener.release("gamepad", name)
