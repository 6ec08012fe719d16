"""A run in play."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from nyango.app.game import Game
from nyango.app.screen import Phase
from nyango.app.screens.advice import Coach
from nyango.app.screens.pause import PauseScreen
from nyango.app.screens.results import EndingScreen, GameOverScreen, TallyScreen
from nyango.app.screens.viewer import Viewer
from nyango.app.stage_view import hud
from nyango.engine.core.faults import CONTAINED, Fault
from nyango.engine.core.mode import Mode
from nyango.engine.files.names import new_run_name
from nyango.engine.modding.compatibility.ranking import Table, tables_in_use
from nyango.engine.modding.containment.supervisor import ModeLost, Supervisor
from nyango.engine.replay.recording import Recording
from nyango.engine.replay.rule_set import RuleSet
from nyango.engine.replay.session import Session
from nyango.engine.replay.share_code import fresh_seed
from nyango.engine.shell.input.bindings import Device
from nyango.engine.shell.render.canvas import Layer
from nyango.engine.view.drawables import words

AUTOSAVE_MS = 5000
CURTAIN_MS = 1500
STICK = "stick"


class PlayScreen(Viewer):
    """`continues` is the save that the session came from. With `fixed_seed`, a retry keeps it."""

    stored = True
    """Whether the run becomes a save, a replay and a score."""

    def __init__(
        self, game: Game, session: Session, continues: Path | None = None, fixed_seed: bool = False
    ) -> None:
        super().__init__(game, session)
        self.supervisor = Supervisor(session, self._report)
        self.fixed_seed = fixed_seed or game.seed is not None
        self.controls = session.mode.controls(session.rules)
        self._first = session.tape.openings[session.tape.start]
        self.rule_set = RuleSet.played_in(session)
        best = game.ranking.best(tables_in_use(Table(self.rule_set, session.rules)))
        self.best_before = best.score or best.earlier
        self.is_continued = False
        """Whether its rules came from a save. A retry then takes today's."""
        self.recording: Recording | None = None
        self._profile, self._name, self._continues = game.profile, new_run_name(), continues
        self._coach = Coach(game)
        self._unsaved_ms = 0.0
        self._touch: str | None = None
        self._placed: dict[str, list[hud.Button]] = {}

    @property
    def session(self) -> Session:
        return self.supervisor.session

    def next_stage(self) -> None:
        self.owed_ms = 0
        self.game.fade_in()
        self._attempt(self._begin)

    def retry(self, same_seed: bool) -> None:
        seed = self._first.seed if same_seed else fresh_seed()
        stage = 1 if self.rule_set.carried_over else self._first.stage
        rules, mode = self.session.run.rules, self.session.mode
        with suppress(*CONTAINED):
            if self.is_continued:
                today = self.game.launcher.restorer().today(self.rule_set)
                rules, mode = today, today.find(Mode, mode.id)
        session = Session.start(rules, mode, seed, stage)
        self.leave(abandon=True)
        self.game.push(self.game.new_play(session, fixed_seed=self.fixed_seed))

    def leave(self, abandon: bool = False) -> None:
        self.game.back_to(self)
        self.game.pop()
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
            self.game.audio.play("pause")
            self.game.push(PauseScreen(self.game, self))
            self.save()

    def on_open(self) -> None:
        self.game.use_mode(self.session.mode, self.session.rules)
        self.game.audio.pause(False)
        self._touch = None
        if self.session.command.pointer:
            self.game.input.lose_pointer()
        if not self.session.begun:
            self._attempt(self._begin)

    def on_close(self) -> None:
        self.game.audio.pause(False)
        with suppress(ModeLost):  # The last autosave stands.
            self.save()

    def survive(self, fault: Fault) -> bool:
        if fault.mod not in self.session.run.rules.plugins:
            return False
        try:
            self.supervisor.drop(fault, self.session.ticks)
        except ModeLost as error:
            self._give_up(error.fault)
        else:
            self.game.back_to(self)
            self.pause()
        return True

    def on_focus_lost(self) -> None:
        self.pause()

    def on_press(self, device: Device, name: str) -> bool:
        actions = [hud.PAUSE] if name == "ESCAPE" else self.game.bindings.actions(device, name)
        self._press((device, name), actions)
        return True

    def on_pointer(self, phase: Phase, x: float, y: float) -> None:
        canvas, given = self.game.canvas, self.game.input
        if phase == "down":
            button = next((each for each in self._buttons() if each.holds(x, y)), None)
            steering = self.session.mode.whole_screen or hud.on_stick(canvas, x, y)
            self._touch = button.action if button else STICK if steering else None
            if button:
                self._press("pointer", [button.action])
        if self._touch == STICK and self.session.mode.whole_screen:
            given.point(self.presenter.pointer_at(x, y))
        elif self._touch == STICK and (way := hud.stick_direction(canvas, x, y)) != given.direction:
            given.press("pointer", [way] if way else [])
        if phase == "up" and self._touch:
            self._touch = None
            given.release("pointer")
            given.point(None)

    def update(self, ms: float) -> None:
        self._attempt(lambda _: self._play(ms))
        if self in self.game.screens:
            self._wind_up(ms)

    def guarded(self, draw: Callable[[], None]) -> None:
        self._attempt(lambda _: draw())

    def layers(self) -> list[Layer]:
        by_hand = self.game.device == "pointer" or self.session.mode.whole_screen
        self.presenter.key_names = {} if by_hand else self.game.say.common
        layers = self.picture(self._buttons(), live=True, marks=self._coach.marks)
        in_view = self.game.screen is self and not self.presenter.effects.announcing
        if in_view and (caption := self._coach.drawables(self.session.stage)):
            layers.append(Layer(caption))
        return layers

    def _begin(self, session: Session) -> None:
        preloader, self.game.preloader = self.game.preloader, None
        if preloader and session.between_stages:
            session.begin_stage(preloader.take(session))
        if session.playable_stage().lead_in:
            self.game.audio.play("ready")

    def _play(self, ms: float) -> None:
        game, session = self.game, self.session
        speed = game.options.speed

        def tick() -> None:
            session.tape.speed = min(session.tape.speed, speed)
            session.step(game.input.command(self.controls))

        self.pass_time(ms, speed / 100, tick)
        self._coach.update(session.stage, ms)

    def _wind_up(self, ms: float) -> None:
        game, session = self.game, self.session
        self._unsaved_ms += ms
        if self._unsaved_ms >= AUTOSAVE_MS or session.stage.outcome != "playing":
            self.save()
        if self.session.stage.outcome != "playing" and self.ended_ms >= CURTAIN_MS:
            lost = session.stage.outcome == "lost"
            if not session.over:
                game.prepare(session)
            game.push(
                GameOverScreen(game, self) if lost else TallyScreen(game, self, self._after_tally)
            )

    def _after_tally(self) -> None:
        if self.session.over:
            self.game.replace(EndingScreen(self.game, self))
        else:
            self.game.pop()
            self.next_stage()

    def _press(self, source: object, actions: list[str]) -> None:
        if hud.PAUSE in actions:
            self.pause()
        elif hud.HINT in actions and not self.session.mode.whole_screen:
            self._coach.ask_for_hint()
        else:
            self.game.input.press(source, actions)

    def _buttons(self) -> list[hud.Button]:
        canvas = self.game.canvas
        if canvas.name not in self._placed:
            self._placed[canvas.name] = hud.buttons(canvas, self.controls, self.portrait_only)
        return self._placed[canvas.name]

    def _attempt(self, action: Callable[[Session], object]) -> None:
        try:
            self.supervisor.attempt(action)
        except ModeLost as error:
            self._give_up(error.fault)

    def _give_up(self, fault: Fault) -> None:
        game = self.game
        game.launcher.problems[fault.mod] = str(fault)
        game.launcher.notices.append(words("notice.mode_lost", problem=str(fault)))
        game.back_to(game.screens[0])

    def _report(self, fault: Fault) -> None:
        self.game.launcher.problems[fault.mod] = str(fault)
        self.game.launcher.notices.append(
            words("notice.dropped", mod=fault.mod, problem=fault.brief)
        )
        self.recording = None
        if self.session.begun:
            self.session.stage.cues.clear()
