"""The list of a campaign's stages, each of which can be played alone once it has been reached."""

from collections.abc import Callable, Sequence
from functools import partial

from nyango.app.practice import practise
from nyango.app.screen import Screen
from nyango.app.screens.difficulty import difficulty_rows, with_difficulty
from nyango.app.screens.menu import Menu
from nyango.app.stack import ScreenStack
from nyango.app.ui import Ui
from nyango.engine.core.random import fresh_seed
from nyango.engine.core.rules import Rules
from nyango.engine.grid.campaign import Campaign
from nyango.engine.replay.session import Session
from nyango.engine.view.drawables import Words, words
from nyango.engine.view.menu import Row
from nyango.launcher.profiles.profile import Profile

MOST_STAGES = 999


class PracticeScreen(Menu):
    """`play` builds the screen of a run. The difficulty that is chosen here is not stored."""

    def __init__(
        self,
        ui: Ui,
        screens: ScreenStack,
        profile: Profile,
        play: Callable[[Session], Screen],
        mode: Campaign,
        rules: Rules,
        seed: int | None,
    ) -> None:
        super().__init__(ui, screens)
        self._profile, self._play = profile, play
        self._mode, self._rules, self._seed = mode, rules, seed

    def heading(self) -> Words:
        return words("practice.heading")

    def on_open(self) -> None:
        self._reached = self._profile.furthest_stage(self._rules.names_of(self._mode.id))
        self.ui.audio.music("title")
        super().on_open()

    def rows(self) -> Sequence[Row]:
        last = min(self._mode.length(self._rules) or self._reached, MOST_STAGES)
        return [
            *map(self._stage_row, range(1, last + 1)),
            *difficulty_rows(self.ui.say, self._mode, self._rules, self._choose),
        ]

    def _stage_row(self, number: int) -> Row:
        if number > self._reached:
            hidden = words("practice.stage", number=number, name="???")
            return Row(hidden, icon="score_icon.lock", about=words("practice.locked"))
        plan = self._mode.plan_for(self._rules, number)
        return Row(
            words("practice.stage", number=number, name=plan.name or words(f"place.{plan.place}")),
            partial(self._begin, number),
            icon="menu_icon.play",
            about=words("practice.about"),
        )

    def _choose(self, difficulty: str) -> None:
        self._rules = with_difficulty(self._rules, difficulty)

    def _begin(self, number: int) -> None:
        seed = fresh_seed() if self._seed is None else self._seed
        self.screens.push(self._play(practise(self._rules, self._mode, seed, number)))
