"""The monitors that are connected."""

from typing import Any

import pyglet

from nyango.engine.shell.placement import Monitor, monitor_under
from nyango.engine.shell.render.canvas import Rect
from nyango.engine.shell.systems import SystemWindow


class Desktop:
    """The monitors as they are now, the primary one first. They come and go, so make one afresh."""

    def __init__(self) -> None:
        # On X11 a socket with nothing to show is listed too. macOS lists the primary one first.
        screens = [each for each in pyglet.display.get_display().get_screens() if each.width]
        screens.sort(key=lambda screen: not getattr(screen, "is_primary", False))
        self._screens = {SystemWindow.monitor(screen): screen for screen in screens}
        self.monitors = list(self._screens)

    def shows(self, place: Rect) -> bool:
        return any(each.bounds.holds(*place.centre) for each in self.monitors)

    def monitor_under(self, place: Rect) -> Monitor:
        return monitor_under(place, self.monitors)

    def screen_under(self, place: Rect) -> Any:
        """Returns pyglet's screen for the monitor that shows the most of a window."""
        return self._screens[self.monitor_under(place)]
