"""The screens that follow a stage or a run: the tally, game over and the ending."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice

from nyango.app import practice
from nyango.app.screen import Screen
from nyango.app.screens.difficulty import played_on
from nyango.app.screens.menu import Menu
from nyango.app.screens.menu_picture import Postcard
from nyango.app.screens.naming import text_or
from nyango.app.screens.play import PlayScreen
from nyango.app.screens.report import ReportScreen
from nyango.app.stack import ScreenStack
from nyango.app.stage_view.presenter import backdrop
from nyango.app.ui import Ui
from nyango.app.widgets import frame, scorecard
from nyango.app.widgets.lettering import LINE, label
from nyango.app.widgets.rows import ROW_HEIGHT
from nyango.engine.assets.library import Library
from nyango.engine.assets.typeface import typeface
from nyango.engine.core.time import clock_text, millis
from nyango.engine.grid.campaign import Campaign
from nyango.engine.replay.restoring import Restored
from nyango.engine.replay.session import Session
from nyango.engine.shell.application import Phase
from nyango.engine.shell.render.canvas import Layer, Rect
from nyango.engine.view.drawables import Drawable, Panel, Sprite, Text, View, Words, words
from nyango.engine.view.menu import Row

IGNORE_INPUT_MS = 350  # A player who is still pressing or clicking should not skip the screen.
LINE_MS = 110
MOST_TALLY_LINES = 12
TOTAL_HEIGHT = 36
TALLY_SURROUND = 68
"""The height of the roof, the one row and the foot."""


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
        mode, stage = play.session.mode, play.session.stage
        lines = scorecard.lines_of(ui.say, stage.tally, mode.points_left(stage))
        self._lines = scorecard.condensed(lines, MOST_TALLY_LINES)
        self._shown = 0
        self.rank = mode.stage_rank(stage)
        self._stamped_ms: float | None = None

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
        elif self.rank and self.age_ms > (len(self._lines) + 1.5) * LINE_MS:
            if self._stamped_ms is None:
                self._stamped_ms = self.age_ms
                self.ui.audio.play("rank")
            if self.age_ms - ms <= self._stamped_ms + scorecard.STAMP_MS:
                self.refresh()

    def layers(self) -> list[Layer]:
        if not self.play.session.over or practice.is_one_stage(self.play.session):
            return super().layers()
        # The ending's pictures are loaded one by one meanwhile, drawn where nothing shows.
        props = islice(backdrop(self.ui, "ending", 0), int(self.age_ms // 50))
        return [*super().layers(), Layer(list(props), clip=Rect(0, 0, 0, 0))]

    def preface_height(self) -> int:
        room = self.area().height - TALLY_SURROUND
        lines = max(len(self._lines), 7 * self.ui.canvas.wide)
        return min(scorecard.HEAD + scorecard.ROOMY_LINE * lines + 4 + TOTAL_HEIGHT, room)

    def preface(self, area: Rect) -> Iterator[Drawable]:
        listed = area._replace(height=area.height - TOTAL_HEIGHT)
        yield from scorecard.table(listed, self._lines, self._shown)
        plate = Rect(area.x, listed.bottom + 2, area.width, 32)
        to_come = sum(line.won for line in self._lines[self._shown :])
        total = str(self.play.session.run.score - to_come)
        scale = 2 if len(total) <= 6 else 1
        left, room = plate.x + 7, plate.width - 14 - 8 * scale * len(total)
        yield Panel("menu_plate.chip", *plate)
        if self.rank and self._stamped_ms is not None:
            age_ms = self.age_ms - self._stamped_ms
            yield from scorecard.rosette(self.rank, plate.x + 17, plate.centre[1], age_ms)
            left, room = left + scorecard.ROSETTE - 3, room - scorecard.ROSETTE + 3
            way_up = scorecard.next_rank(self.rank)
            fits = typeface("small").measure(self.ui.say(way_up)) <= room
            yield Text(way_up, left, plate.y + (10 if fits else 4), width=room, lines=2)
        else:
            yield from label(self.ui.say, words("tally.total"), left, plate.y + 9, 60, "yellow")
        y = plate.centre[1] - 6 * scale
        yield Text(total, plate.right - 6, y, "yellow", "digits", "right", scale=scale)


class RunResult(Result):
    def __init__(
        self,
        ui: Ui,
        screens: ScreenStack,
        play: PlayScreen,
        copy_code: Callable[[PlayScreen], None],
        replay: Callable[[Restored], Screen],
        new_play: Callable[[Session], Screen],
        pages: Sequence[Row],
    ) -> None:
        super().__init__(ui, screens, play)
        self._copy_code, self._replay, self._new_play = copy_code, replay, new_play
        self._pages = pages
        self._unseen = [row.activate for row in pages if row.activate]
        session, run = play.session, play.session.run
        self.record = play.stored and not run.is_practice and run.score > (play.best_before or 0)
        if run.is_practice:
            is_alone = practice.is_one_stage(session)
            self.rank = session.mode.stage_rank(session.stage) if is_alone else None
        else:
            self.rank = session.mode.run_rank(session.rules, run.score)
        if self.record:
            self.ui.audio.play("record")

    def update(self, ms: float) -> None:
        super().update(ms)
        if self._unseen:
            self._unseen.pop(0)()

    def rows(self) -> Sequence[Row]:
        play = self.play

        def watch() -> None:
            assert play.recording
            self.screens.push(self._replay(Restored(play.recording, play.session.rules)))

        other = "result.new_boards" if play.fixed_seed else "result.same_boards"
        boards = Row(words(other), lambda: play.retry(not play.fixed_seed), icon="icon.dice")
        share = "daily.copy" if play.is_daily else "pause.share"
        return [
            Row(words("result.retry"), lambda: play.retry(play.fixed_seed), icon="menu_icon.again"),
            *self._further_rows(),
            *[boards] * (not play.is_daily),
            Row(words("result.watch"), watch, icon="icon.replay"),
            Row(words(share), partial(self._copy_code, play), icon="menu_icon.share"),
            Row(words("result.title"), play.leave, icon="menu_icon.home"),
        ]

    def _further_rows(self) -> Iterator[Row]:
        session = self.play.session
        if session.run.outcome == "lost" and practice.can_go_on(session):
            yield Row(words("result.go_on"), self._go_on, icon="menu_icon.play")
        if self._pages:
            yield from self._pages
        elif isinstance(session.mode, Campaign) and len(session.tape.openings) > 1:
            report = self.opener(lambda: ReportScreen(self.ui, self.screens, session))
            yield Row(words("report.open"), report, icon="score_icon.target")

    def _go_on(self) -> None:
        session = practice.go_on(self.play.session)
        self.play.leave()
        self.screens.push(self._new_play(session))

    def back(self) -> None:
        self.play.leave()

    def with_difficulty(self, text: str | Words) -> str | Words:
        name = played_on(self.ui.say, self.play.session.mode, self.play.session.rules)
        return words("records.on", mode=text, difficulty=name) if name else text

    def score_lines(self, x: int, y: int, width: int) -> Iterator[Drawable]:
        session = self.play.session
        score = str(session.run.score)
        middle = x + (scorecard.ROSETTE // 2 + 2 if self.rank else 0)
        yield Text(score, middle, y, "yellow", "digits", "centre", scale=2)
        if self.rank:
            left = middle - 8 * len(score) - scorecard.ROSETTE // 2 - 4
            yield from scorecard.rosette(self.rank, left, y + 11)
        if session.run.is_practice:
            best = words("result.unranked")
        elif self.record:
            best = words("result.record")
        else:
            best = words("result.best", best=self.play.best_before or 0)
        line = words("result.line", best=best, time=clock_text(session.ticks))
        yield Text(line, x, y + 27, "aqua" if self.record else "mist", align="centre", width=width)


class FramedResult(RunResult):
    """A result in a menu's frame, under a line on how the last stage ended."""

    def preface_height(self) -> int:
        return 76

    def preface(self, area: Rect) -> Iterator[Drawable]:
        x = area.centre[0]
        where = self.with_difficulty(self.play.session.stage.title)
        reason = words("result.reason", stage=where, ending=self.ending_name())
        yield Text(reason, x, area.y, "cream", align="centre", width=area.width, lines=2)
        yield Panel("menu_plate.chip", area.x, area.y + 28, area.width, 45)
        yield from self.score_lines(x, area.y + 31, area.width - 4)


