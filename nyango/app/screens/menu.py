"""A list of rows that keys, a pad and the pointer can all work. Most screens are one."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from nyango.app.screen import Screen
from nyango.app.screens.rows import ARROW, LINE, ROW_HEIGHT, draw_row, row_height, value_width
from nyango.app.stack import ScreenStack
from nyango.app.ui import Ui
from nyango.engine.assets.typeface import typeface
from nyango.engine.shell.application import Phase
from nyango.engine.shell.input.bindings import BACK, CONFIRM
from nyango.engine.shell.render.canvas import Layer, Rect
from nyango.engine.view.drawables import Box, Drawable, Group, Panel, Sprite, Text, Words, words
from nyango.engine.view.menu import Row

PADDING = 8
HEADING_HEIGHT = 20
MOST_ROWS_MEASURED = 40


class MenuLayout(NamedTuple):
    """A menu as it is laid out."""

    frame: Rect
    body: Rect
    places: dict[int, Rect]
    """Where each row that shows lies."""
    about_lines: int


class Menu(Screen):
    """A screen of rows. A subclass gives `rows`, and usually `heading`."""

    overlay = True
    width = 0
    """Narrower than the page, if given."""
    framed = True
    closable = True
    fills_page = False
    """For a menu whose length changes, so that its top row stays under the pointer."""

    def __init__(self, ui: Ui, screens: ScreenStack) -> None:
        self.ui, self.screens = ui, screens
        self.focus = 0
        self._first = 0
        self._rows: Sequence[Row] = ()
        self._drawn: tuple[object, MenuLayout, Group] | None = None
        self._pressed_at: tuple[float, float] | None = None
        self._dragged = False

    def heading(self) -> str | Words:
        return ""

    def rows(self) -> Sequence[Row]:
        raise NotImplementedError

    def prompt(self) -> Words:
        return words("menu.prompt" if self.closable else "menu.prompt_only")

    def area(self) -> Rect:
        page = self.ui.canvas.page
        return page.centred(min(self.width or page.width, page.width), page.height)

    def preface_height(self) -> int:
        """Returns the room between the heading and the rows, which `preface` fills."""
        return 0

    def preface(self, area: Rect) -> Iterator[Drawable]:
        return iter(())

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
        self.refresh()

    def on_menu(self, meaning: str) -> None:
        if meaning == BACK:
            self.back()
        elif not self._rows:
            return
        elif meaning in ("up", "down"):
            self._move_to((self.focus + (1 if meaning == "down" else -1)) % len(self._rows))
        else:
            self._use_row(0 if meaning == CONFIRM else 1 if meaning == "right" else -1)

    def on_scroll(self, rows: int) -> None:
        shown = self._sheet().places
        if shown and 0 <= (target := max(shown) + 1 if rows > 0 else min(shown) - 1) < len(
            self._rows
        ):
            self._move_to(target)

    def on_pointer(self, phase: Phase, x: float, y: float) -> None:
        layout = self._sheet()
        index = next((index for index, place in layout.places.items() if place.holds(x, y)), None)
        if phase in ("hover", "down") and index is not None:
            self._move_to(index)
        if phase == "down":
            self._pressed_at, self._dragged = (x, y), False
        elif phase == "drag" and self._pressed_at and abs(y - self._pressed_at[1]) > ROW_HEIGHT:
            self.on_scroll(1 if y < self._pressed_at[1] else -1)
            self._pressed_at, self._dragged = (x, y), True
        elif phase == "up" and self._pressed_at:
            self._pressed_at = None
            if not self._dragged:
                self._click(layout, index, x, y)

    def layers(self) -> list[Layer]:
        if self.screens.top is not self and self.screens.top.overlay:
            return []
        self._sheet()
        assert self._drawn
        return [Layer([self._drawn[2]])]

    def _click(self, layout: MenuLayout, index: int | None, x: float, y: float) -> None:
        if index is not None and index == self.focus:
            row, place = self._rows[index], layout.places[index]
            left_arrow = place.right - 2 * ARROW - value_width(self.ui, row, place)
            self._use_row(-1 if row.adjust and left_arrow - ARROW <= x < left_arrow + ARROW else 0)
        elif layout.body.bottom <= y < layout.body.bottom + ARROW and len(layout.places) < len(
            self._rows
        ):
            self.on_scroll(1 if x > layout.body.centre[0] else -1)
        elif self.framed and x < layout.frame.x + 40 and layout.frame.y <= y < layout.frame.y + 28:
            self.back()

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
        if self in self.screens:
            self.refresh()

    def _sheet(self) -> MenuLayout:
        key = self.ui.canvas.name, self.ui.say, self.ui.device, self.ui.library
        if not self._drawn or self._drawn[0] != key:
            layout = self._lay_out()
            self._drawn = key, layout, Group(list(self._draw(layout)))
        return self._drawn[1]

    def _lay_out(self) -> MenuLayout:
        area, padding = self.area(), PADDING * self.framed
        width = area.width - 2 * padding
        heights = [row_height(self.ui, row, width) for row in self._rows]
        above = padding + HEADING_HEIGHT * bool(self.heading()) + self.preface_height()
        about_lines = self._about_lines()
        below = padding + LINE * about_lines + self._prompt_height()
        room = area.height - above - below
        scrolls = sum(heights) > room
        room = room - ARROW if scrolls else room if self.fills_page else sum(heights)
        self._first = min(self._first, self.focus) if scrolls else 0
        while self._first < self.focus and sum(heights[self._first : self.focus + 1]) > room:
            self._first += 1
        frame = area if scrolls else area.centred(area.width, above + room + below)
        body = Rect(frame.x + padding, frame.y + above, width, room)
        places: dict[int, Rect] = {}
        y = body.y
        for index in range(self._first, len(heights)):
            if places and y + heights[index] > body.bottom:
                break
            places[index] = Rect(body.x, y, width, heights[index] - 2)
            y += heights[index]
        return MenuLayout(frame, body, places, about_lines)

    def _about_lines(self) -> int:
        """Returns the lines that the longest `about` needs.

        Keeping that room for every row holds the rows still as the focus moves.
        """
        face, width = typeface("small"), self.area().width - 2 * PADDING
        abouts = {self.ui.say(row.about) for row in self._rows[:MOST_ROWS_MEASURED] if row.about}
        return max((len(face.wrap(about, width, 3).lines) for about in abouts), default=0)

    def _prompt_height(self) -> int:
        return LINE + 2 if self.framed else 0

    def _draw(self, layout: MenuLayout) -> Iterator[Drawable]:
        frame, body, places, _ = layout
        x = frame.centre[0]
        if self.framed:
            yield Box(*self.ui.canvas.whole, "ink", 0.45)
            yield Panel("panel.window", *frame)
            if self.closable:
                yield Panel("panel.button", frame.x + PADDING, frame.y + 7, 20, 17)
                yield Sprite("widget.left", frame.x + PADDING, frame.y + 9)
            if self.ui.device != "pointer":
                y = frame.bottom - PADDING - 10
                yield Sprite(f"icon.{self.ui.device}", body.x, y - 3)
                yield Text(self.prompt(), x, y, "mist", align="centre", width=body.width - 36)
        if heading := self.heading():
            yield Text(heading, x, frame.y + 9, "yellow", "large", "centre", frame.width - 60)
        yield from self.preface(
            Rect(body.x, body.y - self.preface_height(), body.width, self.preface_height())
        )
        plain = not any(
            row.icon or row.value or row.detail or row.on is not None for row in self._rows
        )
        for index, place in places.items():
            row = self._rows[index]
            # A lone row that does nothing needs no mark.
            focused = index == self.focus and bool(
                len(self._rows) > 1 or row.activate or row.adjust
            )
            yield from draw_row(self.ui, row, place, focused, plain)
        y = body.bottom
        if len(places) < len(self._rows):
            yield Panel("panel.bar", x - 46, y, 92, ARROW - 1)
            yield Sprite("widget.up", x - 44, y, alpha=1 if self._first else 0.3)
            yield Sprite(
                "widget.down", x + 24, y, alpha=1 if max(places) < len(self._rows) - 1 else 0.3
            )
            yield Text(f"{self.focus + 1}/{len(self._rows)}", x, y + 1, "mist", align="centre")
            y += ARROW
        if lines := layout.about_lines:
            about = self._rows[self.focus].about
            yield Text(about, x, y + 1, "cream", align="centre", width=body.width, lines=lines)


def cycled(options: Sequence[object], current: object, change: int) -> object:
    place = options.index(current) if current in options else 0
    return options[(place + change) % len(options)]
