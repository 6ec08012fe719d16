"""A dark screen that stands in for one that takes several frames to build."""

from nyango.app.screen import Screen
from nyango.app.stack import ScreenStack
from nyango.engine.core.steps import Steps
from nyango.engine.shell.render.canvas import Layer


class LoadingScreen(Screen):
    """Takes a step a frame, and gives way to the screen that they return."""

    is_loading = True
    needs_steady_frames = True

    def __init__(self, screens: ScreenStack, steps: Steps[Screen]) -> None:
        self._screens, self._steps = screens, steps
        self._has_lost_focus = False

    def on_focus_lost(self) -> None:
        self._has_lost_focus = True

    def update(self, ms: float) -> None:
        self._screens.fade_in()  # A frame that does not change waits for no swap.
        try:
            next(self._steps)
        except StopIteration as done:
            self._screens.replace(done.value)
            if self._has_lost_focus:
                self._screens.top.on_focus_lost()

    def layers(self) -> list[Layer]:
        return []
