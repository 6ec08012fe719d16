"""A run under `--dev`: it can be inspected and moved to new rules, and it is never stored."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from nyango.app.game import REPEAT_AFTER_MS, REPEAT_EVERY_MS
from nyango.app.screens.play import PlayScreen
from nyango.app.screens.viewer import TICK_MS
from nyango.app.stage_view.presenter import Presenter
from nyango.engine.core.faults import CONTAINED, Fault, ModFault
from nyango.engine.core.rules import Rules
from nyango.engine.core.time import TICKS_PER_SECOND
from nyango.engine.replay.session import Session
from nyango.engine.shell.input.bindings import HINT
from nyango.engine.shell.render.canvas import Layer
from nyango.engine.view.drawables import words
from nyango.workbench.dev import panels
from nyango.workbench.dev.error_banner import ErrorBanner
from nyango.workbench.dev.inspector import Call, Inspector
from nyango.workbench.dev.snapshots import Snapshots
from nyango.workbench.dev.stage_input import StageInput
from nyango.workbench.dev.versions import Version

PAUSE_KEY, LIST_KEY = "F1", "F6"
MOVES = {"F2": -TICKS_PER_SECOND, "F3": -1, "F4": 1, "F5": TICKS_PER_SECOND}
KEYS = (PAUSE_KEY, *MOVES, LIST_KEY)
KEPT_VERSIONS = 8


class DevPlayScreen(PlayScreen):
    """The play screen with an inspector. `parts` are the arguments of `PlayScreen`."""

    stored = False

    def __init__(
        self, banner: ErrorBanner, current_version: Callable[[], Version], **parts: Any
    ) -> None:
        self._banner, self._current_version = banner, current_version
        self.inspector: Inspector | None = None
        self.earlier: deque[tuple[Version, Rules]] = deque(maxlen=KEPT_VERSIONS)
        """What to go back to where an edit fails only later in play."""
        self._page: int | None = None
        """Of the list of hooks, if that shows."""
        self._held: tuple[str, float] = "", 0
        self._fault: Fault | None = None
        self._drawable = True
        self._snapshots = Snapshots()
        super().__init__(**parts)

    @property
    def session(self) -> Session:
        return self.inspector.session if self.inspector else super().session

    @property
    def rules(self) -> Rules:
        return self.inspector.rules if self.inspector else self.session.rules

    def replay_under(self, rules: Rules) -> Callable[[], None]:
        """Plays the stage so far under other rules, and returns a function that switches to it.

        A long stage goes on from a snapshot if it can. It raises whatever those rules raise.
        """
        stage_input = self._stage_input()
        tick = self.inspector.wanted if self.inspector else stage_input.end
        if recent := stage_input.recent(tick):
            with suppress(*CONTAINED):
                return self._replayed(recent, rules, tick)
        return self._replayed(stage_input.from_the_start(rules), rules, tick)

    def _replayed(self, stage_input: StageInput, rules: Rules, tick: int) -> Callable[[], None]:
        is_live = not self.inspector and self.screens.top is self
        session = stage_input.played(rules, tick) if is_live else None
        # Where the stage now ends sooner, the inspector keeps the rest for the next edit.
        played: Session | Inspector
        if session and session.ticks == tick:
            played = session
        else:
            played = Inspector(stage_input, rules, tick, traces=self._page is not None)
        stage = (played.session if isinstance(played, Inspector) else played).stage
        stage.view(stage.tick)

        def switch() -> None:
            self._snapshots = stage_input.snapshots
            self._show(played)

        return switch

    def _keep_snapshots(self) -> None:
        """Takes a snapshot of live play if one is due, and drops those that lie ahead of it."""
        session, snapshots = self.session, self._snapshots
        snapshots.forget_after(session.ticks)
        if session.begun and snapshots.is_due(session):
            snapshots.take(session, self._stage_input().tape, self.rules)

    def _stage_input(self) -> StageInput:
        self.finish_loading()
        now = self.inspector
        return now.stage_input if now else StageInput.of(self.session, self._snapshots)

    def on_dev_key(self, name: str) -> None:
        if name == PAUSE_KEY and self.inspector:
            self._resume(self.inspector)
            return
        if not self.inspector:
            self._page = 0
        elif name == LIST_KEY:
            self._page = 0 if self._page is None else self._page + 1
            if self._page and not self._calls():
                self._page = None
        self._inspect()
        if name in MOVES:
            self._controls.input.press(("keyboard", name), [name])
            self._held = name, self.ui.clock_ms + REPEAT_AFTER_MS
            self._move(MOVES[name])

    def on_focus_lost(self) -> None:
        """Opens the inspector, as the pause menu would hide the board from a modder."""
        self.finish_loading()
        if not self.inspector and self.session.stage.outcome == "playing":
            self._page = None
            self._inspect()

    def pause(self) -> None:
        if self.inspector:
            self._resume(self.inspector)
        else:
            super().pause()

    def save(self) -> None:
        if not self.inspector:
            super().save()

    def update(self, ms: float) -> None:
        name, due_ms = self._held
        if not self.inspector:
            self._keep_snapshots()
            super().update(ms)
        elif name in self._controls.input.held and self.ui.clock_ms >= due_ms:
            self._held = name, self.ui.clock_ms + REPEAT_EVERY_MS
            self._move(MOVES[name])

    def fall_back(self) -> None:
        """After a fault in play, goes on under the latest earlier version that gets this far."""
        fault, self._fault = self._fault, None
        if not fault:
            return
        present = self._current_version()
        while self.earlier:
            version, rules = self.earlier.pop()
            version.restore()
            try:
                switch = self.replay_under(rules)
            except CONTAINED:
                present.restore()
            else:
                self._mods.use(version.menu_rules)
                switch()
                self._banner.show(words("dev.broken"), ModFault(fault))
                return

    def guarded(self, draw: Callable[[], None]) -> None:
        if not self.inspector:
            super().guarded(draw)
            return
        try:
            draw()
        except CONTAINED as error:
            self._banner.show(words("dev.stopped"), error)
            self._drawable = False
            draw()

    def layers(self) -> list[Layer]:
        if not self.inspector:
            return super().layers()
        stage = self.session.stage
        picture = self.picture(self._buttons()) if self._drawable else []
        key = "dev.tick" if stage.outcome == "playing" else "dev.last_tick"
        status = words(key, tick=stage.tick - stage.lead_in)
        return [*picture, Layer(list(panels.inspector(self.ui.canvas, status, self._calls())))]

    def _calls(self) -> list[Call] | None:
        if not self.inspector or self._page is None:
            return None
        size = panels.calls_a_page(self.ui.canvas)
        return self.inspector.calls()[self._page * size :][:size]

    def _inspect(self) -> bool:
        """Opens the inspector, and returns whether it is open."""
        if not self.inspector:
            stage_input = self._stage_input()
            try:
                self._show(
                    Inspector(stage_input, self.rules, stage_input.end, self._page is not None)
                )
            except CONTAINED as error:
                self._banner.show(words("dev.stopped"), error)
        return bool(self.inspector)

    def _resume(self, inspector: Inspector) -> None:
        """Plays on from the inspector's tick, and drops the input that lay ahead."""
        try:
            self._show(inspector.stage_input.played(inspector.rules, inspector.session.ticks))
        except CONTAINED as error:
            self._banner.show(words("dev.stopped"), error)

    def _move(self, ticks: int) -> None:
        if not self.inspector:
            return
        self.session.stage.cues.clear()
        try:
            self.inspector.move(ticks, self._controls.input.command(self.mode_controls))
        except CONTAINED as error:
            self._banner.show(words("dev.stopped"), error)
        else:
            if ticks == 1:
                self.presenter.take_cues(self.session.stage)
                self.presenter.effects.advance(TICK_MS)
                return
        self._clear_effects()

    def _show(self, played: Session | Inspector) -> None:
        if isinstance(played, Inspector):
            self.inspector = played
        else:
            self.inspector, self.supervisor.session = None, played
        mode = self.session.mode
        self.portrait_only, self.mode_controls = mode.portrait_only, mode.controls(self.rules)
        self.run_library, self.recording = self.ui.library_for(self.rules), None
        self._placed.clear()
        self._clear_effects()
        if self.screens.top is self and not self.inspector:
            self.on_open()
        else:
            self.screens.back_to(self)
        self.finish_loading()  # No frame takes a load further while the inspector is open.
        self.ui.audio.pause(bool(self.inspector))

    def _clear_effects(self) -> None:
        """Drops the puffs and popups of the moment that has been left."""
        old, self.presenter = (
            self.presenter,
            Presenter(self.ui, self.session.mode, self.ui.audio.play),
        )
        self.presenter.music, self.presenter.key_names = old.music, old.key_names
        self.presenter.effects.comfort = self.ui.comfort
        self.presenter.effects.clock_ms = old.effects.clock_ms
        self.session.stage.cues.clear()
        self.owed_ms, self.ended_ms, self._drawable = 0, 0, True

    def _press(self, source: object, actions: list[str]) -> None:
        super()._press(source, [a for a in actions if not (self.inspector and a == HINT)])

    def _give_up(self, fault: Fault) -> None:
        """Holds the run in the inspector until an edit fixes its mode."""
        if not (self.session.begun and (self.earlier or self._inspect())):
            super()._give_up(fault)
            return
        self._fault = fault
        self._banner.show(words("dev.stopped"), ModFault(fault))

    def _report(self, fault: Fault) -> None:
        self._fault, self.recording = fault, None
        self._mods.record_fault(fault)
        self._banner.show(words("dev.dropped", mod=fault.mod), ModFault(fault))
        if self.session.begun:
            self.session.stage.cues.clear()
