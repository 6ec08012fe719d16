"""Begins a run, continues a saved one or shows a replay."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from nyango.app.loading import LoadingScreen
from nyango.app.preloader import Preloader
from nyango.app.screen import Screen
from nyango.app.screens.daily_result import result_text, twist_about
from nyango.app.screens.dialogs import Choice, Dialog
from nyango.app.screens.play import PlayScreen
from nyango.app.stack import ScreenStack
from nyango.app.toasts import Notices
from nyango.app.ui import Ui
from nyango.engine.core.faults import CONTAINED, CONTAINED_IN_GENERATOR
from nyango.engine.core.mode import Mode
from nyango.engine.core.random import fresh_seed
from nyango.engine.core.rules import Rules
from nyango.engine.core.steps import Steps
from nyango.engine.modding.loading.problems import Unplayable
from nyango.engine.replay import restoring
from nyango.engine.replay.recording import Recording
from nyango.engine.replay.restoring import Restored
from nyango.engine.replay.session import Session
from nyango.engine.view.drawables import Words, words
from nyango.launcher import daily
from nyango.launcher.profiles.dailies import Dailies
from nyango.launcher.profiles.profile import StoredRun

if TYPE_CHECKING:
    from nyango.launcher.compatibility.restorer import Restorer


class RunStarter:
    """Opens the screen for a new, saved or recorded run, or a dialog that says why it cannot."""

    def __init__(
        self,
        ui: Ui,
        screens: ScreenStack,
        notices: Notices,
        restorer: Callable[[], "Restorer"],
        preloader: Preloader,
        play: Callable[[Session, Path | None, bool], PlayScreen],
        replay: Callable[[Restored], Screen],
    ) -> None:
        self._ui, self._screens, self._notices = ui, screens, notices
        self._restorer, self._preloader = restorer, preloader
        self._play, self._replay = play, replay
        self.seed: int | None = None
        """The seed that the command line gave, if any."""
        self.before_run: Callable[[Mode, Callable[[], None]], None] = lambda _, start: start()
        """Is given each new run's mode and start, which it may put off until after the lesson."""
        self._next_seed = fresh_seed()
        """Drawn ahead, so that the first stage of the next run can be prepared."""

    def prepare(self, mode: Mode, rules: Rules) -> None:
        """Preloads the first stage of the run that would begin next."""
        seed = self._next_seed if self.seed is None else self.seed
        self._preloader.prepare(Session.start(rules, mode, seed))

    def begin(self, mode: Mode, rules: Rules, seed: int | None) -> None:
        """Starts a new run, asking first if the mode warns of its rules.

        An earlier run that was saved stays among the records.
        """

        def start() -> None:
            session = Session.start(rules, mode, self._next_seed if seed is None else seed)
            self._next_seed = fresh_seed()
            self._screens.push(self._play(session, None, seed is not None))

        if warnings := mode.warnings(rules):
            heading, choice = words("setup.warning"), (words("setup.anyway"), start)
            self._screens.push(Dialog(self._ui, self._screens, heading, warnings[0], choice))
        else:
            self.before_run(mode, start)

    def begin_daily(self, runs: daily.DailyRuns) -> None:
        self._screens.push(LoadingScreen(self._screens, self.daily_run(runs)))

    def daily_run(self, runs: daily.DailyRuns) -> Steps[Screen]:
        """Builds a try at today's run, and says what its twist is."""
        day = daily.today()
        yield True
        session = runs.session(day)
        yield True
        play = self._play(session, None, True)
        play.run_library.on_stage(1).catalogue(self._ui.language)  # Its mods may not be the menus'.
        yield True
        if twist := runs.twist(day):
            self._notices.append(words("daily.twist", about=twist_about(self._ui.say, twist)))
        return play

    def resume(self, save: StoredRun) -> None:
        self._screens.push(LoadingScreen(self._screens, self._resuming(save)))

    def _resuming(self, save: StoredRun) -> Steps[Screen]:
        try:
            session, held, misfits, notices = yield from self._restorer().resuming(save.recording)
        except CONTAINED_IN_GENERATOR as error:
            message = words("save.kept", reason=_reason(error))
            choices = self._without_lost_mods(save.recording)
            return self._refusal(words("save.cannot"), message, *choices)
        unfit = words("save.unfit", names=", ".join(misfits)) if misfits else ""
        if held == "nothing":
            # The save is kept, so going back to the old versions still continues it exactly.
            choice = words("save.restart_stage"), partial(self._restart, session)
            message = words("save.changed_why", unfit=unfit)
            return Dialog(self._ui, self._screens, words("save.changed"), message, choice)
        yield True
        self._notices += [*notices, *[words("notice.carried_over")] * (held == "stage")]
        if misfits:
            self._notices.append(words("save.kept", reason=unfit))
        play = self._continued(session, None if misfits else save.path)
        yield True
        play.count_down()
        return play

    def keep_win(self, save: StoredRun) -> bool:
        """Ends and stores a save that is being given up, and returns whether it had been won."""
        try:
            session = self._restorer().resume(save.recording).session
            if not session.mode.is_won(session.run):
                return False
        except CONTAINED:
            return False
        play = self._play(session, save.path, False)
        play.keep_win()
        return play.session.over

    def watch(self, recording: Recording) -> None:
        try:
            screen = self._replay(self._restorer().replay(recording))
        except CONTAINED as error:
            self._screens.push(self._refusal(words("replay.cannot"), _reason(error)))
        else:
            self._screens.push(screen)

    def copy_result(self, recording: Recording, dailies: Dailies) -> None:
        """Puts a finished daily run's result on the clipboard."""
        try:
            text = result_text(self._ui.say, self._restorer().replay(recording), dailies)
        except CONTAINED as error:
            self._screens.push(self._refusal(words("replay.cannot"), _reason(error)))
        else:
            self._ui.host.set_clipboard_text(text)
            self._notices.append(words("daily.copied"))

    def _continued(self, session: Session, replaces: Path | None) -> PlayScreen:
        play = self._play(session, replaces, False)
        play.is_continued = True
        return play

    def _restart(self, session: Session) -> None:
        self._screens.push(self._continued(session, None))

    def _without_lost_mods(self, save: Recording) -> list[Choice]:
        """Returns the choice to restart the saved stage with the mods that are left, if any."""
        try:
            save, rules, *_ = self._restorer().remains(save)
            session = restoring.restart_stage(save, rules)
        except CONTAINED:
            return []
        choice = words("save.restart_without"), partial(self._restart, session)
        return [choice] if any(mod.id not in rules.plugins for mod in save.rule_set.mods) else []

    def _refusal(self, heading: Words, message: str | Words, *choices: Choice) -> Screen:
        self._ui.audio.play("menu_deny")
        return Dialog(self._ui, self._screens, heading, message, *choices)


def _reason(error: BaseException) -> str | Words:
    return error.reason if isinstance(error, Unplayable) else restoring.trouble(error)
