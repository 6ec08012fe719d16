"""Spaces frames at the display's rate, whether or not the driver waits for it."""

USUAL_HERTZ = 60
LEAST_WAIT = 0.001
"""The event loop takes one device's events at a time, so even a late frame leaves it a moment."""


class Pacer:
    """Keeps a steady beat. Where vsync works, showing a frame has already used up the wait."""

    def __init__(self) -> None:
        self.period = 1 / USUAL_HERTZ
        self._due = 0.0

    def set_rate(self, hertz: float) -> None:
        """Takes the display's rate. Systems give 0 or 1 for one that they do not know."""
        self.period = 1 / (hertz if hertz >= 20 else USUAL_HERTZ)

    def wait(self, now: float) -> float:
        """Returns the seconds until the next frame. Call it as each frame ends."""
        # Lost time is not made up for with a rush of frames.
        self._due = max(self._due + self.period, now)
        return max(LEAST_WAIT, self._due - now)
