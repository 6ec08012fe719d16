"""Keeps a route to a line of balls, and searches for a new one a slice at a time."""

from collections.abc import Iterator

from nyango.bot.observation import Observation
from nyango.engine.grid.geometry import Push
from nyango.engine.grid.world import World
from nyango.solver.position import Position
from nyango.solver.search import Route, search_line

# The search takes one step a tick, which sets how long the bot thinks before it sees a line.
QUICK_SLICES, FIRST_SLICES, MOST_SLICES = 8, 40, 320
POLISH_SLICES = 10
RETRY_TICKS = 120


class LinePlanner:
    """The route to a line that the bot is following, and the search for the next."""

    def __init__(self, world: World) -> None:
        self.route: Route = []
        self.needed = 0
        """The balls and piles that the route relies on, which are best left alone."""
        self.failures = 0
        """Searches in a row that found nothing."""
        # The generator's routes are ones that a player could read off the opening board.
        self._opening = self._known = [list(route) for route in world.layout.routes.values()]
        self._length = 0
        self._board: object = None
        self._search: Iterator[Route | None] | None = None
        self._balls = self._tried_at = 0
        self._thorough = False

    @property
    def searching(self) -> bool:
        return self._search is not None

    def update(self, seen: Observation, length: int, thorough: bool) -> None:
        """Brings the route up to date with the board. A length of 0 gives it up.

        A search that is not `thorough` finds only short routes, and its failure does not count.
        """
        world = seen.world
        if length != self._length:
            self._length, self._board, self._search, self.failures = length, None, None, 0
            self.route, self.needed, self._balls = [], 0, 0
        stuck = thorough and not (self.route or self._search)
        retry = stuck and world.tick >= self._tried_at + RETRY_TICKS
        if not length or seen.rolling or (self._board == world.situation() and not retry):
            return
        self._board = world.situation()
        position = Position.in_play(world, aims=False)
        if self.route and self._adopt(position, self.route):
            return
        self.route, self.needed = [], 0
        # A pile more or less seldom spoils a search, or lets a failed quick one succeed.
        if position.balls != self._balls or (thorough and not self._search):
            slices = min(FIRST_SLICES << self.failures, MOST_SLICES) if thorough else QUICK_SLICES
            self._search = search_line(position, length, self._known, slices, POLISH_SLICES, pace=1)
            self._balls, self._tried_at, self._thorough = position.balls, world.tick, thorough

    def search_slice(self) -> None:
        """Does a slice of the search. `update` checks what it finds against the board."""
        if not self._search or (found := next(self._search, [])) is None:
            return
        self._search = None
        if found:
            self.route, self.failures, self._board = found, 0, None
            self._known = [*self._opening, found]
        else:
            self.failures += self._thorough

    def _adopt(self, position: Position, route: Route) -> bool:
        """Takes what is left of a route if that still works, and returns whether it does."""
        for rest in (route, route[1:]):
            if (followed := _follow(position, rest, self._length)) is not None:
                self.route, self.needed = followed
                return True
        return False


def _follow(position: Position, route: Route, length: int) -> tuple[Route, int] | None:
    """Returns what is left of a route and the cells that it needs, or None if it makes no line.

    Pushes at piles that have gone are left out, and the cat can dig its own way.
    """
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
