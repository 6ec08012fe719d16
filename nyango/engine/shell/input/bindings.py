"""Turns keys, pad buttons and the on-screen controls into one command a tick."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

from nyango.engine.assets.text import Translator
from nyango.engine.core.command import POINTER_LOST, Command, Direction, Pointer
from nyango.engine.core.plugin import Control
from nyango.engine.shell.input.layout import US, KeyboardLayout
from nyango.engine.view.drawables import words

Device = Literal["keyboard", "gamepad", "pointer"]
CONFIRM, BACK = "confirm", "back"
PAUSE, HINT = "pause", "hint"
DIRECTION_CONTROLS = (
    Control("up", ("UP", "W"), ("dpup",)),
    Control("down", ("DOWN", "S"), ("dpdown",)),
    Control("left", ("LEFT", "A"), ("dpleft",)),
    Control("right", ("RIGHT", "D"), ("dpright",)),
)
TOOL_CONTROLS = (Control(HINT, ("H", "TAB"), ("y",)), Control(PAUSE, ("ESCAPE", "P"), ("start",)))
# These cannot be rebound, so no choice of bindings can lock a player out of the menus.
MENU_MEANINGS: dict[str, dict[str, str]] = {
    "keyboard": {"ENTER": CONFIRM, "NUM_ENTER": CONFIRM, "SPACE": CONFIRM}
    | {"ESCAPE": BACK, "BACKSPACE": BACK}
    | {way.upper(): way for way in Direction},
    "gamepad": {"a": CONFIRM, "start": CONFIRM, "b": BACK, "back": BACK}
    | {f"{source}{way}": way for way in Direction for source in ("dp", "stick_")},
}
_MENU_KEYS = {"keyboard": ("ENTER", "ESCAPE"), "gamepad": ("a", "b")}
_WAYS = {way.value: way for way in Direction}
_KEY_LABELS = {
    "UP": "↑",
    "DOWN": "↓",
    "LEFT": "←",
    "RIGHT": "→",
    "ESCAPE": "Esc",
    "LSHIFT": "Shift",
    "RSHIFT": "R Shift",
    "LCTRL": "Ctrl",
    "RCTRL": "R Ctrl",
    "dpup": "↑",
    "dpdown": "↓",
    "dpleft": "←",
    "dpright": "→",
    "leftshoulder": "LB",
    "rightshoulder": "RB",
    "lefttrigger": "LT",
    "righttrigger": "RT",
    "leftstick": "L3",
    "rightstick": "R3",
}


def key_label(name: str, layout: KeyboardLayout = US) -> str:
    """Returns what a key or a gamepad's button is called on screen."""
    return layout.label(name) or _KEY_LABELS.get(name) or name.replace("_", " ").strip().title()


class Bindings:
    """The keys and buttons that work each control of one mode."""

    def __init__(
        self,
        controls: Sequence[Control],
        keys: Mapping[str, list[str]],
        buttons: Mapping[str, list[str]],
        layout: KeyboardLayout = US,
    ) -> None:
        self._layout = layout
        every = (*DIRECTION_CONTROLS, *controls, *TOOL_CONTROLS)
        chosen = {name for each in every for name in keys.get(each.id, ())}

        def default_keys(control: Control) -> list[str]:
            names = [layout.declared(name) for name in control.keys]
            # A key that the player chose on another layout may lie where a default does.
            return [name for name in names if name not in chosen] or names

        self.names: dict[str, dict[str, list[str]]] = {
            "keyboard": {each.id: keys.get(each.id, default_keys(each)) for each in every},
            "gamepad": {each.id: buttons.get(each.id, list(each.buttons)) for each in every},
        }

    def label(self, name: str) -> str:
        return key_label(name, self._layout)

    def actions(self, device: Device, name: str) -> list[str]:
        if name.startswith("stick_"):
            return [name.removeprefix("stick_")]
        return [action for action, names in self.names[device].items() if name in names]

    def menu_meaning(self, device: Device, name: str) -> str | None:
        """Returns what a key or button means in a menu, if anything.

        The player's own direction keys move through menus too, and the first button chooses.
        """
        first_button = list(self.names[device])[len(DIRECTION_CONTROLS)]
        meanings = {**_WAYS, first_button: CONFIRM, HINT: None, PAUSE: BACK}
        bound = (meanings.get(action) for action in self.actions(device, name))
        return MENU_MEANINGS[device].get(name) or next(bound, None)

    def labels(self, device: Device, say: Translator) -> dict[str, str]:
        """Returns the name in text of each control's key, and of `move`, `confirm` and `back`."""
        if device == "pointer":
            labels = {
                action: say(words("key.on_screen", control=words(f"control.{action}")))
                for action in self.names["keyboard"]
            }
            return labels | {"move": say(words("key.stick")), CONFIRM: "", BACK: ""}
        names = self.names[device]
        labels = {action: self.label(keys[0]) if keys else "-" for action, keys in names.items()}
        move = "".join(labels[way] for way in ("left", "up", "down", "right"))
        menu = dict(zip((CONFIRM, BACK), map(key_label, _MENU_KEYS[device]), strict=True))
        return labels | menu | {"move": move}

    def rebound(self, device: Device, action: str, name: str) -> dict[str, list[str]]:
        """Returns the changes that make `name` an action's first key.

        Whoever had it gets the old one.
        """
        names = self.names[device]
        old, *others = names[action] or [name]
        changes = {action: [name, *(other for other in others if other != name)]}
        for other, held in names.items():
            if other != action and name in held:
                changes[other] = [each for each in held if each != name] or [old] * (old != name)
        return changes


class Input:
    """Collects what is held, and what has been pressed since the last tick."""

    def __init__(self) -> None:
        self._held: dict[object, list[str]] = {}
        self._pressed: list[str] = []
        self._pointer: Pointer | None = None
        self._pointer_trail: list[Pointer | None] = []

    def press(self, source: object, actions: Iterable[str]) -> None:
        self._held.pop(source, None)
        self._held[source] = list(actions)
        self._pressed += self._held[source]

    def release(self, source: object) -> None:
        self._held.pop(source, None)

    def point(self, pointer: Pointer | None) -> None:
        """Queues the pointer's position, or None for its release.

        Each press and release gets a tick of its own, however quick the click.
        """
        trail = self._pointer_trail
        if pointer and trail and all([self._pointer, *trail][-2:]):
            trail.pop()  # Of the moves within one drag, only the latest matters.
        trail.append(pointer)

    def lose_pointer(self) -> None:
        """Cancels a drag whose release went elsewhere while play was stopped."""
        self._pointer = None
        self._pressed.append(POINTER_LOST)

    def clear(self) -> None:
        self._held.clear()
        self._pressed.clear()
        self._pointer_trail.clear()

    @property
    def held(self) -> list[str]:
        return [action for actions in self._held.values() for action in actions]

    @property
    def direction(self) -> Direction | None:
        """The direction that is held: of two, the newer."""
        return _last_way(self.held)

    def command(self, controls: Sequence[Control]) -> Command:
        # A tap that was over before this tick counts as well.
        direction = _last_way(self._pressed) or self.direction
        pressed = tuple(control.id for control in controls if control.id in self._pressed)
        pressed += (POINTER_LOST,) * (POINTER_LOST in self._pressed)
        self._pressed.clear()
        if self._pointer_trail:
            self._pointer = self._pointer_trail.pop(0)
        down = self.held
        held = tuple(control.id for control in controls if control.id in down)
        return Command(direction, pressed, self._pointer, held)


def _last_way(actions: list[str]) -> Direction | None:
    return next((_WAYS[action] for action in reversed(actions) if action in _WAYS), None)
