"""The menu that binds keys and pad buttons to the controls."""

from collections.abc import Callable, Sequence
from functools import partial

from nyango.app.controls import Controls
from nyango.app.preferences import Preferences
from nyango.app.screens.dialogs import Dialog
from nyango.app.screens.menu import Menu
from nyango.app.screens.naming import text_or
from nyango.app.screens.pads import PadsScreen
from nyango.app.stack import ScreenStack
from nyango.app.ui import Ui
from nyango.engine.shell.input.bindings import Device
from nyango.engine.view.drawables import Words, words
from nyango.engine.view.menu import Row

CAPTURE_MS = 5000
CONTROL_ICONS = {way: f"mark.arrow_{way}" for way in ("up", "down", "left", "right")} | {
    name: f"icon.{name}" for name in ("action", "dash", "hint", "pause")
}


class ControlsScreen(Menu):
    def __init__(
        self, ui: Ui, screens: ScreenStack, preferences: Preferences, controls: Controls
    ) -> None:
        super().__init__(ui, screens)
        self._preferences, self._controls = preferences, controls
        self._device: Device = "gamepad" if self.ui.device == "gamepad" else "keyboard"

    def heading(self) -> Words:
        return words("options.controls")

    def rows(self) -> Sequence[Row]:
        device = self._device

        def other_device(_: int) -> None:
            self._device = "keyboard" if device == "gamepad" else "gamepad"

        def reset() -> None:
            options = self._preferences.options
            tables = ("keys", "keys_by_letter") if device == "keyboard" else ("buttons",)
            self._preferences.change(
                **{table: dict.fromkeys(getattr(options, table)) for table in tables}
            )

        rows = [
            Row(
                words("controls.device"),
                value=words(f"controls.{device}"),
                adjust=other_device,
                icon=f"icon.{device}",
            )
        ]
        bindings = self._controls.bindings
        for action, names in bindings.names[device].items():
            label = text_or(self.ui.say, f"control.{action}", action)
            bind = partial(self._bind, device, action)
            capture = self.opener(
                partial(CaptureScreen, self.ui, self.screens, device, label, bind)
            )
            labels = tuple(map(bindings.label, names[:2]))
            keys, buttons = (labels, ()) if device == "keyboard" else ((), labels)
            icon, value = CONTROL_ICONS.get(action, "icon.mod"), ", ".join(labels) or "-"
            rows.append(Row(label, capture, value, icon=icon, keys=keys, buttons=buttons))
        pads = partial(
            PadsScreen, self.ui, self.screens, self._preferences, self._controls.gamepads
        )
        return [
            *rows,
            Row(words("controls.reset"), reset, icon="menu_icon.again"),
            Row(words("pads.heading"), self.opener(pads), icon="icon.gamepad"),
        ]

    def on_keys_renamed(self) -> None:
        self.refresh()

    def _bind(self, device: Device, action: str, name: str) -> None:
        changes = self._controls.bindings.rebound(device, action, name)
        if device == "keyboard":
            self._preferences.change(keys=changes, keys_by_letter=dict.fromkeys(changes))
        else:
            self._preferences.change(buttons=changes)


class CaptureScreen(Dialog):
    """Waits for a key. It gives up by itself, as every key but Esc may be chosen."""

    def __init__(
        self,
        ui: Ui,
        screens: ScreenStack,
        device: Device,
        label: str | Words,
        bind: Callable[[str], None],
    ) -> None:
        super().__init__(
            ui, screens, words("options.controls"), words(f"controls.press_{device}", control=label)
        )
        self._device, self._bind = device, bind
        self._left_ms: float = CAPTURE_MS

    def rows(self) -> Sequence[Row]:
        return [Row(words("menu.cancel"), self.screens.pop)]

    def prompt(self) -> Words:
        return words("controls.waiting")

    def update(self, ms: float) -> None:
        self._left_ms -= ms
        if self._left_ms <= 0:
            self.screens.pop()

    def on_press(self, device: Device, name: str) -> bool:
        if device != self._device or name == "ESCAPE" or name.startswith("stick_"):
            return False
        self._bind(name)
        self.ui.audio.play("menu_select")
        self.screens.pop()
        return True
