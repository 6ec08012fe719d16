"""Takes a newcomer through the opening and the lesson."""

from collections.abc import Callable

from nyango.app.profiles import Profiles
from nyango.app.run_keeper import RunKeeper
from nyango.app.screen import Screen
from nyango.app.screens.play import PlayServices
from nyango.app.stack import ScreenStack
from nyango.app.ui import Ui
from nyango.engine.core.mode import Mode
from nyango.engine.modding.built_in import DEFAULT_MODE
from nyango.engine.replay.session import Session

OFFERED = "lesson"
"""Stands among a profile's seen tips once the lesson has been finished or skipped."""


class Welcome:
    """Opens those screens. It imports them only then, as most launches show neither."""

    greets_newcomers = True

    def __init__(
        self,
        ui: Ui,
        screens: ScreenStack,
        services: PlayServices,
        profiles: Profiles,
        options: Callable[[], Screen],
    ) -> None:
        self._ui, self._screens, self._services = ui, screens, services
        self._profiles, self._options = profiles, options

    def before(self, mode: Mode, start: Callable[[], None]) -> None:
        """Calls `start`: at once or, before a profile's very first run, after the lesson."""
        if self.greets_newcomers and mode.id == DEFAULT_MODE and self._is_newcomer():
            self.begin(start)
        else:
            start()

    def begin(self, then: Callable[[], None] = lambda: None) -> None:
        from nyango.app.screens.opening import OpeningScreen

        def finish() -> None:
            self._profiles.current.tips_seen.add(OFFERED)
            self._profiles.current.remember()
            then()

        opening = OpeningScreen(self._ui, self._screens, lambda: self._teach(finish), finish)
        self._screens.push(opening)

    def _teach(self, then: Callable[[], None]) -> None:
        from nyango.app.screens.lesson import LessonScreen
        from nyango.app.teaching.guide import LESSON, lesson_rules

        rules = lesson_rules()
        session = Session.start(rules, rules.find(Mode, LESSON), seed=1)
        keeper = RunKeeper(self._profiles, session, None)
        self._screens.push(
            LessonScreen(
                self._ui, self._screens, self._services, session, keeper, self._options, then
            )
        )

    def _is_newcomer(self) -> bool:
        profile = self._profiles.current
        return OFFERED not in profile.tips_seen and not (
            profile.score_folders() or profile.saves(most=1) or profile.recent()
        )
