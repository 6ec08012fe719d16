"""Builds each screen from the parts of the game that it uses."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from nyango.app.active_mods import ActiveMods
from nyango.app.controls import Controls
from nyango.app.practice import is_one_stage
from nyango.app.preferences import Preferences
from nyango.app.preloader import Preloader
from nyango.app.profiles import Profiles
from nyango.app.run_keeper import RunKeeper
from nyango.app.screen import Screen
from nyango.app.screens.difficulty import DifficultyChoice
from nyango.app.screens.front_page import FrontPageServices, ModeScreen
from nyango.app.screens.naming import plugin_name
from nyango.app.screens.page import PageScreen, page_name
from nyango.app.screens.play import PlayScreen, PlayServices
from nyango.app.screens.starting import RunStarter
from nyango.app.screens.title import TitleScreen
from nyango.app.stack import ScreenStack
from nyango.app.themes import Themes
from nyango.app.ui import Ui
from nyango.app.welcome import Welcome
from nyango.engine.core.mode import Mode
from nyango.engine.core.page import Page
from nyango.engine.core.rules import Rules
from nyango.engine.core.stage import Stage
from nyango.engine.core.steps import Steps
from nyango.engine.grid.campaign import Campaign
from nyango.engine.replay.restoring import Restored
from nyango.engine.replay.session import Session
from nyango.engine.view.drawables import Words, words
from nyango.engine.view.menu import Row
from nyango.launcher.daily import DailyRuns, daily_file
from nyango.launcher.launcher import Launcher


class Routes:
    """Builds the screens. Each public method returns one, ready to be pushed.

    A screen that opens others is given single methods, or a protocol of the few that it calls.
    Those that the title does not need are imported late, to keep the launch quick.
    """

    def __init__(
        self,
        ui: Ui,
        screens: ScreenStack,
        preferences: Preferences,
        controls: Controls,
        profiles: Profiles,
        mods: ActiveMods,
        preloader: Preloader,
        launcher: Launcher,
        play_screen: Callable[..., PlayScreen],
    ) -> None:
        self._ui, self._screens, self._preferences = ui, screens, preferences
        self._controls, self._profiles, self._mods = controls, profiles, mods
        self._launcher, self._play_screen = launcher, play_screen
        self._notices = launcher.notices
        self.starter = RunStarter(
            ui, screens, self._notices, launcher.restorer, preloader, self.play, self.replay
        )
        self.play_services = PlayServices(
            preferences, controls, mods, self._notices, preloader, self
        )
        self.difficulty = DifficultyChoice(launcher, mods, preferences)
        self.welcome = Welcome(
            ui, screens, self.play_services, profiles, partial(self.options, True)
        )
        self.starter.before_run = self.welcome.before
        self.editor: Callable[[], Screen] | None = None
        """Builds the stage editor, which lies above this package. The command line sets it."""
        self.last_played: Session | None = None
        self._front_page_services = FrontPageServices(mods, controls, profiles, self.starter, self)

    def title(self) -> Screen:
        return TitleScreen(self._ui, self._screens, self._front_page_services)

    def picker(self) -> Screen:
        from nyango.app.screens.picker import PickerScreen

        return PickerScreen(self._ui, self._screens, self._mods, self._profiles, self.mode)

    def mode(self, mode_id: str) -> Screen:
        self._mods.enter_mode(mode_id)
        self._mods.rules.find(Mode, mode_id)  # If it is not there, no screen should open.
        return ModeScreen(self._ui, self._screens, self._front_page_services, mode_id)

    def offers_daily(self, mode: Mode) -> bool:
        return bool(daily_file(self._launcher.catalogue, mode, self._mods.rules))

    def daily(self, mode: Mode) -> Screen:
        from nyango.app.screens.daily import DailyScreen

        runs = DailyRuns(self._launcher, mode, self._mods.rules)
        return DailyScreen(self._ui, self._screens, self._profiles.current, self.starter, runs)

    def retry_daily(self, session: Session) -> Steps[Screen]:
        """Builds today's run of a session's mode, whichever day that session was for."""
        return self.starter.daily_run(DailyRuns(self._launcher, session.mode, session.rules))

    def setup(self, mode_id: str) -> Screen:
        from nyango.app.screens.setup import SetupScreen

        parts = self._ui, self._screens, self._launcher, self.starter, self._plugin_name
        return SetupScreen(*parts, mode_id, self.difficulty, self.practice)

    def practice(self, mode: Campaign, rules: Rules, seed: int | None) -> Screen:
        from nyango.app.screens.practice import PracticeScreen

        play, profile = partial(self.play, fixed_seed=seed is not None), self._profiles.current
        return PracticeScreen(self._ui, self._screens, profile, play, mode, rules, seed)

    def how_to(self, mode: Mode, rules: Rules, stage: Stage | None = None) -> Screen:
        from nyango.app.screens.how_to_play import HowToScreen

        return HowToScreen(
            self._ui, self._screens, self._controls, self._plugin_name, mode, rules, stage
        )

    def open_lesson(self) -> None:
        self.welcome.begin()

    def records(self) -> Screen:
        from nyango.app.screens.records import RecordsScreen

        return RecordsScreen(
            self._ui, self._screens, self._profiles, self.starter, self._plugin_name, self._mods
        )

    def medals(self) -> Screen:
        from nyango.app.screens.medals import MedalsScreen

        return MedalsScreen(self._ui, self._screens, self._profiles.medals)

    def mods(self) -> Screen:
        from nyango.app.screens.mods import ModServices, ModsScreen

        services = ModServices(self._launcher, self._mods, self._preferences)
        return ModsScreen(self._ui, self._screens, services)

    def options(self, in_run: bool = False) -> Screen:
        from nyango.app.screens.options import OptionsScreen

        return OptionsScreen(
            self._ui,
            self._screens,
            self._preferences,
            self.bindings,
            self._profiles,
            Themes(self._launcher, self._mods, self._preferences),
            self._notices,
            in_run,
        )

    def bindings(self) -> Screen:
        from nyango.app.screens.bindings import ControlsScreen

        return ControlsScreen(self._ui, self._screens, self._preferences, self._controls)

    def page_rows(
        self, rules: Rules, stage: Stage | None, where: str = "title", mode_id: str = ""
    ) -> list[Row]:
        """Returns a row for each page of a place. A front page has only those of its mode."""

        def open_page(page: Page) -> None:
            self._screens.push(
                PageScreen(self._ui, self._screens, self._profiles, page, rules, stage)
            )

        modes = ("", mode_id) if stage else (mode_id,)
        pages = (p for p in rules.table(Page).values() if p.where == where and p.mode in modes)
        return [Row(page_name(self._ui, p), partial(open_page, p), icon=p.icon) for p in pages]

    def demo(self) -> Screen:
        from nyango.app.screens.demo import DemoScreen

        return DemoScreen(self._ui, self._screens, self._mods.main_mode, self._mods.rules)

    def replay(self, restored: Restored, start: int = 0) -> Screen:
        from nyango.app.screens.replay import ReplayScreen

        return ReplayScreen(self._ui, self._screens, self._notices, restored, start)

    def play(
        self, session: Session, continues: Path | None = None, fixed_seed: bool = False
    ) -> PlayScreen:
        self.last_played = session
        return self._play_screen(
            ui=self._ui,
            screens=self._screens,
            services=self.play_services,
            session=session,
            keeper=RunKeeper(self._profiles, session, continues),
            fixed_seed=fixed_seed or self.starter.seed is not None,
        )

    def pause(self, play: PlayScreen) -> Screen:
        from nyango.app.screens.pause import PauseScreen

        options = partial(self.options, in_run=True)
        pages = partial(self._run_pages, play, "pause")
        return PauseScreen(
            self._ui, self._screens, play, self._copy_code, self.how_to, options, pages
        )

    def tally(self, play: PlayScreen) -> Screen:
        from nyango.app.screens.results import TallyScreen

        return TallyScreen(self._ui, self._screens, play, self.ending)

    def game_over(self, play: PlayScreen) -> Screen:
        from nyango.app.screens.results import GameOverScreen

        go_on = partial(self.play, fixed_seed=play.fixed_seed)
        parts = self._copy_code, self.replay, go_on, self._run_pages(play, "result")
        return GameOverScreen(self._ui, self._screens, play, *parts)

    def ending(self, play: PlayScreen) -> Screen:
        from nyango.app.screens.results import EndingScreen, PractisedScreen

        screen = PractisedScreen if is_one_stage(play.session) else EndingScreen
        parts = self._copy_code, self.replay, self.play, self._run_pages(play, "result")
        return screen(self._ui, self._screens, play, *parts)

    def _run_pages(self, play: PlayScreen, where: str) -> list[Row]:
        session = play.session
        return self.page_rows(session.run.rules, session.stage, where, session.mode.id)

    def _plugin_name(self, plugin_id: str) -> str | Words:
        return plugin_name(self._ui.say, self._launcher.catalogue.mods, plugin_id)

    def _copy_code(self, play: PlayScreen) -> None:
        if play.recording and play.recording.day:
            self.starter.copy_result(play.recording, self._profiles.current.dailies)
            return
        code = self._launcher.share_code(play.rule_set, play.session.rules, play.session.run.seed)
        self._ui.host.set_clipboard_text(code)
        self._notices.append(words("notice.copied", code=code))
