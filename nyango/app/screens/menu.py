"""A list of rows that keys, a pad and the pointer can all work. Most screens are one."""

from collections.abc import Callable, Sequence

from nyango.app.screen import Screen
from nyango.app.screens.menu_picture import MenuPicture
from nyango.app.widgets.frame import back_place, scroll_track
from nyango.app.widgets.rows import ROW_HEIGHT, arrow_at, slider_track, value_place
from nyango.engine.shell.application import Phase
from nyango.engine.shell.input.bindings import BACK, CONFIRM
from nyango.engine.view.menu import Row

MOST_SLIDER_STEPS = 100


class Menu(MenuPicture):
    """A screen of rows. A subclass gives `rows`, and usually `heading`."""

    _held = ""
    """The part that the pointer went down on, or `list` once it has dragged the rows."""
    _held_y = 0.0

    def rows(self) -> Sequence[Row]:
        raise NotImplementedError

    def opener(self, make: Callable[[], Screen]) -> Callable[[], None]:
        """Returns an action for a row, which builds a screen and opens it."""
        return lambda: self.screens.push(make())

    def back(self) -> None:
        if self.closable:
            self.ui.audio.play("menu_back")
            self.screens.pop()

    def refresh(self) -> None:
        self._rows = self.rows()
        self.focus = max(0, min(self.focus, len(self._rows) - 1))
        self._drawn = None

    def on_open(self) -> None:
        super().on_open()
        self._held = ""
        self.refresh()

    def on_menu(self, meaning: str) -> None:
        self._hovered = ""
        if meaning == BACK:
            self.back()
        elif not self._rows:
            return
        elif meaning in ("up", "down"):
            self._move_to((self.focus + (1 if meaning == "down" else -1)) % len(self._rows))
        else:
            self._use_row(0 if meaning == CONFIRM else 1 if meaning == "right" else -1)

    def on_scroll(self, rows: int) -> None:
        shown = self._layout().places
        target = max(shown, default=0) + 1 if rows > 0 else min(shown, default=0) - 1
        if 0 <= target < len(self._rows):
            self._move_to(target)
            # The rows have moved under a mouse that stands still.
            if self._hovered not in ("", "bar") and not self._held:
                self._hover(*self.ui.pointer)

    def on_pointer(self, phase: Phase, x: float, y: float) -> None:
        self.ui.pointer = x, y
        if phase in ("hover", "down"):
            self._hover(x, y)
        if phase == "down":
            self._held, self._held_y = self._hovered or "nothing", y
        if phase == "up":
            held, self._held = self._held, ""
            if held == self._part_at(x, y):
                self._click(held)
        elif phase != "hover" and self._held:
            self._drag(x, y, phase == "down")

    def _part_at(self, x: float, y: float) -> str:
        """Names what is at a point: `back`, `bar`, a part of the focused row, or nothing."""
        layout, say = self._layout(), self.ui.say
        if self.framed and back_place(layout.frame).inset(-4).holds(x, y):
            return "back"
        if layout.scroll_bar and layout.scroll_bar.holds(x, y):
            return "bar"
        if layout.row_at(x, y) != self.focus:
            return ""
        row, place = self._rows[self.focus], layout.places[self.focus]
        if row.level and row.adjust and x >= value_place(say, row, place).x - 4:
            return "slider"
        return {-1: "left", 0: "row", 1: "right"}[arrow_at(say, row, place, x)]

    def _hover(self, x: float, y: float) -> None:
        if (index := self._layout().row_at(x, y)) is not None:
            self._move_to(index)
        self._hovered = self._part_at(x, y)

    def _click(self, part: str) -> None:
        if part == "back":
            self.back()
        elif part in ("left", "row", "right"):
            self._use_row({"left": -1, "row": 0, "right": 1}[part])

    def _drag(self, x: float, y: float, is_press: bool) -> None:
        if self._held == "slider":
            self._slide(x)
        elif self._held == "bar":
            self._scroll_to(y, is_press)
        elif abs(y - self._held_y) > ROW_HEIGHT:
            self.on_scroll(1 if y < self._held_y else -1)
            self._held, self._held_y = "list", y

    def _slide(self, x: float) -> None:
        """Adjusts the focused row a step at a time, until its knob is nearest to `x`."""
        row, place = self._rows[self.focus], self._layout().places[self.focus]
        track, (now, last) = slider_track(value_place(self.ui.say, row, place)), row.level or (0, 0)
        steps = round(last * min(max((x - track.x) / track.width, 0), 1)) - now
        for _ in range(min(abs(steps), MOST_SLIDER_STEPS)):
            if self._rows and (adjust := self._rows[self.focus].adjust):
                adjust(1 if steps > 0 else -1)
                self.refresh()
        if steps:
            self.ui.audio.play("menu_move")

    def _scroll_to(self, y: float, is_press: bool) -> None:
        if not (bar := self._layout().scroll_bar):
            return
        track = scroll_track(bar)
        if is_press and not track.y <= y < track.bottom:
            self._held = "arrow"
            self.on_scroll(1 if y >= track.bottom else -1)
            return
        shown, count = len(self._layout().places), len(self._rows)
        middle = count * min(max((y - track.y) / track.height, 0), 1)
        self._first = min(max(round(middle - shown / 2), 0), count - 1)
        self.focus = count - 1 if y >= track.bottom - 2 else self._first
        self._drawn = None

    def _move_to(self, index: int) -> None:
        if index != self.focus:
            self.focus, self._drawn = index, None
            self.ui.audio.play("menu_move")

    def _use_row(self, change: int) -> None:
        """Chooses the focused row if `change` is 0, and adjusts it by -1 or 1."""
        row = self._rows[self.focus]
        if row.adjust and (change or not row.activate):
            self.ui.audio.play("menu_move")
            row.adjust(change or 1)
        elif row.activate and (not change or row.on is not None):
            self.ui.audio.play("menu_select")
            row.activate()
        if self.screens and self.screens.top is self:  # Under another, it waits for `on_open`.
            self.refresh()


def cycled(options: Sequence[object], current: object, change: int) -> object:
    place = options.index(current) if current in options else 0
    return options[(place + change) % len(options)]
