"""Lets the player say which of a gamepad's inputs is which."""

from collections.abc import Sequence
from functools import partial

from nyango.app.preferences import Preferences
from nyango.app.screens.menu import Menu
from nyango.app.stack import ScreenStack
from nyango.app.ui import Ui
from nyango.engine.shell.input.gamepads import Gamepads
from nyango.engine.shell.input.pad import Pad
from nyango.engine.view.drawables import Words, words
from nyango.engine.view.menu import Row

NEEDED = ("dpup", "dpdown", "dpleft", "dpright", "a", "b")
STEPS = (*NEEDED, "x", "y", "leftshoulder", "rightshoulder", "start")
SKIP_AFTER_MS = 8000


class PadsScreen(Menu):
    """Lists the pads that are plugged in."""

    def __init__(
        self, ui: Ui, screens: ScreenStack, preferences: Preferences, gamepads: Gamepads
    ) -> None:
        super().__init__(ui, screens)
        self._preferences, self._gamepads = preferences, gamepads
        self._listed = gamepads.connected

    def heading(self) -> Words:
        return words("pads.heading")

    def rows(self) -> Sequence[Row]:
        rows = [self._row(pad) for pad in self._gamepads.connected]
        rows = rows or [Row("", detail=words("pads.none"))]
        if stored := self._preferences.options.pads:
            forget = partial(self._preferences.change, pads=dict.fromkeys(stored))
            rows.append(Row(words("pads.forget"), forget, about=words("pads.forget_about")))
        return rows

    def update(self, ms: float) -> None:
        super().update(ms)
        if self._listed != self._gamepads.connected:
            self._listed = self._gamepads.connected
            self.refresh()

    def _row(self, pad: Pad) -> Row:
        state = "own" if pad.own_mapping else "known" if pad.is_mapped else "unknown"
        parts = self.ui, self.screens, self._preferences, self._gamepads, pad
        return Row(
            pad.name,
            self.opener(partial(PadMappingScreen, *parts)),
            words(f"pads.{state}"),
            icon="icon.gamepad",
            about=words("pads.about"),
        )


class PadMappingScreen(Menu):
    """Asks for each button in turn. Nothing is stored until the last."""

    width = 254

    def __init__(
        self, ui: Ui, screens: ScreenStack, preferences: Preferences, gamepads: Gamepads, pad: Pad
    ) -> None:
        super().__init__(ui, screens)
        self._preferences, self._gamepads, self._pad = preferences, gamepads, pad
        self._mapping: dict[str, str] = {}
        self._step = 0
        self._left_ms: float = SKIP_AFTER_MS

    def heading(self) -> Words:
        return words("pads.step", step=self._step + 1, steps=len(STEPS))

    def prompt(self) -> Words:
        return words("pads.wait_to_cancel" if self._is_needed else "pads.wait_to_skip")

    def rows(self) -> Sequence[Row]:
        ask = Row(words(f"pads.{STEPS[self._step]}"), detail=words("pads.press"))
        skip = [] if self._is_needed else [Row(words("pads.skip"), self._advance)]
        return [ask, *skip, Row(words("menu.cancel"), self.screens.pop)]

    def on_open(self) -> None:
        self._pad.capture = self._take
        super().on_open()

    def on_close(self) -> None:
        self._pad.capture = None

    def update(self, ms: float) -> None:
        super().update(ms)
        # The pad may be all that the player has, so waiting is a way on and a way out.
        self._left_ms -= ms * self._gamepads.focused
        if self._pad not in self._gamepads.connected or (self._left_ms <= 0 and self._is_needed):
            self.screens.pop()
        elif self._left_ms <= 0:
            self._advance()

    @property
    def _is_needed(self) -> bool:
        return STEPS[self._step] in NEEDED

    def _take(self, raw: str) -> None:
        if not self._gamepads.focused:
            return
        if raw in self._mapping.values():
            self.ui.audio.play("menu_deny")
            return
        self._mapping[STEPS[self._step]] = raw
        self.ui.audio.play("menu_select")
        self._advance()

    def _advance(self) -> None:
        if self._step + 1 == len(STEPS):
            self._preferences.change(pads={self._pad.guid: self._mapping})
            self.screens.pop()
        else:
            self._step, self._left_ms = self._step + 1, SKIP_AFTER_MS
            self.refresh()
