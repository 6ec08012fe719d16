"""A run in play."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, Protocol

from nyango.app.active_mods import ActiveMods
from nyango.app.controls import Controls
from nyango.app.loading import LoadingScreen
from nyango.app.practice import start_again
from nyango.app.preferences import Preferences
from nyango.app.preloader import Preloader
from nyango.app.run_keeper import RunKeeper
from nyango.app.screen import Screen
from nyango.app.screens.coach import Coach
from nyango.app.screens.viewer import Viewer
from nyango.app.stack import ScreenStack
from nyango.app.stage_view import hud
from nyango.app.stage_view.countdown import Countdown
from nyango.app.stage_view.standby import Standby
from nyango.app.steering.menu_input import MenuInput
from nyango.app.steering.pointer import PointerSteering
from nyango.app.toasts import Notices
from nyango.app.ui import Ui
from nyango.engine.assets.library import Library
from nyango.engine.core.command import IDLE, POINTER_LOST
from nyango.engine.core.daily import Daily
from nyango.engine.core.faults import CONTAINED, CONTAINED_IN_GENERATOR, Fault
from nyango.engine.core.menu_stage import MenuStage
from nyango.engine.core.mode import Mode
from nyango.engine.core.random import fresh_seed
from nyango.engine.core.stage import Stage
from nyango.engine.core.steps import Steps
from nyango.engine.grid.drawing import gathered
from nyango.engine.grid.generation.stepwise import stepwise
from nyango.engine.modding.containment.supervisor import ModeLost, Supervisor
from nyango.engine.replay.recording import Recording
from nyango.engine.replay.session import Session
from nyango.engine.shell.application import Phase
from nyango.engine.shell.input.bindings import BACK, CONFIRM, HINT, PAUSE, Device
from nyango.engine.shell.render.canvas import Layer
from nyango.engine.view.drawables import Drawable, HudItem, View, words

AUTOSAVE_MS = 5000
RESULT_DELAY_MS = 1500
NO_TALLY_DELAY_MS = 250


class PlayRoutes(Protocol):
    """The screens that a run leads to."""

    def pause(self, play: "PlayScreen") -> Screen: ...
    def tally(self, play: "PlayScreen") -> Screen: ...
    def game_over(self, play: "PlayScreen") -> Screen: ...
    def ending(self, play: "PlayScreen") -> Screen: ...
    def play(self, session: Session, *, fixed_seed: bool) -> Screen: ...
    def retry_daily(self, session: Session) -> Steps[Screen]: ...


class PlayServices(NamedTuple):
    """What every run is played with, whatever its session."""

    preferences: Preferences
    controls: Controls
    mods: ActiveMods
    notices: Notices
    preloader: Preloader
    routes: PlayRoutes


class PlayScreen(Viewer):
    """Plays a run: turns input into ticks, autosaves, and opens the pause menu and the results.

    With `fixed_seed`, a retry keeps the seed.
    """

    needs_steady_frames = True
    stored = True
    """Whether the run becomes a save, a replay and a score."""

    def __init__(
        self,
        ui: Ui,
        screens: ScreenStack,
        services: PlayServices,
        session: Session,
        keeper: RunKeeper,
        fixed_seed: bool,
    ) -> None:
        super().__init__(ui, screens, session)
        self._preferences, self._controls = services.preferences, services.controls
        self._mods, self._notices = services.mods, services.notices
        self._preloader, self._routes = services.preloader, services.routes
        self.supervisor = Supervisor(session, self._report)
        self.fixed_seed = fixed_seed
        self.mode_controls = session.mode.controls(session.rules)
        self._first = session.tape.openings[session.tape.start]
        self.is_daily = bool(self._first.day)
        self._keeper, self.rule_set, self.best_before = keeper, keeper.rule_set, keeper.best_before
        self.presenter.best = self.best_before
        self.is_continued = False
        """Whether its rules came from a save. A retry then takes today's."""
        self.recording: Recording | None = None
        self.countdown: Countdown | None = None
        self.standby = Standby()
        self._coach = Coach(ui, keeper.profile)
        self._steering = PointerSteering(ui, self._controls.input, self._coach.refuse_walk)
        self._menu_input: MenuInput | None = None
        self._unsaved_ms = 0.0
        self._placed: dict[str, list[hud.Button]] = {}
        self._loading: Steps[None] | None = None

    @property
    def session(self) -> Session:
        return self.supervisor.session

    def next_stage(self) -> None:
        """Opens the stage that the run has reached, in the dark for as long as it is built."""
        self.owed_ms = 0
        self.screens.fade_in()
        self.is_loading, self._loading = True, self._load()

    def finish_loading(self) -> None:
        """Begins at once a stage that is being built."""
        if self.is_loading:
            self.is_loading = False
            self._attempt(self._begin)

    def retry(self, same_seed: bool) -> None:
        """Gives the run up, and starts another in its place."""
        if self.stored:
            self.keep_win()
        self.screens.back_to(self)
        self.screens.replace(LoadingScreen(self.screens, self._retrying(same_seed)))
        if self.stored and self.recording and not self.session.over:
            self._keeper.abandon(self.recording)

    def _retrying(self, same_seed: bool) -> Steps[Screen]:
        yield True
        if self.session.run.state(Daily).day:
            return (yield from self._routes.retry_daily(self.session))
        seed = self._first.seed if same_seed else fresh_seed()
        stage = 1 if self.rule_set.carried_over else self._first.stage
        rules, mode = self.session.run.allowed, self.session.mode
        with suppress(*CONTAINED):
            if self.is_continued:
                today = self._mods.latest_rules(self.rule_set)
                rules, mode = today, today.find(Mode, mode.id)
        session = start_again(self.session, rules, mode, seed, stage)
        yield True
        return self._routes.play(session, fixed_seed=self.fixed_seed)

    def leave(self) -> None:
        self.screens.back_to(self)
        self.screens.pop()

    def keep_win(self) -> None:
        """Ends and stores a run that is being given up, if it has been won already."""
        with suppress(ModeLost):
            if self.supervisor.attempt(self._keeper.end_if_won):
                self.save()
                self._notices.append(words("notice.win_kept", score=self.session.run.score))

    def save(self) -> None:
        self._unsaved_ms = 0
        if self.session.mid_tick:  # The last autosave stands.
            return
        saved = self.recording and self.recording.summary.ticks
        if self.session.ticks > self.session.tape.start and saved != self.session.ticks:
            self.recording = self.supervisor.attempt(lambda s: Recording.of(s, self.rule_set))
            for fault in self._keeper.keep(self.recording, self.session.run) if self.stored else ():
                self._mods.record_fault(fault)
                self._notices.append(words("notice.not_stored", mod=fault.mod, problem=fault.brief))

    def count_down(self) -> None:
        """Holds play for a count of three, with the board in view, unless it waits anyway."""
        waits = self._menu() or self.standby.will_wait(self.session)
        if self.session.stage.outcome == "playing" and not waits:
            self.countdown = Countdown()
            self.save()

    def pause(self) -> None:
        self.finish_loading()
        if self in self.screens and self.session.stage.outcome == "playing":
            self.ui.audio.play("pause")
            self.screens.push(self._routes.pause(self))
            self.save()

    def on_open(self) -> None:
        self._controls.use_mode(self.session.mode, self.session.rules)
        self.ui.audio.pause(False)
        self._steering.reset()
        if self.countdown:  # A pause has cut it short.
            self.countdown = Countdown()
        if self.session.command.pointer:
            self._controls.input.lose_pointer()
        has_ended = self.session.begun and self.session.stage.outcome != "playing"
        if not (self._loading or has_ended):  # A save from a stage's end shows its tally first.
            self.next_stage()

    def on_close(self) -> None:
        self.ui.audio.pause(False)
        with suppress(ModeLost):  # The last autosave stands.
            self.save()

    def recover(self, fault: Fault) -> bool:
        if fault.mod not in self.session.run.allowed.plugins:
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
        if self._menu() and PAUSE not in actions:
            return False
        if not actions and self._controls.bindings.menu_meaning(device, name) == CONFIRM:
            self.standby.press()
        self._steering.stop_walking()
        self._press((device, name), actions)
        return True

    def on_menu(self, meaning: str) -> None:
        if meaning == BACK:
            self.pause()
        elif menu := self._menu():
            menu.press(meaning, self.presenter.menu_layout(menu.menu).columns)

    def on_scroll(self, rows: int) -> None:
        if menu := self._menu():
            menu.scroll(rows)

    def on_pointer(self, phase: Phase, x: float, y: float) -> None:
        self.ui.pointer = x, y
        if self.is_loading:
            return
        stage, steering = self.session.stage, self._steering
        if phase == "down" and (action := self._hovered_button()):
            self._press("pointer", [action])
        elif menu := self._menu():
            menu.point(phase, x, y, self.presenter.menu_layout(menu.menu))
        elif phase == "down":
            self.standby.press()
            steering.press(stage, self.presenter)
        elif phase != "hover":
            steering.move(stage, self.presenter, is_drag=phase == "drag")
        if phase == "up":
            steering.release()

    def update(self, ms: float) -> None:
        if self.is_loading and self._loading:
            self.screens.fade_in()  # A frame that does not change waits for no swap.
            self.is_loading = next(self._loading, StopIteration) is not StopIteration
        elif self.countdown:
            self._count(self.countdown, ms)
        else:
            self._attempt(lambda _: self._play(ms))
            if self in self.screens:
                self._after_frame(ms)

    def library(self) -> Library:
        if self.is_loading and self.session.between_stages:
            return self.run_library.on_stage(self.session.run.stage)
        return super().library()

    def shows_stage_title(self) -> bool:
        return self.is_loading or super().shows_stage_title()

    def guarded(self, draw: Callable[[], None]) -> None:
        self._attempt(lambda _: draw())

    def layers(self) -> list[Layer]:
        if self.is_loading:
            return []
        stage, is_top = self.session.stage, self.screens.top is self
        self.presenter.hovered = self._hovered_button() if is_top else ""
        hovers = is_top and self.ui.device == "pointer" and self.session.mode.takes_pointer
        stage.hover = self.presenter.pointer_at(*self.ui.pointer) if hovers else None
        marks = list(self._coach.marks)
        if is_top and stage.outcome == "playing":
            marks += self._steering.marks(stage, self.presenter)
        caption: list[Drawable] = []
        if is_top and self.countdown:
            marks += self.countdown.marks(stage)
            caption += self.countdown.drawables(self.ui.canvas, self.ui.say)
        elif is_top and not self.shows_banner():
            caption += self._coach.drawables(stage)
        if is_top and self.standby.reason:
            marks += Countdown.marks(stage)
            caption += self.standby.drawables(self.ui.canvas, self.ui.say, self.ui.device)
        layers = self.picture(self._buttons(), self._controls.input, marks)
        return [*layers, Layer(caption)] if caption else layers

    def view_of(self, stage: Stage, now: float) -> View:
        view = stage.view(now)
        if not (added := self._drawn_live(stage, now)):
            return view
        return view._replace(
            field=[*view.field, *(each for each in added if not isinstance(each, HudItem))],
            hud=[*view.hud, *(each for each in added if isinstance(each, HudItem))],
        )

    def _drawn_live(self, stage: Stage, now: float) -> list[Drawable | HudItem]:
        if not (hook := stage.rules.heard.get("draw_live")):
            return []
        mode, records = self.session.mode.id, self._keeper.records
        return list(gathered(hook(stage=stage, mode=mode, records=records, now=now)))

    def _menu(self) -> MenuInput | None:
        """Returns the input of the stage that shows, if that is a menu."""
        if self.is_loading or not isinstance(stage := self.session.stage, MenuStage):
            return None
        if not self._menu_input or self._menu_input.menu is not stage:
            self._menu_input = MenuInput(stage)
        return self._menu_input

    def _count(self, countdown: Countdown, ms: float) -> None:
        # A direction that is held carries into play, and a press that is over does not.
        if POINTER_LOST in self._controls.input.command(self.mode_controls).pressed:
            self._controls.input.lose_pointer()  # The stage has yet to hear of it.
        if self.stored:
            self._keeper.medals.follow(self.session)
        self.ui.audio.music(self.presenter.music or None)
        if countdown.advance(ms):
            self.ui.audio.play("countdown")
        if not countdown.number:
            self.countdown = None
            self.ui.audio.play("menu_select")

    def _load(self) -> Steps[None]:
        yield from self._preloader.wait_for(self.session, self.run_library)
        self._attempt(self._begin)
        yield True
        if self.stored:
            self._keeper.medals.follow(self.session)
            yield True
        # A mod may build a stage of its own to draw, as the ghost does. A fault comes again then.
        with suppress(*CONTAINED_IN_GENERATOR):
            stage = self.session.stage
            yield from stepwise(lambda: self._drawn_live(stage, stage.tick))

    def _begin(self, session: Session) -> None:
        self._preloader.hand_over(session)
        if session.playable_stage().lead_in:
            self.ui.audio.play("ready")

    def _play(self, ms: float) -> None:
        session = self.session
        speed = self._preferences.options.speed
        step = self._keeper.medals.step if self.stored else Session.step

        def tick() -> None:
            if self._is_held():
                return
            session.tape.speed = min(session.tape.speed, speed)
            if menu := self._menu():
                step(session, menu.command())
            else:
                step(session, self._steering.command(session.stage, self.mode_controls))

        self._steering.follow(session.stage, self.presenter)
        if self._is_held():
            self._controls.input.command(self.mode_controls)  # Too early a press is dropped.
        while self.standby.skips(session.stage):  # That press goes to the first tick of play.
            session.step(IDLE)
        self.pass_time(ms, speed / 100, tick, is_held=self._is_held())
        self.standby.advance(ms)
        self._coach_play(ms)

    def _is_held(self) -> bool:
        return self.standby.holds(self.session, self._controls.input.direction is not None)

    def _coach_play(self, ms: float) -> None:
        is_held, is_hidden = bool(self.standby.reason), self.shows_banner()
        if self._coach.update(self.session.stage, ms, is_held, is_hidden):
            self.ui.audio.play("hint")
            self.standby.stop_for_tip()

    def _after_frame(self, ms: float) -> None:
        session = self.session
        self._unsaved_ms += ms
        # The frame in which a stage ends has enough to do, so the next one saves it.
        if self._unsaved_ms >= AUTOSAVE_MS or self.ended_ms:
            self.save()
        if self.session.stage.outcome == "playing":
            return
        if 0 < self.ended_ms <= ms and not session.over:
            self._preloader.prepare(session, self.run_library)
        if not (session.stage.has_tally or session.over):
            if self.ended_ms >= NO_TALLY_DELAY_MS:
                self._controls.input.clear()
                self.next_stage()
        elif self.ended_ms >= RESULT_DELAY_MS:
            self.screens.push(self._result())

    def _result(self) -> Screen:
        stage = self.session.stage
        if stage.outcome == "cleared" and stage.has_tally:
            return self._routes.tally(self)
        # A run that went on after its win ends with a lost stage, and is won all the same.
        is_won = self.session.run.outcome == "won"
        return self._routes.ending(self) if is_won else self._routes.game_over(self)

    def _press(self, source: object, actions: list[str]) -> None:
        if PAUSE in actions:
            self.pause()
        elif HINT in actions and not self.session.mode.hides_hints:
            self._coach.ask_for_hint()
        else:
            self._controls.input.press(source, actions)
            if actions:
                self.standby.press()

    def _hovered_button(self) -> str:
        under = (each.action for each in self._buttons() if each.holds(*self.ui.pointer))
        return next(under, "") if self.ui.device == "pointer" else ""

    def _buttons(self) -> list[hud.Button]:
        canvas = self.ui.canvas
        if canvas.name not in self._placed:
            self._placed[canvas.name] = hud.buttons(canvas, self.session.mode, self.mode_controls)
        placed = self._placed[canvas.name]
        return [each for each in placed if each.action == PAUSE] if self._menu() else placed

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
