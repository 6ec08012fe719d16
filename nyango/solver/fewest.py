"""Searches the predicted positions for the fewest pushes that clear a board.

It is A*: the plugins' aims say how many pushes a position still takes at least.
"""

from collections import defaultdict
from collections.abc import Generator
from math import inf
from typing import Any, NamedTuple, TypeVar

from nyango.engine.core.steps import finish
from nyango.engine.grid.geometry import USUAL_CELLS, Grid, Push
from nyango.solver.position import Position

T = TypeVar("T")
Slices = Generator[None, None, T]
"""Work that yields after each millisecond or so, and then returns its result."""

EFFORT = 4000
"""The slices after which a search gives up, unless it is told otherwise."""
PUSHES_A_SLICE = 160
STEERED_COST = 4
"""How many times as long a push takes to predict on a board with steering tiles."""
GREED = 3

_Node = tuple[Any, ...]
"""The masks that change, the cat's cell, the cell that it pushed, the depth, and the node before.

It holds nothing but numbers and tuples, so the garbage collector soon stops looking at it.
"""


class Found(NamedTuple):
    route: list[Push] | None
    exhaustive: bool
    """The route is the shortest or, with none, there is none within the limit."""
    positions: int


def find_clear(
    start: Position, effort: int = EFFORT, under: float = inf, greedy: bool = False
) -> Slices[Found]:
    """Searches for the shortest route of fewer than `under` pushes, for `effort` slices at most.

    A `greedy` search fells whatever it can first. It gets much further, and proves nothing.
    """
    grid, model, pinned, left = start.grid, start.model, start.pinned, start.pushes_left()
    if left == 0 or left >= under:
        return Found(None if left else [], True, 1)
    pace = PUSHES_A_SLICE * 2 * USUAL_CELLS // (USUAL_CELLS + max(USUAL_CELLS, len(grid.cells)))
    pace = max(1, pace // (STEERED_COST if model.steering else 1))
    # Where the cat has been, for each way that the rest of the board has stood.
    visited: dict[object, int] = {}
    queues: defaultdict[float, list[_Node]] = defaultdict(list)
    queues[left].append((start.floor, start.piles, start.balls, start.still, start.reach, 0, 0, ()))
    positions = work = 0
    while queues:
        if not (queue := queues[least := min(queues)]):
            del queues[least]
            continue
        floor, piles, balls, still, cat, _, depth, _ = node = queue.pop()
        work += 1
        if cat & (been := visited.get(board := (floor, balls, still), 0)):
            continue
        reach = grid.flood(cat, floor & ~balls)
        visited[board] = been | reach
        positions += 1
        depth += 1
        here = Position(grid, floor, piles, balls, pinned, reach, model, still)
        for cell, stand, after in here.outcomes():
            _, floor, piles, balls, _, _, _, still = after
            work += 1
            if not stand & visited.get((floor, balls, still), 0):
                following = floor, piles, balls, still, stand, cell, depth, node
                if not (left := after.pushes_left()):
                    return Found(_route(grid, following), not greedy, positions)
                if depth + left < under:
                    rank = GREED * sum(map(int.bit_count, still)) if greedy else left
                    queues[depth + rank].append(following)
            if work >= pace:
                work, effort = 0, effort - 1
                if effort <= 0:
                    return Found(None, False, positions)
                yield
    return Found(None, not greedy, positions)


def _route(grid: Grid, node: _Node) -> list[Push]:
    route = []
    while node[-1]:
        stand, cell = map(grid.cell_at, node[4:6])
        route.append(Push(cell, stand.facing(cell)))
        node = node[-1]
    return route[::-1]


def shortest(position: Position, effort: int = EFFORT) -> Found:
    return finish(find_clear(position, effort))
