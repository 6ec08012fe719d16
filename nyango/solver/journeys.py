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
    has_line: bool = False
    """Whether it ends in a line that was not pinned before."""


class Journeys(NamedTuple):
    stops: dict[Arrival, Journey]
    crossings: dict[Arrival, int]
    """Roughly what it costs to roll through a cell, where another ball could later stop it."""


_Roll = tuple[Journey, int, Direction, int, int]
"""The journey so far, the ball, the way that it is pushed, the piles in its lane, and its stop."""


def find_journeys(position: Position, ball: int, limit: int) -> Generator[None, None, Journeys]:
    """Finds cheap journeys of up to `limit` pushes. It yields after trying each roll."""
    found, order = Journeys({}, {}), count()
    stops = found.stops
    queue: list[tuple[int, int, Arrival, _Roll | Journey]] = []

    def expand(journey: Journey, cell: int) -> None:
        for cost, arrival, roll in _rolls(journey, cell, limit, found.crossings):
            if arrival not in stops:
                heappush(queue, (cost, next(order), arrival, roll))

    expand(Journey([], position), ball)
    while queue:
        guess, _, arrival, step = heappop(queue)
        if arrival in stops:
            continue
        # A roll is queued at the least that it could cost, and only played once it is the cheapest.
        journey = step if isinstance(step, Journey) else _play(step, limit)
        yield
        if journey is None:
            continue
        if len(journey.pushes) > guess:
            heappush(queue, (len(journey.pushes), next(order), arrival, journey))
            continue
        stops[arrival] = journey
        if not journey.has_line:
            expand(journey, arrival[0])
    return found


def _rolls(
    journey: Journey, ball: int, limit: int, crossings: dict[Arrival, int]
) -> Iterator[tuple[int, Arrival, _Roll]]:
    """Yields each roll of the ball with its least cost, and notes the `crossings` on its way."""
    position = journey.position
    # Whether a ball gets past a still enemy is for the prediction to say.
    standing = position.standing
    free, unpredictable = position.free | standing, position.unpredictable | standing
    passable = free | position.piles
    for direction, (up, down) in position.grid.shifts.items():
        stand = ball << down >> up
        if not stand & passable:
            continue
        cost = len(journey.pushes) + (1 if stand & position.reach else 2)
        cell, piles, in_row = ball << up >> down, 0, bool(direction.dx)
        while cell & passable:
            if not cell & free:
                piles |= cell
                cost += 1
            if cost > limit:
                break
            ahead, is_steered = cell << up >> down, cell & unpredictable
            if is_steered:
                floor, left = position.floor | piles, position.piles ^ piles
                cell = position._replace(floor=floor, piles=left).resting_place(ball, direction)
                if cell in (0, ball):
                    break
                ahead = 0
            arrival = cell, in_row
            if cost < crossings.get(arrival, limit + 1):
                crossings[arrival] = cost
            if not ahead & free:
                yield cost, arrival, (journey, ball, direction, piles, ahead)
            cell = ahead


def _play(roll: _Roll, limit: int) -> Journey | None:
    """Returns the journey after a roll and its digging, if that takes `limit` pushes at most."""
    (pushes, position, _), ball, way, piles, stop = roll
    grid = position.grid
    stand = grid.shifted(ball, way.opposite)
    for cell in (*singles(piles), stand) if piles else (stand,):
        if not cell & position.reach:
            dug = position.dig_to(cell, spare=stop, most=limit - len(pushes) - 1)
            if dug is None:
                return None
            pushes, position = pushes + dug[0], dug[1]
    following = position.pushed(ball, way)
    push = Push(grid.cell_at(ball), way)
    return following and Journey([*pushes, push], following, following.has_loose_line())
