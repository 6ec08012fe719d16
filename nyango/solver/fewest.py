"""Searches the predicted positions for the fewest pushes that clear a board.

It is A*: the plugins' aims say how many pushes a position still takes at least.
"""

from collections import defaultdict
from collections.abc import Generator
from math import inf
from typing import Any, NamedTuple, TypeVar

from nyango.engine.core.command import Direction
from nyango.engine.core.steps import finish
from nyango.engine.grid.geometry import USUAL_CELLS, Push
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

_Node = tuple[Position, int, Any, int, Direction]
"""A position that has been searched and its depth, then the node before and the push from there."""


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
    grid, left = start.grid, start.pushes_left()
    if left == 0 or left >= under:
        return Found(None if left else [], True, 1)
    pace = PUSHES_A_SLICE * 2 * USUAL_CELLS // (USUAL_CELLS + max(USUAL_CELLS, len(grid.cells)))
    pace = max(1, pace // (STEERED_COST if start.steering else 1))
    # Where the cat has been, for each way that the rest of the board has stood.
    visited: dict[object, int] = {}
    # Few queued pushes are ever taken, and their positions would fill 100 MB. So each is queued
    # as three items, a node, the number of a cell's bit and a way, and is predicted again.
    queues: defaultdict[float, list[Any]] = defaultdict(list)
    queues[left] += None, 0, None
    positions = work = 0
    while queues:
        if not (queue := queues[least := min(queues)]):
            del queues[least]
            continue
        way, bit, before = queue.pop(), queue.pop(), queue.pop()
        here, depth = (before[0].pushed(1 << bit, way), before[1] + 1) if before else (start, 0)
        _, floor, _, balls, _, reach, _, still = here
        work += 1
        if reach & (been := visited.get(board := (floor, balls, still), 0)):
            continue
        visited[board] = been | reach
        positions += 1
        node = here, depth, before, bit, way
        for cell, way, after in here.outcomes():
            _, floor, _, balls, _, cat, _, still = after
            work += 1
            if not cat & visited.get((floor, balls, still), 0):
                bit = cell.bit_length() - 1
                if not (left := after.pushes_left()):
                    return Found(_route(node, bit, way), not greedy, positions)
                if depth + 1 + left < under:
                    rank = GREED * sum(map(int.bit_count, still)) if greedy else left
                    queues[depth + 1 + rank] += node, bit, way
            if work >= pace:
                work, effort = 0, effort - 1
                if effort <= 0:
                    return Found(None, False, positions)
                yield
    return Found(None, not greedy, positions)


def _route(node: _Node | None, bit: int, way: Direction) -> list[Push]:
    """Returns the pushes that lead to a node, and then one more."""
    route = []
    while node:
        route.append(Push(node[0].grid.cell_at(1 << bit), way))
        _, _, node, bit, way = node
    return route[::-1]


def shortest(position: Position, effort: int = EFFORT) -> Found:
    return finish(find_clear(position, effort))
