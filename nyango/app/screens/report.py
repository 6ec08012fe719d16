"""A finished run's report: each stage's rank, and where its points were won and missed."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from nyango.app.screens.menu import Menu
from nyango.app.stack import ScreenStack
from nyango.app.ui import Ui
from nyango.app.widgets import scorecard
from nyango.app.widgets.lettering import LINE
from nyango.engine.core.ranks import Rank
from nyango.engine.core.stage import Stage
from nyango.engine.replay.playback import Playback
from nyango.engine.replay.session import Session
from nyango.engine.shell.render.canvas import Rect
from nyango.engine.view.drawables import Drawable, Panel, Text, Words, words
from nyango.engine.view.menu import Row

TICKS_PER_FRAME = 400
MOST_LINES = 12
SUMMARY = 36


class Card(NamedTuple):
    """One page: the whole run, or a stage."""

    title: str | Words
    won: Counter[str]
    missed: Counter[str]
    rank: Rank | None


def stages_of(session: Session) -> Iterator[Stage | None]:
    """Plays a run again, yielding each stage as it ended, and None after each short stretch.

    A continued save keeps no earlier stage, and its tape leads to every one.
    """
    for began in sorted(session.tape.openings)[:-1]:
        playback = Playback(session.mode, session.rules, session.tape, near=began)
        played = playback.session
        while played.stage.outcome == "playing" and played.ticks < session.ticks:
            playback.play_to(min(played.ticks + TICKS_PER_FRAME, session.ticks), one_stage=True)
            yield None
        yield played.stage
    yield session.stage


class ReportScreen(Menu):
    """Its one row turns the pages."""

    width = 254

    def __init__(self, ui: Ui, screens: ScreenStack, session: Session) -> None:
        super().__init__(ui, screens)
        self._mode, self._stages = session.mode, stages_of(session)
        self._score = score = session.run.score
        rank = None if session.run.is_practice else session.mode.run_rank(session.rules, score)
        self.cards = [Card(words("report.run"), Counter(), Counter(), rank)]
        self._page, self._last = 0, session.stage
        self.is_complete = False

    def heading(self) -> Words:
        return words("report.heading")

    def update(self, ms: float) -> None:
        if not (stage := next(self._stages, None)):
            return
        self.is_complete = stage is self._last
        if stage.has_tally or stage.tally:
            won, missed = Counter(stage.tally), Counter(self._mode.points_left(stage))
            self.cards.append(Card(stage.title, won, missed, self._mode.stage_rank(stage)))
            self.cards[0].won.update(won)
            self.cards[0].missed.update(missed)
        # A run that went on after a loss has no tape of the stages before.
        if self.is_complete and (earlier := self._score - self.cards[0].won.total()):
            self.cards[0].won["earlier"] = earlier
        self.refresh()

    def rows(self) -> Sequence[Row]:
        def turn(change: int) -> None:
            self._page = (self._page + change) % len(self.cards)

        number = f"{self._page + 1}/{len(self.cards) if self.is_complete else '...'}"
        return [Row(self.cards[self._page].title, None, number, turn, icon="menu_icon.book")]

    def preface_height(self) -> int:
        return 190 if self.ui.canvas.wide else 240

    def preface(self, area: Rect) -> Iterator[Drawable]:
        card = self.cards[self._page]
        lines = scorecard.condensed(
            scorecard.lines_of(self.ui.say, card.won, card.missed), MOST_LINES
        )
        yield from scorecard.table(area._replace(height=area.height - SUMMARY), lines, len(lines))
        plate = Rect(area.x, area.bottom - SUMMARY + 2, area.width, SUMMARY - 4)
        yield Panel("menu_plate.chip", *plate)
        left = plate.x + 7
        if card.rank:
            yield from scorecard.rosette(card.rank, plate.x + 18, plate.centre[1])
            left += scorecard.ROSETTE
            yield Text(scorecard.next_rank(card.rank), left, plate.y + 3, "cream")
        if self._page == 0:
            ranks = " ".join(each.rank.name for each in self.cards[1:] if each.rank)
            yield Text(ranks, left, plate.y + 3 + LINE, "yellow", "bold", width=84)
        total = str(card.won.total() if self._page else self._score)
        yield Text(total, plate.right - 7, plate.y + 4, "yellow", "digits", "right", scale=2)
