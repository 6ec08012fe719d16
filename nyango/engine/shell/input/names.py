"""The names under which keys and gamepad buttons reach the game."""

import runpy
from pathlib import Path

import pyglet

BUTTONS = (
    *("a", "b", "x", "y", "back", "start", "guide"),
    *(side + part for side in ("left", "right") for part in ("shoulder", "trigger", "stick")),
    *("dpup", "dpdown", "dpleft", "dpright"),
)


def key_names() -> set[str]:
    # The file is run alone, as importing its package needs OpenGL.
    key = runpy.run_path(str(Path(pyglet.__file__).parent / "window" / "key.py"))
    spell, enter = key["symbol_string"], key["ENTER"]
    names = (name for name, symbol in key.items() if type(symbol) is int and name == spell(symbol))
    return {"ENTER", *(name for name in names if key[name] != enter)}
