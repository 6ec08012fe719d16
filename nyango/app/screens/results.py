"""The screens that follow a stage or a run: the tally, game over and the ending."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice

from nyango.app.screen import Screen
from nyango.app.screens.menu import Menu
from nyango.app.screens.naming import text_or
from nyango.app.screens.play import PlayScreen
from nyango.app.stack import ScreenStack
from nyango.app.stage_view.presenter import backdrop
from nyango.app.ui import Ui
from nyango.engine.core.time import clock_text
from nyango.engine.replay.restoring import Restored
from nyango.engine.shell.render.canvas import Layer, Rect
from nyango.engine.view.drawables import Box, Drawable, Panel, Sprite, Text, Words, words
from nyango.engine.view.menu import Row

IGNORE_INPUT_MS = 350  # A player who is still mashing the action key should not skip the screen.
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

    def ending_name(self) -> str | Words:
        stage = self.play.session.stage
        return text_or(self.ui.say, f"ending.{stage.ending}", words(f"ending.{stage.outcome}"))


class TallyScreen(Result):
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
        return TALLY_LINE * len(self._lines) + 38

    def preface(self, area: Rect) -> Iterator[Drawable]:
        left, right, y = area.x + 6, area.right - 6, area.y + 2
        for x in (left, right - 16):
            yield Sprite("cat.victory", x, area.y - 22)
        for reason, points in self._lines[: self._shown]:
            label = text_or(self.ui.say, f"score.{reason}", words("score.bonus"))
            yield Text(label, left, y, font="large", width=area.width - 80)
            yield Text(f"{points:+}", right, y + 1, "cream", "digits", "right")
            y += TALLY_LINE
        y = area.bottom - 34
        total = self.play.session.run.score - sum(
            points for _, points in self._lines[self._shown :]
        )
        yield Box(left, y, right - left, 1, "slate")
        yield Text(words("tally.total"), left, y + 10, "yellow", "large")
        yield Text(str(total), right, y + 5, "yellow", "digits", "right", scale=2)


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
            Row(words("result.retry"), lambda: play.retry(play.fixed_seed)),
            Row(words(other), lambda: play.retry(not play.fixed_seed)),
            Row(words("result.watch"), watch),
            Row(words("pause.share"), partial(self._copy_code, play)),
            Row(words("result.title"), play.leave),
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
    def heading(self) -> Words:
        return words("result.game_over")

    def preface_height(self) -> int:
        return 74

    def preface(self, area: Rect) -> Iterator[Drawable]:
        x = area.centre[0]
        reason = words(
            "result.reason", stage=self.play.session.stage.title, ending=self.ending_name()
        )
        yield Text(reason, x, area.y, "cream", align="centre", width=area.width, lines=2)
        yield from self.score_lines(x, area.y + 28, area.width)


class EndingScreen(RunResult):
    overlay = False
    framed = False

    def on_open(self) -> None:
        super().on_open()
        self.ui.audio.music("ending")

    def area(self) -> Rect:
        return Rect(296, 150, 170, 114) if self.ui.canvas.wide else Rect(50, 364, 170, 114)

    def layers(self) -> list[Layer]:
        plate = Rect(286, 8, 190, 136) if self.ui.canvas.wide else Rect(12, 10, 246, 124)
        story = text_or(
            self.ui.say, f"ending.story_{self.play.session.mode.id}", words("ending.story")
        )
        x = plate.centre[0]
        parts = [
            *backdrop(self.ui, "ending", self.ui.clock_ms),
            Panel("panel.bar", *plate),
            Text(
                words("ending.heading"),
                x,
                plate.y + 5,
                "yellow",
                "large",
                "centre",
                plate.width,
                outline="ink",
                scale=2,
            ),
            Text(
                story,
                x,
                plate.y + 35,
                align="centre",
                width=plate.width - 14,
                lines=4 if self.ui.canvas.wide else 3,
            ),
            *self.score_lines(x, plate.bottom - 45, plate.width - 8),
        ]
        if self.record:
            parts.append(Sprite("icon.trophy", plate.x + 12, plate.bottom - 41))
        return [Layer(parts), *super().layers()]
