"""The screen of a mod's `Page`."""

from collections.abc import Sequence
from functools import partial

from nyango.app.profiles import Profiles
from nyango.app.screens.menu import Menu
from nyango.app.screens.menu_picture import WIDE_PAGE
from nyango.app.screens.naming import text_or
from nyango.app.stack import ScreenStack
from nyango.app.ui import Ui
from nyango.engine.core.page import Page
from nyango.engine.core.rules import Rules
from nyango.engine.core.stage import Stage
from nyango.engine.core.storage import Storage
from nyango.engine.core.time import TICKS_PER_SECOND
from nyango.engine.shell.render.canvas import Layer, Rect
from nyango.engine.view.drawables import Words, words
from nyango.engine.view.menu import Row
from nyango.launcher.profiles.records import records_under

TALLEST_PICTURE = 160
PICTURE_GAP = 4
DEAF_MS = 350


class PageScreen(Menu):
    def __init__(
        self,
        ui: Ui,
        screens: ScreenStack,
        profiles: Profiles,
        page: Page,
        rules: Rules,
        stage: Stage | None,
    ) -> None:
        super().__init__(ui, screens)
        self._page, self._rules, self._stage = page, rules, stage
        self._file, self._records = profiles.current.storage, records_under(rules, profiles.ranking)
        self._storage = Storage(rules, {})
        self._began_ms = ui.clock_ms
        if page.where == "pause":  # The stage stays in view behind it.
            self.width = WIDE_PAGE.width

    def heading(self) -> str | Words:
        return page_name(self.ui, self._page)

    def rows(self) -> Sequence[Row]:
        self._storage = self._file.open(self._rules)
        rows = self._rows_for(self._storage)
        if self._page.changes_storage:
            rows = [self._storing(place, row) for place, row in enumerate(rows)]
        if self._page.where == "result":
            return [Row(words("tally.next"), self._go_on, icon="menu_icon.play"), *rows]
        return rows

    def preface_height(self) -> int:
        return self._picture_height + PICTURE_GAP if self._page.picture else 0

    def layers(self) -> list[Layer]:
        layers = super().layers()
        if not (layers and self._page.picture):
            return layers
        body, (_, drop) = self._layout().body, layers[-1].offset
        area = Rect(
            body.x, body.y - self.preface_height() + int(drop), body.width, self._picture_height
        )
        now = (self.ui.clock_ms - self._began_ms) * TICKS_PER_SECOND / 1000
        offered = {"storage": self._storage, "records": self._records, "size": area[2:], "now": now}
        picture = self._page.picture_for(self._rules, self._stage, **offered)
        return [*layers, Layer(picture, area[:2], clip=area)]

    @property
    def _picture_height(self) -> int:
        return min(max(self._page.height, 0), TALLEST_PICTURE)

    def _go_on(self) -> None:
        # The page has opened by itself, perhaps under a player who is still pressing.
        if self.ui.clock_ms - self._began_ms >= DEAF_MS:
            self.screens.pop()

    def _storing(self, place: int, row: Row) -> Row:
        return row._replace(
            activate=row.activate and partial(self._use, place, row.label, "activate"),
            adjust=row.adjust and partial(self._use, place, row.label, "adjust"),
        )

    def _use(self, place: int, label: str | Words, action: str, *arguments: int) -> None:
        """Works a row on the storage as it is now, which another copy may have changed."""

        def act(storage: Storage) -> None:
            for row in self._rows_for(storage)[place : place + 1]:
                if row.label == label and (function := getattr(row, action)):
                    function(*arguments)

        self._file.change(self._rules, act)

    def _rows_for(self, storage: Storage) -> list[Row]:
        return self._page.rows_for(self._rules, self._stage, storage=storage, records=self._records)


def page_name(ui: Ui, page: Page) -> str | Words:
    return text_or(ui.say, f"page.{page.id}", page.id)
