"""The base class of the screens that show a run."""

from collections.abc import Callable, Sequence

from nyango.app.screen import Screen
from nyango.app.stack import ScreenStack
from nyango.app.stage_view import hud
from nyango.app.stage_view.presenter import Presenter
from nyango.app.ui import Ui
from nyango.engine.assets.library import Library
from nyango.engine.core.stage import Stage
from nyango.engine.core.time import millis
from nyango.engine.replay.session import Session
from nyango.engine.shell.input.bindings import Input
from nyango.engine.shell.render.canvas import Layer
from nyango.engine.view.drawables import Drawable, View

TICK_MS = millis(1)


class Viewer(Screen):
    """Keeps a session's pace, draws its stage and plays its sounds."""

    def __init__(self, ui: Ui, screens: ScreenStack, session: Session) -> None:
        self.ui, self.screens = ui, screens
        self.portrait_only = session.mode.portrait_only
        self.presenter = Presenter(ui, session.mode, self.ui.audio.play)
        self.run_library = ui.library_for(session.rules)
        self.owed_ms = 0.0
        """Time that has passed and that no tick has used yet."""
        self.ended_ms = 0.0
        """How long ago the stage that shows ended."""

    @property
    def session(self) -> Session:
        raise NotImplementedError

    def library(self) -> Library:
        return self.run_library.on_stage(self.session.stage.number)

    def shows_stage_title(self) -> bool:
        return self.session.stage.lead_in > 0

    def shows_banner(self) -> bool:
        return self.presenter.effects.announcing

    def pass_time(
        self, ms: float, speed: float, tick: Callable[[], object], is_held: bool = False
    ) -> None:
        """Calls `tick` as often as is due, until the stage ends. None is due while `is_held`."""
        effects, stage = self.presenter.effects, self.session.stage
        effects.comfort = self.ui.comfort
        frozen = min(effects.frozen_ms, ms)
        effects.frozen_ms -= frozen
        if stage.outcome == "playing":
            self.ended_ms = 0
            self.owed_ms += 0 if is_held else (ms - frozen) * speed
        else:
            self.ended_ms += ms
        while self.owed_ms >= TICK_MS and self.session.stage.outcome == "playing":
            self.owed_ms -= TICK_MS
            tick()
        self.presenter.take_cues(self.session.stage)
        effects.advance(ms * speed)
        self.ui.audio.music(self.presenter.music or None if stage.outcome == "playing" else None)

    def picture(
        self,
        buttons: Sequence[hud.Button] = (),
        live: Input | None = None,
        marks: Sequence[Drawable] = (),
    ) -> list[Layer]:
        """Returns the stage's layers, showing the `live` input or else the recorded one."""
        stage, presenter = self.session.stage, self.presenter
        presenter.device = self.ui.device
        presenter.key_names = {} if self.session.mode.hides_buttons else self.ui.say.common
        held, direction = (
            (live.held, live.direction) if live else ((), self.session.command.direction)
        )
        view = self.view_of(stage, self._now(stage))
        self.scene = view.scene or Screen.scene
        return presenter.layers(stage, view, buttons, held, direction, marks)

    def view_of(self, stage: Stage, now: float) -> View:
        return stage.view(now)

    def _now(self, stage: Stage) -> float:
        if stage.outcome != "playing":
            return stage.tick + self.ended_ms / TICK_MS
        return stage.tick if stage.lead_in else stage.tick + min(self.owed_ms / TICK_MS, 0.999)
