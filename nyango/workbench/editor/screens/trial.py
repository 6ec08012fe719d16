"""Plays a stage that is being drawn or has been pasted, or shows how it is cleared."""

from collections.abc import Callable, Iterable

from nyango.app.run_keeper import RunKeeper
from nyango.app.screens.play import RESULT_DELAY_MS, PlayScreen
from nyango.app.screens.viewer import Viewer
from nyango.app.toasts import bubble
from nyango.engine.core.command import Command
from nyango.engine.replay.session import Session
from nyango.engine.shell.application import Phase
from nyango.engine.shell.input.bindings import Device
from nyango.engine.shell.render.canvas import Layer
from nyango.engine.view.drawables import words
from nyango.solver.playing import set_aside
from nyango.workbench.editor.clears import commands_of
from nyango.workbench.editor.context import Context
from nyango.workbench.editor.excerpt import Playable, world_of
from nyango.workbench.editor.stage_check import StageCheck

WATCH_AFTER_MS = 500


class TrialScreen(PlayScreen):
    """Plays one stage, and stores nothing. The pause key returns. `then` gets the session."""

    stored = False

    def __init__(
        self, context: Context, playable: Playable, then: Callable[[Session], None]
    ) -> None:
        session = playable.session()
        keeper = RunKeeper(context.profiles, session, None)
        super().__init__(
            context.ui, context.screens, context.play_services, session, keeper, fixed_seed=True
        )
        self.run_library, self._then = context.library_for(playable.rules), then

    def pause(self) -> None:
        self.leave()
        self._then(self.session)

    def save(self) -> None:
        pass

    def on_focus_lost(self) -> None:
        if self.session.stage.outcome == "playing" and not self.standby.reason:
            self.standby.stop_for_tip()

    def _after_frame(self, ms: float) -> None:
        if self.session.stage.outcome != "playing" and self.ended_ms >= RESULT_DELAY_MS:
            self.pause()


class SolutionScreen(Viewer):
    """Shows the solver's solution or else the author's clear, until it ends or a press."""

    def __init__(self, context: Context, check: StageCheck, authors: bool = False) -> None:
        self._session = session = check.playable.session()
        super().__init__(context.ui, context.screens, session)
        self.run_library = context.library_for(session.rules)
        world = world_of(session)
        commands: Iterable[Command] = commands_of(check.clear) if check.clear else ()
        self._caption = words("editor.watching.clear")
        if check.answer and check.is_solved and not authors:
            world.lead_in, commands = 0, check.answer.commands
            self._caption = words("editor.watching.solution", par=check.par)
            if check.answer.set_aside:
                set_aside(world)
                self._caption = words("editor.watching.aside", par=check.par)
        self._commands, self._age_ms, self._is_spent = iter(commands), 0.0, False

    @property
    def session(self) -> Session:
        return self._session

    def update(self, ms: float) -> None:
        self._age_ms += ms
        self.pass_time(ms, 1, self._tick, is_held=self._age_ms < WATCH_AFTER_MS)
        is_playing = self.session.stage.outcome == "playing"
        if self.ended_ms >= RESULT_DELAY_MS or (is_playing and self._is_spent):
            self.screens.pop()

    def on_press(self, device: Device, name: str) -> bool:
        self.screens.pop()
        return True

    def on_pointer(self, phase: Phase, x: float, y: float) -> None:
        if phase == "down":
            self.screens.pop()

    def layers(self) -> list[Layer]:
        caption = bubble(self.ui.say(self._caption), self.ui.canvas.caption, 6)
        return [*self.picture(), Layer([caption])]

    def _tick(self) -> None:
        if (command := next(self._commands, None)) is None:
            self._is_spent = True
        else:
            self.session.step(command)
