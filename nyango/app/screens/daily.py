"""The daily run: today's twist, a calendar, the streak and each day's table."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from functools import partial

from nyango.app.screens.daily_result import twist_about, twist_name
from nyango.app.screens.menu import Menu
from nyango.app.screens.run_lines import how_far, place_icon
from nyango.app.screens.starting import RunStarter
from nyango.app.stack import ScreenStack
from nyango.app.ui import Ui
from nyango.app.widgets import calendar
from nyango.app.widgets.lettering import label
from nyango.engine.replay.recording import Recording
from nyango.engine.shell.application import Phase
from nyango.engine.shell.render.canvas import Rect
from nyango.engine.view.drawables import Drawable, Panel, Sprite, Text, Words, words
from nyango.engine.view.menu import Row
from nyango.launcher import daily
from nyango.launcher.profiles.dailies import Try, longest_streak, streak
from nyango.launcher.profiles.profile import BEST_SCORES, Profile


class DailyScreen(Menu):
    """A calendar over the rows that play today's run and list the chosen day's tries."""

    fills_page = True

    def __init__(
        self,
        ui: Ui,
        screens: ScreenStack,
        profile: Profile,
        starter: RunStarter,
        runs: daily.DailyRuns,
    ) -> None:
        super().__init__(ui, screens)
        self._profile, self._starter, self._runs = profile, starter, runs
        self._today = self.day = daily.today()
        self._cells: dict[date, Rect] = {}

    def heading(self) -> Words:
        return words("title.daily")

    def on_open(self) -> None:
        names = self._runs.rules.names_of(self._runs.mode.id)
        self._days = self._profile.dailies.days(names)
        self._saves = [save for save in self._profile.saves(names) if save.recording.day][:1]
        self._read: dict[Try, Recording | None] = {}
        self.ui.audio.music("title")
        super().on_open()

    def update(self, ms: float) -> None:
        if (today := daily.today()) != self._today:
            self._today = self.day = today
            self.refresh()

    def on_pointer(self, phase: Phase, x: float, y: float) -> None:
        super().on_pointer(phase, x, y)
        for day, cell in self._cells.items() if phase == "down" else ():
            if cell.holds(x, y) and day != self.day and (day <= self._today or day in self._days):
                self.ui.audio.play("menu_move")
                self.day = day
                self.refresh()

    def rows(self) -> Sequence[Row]:
        say, table = self.ui.say, self._table()
        rows = [
            Row(
                words("title.continue"),
                partial(self._starter.resume, save),
                f"{save.recording.day:%m-%d}",
                icon="menu_icon.save",
                about=words("daily.continue_about"),
            )
            for save in self._saves
        ]
        rows += [
            Row(
                words("daily.again" if self._today in self._days else "daily.play"),
                self._play,
                icon="menu_icon.play",
                about=twist_about(say, self._runs.twist(self._today)),
            ),
            Row(
                words("daily.day"),
                value=self.day.isoformat(),
                adjust=self._turn,
                icon="icon.calendar",
                about=words("daily.day_about"),
            ),
        ]
        if not table:
            return [*rows, Row("", detail=words("daily.none"), about=words("daily.about"))]
        copy = partial(self._starter.copy_result, table[0][1], self._profile.dailies)
        rows.append(
            Row(words("daily.copy"), copy, icon="menu_icon.share", about=words("daily.copy_about"))
        )
        return [*rows, *(self._try_row(rank, *each) for rank, each in enumerate(table, 1))]

    def preface_height(self) -> int:
        return calendar.HEIGHT + 2

    def preface(self, area: Rect) -> Iterator[Drawable]:
        say, table = self.ui.say, self._table()
        won = {day: any(each.won for each in tries) for day, tries in self._days.items()}
        self._cells = calendar.cells(self.day, area.x, area.y)
        yield from calendar.draw(say, area.x, area.y, self.day, self._today, won)
        left = area.x + calendar.WIDTH + 3
        card = Rect(left, area.y, area.right - left, 41)
        x, width = card.centre[0], card.width - 8
        twist = table[0][1].twist if table else self._runs.twist(self.day)
        yield Panel("menu_plate.chip", *card)
        caption = words("daily.twist_today" if self.day == self._today else "daily.twist_then")
        yield Text(caption, x, card.y + 5, "mist", align="centre", width=width)
        name = twist_name(say, twist) or words("daily.no_twist")
        yield from label(say, name, x, card.y + 20, width, "yellow", align="centre")
        card = Rect(left, card.bottom + 2, card.width, calendar.HEIGHT - card.height - 2)
        days = streak(self._days, self._today)
        yield Panel("menu_plate.chip", *card)
        yield Text(words("daily.streak"), x, card.y + 5, "mist", align="centre", width=width)
        flame = "daily_flame.lit" if self._today in self._days else "daily_flame.out"
        yield Sprite(flame, x - 8 * len(str(days)) - 12, card.y + 18)
        yield Text(str(days), x + 11, card.y + 20, "yellow", "digits", "centre", scale=2)
        longest = words("daily.longest", days=longest_streak(self._days))
        yield Text(longest, x, card.bottom - 17, "cream", align="centre", width=width)

    def _play(self) -> None:
        self._today = self.day = daily.today()
        self._starter.begin_daily(self._runs)

    def _turn(self, change: int) -> None:
        known = [self._today, self.day, *self._days]
        if self.day != (max(known) if change > 0 else min(known)):
            self.day += timedelta(change)

    def _table(self) -> list[tuple[Try, Recording]]:
        """Returns the chosen day's best tries that can be read."""
        tries = self._days.get(self.day, [])[:BEST_SCORES]
        self._read |= {t: self._profile.dailies.read(t) for t in tries if t not in self._read}
        return [(each, read) for each in tries if (read := self._read[each]) and read.day]

    def _try_row(self, rank: int, kept: Try, recording: Recording) -> Row:
        return Row(
            words("daily.line", number=kept.number, reached=how_far(self.ui.say, recording)),
            partial(self._starter.watch, recording),
            str(recording.summary.score),
            icon=place_icon(rank),
            about=words("daily.watch_about"),
        )
