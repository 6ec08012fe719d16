"""The title's demo, in which the bot plays."""

from nyango.app.screens.viewer import Viewer
from nyango.app.stack import ScreenStack
from nyango.app.toasts import bubble
from nyango.app.ui import Ui
from nyango.bot.autoplay import Autopilot
from nyango.engine.core.mode import Mode
from nyango.engine.core.random import fresh_seed
from nyango.engine.core.rules import Rules
from nyango.engine.replay.session import Session
from nyango.engine.shell.application import Phase
from nyango.engine.shell.input.bindings import Device
from nyango.engine.shell.render.canvas import Layer
from nyango.engine.view.drawables import words

DEMO_MS = 45_000
AFTER_STAGE_MS = 2400


class DemoScreen(Viewer):
    """Shows the bot playing, until anything is pressed."""

    def __init__(self, ui: Ui, screens: ScreenStack, mode: Mode, rules: Rules) -> None:
        seed = fresh_seed()
        self._session = Session.start(rules, mode, seed, 1 + seed % min(4, mode.length(rules) or 4))
        super().__init__(ui, screens, self._session)
        self._pilot = Autopilot("expert", "score")
        self._age_ms = 0.0

    @property
    def session(self) -> Session:
        return self._session

    def on_press(self, device: Device, name: str) -> bool:
        self.screens.pop()
        return True

    def on_pointer(self, phase: Phase, x: float, y: float) -> None:
        if phase == "up":
            self.screens.pop()

    def update(self, ms: float) -> None:
        self._age_ms += ms
        self.pass_time(ms, 1, lambda: self._session.step(self._pilot.command(self._session)))
        if self.ended_ms > AFTER_STAGE_MS or self._age_ms > DEMO_MS:
            self.screens.pop()

    def layers(self) -> list[Layer]:
        canvas = self.ui.canvas
        caption = bubble(
            self.ui.say(words("title.demo_click" if self.ui.device == "pointer" else "title.demo")),
            canvas.caption,
            4 if canvas.wide else 2,
        )
        return [*self.picture(), Layer([] if self._session.stage.lead_in else [caption])]
