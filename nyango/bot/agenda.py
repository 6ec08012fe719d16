"""Picks an errand, sticks to it, and gives up on one that comes to nothing."""

from collections.abc import Iterable

from nyango.bot.pathfinding import Ways
from nyango.bot.tasks import Errand
from nyango.engine.core.time import ticks

PATIENCE_TICKS = ticks(2500)
BOREDOM_TICKS = ticks(6000)
FRIGHT_TICKS = ticks(1000)
MOST_PUSHES = 3
"""As many as make a blocked ball hop."""
OVERHEAD_STEPS = 4
LOYALTY = 1.5
"""How much better another errand must be to take over. It keeps the cat from dithering."""


class Agenda:
    def __init__(self) -> None:
        self.errand: Errand | None = None
        self._spent = 0
        self._shunned: dict[tuple[int, int], int] = {}
        """Errands by place, each with the tick until which it is left alone."""

    def choose(self, options: Iterable[Errand], ways: Ways, now: int) -> tuple[Errand, int] | None:
        """The errand that is worth the most for its distance, and that distance."""
        current = self.errand and self.errand.place
        best, best_rate = None, 0.0
        for errand in options:
            worth = errand.worth * (LOYALTY if errand.place == current else 1)
            if worth / OVERHEAD_STEPS <= best_rate or self._shunned.get(errand.place, 0) > now:
                continue
            steps = ways.steps_to(errand.stand)
            if errand.kind == "wait" and errand.stand & ways.start and not ways.can_linger:
                # Or it would step aside and come straight back.
                self._shunned[errand.place] = now + FRIGHT_TICKS
            elif steps is not None and worth / (steps + OVERHEAD_STEPS) > best_rate:
                best, best_rate = (errand, steps), worth / (steps + OVERHEAD_STEPS)
        if best:
            self._spent *= best[0].place == current
            self.errand = best[0]
        return best

    def spend(self, waited: int, now: int) -> None:
        """Counts a push at the errand's place or, where there was none, the ticks waited there."""
        assert self.errand
        self._spent += waited or PATIENCE_TICKS // MOST_PUSHES
        if self._spent >= PATIENCE_TICKS:
            self._shunned[self.errand.place] = now + BOREDOM_TICKS
            self._spent = 0
