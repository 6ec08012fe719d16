"""The keys and pad buttons of the drawing screen. They leave free those that work menus."""

from nyango.engine.shell.input.bindings import Device
from nyango.engine.shell.input.layout import KeyboardLayout

KEYS = {
    "_1": "paint",
    "_2": "fill",
    "_3": "erase",
    "_4": "move",
    "X": "rub_out",
    "DELETE": "rub_out",
    "BACKSPACE": "rub_out",
    "C": "pick",
    "Q": "previous_piece",
    "E": "next_piece",
    "TAB": "palette",
    "Z": "undo",
    "Y": "redo",
    "P": "play",
    "V": "watch",
    "L": "copy_line",
    "T": "stage",
    "G": "stages",
    "PAGEUP": "previous_stage",
    "PAGEDOWN": "next_stage",
}
BUTTONS = {
    "x": "rub_out",
    "y": "palette",
    "leftstick": "pick",
    "leftshoulder": "previous_piece",
    "rightshoulder": "next_piece",
    "lefttrigger": "undo",
    "righttrigger": "redo",
    "start": "play",
    "back": "watch",
}
BY_LETTER = ("Z", "Y")
"""These go by what they type, so that Ctrl+Z undoes on every layout."""


def shortcuts(device: Device, layout: KeyboardLayout) -> dict[str, str]:
    if device == "gamepad":
        return BUTTONS
    placed = {name: action for name, action in KEYS.items() if name not in BY_LETTER}
    return placed | {layout.typing(name): KEYS[name] for name in BY_LETTER}


def key_for(device: Device, action: str, layout: KeyboardLayout) -> str:
    return next((name for name, does in shortcuts(device, layout).items() if does == action), "")
