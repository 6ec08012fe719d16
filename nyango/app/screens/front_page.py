"""The menus from which a mode's runs are started. The title is one of them."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple, Protocol

from nyango.app.active_mods import ActiveMods
from nyango.app.controls import Controls
from nyango.app.profiles import Profiles
from nyango.app.screen import Screen
from nyango.app.screens.difficulty import DifficultyChoice
from nyango.app.screens.menu import Menu
from nyango.app.screens.naming import mode_name, profile_name, text_or
from nyango.app.screens.starting import RunStarter
from nyango.app.stack import ScreenStack
from nyango.app.ui import Ui
from nyango.app.widgets import glyphs
from nyango.app.widgets.lettering import LINE
from nyango.engine.assets.text import Translator
from nyango.engine.core.mode import Mode
from nyango.engine.core.rules import Rules
from nyango.engine.core.time import millis
from nyango.engine.shell.input.bindings import Device
from nyango.engine.shell.render.canvas import Layer, Rect
from nyango.engine.view.drawables import (
    Box,
    Drawable,
    Group,
    Panel,
    Text,
    View,
    Words,
    words,
)
from nyango.engine.view.menu import Row
from nyango.launcher import daily
from nyango.launcher.profiles.dailies import streak
from nyango.launcher.profiles.ranking import Ranking, Table, tables_in_use

SETTLED_MS = 300


class TitleRoutes(Protocol):
    """The screens that the title and a mode's front page lead to."""

    difficulty: DifficultyChoice
    editor: Callable[[], Screen] | None

    def picker(self) -> Screen: ...
    def offers_daily(self, mode: Mode) -> bool: ...
    def daily(self, mode: Mode) -> Screen: ...
    def setup(self, mode_id: str) -> Screen: ...
    def how_to(self, mode: Mode, rules: Rules) -> Screen: ...
    def open_lesson(self) -> None: ...
    def medals(self) -> Screen: ...
    def records(self) -> Screen: ...
    def page_rows(self, rules: Rules, stage: None, *, mode_id: str = "") -> list[Row]: ...
    def mods(self) -> Screen: ...
    def options(self) -> Screen: ...
    def demo(self) -> Screen: ...


class BestLine:
    """The line with a mode's best score. It settles which scores count, a step on each frame."""

    def __init__(self, ranking: Ranking, mode: Mode, rules: Rules) -> None:
        self._ranking, self._in_use = ranking, tables_in_use(Table.of(rules, mode))
        self._steps = ranking.work(self._in_use)
        self.text, self.is_settled = self._read(), False

    def update(self) -> None:
        has_news = next(self._steps, None)
        self.is_settled = has_news is None
        if has_news:
            self.text = self._read()

    def _read(self) -> Words:
        best, earlier = self._ranking.best(self._in_use)
        name = profile_name(self._ranking.profile.name)
        if best is not None:
            return words("title.best", name=name, best=best)
        if earlier is not None:
            return words("title.earlier_best", name=name, best=earlier)
        return words("title.no_best", name=name)


@lru_cache(maxsize=1)
def _strip(
    say: Translator,
    whole: Rect,
    device: Device,
    prompts: tuple[glyphs.Prompt, ...],
    best: str | Words,
) -> Group:
    """Draws the band at the foot of a picture, with the key that chooses and the best score."""
    y, room = whole.bottom - 16, whole.width - 18 - glyphs.prompts_width(say, device, prompts)
    return Group(
        [
            Box(0, y - 1, whole.width, 17, "ink", 0.8),
            *glyphs.draw_prompts(say, device, prompts, 5, y + 1),
            Text(best, whole.right - 6, y + 2, "cream", align="right", width=room),
        ]
    )


class FrontPageServices(NamedTuple):
    """What a front page needs in order to list, start and rank runs."""

    mods: ActiveMods
    controls: Controls
    profiles: Profiles
    starter: RunStarter
    routes: TitleRoutes


