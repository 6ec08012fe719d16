"""A run in play."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from nyango.app.active_mods import ActiveMods
from nyango.app.controls import Controls
from nyango.app.preferences import Preferences
from nyango.app.preloader import Preloader
from nyango.app.profiles import Profiles
from nyango.app.screen import Screen
from nyango.app.screens.coach import Coach
from nyango.app.screens.viewer import Viewer
from nyango.app.stack import ScreenStack
from nyango.app.stage_view import hud
from nyango.app.toasts import Notices
from nyango.app.ui import Ui
from nyango.engine.core.faults import CONTAINED, Fault
from nyango.engine.core.mode import Mode
from nyango.engine.files.names import new_run_name
from nyango.engine.modding.containment.supervisor import ModeLost, Supervisor
from nyango.engine.replay.recording import Recording
from nyango.engine.replay.rule_set import RuleSet
from nyango.engine.replay.session import Session
from nyango.engine.replay.share_code import fresh_seed
from nyango.engine.shell.application import Phase
from nyango.engine.shell.input.bindings import HINT, PAUSE, Device
from nyango.engine.shell.render.canvas import Layer
from nyango.engine.view.drawables import words
from nyango.launcher.compatibility.ranking import Table, tables_in_use

AUTOSAVE_MS = 5000
RESULT_DELAY_MS = 1500
STICK = "stick"


class PlayRoutes(Protocol):
    """The screens that a run leads to."""

    def pause(self, play: "PlayScreen") -> Screen: ...
    def tally(self, play: "PlayScreen") -> Screen: ...
    def game_over(self, play: "PlayScreen") -> Screen: ...
    def play(self, session: Session, *, fixed_seed: bool) -> Screen: ...


class PlayScreen(Viewer):
    """Plays a run: turns input into ticks, autosaves, and opens the pause menu and the results.

    `continues` is the save that the session came from. With `fixed_seed`, a retry keeps the seed.
    """

    stored = True
    """Whether the run becomes a save, a replay and a score."""

    def __init__(
        self,
        ui: Ui,
        screens: ScreenStack,
        preferences: Preferences,
        controls: Controls,
        profiles: Profiles,
        mods: ActiveMods,
        notices: Notices,
        preloader: Preloader,
        routes: PlayRoutes,
        session: Session,
        continues: Path | None,
        fixed_seed: bool,
    ) -> None:
        super().__init__(ui, screens, session)
        self._preferences, self._controls, self._mods = preferences, controls, mods
        self._notices, self._preloader, self._routes = notices, preloader, routes
        self.supervisor = Supervisor(session, self._report)
        self.fixed_seed = fixed_seed
        self.mode_controls = session.mode.controls(session.rules)
        self._first = session.tape.openings[session.tape.start]
        self.rule_set = RuleSet.played_in(session)
        best = profiles.ranking.best(tables_in_use(Table(self.rule_set, session.rules)))
        self.best_before = best.score or best.earlier
        self.is_continued = False
        """Whether its rules came from a save. A retry then takes today's."""
        self.recording: Recording | None = None
        self._profile, self._name, self._continues = profiles.current, new_run_name(), continues
        self._coach = Coach(ui, self._profile)
        self._unsaved_ms = 0.0
        self._touch: str | None = None
        self._placed: dict[str, list[hud.Button]] = {}

    @property
    def session(self) -> Session:
        return self.supervisor.session

    def next_stage(self) -> None:
        self.owed_ms = 0
        self.screens.fade_in()
        self._attempt(self._begin)

    def retry(self, same_seed: bool) -> None:
        seed = self._first.seed if same_seed else fresh_seed()
        stage = 1 if self.rule_set.carried_over else self._first.stage
        rules, mode = self.session.run.rules, self.session.mode
        with suppress(*CONTAINED):
            if self.is_continued:
                today = self._mods.latest_rules(self.rule_set)
                rules, mode = today, today.find(Mode, mode.id)
        session = Session.start(rules, mode, seed, stage)
        self.leave(abandon=True)
        self.screens.push(self._routes.play(session, fixed_seed=self.fixed_seed))

    def leave(self, abandon: bool = False) -> None:
        self.screens.back_to(self)
        self.screens.pop()
        if abandon and self.stored and self.recording and not self.session.over:
            self._profile.abandon(self._profile.save_path(self._name, self.recording))

    def save(self) -> None:
        self._unsaved_ms = 0
        if self.session.mid_tick:  # The last autosave stands.
            return
        saved = self.recording and self.recording.summary.ticks
        if self.session.ticks > self.session.tape.start and saved != self.session.ticks:
            self.recording = self.supervisor.attempt(lambda s: Recording.of(s, self.rule_set))
            if self.stored:
                self._profile.keep(self._name, self.recording, self._continues)

    def pause(self) -> None:
        if self.session.stage.outcome == "playing":
            self.ui.audio.play("pause")
            self.screens.push(self._routes.pause(self))
            self.save()

    def on_open(self) -> None:
        self._controls.use_mode(self.session.mode, self.session.rules)
        self.ui.audio.pause(False)
        self._touch = None
        if self.session.command.pointer:
            self._controls.input.lose_pointer()
        if not self.session.begun:
            self._attempt(self._begin)

    def on_close(self) -> None:
        self.ui.audio.pause(False)
        with suppress(ModeLost):  # The last autosave stands.
            self.save()

    def recover(self, fault: Fault) -> bool:
        if fault.mod not in self.session.run.rules.plugins:
            return False
        try:
            self.supervisor.drop(fault, self.session.ticks)
        except ModeLost as error:
            self._give_up(error.fault)
        else:
            self.screens.back_to(self)
            self.pause()
        return True

    def on_focus_lost(self) -> None:
        self.pause()

    def on_press(self, device: Device, name: str) -> bool:
        actions = [PAUSE] if name == "ESCAPE" else self._controls.bindings.actions(device, name)
        self._press((device, name), actions)
        return True

    def on_pointer(self, phase: Phase, x: float, y: float) -> None:
        canvas, given = self.ui.canvas, self._controls.input
        if phase == "down":
            button = next((each for each in self._buttons() if each.holds(x, y)), None)
            steering = self.session.mode.takes_pointer or hud.on_stick(canvas, x, y)
            self._touch = button.action if button else STICK if steering else None
            if button:
                self._press("pointer", [button.action])
        if self._touch == STICK and self.session.mode.takes_pointer:
            given.point(self.presenter.pointer_at(x, y))
        elif self._touch == STICK and (way := hud.stick_direction(canvas, x, y)) != given.direction:
            given.press("pointer", [way] if way else [])
        if phase == "up" and self._touch:
            self._touch = None
            given.release("pointer")
            given.point(None)

    def update(self, ms: float) -> None:
        self._attempt(lambda _: self._play(ms))
        if self in self.screens:
            self._after_frame(ms)

    def guarded(self, draw: Callable[[], None]) -> None:
        self._attempt(lambda _: draw())

    def layers(self) -> list[Layer]:
        unnamed = self.ui.device == "pointer" or self.session.mode.hides_buttons
        self.presenter.key_names = {} if unnamed else self.ui.say.common
        layers = self.picture(self._buttons(), self._controls.input, self._coach.marks)
        in_view = self.screens.top is self and not self.presenter.effects.announcing
        if in_view and (caption := self._coach.drawables(self.session.stage)):
            layers.append(Layer(caption))
        return layers

    def _begin(self, session: Session) -> None:
        self._preloader.hand_over(session)
        if session.playable_stage().lead_in:
            self.ui.audio.play("ready")

    def _play(self, ms: float) -> None:
        session = self.session
        speed = self._preferences.options.speed

        def tick() -> None:
            session.tape.speed = min(session.tape.speed, speed)
            session.step(self._controls.input.command(self.mode_controls))

        self.pass_time(ms, speed / 100, tick)
        self._coach.update(session.stage, ms)

    def _after_frame(self, ms: float) -> None:
        session = self.session
        self._unsaved_ms += ms
        if self._unsaved_ms >= AUTOSAVE_MS or session.stage.outcome != "playing":
            self.save()
        if self.session.stage.outcome != "playing" and self.ended_ms >= RESULT_DELAY_MS:
            lost = session.stage.outcome == "lost"
            if not session.over:
                self._preloader.prepare(session)
            self.screens.push(self._routes.game_over(self) if lost else self._routes.tally(self))

    def _press(self, source: object, actions: list[str]) -> None:
        if PAUSE in actions:
            self.pause()
        elif HINT in actions and not self.session.mode.hides_hints:
            self._coach.ask_for_hint()
        else:
            self._controls.input.press(source, actions)

    def _buttons(self) -> list[hud.Button]:
        canvas = self.ui.canvas
        if canvas.name not in self._placed:
            self._placed[canvas.name] = hud.buttons(canvas, self.session.mode, self.mode_controls)
        return self._placed[canvas.name]

    def _attempt(self, action: Callable[[Session], object]) -> None:
        try:
            self.supervisor.attempt(action)
        except ModeLost as error:
            self._give_up(error.fault)

    def _give_up(self, fault: Fault) -> None:
        self._mods.record_fault(fault)
        self._notices.append(words("notice.mode_lost", problem=str(fault)))
        self.screens.back_to(self.screens[0])

    def _report(self, fault: Fault) -> None:
        self._mods.record_fault(fault)
        self._notices.append(words("notice.dropped", mod=fault.mod, problem=fault.brief))
        self.recording = None
        if self.session.begun:
            self.session.stage.cues.clear()
