"""Searches for a short way to a line of balls.

One move of the search is a whole journey of one ball. It estimates every ball's journeys, and from
them what each site for a line would cost to fill. Then it plays the most promising journey.
"""

from collections.abc import Iterable, Iterator, Sequence
from heapq import heappop, heappush, nsmallest
from itertools import count
from typing import NamedTuple

from nyango.engine.grid.geometry import USUAL_CELLS, Push
from nyango.engine.grid.masks import singles
from nyango.solver.journeys import Journeys, Roll, play
from nyango.solver.position import Position
from nyango.solver.sites import leads

STEPS_A_SLICE = 12
"""About a millisecond of work on a board of `USUAL_CELLS`."""
MOST_BALLS = 10
MOST_LEADS = 8
SHORT_JOURNEY, LONGEST_JOURNEY = 4, 40
LONGEST_ROUTE = 200
# Estimates are hopeful, so work that is left counts for more than work that is done.
CAUTION = 1.6

Route = list[Push]


def find_line(
    position: Position,
    length: int,
    known: Iterable[Sequence[Push]] = (),
    slices: int = 1000,
    polish: int = 120,
) -> Iterator[Route | None]:
    """Searches for pushes that make a line of `length` balls.

    It yields None after each millisecond or so, `slices` times at most, then a route if it has one.
    The route makes no other line on the way, and a line of three is exactly three. It is never
    longer than what is left of a `known` route, so a caller that hands back its last answer gets a
    shorter one after each push that it follows. Once it has a route, it spends `polish` slices at
    most on shortening it.
    """
    # Larger masks are slower to shift.
    pace = max(1, STEPS_A_SLICE * 2 * USUAL_CELLS // (USUAL_CELLS + len(position.grid.cells)))
    return search_line(position, length, known, slices, polish, pace)


def search_line(
    position: Position,
    length: int,
    known: Iterable[Sequence[Push]],
    slices: int,
    polish: int,
    pace: int,
) -> Iterator[Route | None]:
    """Does the work of `find_line`, in slices of `pace` steps."""
    if position.balls.bit_count() < length or position.has_line(length):
        return
    remainders = (rest for route in known for rest in _remainders(position, route, length))
    search = _Search(length, min(remainders, key=len, default=None))
    for work, _ in enumerate(search.run(position), 1):
        if work % pace == 0:
            slices -= 1
            polish -= bool(search.best)
            if slices < 0 or polish < 0:
                break
            yield None
    if search.best:
        yield search.best


def _remainders(start: Position, route: Sequence[Push], length: int) -> Iterator[Route]:
    """Yields the tails of a route that still work, less any piles that have gone."""
    for first in range(len(route)):
        position: Position | None = start
        rest = []
        for push in route[first:]:
            if position and not position.grid.bit[push.at] & position.free:
                position = position.after(push)
                rest.append(push)
        if rest and position and start.completes(rest, length):
            yield rest


class _Move(NamedTuple):
    """A journey to try, and what has led to it."""

    hope: int
    """The pushes that the whole route is estimated to take."""
    route: Route
    position: Position
    rolls: list[Roll]
    """With none, it stands for every short journey, as any of those may bring a site nearer."""


class _Search:
    def __init__(self, length: int, best: Route | None) -> None:
        self.length, self.best = length, best
        self._order, self._seen = count(), set[int]()
        self._queue: list[tuple[float, int, _Move]] = []

    def run(self, start: Position) -> Iterator[None]:
        """Improves `best`, and yields after each step of work."""
        yield from self._add_leads([], start)
        while self._queue:
            *_, (hope, route, position, rolls) = heappop(self._queue)
            if hope > self._most:
                continue
            if not rolls:
                yield from self._add_short_journeys(route, position)
            elif played := play(position, rolls, self._most - len(route)):
                route, position = route + played[0], played[1]
                if position.wins(self.length):
                    self.best = route
                elif not position.has_loose_line():
                    yield from self._add_leads(route, position)
            yield

    @property
    def _most(self) -> int:
        """The most pushes that a route may have, to be better than the best."""
        return len(self.best) - 1 if self.best else LONGEST_ROUTE

    def _add_leads(self, route: Route, position: Position) -> Iterator[None]:
        limit = min(self._most - len(route), LONGEST_JOURNEY)
        if position.balls in self._seen or limit < 1:
            return
        self._seen.add(position.balls)
        journeys = Journeys(position, _balls_to_use(position))
        lefts = yield from leads(journeys, self.length, limit)
        for arrival in nsmallest(MOST_LEADS, lefts, key=lambda each: each.cost + lefts[each]):
            done, left = len(route) + arrival.cost, lefts[arrival]
            move = _Move(done + left, route, position, journeys.rolls_to(arrival))
            self._add(done + CAUTION * left, move)
        self._add(len(route) + LONGEST_JOURNEY, _Move(len(route) + 1, route, position, []))

    def _add_short_journeys(self, route: Route, position: Position) -> Iterator[None]:
        journeys = Journeys(position, _balls_to_use(position))
        while journeys.cost < SHORT_JOURNEY:
            journeys.advance()
            for arrival in journeys.latest():
                done = len(route) + arrival.cost
                move = _Move(done, route, position, journeys.rolls_to(arrival))
                self._add(done + LONGEST_JOURNEY, move)
            yield

    def _add(self, rank: float, move: _Move) -> None:
        heappush(self._queue, (rank, next(self._order), move))


def _balls_to_use(position: Position) -> list[int]:
    """Returns the balls worth making a line of.

    On a crowded board, those are the nearest to a pair or, failing that, to the first.
    """
    grid, balls = position.grid, position.balls
    movable = balls & ~position.pinned
    if movable.bit_count() <= MOST_BALLS:
        return list(singles(balls))
    area = position.pinned or balls & grid.around(balls) or balls & position.reach or balls
    area &= -area
    while (movable & area).bit_count() < MOST_BALLS:
        area |= grid.around(area)
    return list(singles(balls & area))
