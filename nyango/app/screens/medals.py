"""The page of medals, which leads to the wardrobe and the statistics."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import get_args

from nyango.app.medals import badge
from nyango.app.medals.naming import about_of, icon_of, name_of
from nyango.app.medals.profile_medals import ProfileMedals
from nyango.app.screen import Screen
from nyango.app.screens.difficulty import difficulty_name
from nyango.app.screens.naming import mode_name
from nyango.app.screens.shelf_menu import Cell, Shelf, ShelfMenu, plate, progress_bar
from nyango.app.screens.statistics import StatisticsScreen
from nyango.app.screens.wardrobe import WardrobeScreen
from nyango.app.stack import ScreenStack
from nyango.app.ui import Ui
from nyango.app.widgets.lettering import LINE, label
from nyango.app.widgets.rows import ROW_HEIGHT, draw_row
from nyango.engine.assets.library import Library
from nyango.engine.shell.render.canvas import Rect
from nyango.engine.view.drawables import Drawable, Sprite, Text, Words, words
from nyango.engine.view.menu import Row
from nyango.medals.book import Entry
from nyango.medals.rows import ANY_MODE, MedalRow, Tier

Medal = Entry[MedalRow]
TIERS: tuple[Tier, ...] = get_args(Tier)


class MedalsScreen(ShelfMenu):
    card_height = 103

    def __init__(self, ui: Ui, screens: ScreenStack, medals: ProfileMedals) -> None:
        super().__init__(ui, screens)
        medals.ledger.refresh()
        self._medals, self._book = medals, medals.whole_book()
        # A bundled mod that is off has its words and icons in no library of the title's.
        further = medals.further_packs(self._book)
        self.overlay, self._packs = not further, [*ui.library.packs[:1], *further]
        self._packs += ui.library.packs[1:]
        self._library = medals.outfit, ui.library_of(self._packs)

    def library(self) -> Library:
        if self._library[0] != self._medals.outfit:
            self._library = self._medals.outfit, self.ui.library_of(self._packs)
        return self._library[1]

    def on_open(self) -> None:
        if not self.overlay:
            self.ui.use_library(self.library())
        super().on_open()

    def update(self, ms: float) -> None:
        # The earlier runs that the title has not got to yet fill the shelves as the player looks.
        judged = len(self._medals.ledger.now.judged)
        self._medals.work()
        if len(self._medals.ledger.now.judged) != judged:
            self.refresh()

    def heading(self) -> Words:
        return words("title.medals")

    def shelves(self) -> Sequence[Shelf]:
        shared = self.ui, self.screens, self._medals, self._book
        buttons = [
            self._button("wardrobe", "medal_icon.coat", partial(WardrobeScreen, *shared)),
            self._button("statistics", "medal_icon.chart", partial(StatisticsScreen, *shared)),
        ]
        by_mode: dict[str, list[Cell]] = {}
        for medal in sorted(self._book.medals.values(), key=lambda m: TIERS.index(m.row.tier)):
            cell = Cell(
                Row(name_of(medal)), partial(self._draw_cell, medal), partial(self._card, medal)
            )
            by_mode.setdefault(medal.row.mode, []).append(cell)
        which = Row(words("medals.which_runs"), icon="icon.hint", about=words("medals.remark"))
        return [
            Shelf("", buttons, 110, ROW_HEIGHT),
            *(
                Shelf(self._mode_name(mode) if len(by_mode) > 1 else "", cells, 31, 35)
                for mode, cells in by_mode.items()
            ),
            Shelf("", [self._plain(which)], 200, ROW_HEIGHT),
        ]

    def preface_height(self) -> int:
        return 19

    def preface(self, area: Rect) -> Iterator[Drawable]:
        medals, earned = self._book.medals, self._medals.ledger.now.earned
        tiers = [medal.row.tier for key, medal in medals.items() if key in earned]
        for place, tier in enumerate(TIERS):
            x = area.x + 36 * place
            yield Sprite(f"menu_icon.{tier}", x, area.y)
            yield Text(str(tiers.count(tier)), x + 16, area.y + 3, "cream", "digits")
        yield from progress_bar(
            Rect(area.x + 112, area.y + 5, area.width - 166, 7), len(tiers) / len(medals), "yellow"
        )
        count = f"{len(tiers)}/{len(medals)}"
        yield from label(self.ui.say, count, area.right - 1, area.y + 1, 50, align="right")

    def _mode_name(self, mode: str) -> str | Words:
        return words("medals.any_mode") if mode == ANY_MODE else mode_name(self.ui.say, mode)

    def _button(self, name: str, icon: str, make: Callable[[], Screen]) -> Cell:
        about = words(f"{name}.about")
        return self._plain(Row(words(f"{name}.heading"), self.opener(make), icon=icon, about=about))

    def _plain(self, row: Row) -> Cell:
        return Cell(row, lambda place, lit: draw_row(self.ui.say, row, place, lit, plain=False))

    def _draw_cell(self, medal: Medal, place: Rect, focused: bool) -> Iterator[Drawable]:
        file, x = self._medals.ledger.now, place.centre[0] - badge.WIDTH // 2
        earned = medal.key in file.earned
        yield plate(place, focused)
        yield from badge.badge(icon_of(medal), medal.row.tier, x, place.y, earned)
        if not earned and (best := file.progress.get(medal.key)):
            yield from progress_bar(Rect(x + 3, place.bottom - 5, 22, 4), best / medal.row.goal)
        if self._gifts(medal):
            yield Sprite("medal_icon.gift", place.right - 16, place.bottom - 16)

    def _card(self, medal: Medal, place: Rect) -> Iterator[Drawable]:
        say, file, row = self.ui.say, self._medals.ledger.now, medal.row
        day, (x, y, width, _) = file.earned.get(medal.key), place
        yield from badge.badge(icon_of(medal), row.tier, x - 1, y - 3, bool(day))
        left, room = x + badge.WIDTH + 2, width - badge.WIDTH - 2
        yield from label(say, name_of(medal), left, y - 1, room, "ink", shadow="")
        if day:
            yield Text(words("medals.earned", day=day), left, y + 15, "pine", width=room)
        elif row.goal > 1:
            best = file.progress.get(medal.key, 0)
            yield from progress_bar(Rect(left, y + 17, room - 56, 7), best / row.goal)
            yield Text(f"{best}/{row.goal}", left + room - 52, y + 15, "brown")
        else:
            yield Text(words("medals.not_yet"), left, y + 15, "brown", width=room)
        notes = self._notes(medal)
        yield Text(about_of(medal), x, y + 30, "ink", width=width, lines=5 - len(notes))
        for number, (note, colour) in enumerate(notes):
            top = place.bottom + 5 - LINE * (len(notes) - number)
            yield Text(note, x, top, colour, width=width)

    def _notes(self, medal: Medal) -> list[tuple[Words, str]]:
        say, notes = self.ui.say, []
        if ids := medal.row.difficulties:
            names = (say(difficulty_name(say, medal.row.mode, name)) for name in ids)
            notes.append((words("medals.only_on", names=" / ".join(names)), "navy"))
        if gifts := self._gifts(medal):
            notes.append((words("medals.unlocks", name=" / ".join(map(say, gifts))), "wine"))
        return notes

    def _gifts(self, medal: Medal) -> list[Words]:
        book = self._book
        garments = (*book.coats.values(), *book.collars.values())
        return [name_of(each) for each in garments if book.medal_for(each) == medal.key]
