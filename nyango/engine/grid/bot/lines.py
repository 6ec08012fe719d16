"""Keeps a route to a line of balls, and searches for a new one a slice at a time."""

from collections.abc import Iterator

from nyango.engine.grid.bot.scene import Scene
from nyango.engine.grid.geometry import Push
from nyango.engine.grid.pushes.position import SHORTEST_LINE, Position
from nyango.engine.grid.pushes.solver import Route, find_line
from nyango.engine.grid.world import World

FIRST_SLICES, MOST_SLICES = 25, 400
POLISH_SLICES = 10


class Lines:
    def __init__(self, world: World) -> None:
        self.route: Route = []
        self.needed = 0
        """The balls and piles that the route relies on, which are best left alone."""
        self.failures = 0
        """Searches in a row that found nothing."""
        # The generator's routes are ones that a player could read off the opening board.
        self._known: list[Route] = [list(route) for route in world.layout.routes.values()]
        self._length = 0
        self._board: object = None
        self._search: Iterator[Route | None] | None = None
        self._start: Position | None = None

    @property
    def searching(self) -> bool:
        return self._search is not None

    def aim(self, scene: Scene, length: int) -> None:
        """Brings the route up to date with the board. A length of 0 gives it up."""
        world = scene.world
        if length != self._length:
            self._length, self._board, self._search, self.failures = length, None, None, 0
            self.route, self.needed = [], 0
        if not length or scene.rolling or self._board == world.situation():
            return
        self._board = world.situation()
        position = Position.in_play(world)
        if self.route and self._adopt(position, self.route):
            return
        self.route, self.needed = [], 0
        if not (self._search and self._start and self._start.balls == position.balls):
            slices = min(FIRST_SLICES << min(self.failures, 8), MOST_SLICES)
            polish = POLISH_SLICES if length == SHORTEST_LINE else 0
            self._search = find_line(position, length, self._known, slices, polish)
            self._start = position

    def ponder(self) -> None:
        """Does a slice of the search. What it finds is checked against the board by `aim`."""
        assert self._search
        found = next(self._search, [])
        if found is None:
            return
        self._search = None
        if found:
            self.route, self.failures, self._board = found, 0, None
            self._known = [*self._known[:2], found]
        else:
            self.failures += 1

    def retry(self) -> None:
        if not self.route and not self._search:
            self._board = None

    def _adopt(self, position: Position, route: Route) -> bool:
        """Takes what is left of a route, if that still works."""
        for rest in (route, route[1:]):
            if (followed := _follow(position, rest, self._length)) is not None:
                self.route, self.needed = followed
                return True
        return False


def _follow(position: Position, route: Route, length: int) -> tuple[Route, int] | None:
    """The route less piles that have gone, and what it needs. The cat can dig its own way."""
    grid = position.grid
    pushes: list[Push] = []
    needed = 0
    for push in route:
        cell = grid.bit[push.at]
        if cell & position.free:
            continue
        stand = grid.shifted(cell, push.direction.opposite) & (position.free | position.piles)
        before = position._replace(reach=stand, floor=position.floor | stand)
        after = before.pushed(cell, push.direction)
        if after is None or position.has_loose_line():
            return None
        if cell & position.balls:
            needed |= cell | grid.shifted(after.balls & ~position.balls, push.direction)
        pushes.append(push)
        position = after
    return (pushes, needed) if pushes and position.wins(length) else None
