"""Places behind a ball at which to wait for enemies to come down its lane."""

from typing import NamedTuple

from nyango.bot.observation import Scene
from nyango.engine.grid.masks import singles

FUNNEL_STEPS = 18
VIEW_STEPS = 4
RESURVEY_TICKS = 60


class Post(NamedTuple):
    stand: int
    ball: int
    lane: int
    funnel: int
    """The cells from which a shortest way to the cat leads through the lane."""
    view: int
    """The cells from which a wanderer may soon stray into the lane."""


class Posts:
    """Surveys again once a ball has moved. Digging changes less, so that can wait a moment."""

    def __init__(self) -> None:
        self._posts: list[Post] = []
        self._balls = self._free = self._tick = 0

    def of(self, scene: Scene) -> list[Post]:
        now = scene.world.tick
        dug = scene.free != self._free and now >= self._tick + RESURVEY_TICKS
        if not scene.rolling and (dug or scene.balls != self._balls):
            self._posts = _posts(scene)
            self._balls, self._free, self._tick = scene.balls, scene.free, now
        return self._posts


def _posts(scene: Scene) -> list[Post]:
    found = []
    ground = scene.free | scene.piles
    for ball in singles(scene.balls):
        for direction in scene.shifts:
            stand = scene.step(ball, direction.opposite) & ground
            if stand and (lane := sum(scene.lane(ball, direction))):
                found.append(_survey(scene, stand, ball, lane))
    return found


def _survey(scene: Scene, stand: int, ball: int, lane: int) -> Post:
    stride, left = scene.grid.stride, scene.free & ~stand
    ring, via, funnel = stand, 0, lane
    for _ in range(FUNNEL_STEPS):
        ring = (ring << 1 | ring >> 1 | ring << stride | ring >> stride) & left
        if not ring:
            break
        left ^= ring
        via = (lane | via << 1 | via >> 1 | via << stride | via >> stride) & ring
        funnel |= via
    view = lane
    for _ in range(VIEW_STEPS):
        view |= scene.grid.around(view) & scene.free
    return Post(stand, ball, lane, funnel, view)