class GameOverScreen(FramedResult):
    postcard = Postcard("gloom", "title_crow", rise=48)

    def on_open(self) -> None:
        if self.play.session.mode.standalone:  # No crow has had a part in it.
            self.postcard = Postcard("nap", "ending_nyango")
        super().on_open()

    def heading(self) -> str | Words:
        own = f"result.game_over_{self.play.session.mode.id}"
        return text_or(self.ui.say, own, words("result.game_over"))


class PractisedScreen(FramedResult):
    """The result of a stage that was cleared alone, which is no end of the story."""

    postcard = Postcard("cheer", "title_nyango")

    def heading(self) -> Words:
        return words("practice.heading")


class EndingScreen(RunResult):
    overlay = False
    framed = False

    def library(self) -> Library:
        # The run's mod need not be on. The ending belongs to no stage.
        return self.play.run_library

    def on_open(self) -> None:
        super().on_open()
        self.scene, cover = self.play.scene, self._cover()
        self.ui.audio.music(cover.music if cover and cover.music else "ending")

    def _cover(self) -> View | None:
        session, whole = self.play.session, self.ui.canvas.whole
        now = self.age_ms / millis(1)
        return session.mode.cover(session.rules, (whole.width, whole.height), now)

    def area(self) -> Rect:
        whole, height = self.ui.canvas.whole, ROW_HEIGHT * len(self._rows) + 2
        return Rect(282 if self.ui.canvas.wide else 40, whole.bottom - 2 - height, 190, height)

    def layers(self) -> list[Layer]:
        wide = self.ui.canvas.wide
        plate = Rect(282, 4, 190, self.area().y - 5) if wide else Rect(12, 10, 246, 134)
        story = text_or(
            self.ui.say, f"ending.story_{self.play.session.mode.id}", words("ending.story")
        )
        x = plate.centre[0]
        if cover := self._cover():
            behind = Layer(cover.field, (-cover.camera[0], -cover.camera[1]))
        else:
            behind = Layer(list(backdrop(self.ui, "ending", self.ui.clock_ms)))
        parts = [
            *frame.shop_front(self.ui.say, plate, self.with_difficulty(words("ending.heading"))),
            Text(
                story,
                x,
                plate.y + 27,
                align="centre",
                width=plate.width - 18,
                lines=(plate.height - 76) // LINE,
            ),
            *self.score_lines(x, plate.bottom - 49, plate.width - 14),
        ]
        if self.record:
            parts.append(Sprite("icon.trophy", plate.right - 27, plate.bottom - 45))
        return [behind, Layer(parts), *super().layers()]
