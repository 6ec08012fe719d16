"""The opening, which tells the story in a few pictures."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from nyango.app.screen import Screen
from nyango.app.screens.skip_button import skip_button, skip_place
from nyango.app.stack import ScreenStack
from nyango.app.stage_view.presenter import backdrop
from nyango.app.ui import Ui
from nyango.app.widgets import glyphs
from nyango.engine.shell.application import Phase
from nyango.engine.shell.input.bindings import BACK, CONFIRM
from nyango.engine.shell.render.canvas import Layer, Rect
from nyango.engine.view.drawables import Box, Drawable, Panel, Text, Words, words

PAGE_MS = 7000
DEAF_MS = 250  # So that a double click on Play does not turn the first page.


class Picture(NamedTuple):
    name: str
    """Names its scene `opening_NAME` and its text `opening.NAME`."""
    music: str
    sounds: tuple[str, ...] = ()


PICTURES = (
    Picture("nap", "title"),
    Picture("raid", "night", ("caw", "bark")),
    Picture("yarn", "churu", ("meow",)),
)


class OpeningScreen(Screen):
    """Turns its pages at a press, or by itself. It closes, and calls `then` or `skip`."""

    def __init__(
        self, ui: Ui, screens: ScreenStack, then: Callable[[], None], skip: Callable[[], None]
    ) -> None:
        self.ui, self.screens, self._then, self._skip = ui, screens, then, skip
        self.page = 0
        self._age_ms = 0.0
        self._is_attended = True

    def on_open(self) -> None:
        self._turn_to(self.page)

    def on_focus_lost(self) -> None:
        self._is_attended = False

    def on_menu(self, meaning: str) -> None:
        self._is_attended = True
        if meaning == BACK:
            self._close(self._skip)
        elif meaning in (CONFIRM, "right") and self._age_ms >= DEAF_MS:
            self._turn_to(self.page + 1)
        elif meaning == "left" and self.page:
            self._turn_to(self.page - 1)

    def on_pointer(self, phase: Phase, x: float, y: float) -> None:
        self.ui.pointer = x, y
        if phase == "down":
            self.on_menu(BACK if skip_place(self.ui.canvas).holds(x, y) else CONFIRM)

    def update(self, ms: float) -> None:
        self._age_ms += ms
        if self._age_ms >= PAGE_MS and self._is_attended:
            self._turn_to(self.page + 1)

    def layers(self) -> list[Layer]:
        name = PICTURES[self.page].name
        scene = backdrop(self.ui, f"opening_{name}", self._age_ms)
        return [
            Layer([*scene, *self._caption(Words(f"opening.{name}")), *skip_button(self.ui, BACK)])
        ]

    def _caption(self, text: Words) -> Iterator[Drawable]:
        ui, is_wide = self.ui, self.ui.canvas.wide
        plate = Rect(8, 6, 376, 58) if is_wide else Rect(10, 392, 250, 74)
        x, y, lines = plate.centre[0], plate.bottom - 20, 2 if is_wide else 3
        yield Panel("panel.window", *plate)
        yield Text(text, x, plate.y + 8, "cream", "large", "centre", plate.width - 20, lines)
        for page in range(len(PICTURES)):
            yield Box(
                plate.x + 12 + 9 * page, y + 5, 6, 6, "yellow" if page == self.page else "ink"
            )
        key = glyphs.CLICK if ui.device == "pointer" else ui.say.common.get(CONFIRM, "")
        prompts = [glyphs.Prompt((key,), words("tally.next"))]
        left = plate.right - 10 - glyphs.prompts_width(ui.say, ui.device, prompts)
        yield from glyphs.draw_prompts(ui.say, ui.device, prompts, left, y)

    def _turn_to(self, page: int) -> None:
        if page == len(PICTURES):
            self._close(self._then)
            return
        self.page, self._age_ms = page, 0
        self.screens.fade_in()
        self.ui.audio.music(PICTURES[page].music)
        for sound in PICTURES[page].sounds:
            self.ui.audio.play(sound)

    def _close(self, then: Callable[[], None]) -> None:
        self.screens.pop()
        then()
