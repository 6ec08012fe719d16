"""The title screen, and the front page of each other mode."""

from collections.abc import Iterator, Sequence
from functools import partial

from nyango.app.game import Game
from nyango.app.screen import Phase
from nyango.app.screens import starting
from nyango.app.screens.how_to_play import HowToScreen, page_rows
from nyango.app.screens.menu import Menu
from nyango.app.screens.mods import ModsScreen
from nyango.app.screens.naming import mode_name, text_or
from nyango.app.screens.options import OptionsScreen, profile_name
from nyango.app.screens.records import RecordsScreen
from nyango.app.screens.rows import LINE
from nyango.app.screens.setup import SetupScreen
from nyango.app.screens.watch import DemoScreen
from nyango.app.stage_view.presenter import backdrop
from nyango.engine.core.mode import Mode
from nyango.engine.core.time import millis
from nyango.engine.modding.compatibility.ranking import Table, tables_in_use
from nyango.engine.replay.session import Session
from nyango.engine.shell.input.bindings import Device
from nyango.engine.shell.render.canvas import Layer, Rect
from nyango.engine.view.drawables import Drawable, Panel, Sprite, Text, View, Words, words
from nyango.engine.view.menu import Row

IDLE_MS = 20_000
SETTLED_MS = 300


def run_rows(game: Game, mode: Mode) -> list[Row]:
    saves = game.profile.saves(game.rules.names_of(mode.id), most=1)
    return [
        *(Row(words("title.continue"), partial(starting.resume, game, save)) for save in saves),
        Row(
            words("title.new" if saves else "title.play"),
            lambda: starting.begin(game, mode, game.rules, game.seed),
        ),
    ]


def preparing_rows(game: Game, mode: Mode) -> list[Row]:
    return [
        Row(words("title.setup"), lambda: game.push(SetupScreen(game, mode.id))),
        Row(words("title.how_to"), lambda: game.push(HowToScreen(game, mode, game.rules))),
    ]


class BestLine:
    """The line with a mode's best score. It settles which scores count, a step on each frame."""

    def __init__(self, game: Game, mode: Mode) -> None:
        self._game, self._in_use = game, tables_in_use(Table.of(game.rules, mode))
        self._steps = game.ranking.work(self._in_use)
        self.text, self.is_settled = self._read(), False

    def update(self) -> None:
        has_news = next(self._steps, None)
        self.is_settled = has_news is None
        if has_news:
            self.text = self._read()

    def _read(self) -> Words:
        best, earlier = self._game.ranking.best(self._in_use)
        key = "title.best" if earlier is None else "title.earlier_best"
        return words(key, name=profile_name(self._game.profile.name), best=best or earlier or 0)


class TitleScreen(Menu):
    overlay = False
    framed = False
    closable = False
    is_home = True

    def on_open(self) -> None:
        game = self.game
        self._idle_ms, self._prepared = 0.0, False
        self.best = BestLine(game, game.main_mode)
        game.use_mode(game.main_mode, game.rules)
        game.audio.music("title")
        super().on_open()

    def rows(self) -> Sequence[Row]:
        game, main = self.game, self.game.main_mode
        others = [mode.id for mode in game.rules.table(Mode).values() if mode is not main]
        return [
            *run_rows(game, main),
            *(
                Row(mode_name(game, name), partial(game.push, ModeScreen(game, name)))
                for name in others
            ),
            *preparing_rows(game, main),
            Row(words("title.records"), lambda: game.push(RecordsScreen(game))),
            *page_rows(game, game.rules, None),
            Row(words("title.mods"), lambda: game.push(ModsScreen(game))),
            Row(words("title.options"), lambda: game.push(OptionsScreen(game))),
            Row(words("title.quit"), game.quit),
        ]

    def area(self) -> Rect:
        return Rect(306, 24, 156, 214) if self.game.canvas.wide else Rect(57, 287, 156, 176)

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
        game = self.game
        self._idle_ms += ms
        if game.clock_ms > SETTLED_MS:
            self.best.update()
        if not self._prepared and self._idle_ms > SETTLED_MS:
            self._prepared = True
            seed = game.next_seed if game.seed is None else game.seed
            game.prepare(Session.start(game.rules, game.main_mode, seed))
        if self._idle_ms > IDLE_MS:
            self.game.push(DemoScreen(self.game))

    def layers(self) -> list[Layer]:
        game = self.game
        parts = list(backdrop(game, "title", game.clock_ms))
        if game.screen is self:
            x, y = (134, 56) if game.canvas.wide else (135, 84)
            parts.append(Sprite(f"logo.{game.language}", x, y))
            area = self.area()
            y = game.canvas.whole.bottom - LINE - 2
            parts.append(
                Text(
                    self.best.text,
                    area.centre[0],
                    y,
                    "cream",
                    align="centre",
                    width=190,
                    outline="ink",
                )
            )
        return [Layer(parts), *super().layers()]


class ModeScreen(Menu):
    width = 220

    def __init__(self, game: Game, mode_id: str) -> None:
        super().__init__(game)
        self._mode_id = mode_id
        self._opened_ms = game.clock_ms

    def on_open(self) -> None:
        self.best = BestLine(self.game, self.game.rules.find(Mode, self._mode_id))
        super().on_open()

    def heading(self) -> str | Words:
        return mode_name(self.game, self._mode_id) if self.framed else ""

    def rows(self) -> Sequence[Row]:
        mode = self.game.rules.find(Mode, self._mode_id)
        self.game.use_mode(mode, self.game.rules)
        cover = self._cover()
        self.framed = cover is None
        self.game.audio.music(cover.music if cover and cover.music else "title")
        return [
            *run_rows(self.game, mode),
            *preparing_rows(self.game, mode),
            Row(words("title.options"), lambda: self.game.push(OptionsScreen(self.game))),
            *([] if self.framed else [Row(words("result.title"), self.back)]),
        ]

    def area(self) -> Rect:
        if self.framed:
            return super().area()
        return Rect(270, 8, 200, 220) if self.game.canvas.wide else Rect(35, 196, 200, 220)

    def update(self, ms: float) -> None:
        line = self.best.text
        self.best.update()
        if self.best.text != line:
            self.refresh()

    def layers(self) -> list[Layer]:
        if self.framed or not (cover := self._cover()):
            return super().layers()
        x, y = cover.camera
        named = cover.overlay if self.game.screen is self else ()
        return [Layer(cover.field, (-x, -y)), Layer(named), *super().layers()]

    def preface_height(self) -> int:
        return 4 * LINE + 6

    def preface(self, area: Rect) -> Iterator[Drawable]:
        about, x = text_or(self.game, f"mode_about.{self._mode_id}", ""), area.centre[0]
        if not self.framed:
            yield Panel("panel.bar", area.x, area.y - 5, area.width, area.height + 2)
        yield Text(about, x, area.y, align="centre", width=area.width, lines=3, outline="ink")
        yield Text(
            self.best.text, x, area.bottom - LINE - 3, "cream", align="centre", width=area.width
        )

    def _cover(self) -> View | None:
        game = self.game
        mode, now = game.rules.table(Mode).get(self._mode_id), game.clock_ms - self._opened_ms
        whole = game.canvas.whole
        size = whole.width, whole.height
        return mode.cover(game.rules, size, now / millis(1)) if mode else None
