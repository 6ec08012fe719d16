"""Small screens that ask one thing."""

from collections.abc import Callable, Iterator, Sequence

from nyango.app.screen import Screen
from nyango.app.screens.menu import PADDING, Menu
from nyango.app.screens.rows import LINE
from nyango.app.stack import ScreenStack
from nyango.app.ui import Ui
from nyango.engine.assets.typeface import typeface
from nyango.engine.files.errors import BadInput
from nyango.engine.shell.application import Phase
from nyango.engine.shell.input.bindings import BACK, CONFIRM, MENU_MEANINGS, Device
from nyango.engine.shell.render.canvas import Layer, Rect
from nyango.engine.view.drawables import Box, Drawable, Panel, Text, Words, words
from nyango.engine.view.menu import Row

Choice = tuple[Words, Callable[[], object]]
MOST_LINES = 11
DIGIT_KEYS = ("12345", "67890")
LETTER_KEYS = ("1234567890=", "ABCDEFGHIJ@", "KLMNOPQRST%", "UVWXYZ-_/+.")


class Dialog(Menu):
    """A message, with its choices. The one that changes nothing comes first."""

    width = 254

    def __init__(
        self,
        ui: Ui,
        screens: ScreenStack,
        heading: Words,
        message: str | Words,
        *choices: Choice,
    ) -> None:
        super().__init__(ui, screens)
        self._heading, self._message, self._choices = heading, message, choices

    def heading(self) -> Words:
        return self._heading

    def rows(self) -> Sequence[Row]:
        def choosing(action: Callable[[], object]) -> Callable[[], None]:
            def choose() -> None:
                self.screens.pop()
                action()

            return choose

        cancel = Row(words("menu.cancel" if self._choices else "menu.ok"), self.screens.pop)
        return [cancel, *(Row(label, choosing(action)) for label, action in self._choices)]

    def preface_height(self) -> int:
        room = self.area().width - 2 * PADDING - 6
        return (
            LINE * len(typeface("small").wrap(self.ui.say(self._message), room, MOST_LINES).lines)
            + 8
        )

    def preface(self, area: Rect) -> Iterator[Drawable]:
        yield Text(self._message, area.x + 3, area.y + 2, width=area.width - 6, lines=MOST_LINES)


class TextEntry(Screen):
    """A line of text, typed or picked from keys on the screen. `accept` may raise BadInput."""

    overlay = True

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

    def on_press(self, device: Device, name: str) -> bool:
        if name == "BACKSPACE":
            self._use("erase")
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
        for row, column, place in self._places():
            if phase == "down" and place.holds(x, y):
                self._row, self._column = row, column
                self._use(self._keys[row][column])

    def layers(self) -> list[Layer]:
        frame, face = self._frame(), typeface("large")
        x, shown = frame.centre[0], self.text[-80:]
        while face.measure(shown) > frame.width - 40:
            shown = shown[1:]
        parts: list[Drawable] = [
            Box(*self.ui.canvas.whole, "ink", 0.45),
            Panel("panel.window", *frame),
            Text(self._heading, x, frame.y + 9, "yellow", "large", "centre", frame.width - 16),
            Panel("panel.field", frame.x + PADDING, frame.y + 27, frame.width - 2 * PADDING, 22),
            Text(shown, frame.x + 16, frame.y + 31, font="large"),
            Text(
                self._error or self._about,
                x,
                frame.y + 52,
                "pink" if self._error else "mist",
                align="centre",
                width=frame.width - 16,
                lines=3,
            ),
        ]
        if self.ui.clock_ms % 1000 < 600:
            parts.append(Box(frame.x + 17 + face.measure(shown), frame.y + 31, 1, 13, "yellow"))
        for row, column, place in self._places():
            focused, key = (row, column) == (self._row, self._column), self._keys[row][column]
            label = key if len(key) == 1 else words(f"menu.{key}")
            parts.append(Panel("panel.button_focus" if focused else "panel.button", *place))
            colour = "ink" if focused else "white"
            parts.append(
                Text(
                    label, place.centre[0], place.y + 3, colour, "large", "centre", place.width - 4
                )
            )
        return [Layer(parts)]

    def _frame(self) -> Rect:
        return self.ui.canvas.whole.centred(256, 98 + 22 * len(self._keys))

    def _places(self) -> Iterator[tuple[int, int, Rect]]:
        frame = self._frame()
        for row, keys in enumerate(self._keys):
            width = (frame.width - 2 * PADDING) // len(keys)
            for column in range(len(keys)):
                left = frame.x + PADDING + 1 + column * width
                yield row, column, Rect(left, frame.y + 92 + 22 * row, width - 2, 20)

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