class FrontPage(Menu):
    """A menu from which a mode's runs are started."""

    is_front_page = True

    def __init__(self, ui: Ui, screens: ScreenStack, services: FrontPageServices) -> None:
        super().__init__(ui, screens)
        self._mods, self._controls, self._profiles, self._starter, self._routes = services
        self._offered: list[Path] = []

    def on_open(self) -> None:
        self._is_prepared = False
        super().on_open()

    def _prepare_run(self, mode: Mode) -> None:
        """Has the next run's first stage preloaded, once the page has settled."""
        if not self._is_prepared and self.ui.clock_ms - self._opened_ms > SETTLED_MS:
            self._is_prepared = True
            self._starter.prepare(mode, self._mods.rules)

    def _run_rows(self, mode: Mode) -> list[Row]:
        starter = self._starter
        saves = self._profiles.current.saves(self._mods.rules.names_of(mode.id), most=1)
        # Or the cursor would rest on "New run" after a run that was begun from there is saved.
        if (offered := [save.path for save in saves]) != self._offered:
            self._offered, self.focus = offered, 0
        rows = [
            *(
                Row(words("title.continue"), partial(starter.resume, save), icon="menu_icon.play")
                for save in saves
            ),
            Row(
                words("title.new" if saves else "title.play"),
                lambda: starter.begin(mode, self._mods.rules, starter.seed),
                icon="icon.cat" if saves else "menu_icon.play",
            ),
        ]

        def rank_again() -> None:
            self.best = BestLine(self._profiles.ranking, mode, self._mods.rules)

        return [*rows[:-1], self._routes.difficulty.beside(rows[-1], self.ui.say, mode, rank_again)]

    def _daily_rows(self, mode: Mode) -> list[Row]:
        """Returns the row of the daily run, with the streak, if the mode offers one."""
        if not self._routes.offers_daily(mode):
            return []
        days = self._profiles.current.dailies.days(self._mods.rules.names_of(mode.id))
        in_a_row = streak(days, today := daily.today())
        row = Row(
            words("title.daily"),
            self.opener(lambda: self._routes.daily(mode)),
            str(in_a_row or ""),
            icon="daily_icon" if today in days else "icon.calendar",
        )
        return [row]

    def _setup_rows(self, mode: Mode) -> list[Row]:
        routes = self._routes
        how_to = self.opener(lambda: routes.how_to(mode, self._mods.rules))
        return [
            Row(words("title.setup"), self.opener(lambda: routes.setup(mode.id)), icon="icon.dice"),
            Row(words("title.how_to"), how_to, icon="menu_icon.book"),
        ]

    def _foot(self, best: str | Words = "") -> Group:
        ui, prompts = self.ui, tuple(self.prompts(scrolls=False))
        return _strip(ui.say, ui.canvas.whole, ui.device, prompts, best)

    def _options_row(self) -> Row:
        return Row(words("title.options"), self.opener(self._routes.options), icon="menu_icon.gear")


class ModeScreen(FrontPage):
    width = 220

    def __init__(
        self, ui: Ui, screens: ScreenStack, services: FrontPageServices, mode_id: str
    ) -> None:
        super().__init__(ui, screens, services)
        self._mode_id = mode_id
        self._built_ms = self.ui.clock_ms

    def on_open(self) -> None:
        rules = self._mods.rules
        self.best = BestLine(self._profiles.ranking, rules.find(Mode, self._mode_id), rules)
        super().on_open()

    def heading(self) -> str | Words:
        return mode_name(self.ui.say, self._mode_id) if self.framed else ""

    def rows(self) -> Sequence[Row]:
        mode = self._mods.rules.find(Mode, self._mode_id)
        self._controls.use_mode(mode, self._mods.rules)
        cover = self._cover()
        self.framed = self.overlay = cover is None
        self.ui.audio.music(cover.music if cover and cover.music else "title")
        return [
            *self._run_rows(mode),
            *self._daily_rows(mode),
            *self._routes.page_rows(self._mods.rules, None, mode_id=mode.id),
            *self._setup_rows(mode),
            self._options_row(),
            *([] if self.framed else [Row(words("menu.back"), self.back, icon="menu_icon.home")]),
        ]

    def area(self) -> Rect:
        if self.framed:
            return super().area()
        return Rect(270, 8, 200, 244) if self.ui.canvas.wide else Rect(35, 196, 200, 244)

    def update(self, ms: float) -> None:
        self._prepare_run(self._mods.rules.find(Mode, self._mode_id))
        line = self.best.text
        self.best.update()
        if self.best.text != line:
            self.refresh()

    def layers(self) -> list[Layer]:
        if self.framed or not (cover := self._cover()):
            return super().layers()
        x, y = cover.camera
        named = [*cover.overlay, self._foot()] if self.screens.top is self else ()
        return [Layer(cover.field, (-x, -y)), Layer(named), *super().layers()]

    def preface_height(self) -> int:
        return 4 * LINE + 6

    def preface(self, area: Rect) -> Iterator[Drawable]:
        about, x = text_or(self.ui.say, f"mode_about.{self._mode_id}", ""), area.centre[0]
        if not self.framed:
            yield Panel("panel.bar", area.x, area.y - 5, area.width, area.height + 2)
        yield Text(about, x, area.y, align="centre", width=area.width - 8, lines=3, outline="ink")
        yield Text(
            self.best.text, x, area.bottom - LINE - 3, "cream", align="centre", width=area.width
        )

    def _cover(self) -> View | None:
        mode, now = (
            self._mods.rules.table(Mode).get(self._mode_id),
            self.ui.clock_ms - self._built_ms,
        )
        whole = self.ui.canvas.whole
        size = whole.width, whole.height
        return mode.cover(self._mods.rules, size, now / millis(1)) if mode else None
