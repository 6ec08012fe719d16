"""The title screen."""

from collections.abc import Iterator, Sequence

from nyango.app.screens.front_page import SETTLED_MS, BestLine, FrontPage
from nyango.app.screens.page_list import PageList
from nyango.app.stage_view.presenter import backdrop
from nyango.app.widgets import tool_bar
from nyango.app.widgets.menu_layout import MenuLayout
from nyango.app.widgets.rows import ROW_HEIGHT
from nyango.engine.shell.application import Phase
from nyango.engine.shell.input.bindings import Device
from nyango.engine.shell.render.canvas import Layer, Rect
from nyango.engine.view.drawables import (
    Drawable,
    Sprite,
    words,
)
from nyango.engine.view.menu import Row

IDLE_MS = 20_000
WIDTH = 184


class TitleScreen(FrontPage):
    """A short list of ways to play, over a bar of icons for all else."""

    overlay = False
    framed = False
    closable = False
    is_home = True

    def on_open(self) -> None:
        self._mods.leave_mode()
        self._idle_ms = 0.0
        self.best = BestLine(self._profiles.ranking, self._mods.main_mode, self._mods.rules)
        self._controls.use_mode(self._mods.main_mode, self._mods.rules)
        self.ui.audio.music("title")
        super().on_open()

    def rows(self) -> Sequence[Row]:
        main, routes = self._mods.main_mode, self._routes
        listed = [
            *self._run_rows(main),
            *self._daily_rows(main),
            Row(words("title.modes"), self.opener(routes.picker), icon="menu_icon.star"),
            *self._setup_rows(main),
            Row(words("title.lesson"), routes.open_lesson, icon="icon.hint"),
            *self._page_rows(),
        ]
        self._listed = len(listed)
        return [*listed, *self._tools()]

    def _tools(self) -> list[Row]:
        """Returns the rows that stand side by side under the others, as icons. Seven fit."""
        editors = filter(None, [self._routes.editor])
        return [
            Row(words("title.records"), self.opener(self._routes.records), icon="icon.trophy"),
            Row(words("title.medals"), self.opener(self._routes.medals), icon="menu_icon.gold"),
            Row(words("title.mods"), self.opener(self._routes.mods), icon="icon.mod"),
            *(
                Row(words("title.editor"), self.opener(e), icon="editor_icon.paint")
                for e in editors
            ),
            self._options_row(),
            Row(words("title.quit"), self.screens.close_all, icon="menu_icon.door"),
        ]

    def _page_rows(self) -> list[Row]:
        """Returns the row of a mod's page or, if there are several, one that lists them."""
        pages = self._routes.page_rows(self._mods.rules, None)
        if len(pages) < 2:
            return pages
        every = self.opener(lambda: PageList(self.ui, self.screens, pages))
        return [Row(words("title.pages"), every, icon="icon.mod")]

    def area(self) -> Rect:
        height = self._listed * ROW_HEIGHT + tool_bar.HEIGHT
        if self.ui.canvas.wide:
            return Rect(292, 14, WIDTH, 230).centred(WIDTH, height)
        return Rect(43, 461 - height, WIDTH, height)

    def on_menu(self, meaning: str) -> None:
        tool, count = self.focus - self._listed, len(self._rows) - self._listed
        if tool >= 0 and meaning in ("left", "right"):
            self._move_to(self._listed + (tool + (1 if meaning == "right" else -1)) % count)
        elif tool >= 0 and meaning == "up":
            self._move_to(self._listed - 1)
        else:
            super().on_menu(meaning)

    def _lay_out(self) -> MenuLayout:
        area, listed = self.area(), len(self._rows[: self._listed])
        rows = [
            area._replace(y=area.y + ROW_HEIGHT * index, height=ROW_HEIGHT - 2)
            for index in range(listed)
        ]
        tools = tool_bar.places(area, len(self._rows) - listed)
        return MenuLayout(area, area, dict(enumerate([*rows, *tools])), None)

    def draw_row(self, row: Row, place: Rect, focused: bool) -> Iterator[Drawable]:
        if place.width == WIDTH:
            return super().draw_row(row, place, focused)
        return tool_bar.draw_tool(self.ui.say, row, place, self.area(), focused)

    def _paw(self, layout: MenuLayout) -> list[Drawable]:
        # It would cover the icon to the left.
        return super()._paw(layout) if self.focus <= self._listed else []

    def back(self) -> None:
        self.focus = len(self.rows()) - 1
        self.refresh()

    def on_press(self, device: Device, name: str) -> bool:
        self._idle_ms = 0
        return False

    def on_pointer(self, phase: Phase, x: float, y: float) -> None:
        self._idle_ms = 0
        super().on_pointer(phase, x, y)

    def update(self, ms: float) -> None:
        self._idle_ms += ms
        if self.ui.clock_ms > SETTLED_MS:
            self.best.update()
            if self.best.is_settled:
                self._profiles.medals.work()
        self._prepare_run(self._mods.main_mode)
        if self._idle_ms > IDLE_MS:
            self.screens.push(self._routes.demo())

    def layers(self) -> list[Layer]:
        parts = list(backdrop(self.ui, "title", self.ui.clock_ms))
        if self.screens.top is self:
            x, y = (134, 56) if self.ui.canvas.wide else (135, 84)
            parts.append(Sprite(f"logo.{self.ui.language}", x, y))
            parts.append(self._foot(self.best.text))
        return [Layer(parts), *super().layers()]
