"""Tells a player who reaches for the mouse from a mouse that only happens to move."""

import math
import time

TRAVEL = 16  # window pixels
REST_SECONDS = 0.3


class PointerWatch:
    """Judges the mouse's moves while another device is in use."""

    def __init__(self) -> None:
        self._last: tuple[float, float] | None = None
        self._start: tuple[float, float] | None = None
        self._moved_at = self._deaf_until = 0.0

    def disturb(self) -> None:
        """Notes that the window has opened or shifted, which moves the pointer within it."""
        self._last = None
        self.interrupt()

    def interrupt(self) -> None:
        """Notes that a key or a button is in use."""
        self._deaf_until = time.monotonic() + REST_SECONDS

    def place(self, x: float, y: float) -> None:
        """Notes where the pointer has come into the window."""
        self._start = self._last = x, y

    def has_moved(self, x: float, y: float) -> bool:
        """Returns whether the mouse has travelled far enough, in one go, to be meant."""
        now = time.monotonic()
        if not self._last or now < self._deaf_until:
            self._start = x, y
        elif now - self._moved_at > REST_SECONDS:
            self._start = self._last
        self._last, self._moved_at = (x, y), now
        return math.dist(self._start or self._last, self._last) >= TRAVEL
