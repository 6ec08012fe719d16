"""The page of a profile's lifetime statistics."""

from collections.abc import Iterator, Sequence
from functools import partial

from nyango.app.medals.naming import icon_of, name_of
from nyango.app.medals.profile_medals import ProfileMedals
from nyango.app.screens.shelf_menu import Cell, Shelf, ShelfMenu
from nyango.app.stack import ScreenStack
from nyango.app.ui import Ui
from nyango.app.widgets.lettering import label
from nyango.engine.shell.render.canvas import Rect
from nyango.engine.view.drawables import Box, Drawable, Panel, Sprite, Text, Words, words
from nyango.engine.view.menu import Row
from nyango.medals.book import Book, Entry
from nyango.medals.rows import StatisticRow

NO_VALUE = "-"


class StatisticsScreen(ShelfMenu):
    card_height = 50

    def __init__(self, ui: Ui, screens: ScreenStack, medals: ProfileMedals, book: Book) -> None:
        super().__init__(ui, screens)
        self._totals, self._book = medals.ledger.now.totals, book

    def heading(self) -> Words:
        return words("statistics.heading")

    def shelves(self) -> Sequence[Shelf]:
        groups: dict[str, list[Cell]] = {}
        for entry in self._book.statistics.values():
            if entry.row.group:
                about = words(f"statistics.{'any' if entry.row.any_rules else 'usual'}_rules")
                row = Row(name_of(entry), value=self._value(entry), about=about)
                cell = Cell(row, partial(self._draw_cell, row, icon_of(entry)))
                groups.setdefault(entry.row.group, []).append(cell)
        return [Shelf(Words(group), cells, 110, 32) for group, cells in groups.items()]

    def _value(self, entry: Entry[StatisticRow]) -> str:
        value = self._totals.get(entry.key, 0 if entry.row.keep == "sum" else None)
        if value is None:
            return NO_VALUE
        if entry.row.unit != "seconds":
            return f"{value:,}"
        hours, minutes, seconds = value // 3600, value // 60 % 60, value % 60
        return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"

    def _draw_cell(self, row: Row, icon: str, place: Rect, focused: bool) -> Iterator[Drawable]:
        yield Panel("panel.field", *place)
        if focused:
            yield Box(place.x + 1, place.y + 1, 2, place.height - 2, "yellow")
        yield Sprite(icon, place.x + 5, place.y + 7, age_ms=0)
        left, room = place.x + 25, place.width - 27
        yield Text(row.label, left, place.y + 2, "white" if focused else "mist", width=room)
        yield from label(self.ui.say, row.value, left, place.y + 13, room, "yellow")
