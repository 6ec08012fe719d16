"""The key bindings of the mode that is showing, and the input that is held."""

from nyango.app.preferences import Preferences
from nyango.engine.assets.text import Translator
from nyango.engine.core.mode import Mode
from nyango.engine.core.rules import Rules
from nyango.engine.shell.input.bindings import Bindings, Device, Input
from nyango.engine.shell.input.gamepads import Gamepads
from nyango.engine.shell.input.layout import US


class Controls:
    def __init__(
        self, preferences: Preferences, gamepads: Gamepads, mode: Mode, rules: Rules
    ) -> None:
        self._preferences = preferences
        self.gamepads = gamepads
        self.layout = US
        """The keyboard's. Call `rebind` after changing it."""
        self.input = Input()
        self._keys_named: object = None
        self.use_mode(mode, rules)

    def use_mode(self, mode: Mode, rules: Rules) -> None:
        """Binds the keys to this mode's controls."""
        self._controls, self._present_name = mode.controls(rules), rules.present_name
        self._all_on_screen = not (mode.hides_buttons or mode.takes_pointer)
        self.rebind()

    def rebind(self) -> None:
        """Reads the player's bindings again. A control that its mod has renamed keeps them."""
        options = self._preferences.options
        placed = {
            action: list(dict.fromkeys(map(self.layout.typing, names)))
            for action, names in options.keys.items()
            if options.keys_by_letter.get(action)
        }
        keys, buttons = (
            {self._present_name(name): bound for name, bound in stored.items()} | stored
            for stored in (options.keys | placed, options.buttons)
        )
        self.bindings = Bindings(self._controls, keys, buttons, self.layout)
        self.gamepads.use_mappings(options.pads)

    def name_keys(self, device: Device, say: Translator) -> None:
        """Lets any line of text say `{action}`, `{confirm}` and so on for this device."""
        if device == "pointer" and not self._all_on_screen:
            device = "keyboard"
        if self._keys_named != (device, say, self.bindings):
            self._keys_named = device, say, self.bindings
            say.name_keys(self.bindings.labels(device, say))
