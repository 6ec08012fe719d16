"""Where one ball can be brought while the others stay put, and at what cost in pushes."""

from collections.abc import Generator, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from nyango.engine.core.command import Direction
from nyango.engine.grid.geometry import Push
from nyango.engine.grid.masks import singles
from nyango.solver.position import Position

Arrival = tuple[int, bool]
"""A cell, and whether the ball rolls into it along its row."""


class Journey(NamedTuple):
    pushes: list[Push]
    position: Position


class Journeys(NamedTuple):
    stops: dict[Arrival, Journey]
    crossings: dict[Arrival, int]
    """Roughly what it costs to roll through a cell, where another ball could later stop it."""


class _Roll(NamedTuple):
    before: Journey
    ball: int
    direction: Direction
    piles: int
    """Those in its lane."""
    stop: int


def find_journeys(position: Position, ball: int, limit: int) -> Generator[None, None, Journeys]:
    """Finds cheap journeys of up to `limit` pushes. It yields after trying each roll."""
    found, order = Journeys({}, {}), count()
    queue: list[tuple[int, int, Arrival, _Roll | Journey]] = []

    def expand(journey: Journey, cell: int) -> None:
        for cost, arrival, roll in _rolls(journey, cell, limit):
            if cost < found.crossings.get(arrival, limit + 1):
                found.crossings[arrival] = cost
            if roll and arrival not in found.stops:
                heappush(queue, (cost, next(order), arrival, roll))

    expand(Journey([], position), ball)
    while queue:
        guess, _, arrival, step = heappop(queue)
        if arrival in found.stops:
            continue
        # A roll is queued at the least that it could cost, and only played once it is the cheapest.
        journey = step if isinstance(step, Journey) else _play(step)
        yield
        if journey is None or len(journey.pushes) > limit:
            continue
        if len(journey.pushes) > guess:
            heappush(queue, (len(journey.pushes), next(order), arrival, journey))
            continue
        found.stops[arrival] = journey
        if not journey.position.has_loose_line():
            expand(journey, arrival[0])
    return found


def _rolls(journey: Journey, ball: int, limit: int) -> Iterator[tuple[int, Arrival, _Roll | None]]:
    """Yields each cell in line with the ball, its least cost, and any roll that ends there."""
    position = journey.position
    # Whether a ball gets past a still enemy is for the prediction to say.
    free = position.free | position.standing
    unpredictable = position.unpredictable | position.standing
    passable = free | position.piles
    for direction, (up, down) in position.grid.shifts.items():
        stand = ball << down >> up
        if not stand & passable:
            continue
        cost = len(journey.pushes) + (1 if stand & position.reach else 2)
        cell, piles = ball << up >> down, 0
        while cell & passable:
            if not cell & free:
                piles |= cell
                cost += 1
            if cost > limit:
                break
            if cell & unpredictable:
                cleared = position._replace(
                    floor=position.floor | piles, piles=position.piles ^ piles
                )
                if (rest := cleared.resting_place(ball, direction)) not in (0, ball):
                    yield (
                        cost,
                        (rest, bool(direction.dx)),
                        _Roll(journey, ball, direction, piles, 0),
                    )
                break
            ahead = cell << up >> down
            roll = None if ahead & free else _Roll(journey, ball, direction, piles, ahead)
            yield cost, (cell, bool(direction.dx)), roll
            cell = ahead


def _play(roll: _Roll) -> Journey | None:
    pushes, position = roll.before
    grid = position.grid
    for cell in (*singles(roll.piles), grid.shifted(roll.ball, roll.direction.opposite)):
        if not cell & position.reach:
            dug = position.dig_to(cell, spare=roll.stop)
            if dug is None:
                return None
            pushes, position = pushes + dug[0], dug[1]
    following = position.pushed(roll.ball, roll.direction)
    push = Push(next(grid.cells_of(roll.ball)), roll.direction)
    return following and Journey([*pushes, push], following)
