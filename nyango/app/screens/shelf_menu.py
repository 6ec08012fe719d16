"""A menu whose rows are laid out as shelves of cells, with a card on the one that has the focus."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from nyango.app.screens.menu import Menu
from nyango.app.screens.menu_picture import SPEECH, SPEECH_TAIL_X
from nyango.app.stage_view.presenter import backdrop
from nyango.app.widgets import menu_layout
from nyango.app.widgets.frame import FOOTER_HEIGHT, PADDING, ROOF_HEIGHT
from nyango.app.widgets.lettering import LINE
from nyango.app.widgets.menu_layout import SCROLL_BAR_WIDTH, Margins, MenuLayout
from nyango.engine.assets.typeface import typeface
from nyango.engine.shell.render.canvas import Layer, Rect
from nyango.engine.view.drawables import Box, Drawable, Panel, Sprite, Text, Words
from nyango.engine.view.menu import Row

HEADING_HEIGHT = LINE + 1
GAP = 2


class Cell(NamedTuple):
    row: Row
    draw: Callable[[Rect, bool], Iterable[Drawable]]
    """It is given its place, and whether it has the focus."""
    card: Callable[[Rect], Iterable[Drawable]] | None = None
    """Fills the card. Without it, the card has the row's `about`."""


class Shelf(NamedTuple):
    """Cells of one size, in as many lines as they take."""

    heading: str | Words
    cells: Sequence[Cell]
    least_width: int
    height: int


class _Line(NamedTuple):
    heading: str | Words
    indexes: range
    columns: int
    height: int
    """With its heading."""


class ShelfMenu(Menu):
    """A subclass gives `shelves`. The arrows move through them both ways."""

    card_height = 0
    """In portrait, where the card is under the shelves. In landscape Nyango speaks it."""
    _shelves: Sequence[Shelf] = ()
    _cells: Sequence[Cell] = ()

    def shelves(self) -> Sequence[Shelf]:
        raise NotImplementedError

    def rows(self) -> Sequence[Row]:
        self._shelves = self.shelves()
        self._cells = [cell for shelf in self._shelves for cell in shelf.cells]
        return [cell.row for cell in self._cells]

    def layers(self) -> list[Layer]:
        layers = super().layers()
        if self.overlay or self.ui.canvas.wide:
            return layers
        return [Layer(list(backdrop(self.ui, "title", self.ui.clock_ms))), *layers]

    def on_menu(self, meaning: str) -> None:
        if meaning in ("left", "right"):
            self._move_to((self.focus + (1 if meaning == "right" else -1)) % len(self._rows))
        elif meaning in ("up", "down"):
            lines = self._lines()
            here = _line_of(lines, self.focus)
            now, then = lines[here], lines[(here + (1 if meaning == "down" else -1)) % len(lines)]
            column = int((self.focus - now.indexes[0] + 0.5) / now.columns * then.columns)
            self._move_to(then.indexes[min(column, len(then.indexes) - 1)])
        else:
            super().on_menu(meaning)

    def _lines(self) -> list[_Line]:
        width, lines, start = self.area().width - 2 * PADDING - SCROLL_BAR_WIDTH, [], 0
        for heading, cells, least_width, height in self._shelves:
            columns, end = max(1, width // least_width), start + len(cells)
            for first in range(start, end, columns):
                named = heading if first == start else ""
                indexes = range(first, min(first + columns, end))
                lines.append(_Line(named, indexes, columns, height + HEADING_HEIGHT * bool(named)))
            start = end
        return lines

    def _about_height(self) -> int:
        return 0 if self.ui.canvas.wide else self.card_height

    def _lay_out(self) -> MenuLayout:
        area, lines = self.area(), self._lines()
        top = ROOF_HEIGHT + self.preface_height()
        bottom = PADDING + FOOTER_HEIGHT + self._about_height()
        heights, room = [line.height for line in lines], area.height - top - bottom
        first = menu_layout.first_shown(
            heights, room, _line_of(lines, self._first), _line_of(lines, self.focus)
        )
        self._first = lines[first].indexes[0]
        margins = Margins(PADDING, top, PADDING, bottom)
        layout = menu_layout.lay_out(area, margins, heights, first, room * self.ui.canvas.wide)
        places = {}
        for number, place in layout.places.items():
            line = lines[number]
            below, width = HEADING_HEIGHT * bool(line.heading), (place.width + GAP) // line.columns
            left = place.x + (place.width + GAP - width * line.columns) // 2
            for column, index in enumerate(line.indexes):
                x, y = left + column * width, place.y + below
                places[index] = Rect(x, y, width - GAP, place.height - below)
        return layout._replace(places=places)

    def _draw_rows(self, layout: MenuLayout) -> Iterator[Drawable]:
        body = layout.body
        for line in self._lines():
            if line.heading and (place := layout.places.get(line.indexes[0])):
                right = layout.scroll_bar.x - 1 if layout.scroll_bar else body.right
                yield from self._draw_heading(line.heading, body.x, right, place.y - HEADING_HEIGHT)
        for index, place in layout.places.items():
            yield from self._cells[index].draw(place, index == self.focus)

    def _draw_heading(
        self, heading: str | Words, left: int, right: int, y: int
    ) -> Iterator[Drawable]:
        yield Text(heading, left + 1, y + 1, "yellow", width=right - left)
        start = left + typeface("small").measure(self.ui.say(heading)) + 5
        yield Box(start, y + 7, max(0, right - start), 1, "slate")

    def _draw_about(self, body: Rect) -> Iterator[Drawable]:
        if not (card := self._cells[self.focus].card):
            yield from super()._draw_about(body)
            return
        place = Rect(body.x, body.bottom + 1, body.width, self.card_height - 3)
        if self.ui.canvas.wide:
            place = SPEECH._replace(y=SPEECH.bottom - place.height, height=place.height)
        yield Panel("panel.bubble", *place)
        if self.ui.canvas.wide:
            yield Sprite("glyph.tail", SPEECH_TAIL_X, SPEECH.bottom - 3)
        yield from card(place.inset(6))

    def _paw(self, layout: MenuLayout) -> list[Drawable]:
        return []  # It would cover the next cell.


def plate(place: Rect, focused: bool) -> Panel:
    return Panel("panel.button_focus" if focused else "panel.field", *place)


def progress_bar(place: Rect, share: float, colour: str = "aqua") -> list[Drawable]:
    inside = place.inset(1)
    filled = inside._replace(width=round(inside.width * min(max(share, 0), 1)))
    return [Box(*place, "ink"), Box(*inside, "dusk"), Box(*filled, colour)]


def _line_of(lines: Sequence[_Line], index: int) -> int:
    return next((number for number, line in enumerate(lines) if index in line.indexes), 0)
