"""The screens that follow a stage or a run: the tally, game over and the ending."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice

from nyango.app.screen import Screen
from nyango.app.screens.menu import Menu
from nyango.app.screens.menu_picture import Postcard
from nyango.app.screens.naming import text_or
from nyango.app.screens.play import PlayScreen
from nyango.app.stack import ScreenStack
from nyango.app.stage_view.presenter import backdrop
from nyango.app.ui import Ui
from nyango.app.widgets import frame
from nyango.app.widgets.lettering import label
from nyango.engine.core.time import clock_text
from nyango.engine.replay.restoring import Restored
from nyango.engine.shell.application import Phase
from nyango.engine.shell.render.canvas import Layer, Rect
from nyango.engine.view.drawables import Drawable, Panel, Sprite, Text, Words, words
from nyango.engine.view.menu import Row

IGNORE_INPUT_MS = 350  # A player who is still pressing or clicking should not skip the screen.
LINE_MS = 260
TALLY_LINE = 16
MOST_TALLY_LINES = 8


class Result(Menu):
    width = 220
    closable = False

    def __init__(self, ui: Ui, screens: ScreenStack, play: PlayScreen) -> None:
        super().__init__(ui, screens)
        self.play = play
        self.age_ms = 0.0

    def update(self, ms: float) -> None:
        self.age_ms += ms
        self.play.ended_ms += ms
        self.play.presenter.effects.advance(ms)

    def on_menu(self, meaning: str) -> None:
        if self.age_ms >= IGNORE_INPUT_MS:
            super().on_menu(meaning)

    def on_pointer(self, phase: Phase, x: float, y: float) -> None:
        if self.age_ms >= IGNORE_INPUT_MS:
            super().on_pointer(phase, x, y)

    def ending_name(self) -> str | Words:
        stage = self.play.session.stage
        return text_or(self.ui.say, f"ending.{stage.ending}", words(f"ending.{stage.outcome}"))


class TallyScreen(Result):
    postcard = Postcard("cheer", "title_nyango")

    def __init__(
        self, ui: Ui, screens: ScreenStack, play: PlayScreen, ending: Callable[[PlayScreen], Screen]
    ) -> None:
        super().__init__(ui, screens, play)
        self._ending = ending
        self._lines = list(play.session.stage.tally.items())[-MOST_TALLY_LINES:]
        self._shown = 0

    def heading(self) -> str | Words:
        return self.ending_name()

    def rows(self) -> Sequence[Row]:
        return [Row(words("tally.next"), self._go_on)]

    def _go_on(self) -> None:
        if self.play.session.over:
            self.screens.replace(self._ending(self.play))
        else:
            self.screens.pop()
            self.play.next_stage()

    def update(self, ms: float) -> None:
        super().update(ms)
        if self._shown < len(self._lines) and self.age_ms > (self._shown + 1) * LINE_MS:
            self._shown += 1
            self.ui.audio.play("tally")
            self.refresh()

    def layers(self) -> list[Layer]:
        if not self.play.session.over:
            return super().layers()
        # The ending's pictures are loaded one by one meanwhile, drawn where nothing shows.
        props = islice(backdrop(self.ui, "ending", 0), int(self.age_ms // 50))
        return [*super().layers(), Layer(list(props), clip=Rect(0, 0, 0, 0))]

    def preface_height(self) -> int:
        lines = max(len(self._lines), 6 * self.ui.canvas.wide)
        return TALLY_LINE * lines + 44

    def preface(self, area: Rect) -> Iterator[Drawable]:
        say, left, right, y = self.ui.say, area.x + 7, area.right - 7, area.y + 4
        yield Panel("panel.field", *area._replace(height=area.height - 38))
        for reason, points in self._lines[: self._shown]:
            name = text_or(say, f"score.{reason}", words("score.bonus"))
            yield from label(say, name, left, y, area.width - 74)
            yield Text(f"{points:+}", right, y + 1, "cream", "digits", "right")
            y += TALLY_LINE
        y = area.bottom - 36
        total = self.play.session.run.score - sum(
            points for _, points in self._lines[self._shown :]
        )
        yield Panel("menu_plate.chip", area.x, y, area.width, 32)
        yield from label(say, words("tally.total"), left, y + 9, 60, "yellow")
        yield Text(str(total), right, y + 4, "yellow", "digits", "right", scale=2)


class RunResult(Result):
    def __init__(
        self,
        ui: Ui,
        screens: ScreenStack,
        play: PlayScreen,
        copy_code: Callable[[PlayScreen], None],
        replay: Callable[[Restored], Screen],
    ) -> None:
        super().__init__(ui, screens, play)
        self._copy_code, self._replay = copy_code, replay
        self.record = play.stored and play.session.run.score > (play.best_before or 0)
        if self.record:
            self.ui.audio.play("record")

    def rows(self) -> Sequence[Row]:
        play = self.play

        def watch() -> None:
            assert play.recording
            self.screens.push(self._replay(Restored(play.recording, play.session.rules)))

        other = "result.new_boards" if play.fixed_seed else "result.same_boards"
        return [
            Row(words("result.retry"), lambda: play.retry(play.fixed_seed), icon="menu_icon.again"),
            Row(words(other), lambda: play.retry(not play.fixed_seed), icon="icon.dice"),
            Row(words("result.watch"), watch, icon="icon.replay"),
            Row(words("pause.share"), partial(self._copy_code, play), icon="menu_icon.share"),
            Row(words("result.title"), play.leave, icon="menu_icon.home"),
        ]

    def back(self) -> None:
        self.play.leave()

    def score_lines(self, x: int, y: int, width: int) -> Iterator[Drawable]:
        session = self.play.session
        yield Text(str(session.run.score), x, y, "yellow", "digits", "centre", scale=2)
        best = (
            words("result.record")
            if self.record
            else words("result.best", best=self.play.best_before or 0)
        )
        line = words("result.line", best=best, time=clock_text(session.ticks))
        yield Text(line, x, y + 27, "aqua" if self.record else "mist", align="centre", width=width)


class GameOverScreen(RunResult):
    postcard = Postcard("gloom", "title_crow", rise=48)

    def heading(self) -> Words:
        return words("result.game_over")

    def preface_height(self) -> int:
        return 76

    def preface(self, area: Rect) -> Iterator[Drawable]:
        x = area.centre[0]
        reason = words(
            "result.reason", stage=self.play.session.stage.title, ending=self.ending_name()
        )
        yield Text(reason, x, area.y, "cream", align="centre", width=area.width, lines=2)
        yield Panel("menu_plate.chip", area.x, area.y + 28, area.width, 45)
        yield from self.score_lines(x, area.y + 31, area.width - 4)


class EndingScreen(RunResult):
    overlay = False
    framed = False

    def on_open(self) -> None:
        super().on_open()
        self.ui.audio.music("ending")

    def area(self) -> Rect:
        return Rect(282, 156, 190, 112) if self.ui.canvas.wide else Rect(40, 364, 190, 114)

    def layers(self) -> list[Layer]:
        plate = Rect(282, 6, 190, 146) if self.ui.canvas.wide else Rect(12, 10, 246, 134)
        story = text_or(
            self.ui.say, f"ending.story_{self.play.session.mode.id}", words("ending.story")
        )
        x = plate.centre[0]
        parts = [
            *backdrop(self.ui, "ending", self.ui.clock_ms),
            *frame.shop_front(self.ui.say, plate, words("ending.heading")),
            Text(
                story,
                x,
                plate.y + 27,
                align="centre",
                width=plate.width - 18,
                lines=5 if self.ui.canvas.wide else 4,
            ),
            *self.score_lines(x, plate.bottom - 49, plate.width - 14),
        ]
        if self.record:
            parts.append(Sprite("icon.trophy", plate.x + 12, plate.bottom - 45))
        return [Layer(parts), *super().layers()]
