"""The screen on which a line of text is entered, with any device."""

import math
from collections.abc import Callable, Iterator, Sequence

from nyango.app.screen import Screen
from nyango.app.screens.menu_picture import WIDE_PAGE, is_over_title
from nyango.app.stack import ScreenStack
from nyango.app.ui import Ui
from nyango.app.widgets import frame
from nyango.app.widgets.frame import PADDING
from nyango.app.widgets.group_cache import GroupCache
from nyango.app.widgets.lettering import label
from nyango.engine.assets.typeface import typeface
from nyango.engine.files.errors import BadInput
from nyango.engine.shell.application import Phase
from nyango.engine.shell.input.bindings import BACK, CONFIRM, MENU_MEANINGS, Device
from nyango.engine.shell.render.canvas import Layer, Rect
from nyango.engine.view.drawables import Box, Drawable, Panel, Text, Words, words

DIGIT_KEYS = ("12345", "67890")
LETTER_KEYS = ("1234567890=", "ABCDEFGHIJ@", "KLMNOPQRST%", "UVWXYZ-_/+.")


class TextEntry(Screen):
    """A line of text, typed or picked from keys on the screen. `accept` may raise BadInput."""

    overlay = True
    takes_text = True

    def __init__(
        self,
        ui: Ui,
        screens: ScreenStack,
        heading: Words,
        accept: Callable[[str], object],
        text: str = "",
        digits: bool = False,
        longest: int = 200,
        about: str | Words = "",
    ) -> None:
        self.ui, self.screens = ui, screens
        self._heading, self._accept = heading, accept
        self._digits, self._longest = digits, longest
        self.text = text
        self._about, self._error = about, ""
        self._keys: list[Sequence[str]] = [*(DIGIT_KEYS if digits else LETTER_KEYS)]
        self._keys.append(("cancel", "paste", "erase", "ok"))
        self._row, self._column = len(self._keys) - 1, 3
        self._group = GroupCache()
        self._hovered: tuple[int, int] | None = None
        """The key under the pointer. Enter still takes the text, wherever the mouse rests."""

    def on_press(self, device: Device, name: str) -> bool:
        if name == "BACKSPACE":
            self._use("erase")
        self._hovered = None
        # Letters and the space bar type, whatever they are bound to.
        return device == "keyboard" and (
            name in ("BACKSPACE", "SPACE") or name not in MENU_MEANINGS[device]
        )

    def on_text(self, text: str) -> None:
        allowed = str.isdecimal if self._digits else str.isprintable
        if typed := "".join(filter(allowed, text[: self._longest + 1000])):
            self.text, self._error = (self.text + typed)[: self._longest], ""

    def on_menu(self, meaning: str) -> None:
        if meaning == CONFIRM:
            self._use(self._keys[self._row][self._column])
        elif meaning == BACK:
            self._use("cancel")
        elif meaning in ("left", "right"):
            self._column = (self._column + (1 if meaning == "right" else -1)) % len(
                self._keys[self._row]
            )
        else:
            share = (self._column + 0.5) / len(self._keys[self._row])
            self._row = (self._row + (1 if meaning == "down" else -1)) % len(self._keys)
            self._column = int(share * len(self._keys[self._row]))

    def on_pointer(self, phase: Phase, x: float, y: float) -> None:
        self.ui.pointer = x, y
        self._hovered = None
        for row, column, place in self._places():
            if place.holds(x, y):
                self._hovered = row, column
                if phase == "down":
                    self._use(self._keys[row][column])

    def on_open(self) -> None:
        self._opened_ms = self.ui.clock_ms

    def layers(self) -> list[Layer]:
        ui = self.ui
        state = ui.canvas.name, ui.say, self.text, self._error, self._lit()
        parts: list[Drawable] = [self._group(self._draw, reads=state)]
        if ui.clock_ms % 1000 < 600:
            field = self._field()
            x = field.x + 8 + typeface("bold").measure(self._shown())
            parts.append(Box(x, field.y + 4, 2, 13, "rust"))
        age_ms = math.inf if ui.comfort.reduce_shake else ui.clock_ms - self._opened_ms
        veil = [] if self._is_beside_cat() else [Box(*ui.canvas.whole, "ink", 0.5)]
        return [Layer(veil), Layer(parts, frame.opening_offset(age_ms))]

    def _draw(self) -> Iterator[Drawable]:
        say, whole, field = self.ui.say, self._frame(), self._field()
        yield from frame.shop_front(say, whole, self._heading)
        yield Panel("panel.bubble", *field)
        yield Text(self._shown(), field.x + 7, field.y + 4, "ink", "bold")
        note, colour = self._error or self._about, "pink" if self._error else "mist"
        yield Text(
            note, field.centre[0], field.bottom + 3, colour, "small", "centre", field.width, 3
        )
        for row, column, place in self._places():
            lit, key = (row, column) == self._lit(), self._keys[row][column]
            name = key if len(key) == 1 else words(f"menu.{key}")
            colours = ("ink", "") if lit else ("white", "ink")
            yield Panel("panel.button_focus" if lit else "panel.button", *place)
            yield from label(
                say, name, place.centre[0], place.y + 3, place.width - 4, *colours, "centre"
            )

    def _lit(self) -> tuple[int, int]:
        return self._hovered or (self._row, self._column)

    def _shown(self) -> str:
        """Returns as much of the end of the text as fits its field."""
        shown = self.text[-80:]
        while typeface("bold").measure(shown) > self._field().width - 18:
            shown = shown[1:]
        return shown

    def _is_beside_cat(self) -> bool:
        return self.ui.canvas.wide and is_over_title(self.screens)

    def _frame(self) -> Rect:
        area = WIDE_PAGE if self._is_beside_cat() else self.ui.canvas.whole
        return area.centred(254, 100 + 22 * len(self._keys))

    def _field(self) -> Rect:
        whole = self._frame()
        return Rect(whole.x + PADDING, whole.y + 26, whole.width - 2 * PADDING, 22)

    def _places(self) -> Iterator[tuple[int, int, Rect]]:
        field = self._field()
        for row, keys in enumerate(self._keys):
            width = field.width // len(keys)
            left = field.centre[0] - width * len(keys) // 2 + 1
            for column in range(len(keys)):
                yield (
                    row,
                    column,
                    Rect(left + column * width, field.y + 67 + 22 * row, width - 2, 20),
                )

    def _use(self, key: str) -> None:
        self.ui.audio.play("menu_move")
        if key == "erase":
            self.text = self.text[:-1]
        elif key == "paste":
            self.on_text(self.ui.host.get_clipboard_text())
        elif key == "cancel":
            self.screens.pop()
        elif key != "ok":
            self.on_text(key)
        else:
            try:
                self._accept(self.text.strip())
            except BadInput as error:
                self._error = str(error)
                self.ui.audio.play("menu_deny")
            else:
                self.screens.pop()
