"""Finds places behind a ball at which to wait for enemies to come down its lane."""

from functools import cached_property

from nyango.bot.observation import Observation
from nyango.engine.grid.masks import singles

APPROACH_STEPS = 18
VICINITY_STEPS = 4
REFRESH_TICKS = 60


class Ambush:
    """A cell to stand in, the ball beside it, and the lane down which that would roll."""

    def __init__(self, seen: Observation, stand: int, ball: int, lane: int) -> None:
        self._seen, self.stand, self.ball, self.lane = seen, stand, ball, lane
        self.worth = 150 + 50 * min(lane.bit_count(), 5)
        """Roughly the points that each coming enemy is worth here."""

    @cached_property
    def catchment(self) -> tuple[int, int]:
        """The cells from which a hunter's way to the cat, or a wanderer's, leads into the lane."""
        stride, free, lane = self._seen.grid.stride, self._seen.free, self.lane
        ring, via, approaches, left = self.stand, 0, lane, free & ~self.stand
        for _ in range(APPROACH_STEPS):
            ring = (ring << 1 | ring >> 1 | ring << stride | ring >> stride) & left
            if not ring or not (via or lane & left):
                break
            left ^= ring
            via = (lane | via << 1 | via >> 1 | via << stride | via >> stride) & ring
            approaches |= via
        near = lane
        for _ in range(VICINITY_STEPS):
            near |= (near << 1 | near >> 1 | near << stride | near >> stride) & free
        return approaches, near


class AmbushFinder:
    """Keeps the list of ambushes up to date."""

    def __init__(self) -> None:
        self._ambushes: list[Ambush] = []
        self._balls = self._free = self._tick = 0

    def find(self, seen: Observation) -> list[Ambush]:
        """Returns the ambushes, found afresh if a ball has moved.

        Digging changes them less, so that can wait a moment.
        """
        now = seen.world.tick
        dug = seen.free != self._free and now >= self._tick + REFRESH_TICKS
        if not seen.rolling and (dug or seen.balls != self._balls):
            self._ambushes = _find_all(seen)
            self._balls, self._free, self._tick = seen.balls, seen.free, now
        return self._ambushes


def _find_all(seen: Observation) -> list[Ambush]:
    found = []
    ground = seen.free | seen.piles
    for ball in singles(seen.balls):
        for direction in seen.shifts:
            stand = seen.step(ball, direction.opposite) & ground
            if stand and (lane := sum(seen.lane(ball, direction))):
                found.append(Ambush(seen, stand, ball, lane))
    return found
