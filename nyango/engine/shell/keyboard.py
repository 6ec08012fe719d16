"""Passes the window's keys to the game, each typing key under the name of its position."""

from typing import Any

from pyglet.window import key

from nyango.engine.shell.application import Application
from nyango.engine.shell.input.layout import US
from nyango.engine.shell.systems.base import key_name


class Keyboard:
    """The keyboard of a `SystemWindow`. Its `on_...` methods are pyglet's events."""

    def __init__(self, game: Application, window: Any) -> None:
        self._game, self._window = game, window
        self._layout = US
        self._held: dict[object, str] = {}
        self._typing: object = None

    def read_layout(self) -> None:
        if (layout := self._window.keyboard_layout()) != self._layout:
            self._layout = layout
            self._game.use_keyboard(layout)

    def follow_typing(self) -> None:
        """Switches the input method on for a text field, and off for everything else."""
        # On macOS, a change to or from full screen makes a new view.
        if self._typing != (typing := (self._game.takes_text, self._window.fullscreen)):
            self._typing = typing
            self._window.allow_input_method(self._game.takes_text)

    def forget(self) -> None:
        """Lets go of the keys whose releases will go to another window."""
        while self._held:
            self._game.release("keyboard", self._held.popitem()[1])

    def on_key_press(self, symbol: int | None, modifiers: int) -> bool:
        game, (source, name) = self._game, self._identify(symbol)
        if self._window.is_repeat or (game.takes_text and self._window.is_composing()):
            pass
        elif symbol == key.F11 or (symbol == key.ENTER and modifiers & key.MOD_ALT):
            game.change_options(fullscreen=not game.options.fullscreen)
        elif game.takes_text and self._is_paste(symbol, name, modifiers):
            game.type_text(self._window.get_clipboard_text())
        # macOS sends no release for a key that is pressed with Command.
        elif name and (name.endswith("COMMAND") or not modifiers & key.MOD_COMMAND):
            self._held[source] = name
            game.press("keyboard", name)
        return True  # Or else Esc would close the window.

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        source, name = self._identify(symbol)
        self._game.release("keyboard", self._held.pop(source, name))

    def on_text(self, text: str) -> None:
        self._game.type_text(text)

    def _identify(self, symbol: int | None) -> tuple[object, str]:
        """Returns what a key's press and release have in common, and its name if it has one."""
        code = self._window.key_code
        name = self._window.positions.get(code) or (key_name(symbol) if symbol else "")
        return name if code is None else code, name

    def _is_paste(self, symbol: int | None, name: str, modifiers: int) -> bool:
        """Paste is on the key that types V or, where none does, on the one in its place."""
        is_v = symbol == key.V or name == self._layout.typing("V")
        # Windows sends AltGr as Ctrl and Alt.
        return is_v and modifiers & (key.MOD_ACCEL | key.MOD_ALT) == key.MOD_ACCEL
