"""Measures how hard a room is, and how far its solution goes against the eye.

Daily rooms are chosen by these numbers, so they are whole, and no order of moves changes them.
"""

from collections.abc import Generator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from nyango import SHORTEST_LINE, Grid, Position, lined_up

CERTAIN = 1 << 60
CLOSER, LEVEL, FARTHER = 9, 3, 1
"""How readily a hasty player takes a push, by how it leaves the board looking."""


class Grade(NamedTuple):
    par: int
    solutions: int
    """How many ways there are to solve it at par."""
    detours: int
    """The fewest pushes that look wrong in any of them."""
    odds: int
    """A hasty player makes par in one of this many tries."""
    blind_odds: int
    """So does one who pushes at random."""
    in_the_open: bool
    """Every such line is away from the outer wall, where most lines are made."""

    @property
    def surprise(self) -> int:
        """Is high where what looks right misleads. Length alone adds nothing to it."""
        misled = _quarter_bits(self.odds) - _quarter_bits(self.blind_odds)
        unusual = 6 * min(self.detours, 2) + 12 * self.in_the_open
        return misled + unusual - _quarter_bits(self.solutions)


class _Outlook(NamedTuple):
    """The shortest solutions from one position on, and the chances of playing one."""

    solutions: int
    detours: int
    hasty: int
    blind: int


def grade(start: Position, by_line: bool, most: int) -> Generator[None, None, Grade | None]:
    """Tries all there is up to `most` pushes, and yields once for each position that it opens."""
    if start.is_cleared:
        return None
    layers: list[list[tuple[Position, list[Position]]]] = []
    frontier, seen = [start], {start.key}
    while frontier and len(layers) < most:
        layers.append([])
        following = []
        for position in frontier:
            yield None
            afters = [after for _, after in position.moves()]
            layers[-1].append((position, afters))
            for after in afters:
                if (key := after.key) not in seen:
                    seen.add(key)
                    following.append(after)
        if solved := [each for each in following if each.is_cleared]:
            best = _looking_back(layers, solved, by_line)
            hasty, blind = (CERTAIN // max(chance, 1) for chance in (best.hasty, best.blind))
            is_open = by_line and not any(map(_is_along_the_wall, solved))
            return Grade(len(layers), best.solutions, best.detours, hasty, blind, is_open)
        frontier = following
    return None


def _looking_back(
    layers: list[list[tuple[Position, list[Position]]]], solved: list[Position], by_line: bool
) -> _Outlook:
    ahead = {each.key: _Outlook(1, 0, CERTAIN, CERTAIN) for each in solved}
    for layer in reversed(layers):
        ahead = {
            position.key: _outlook(position, afters, ahead, by_line)
            for position, afters in layer
            if any(after.key in ahead for after in afters)
        }
    [outlook] = ahead.values()
    return outlook


def _outlook(
    position: Position, afters: list[Position], ahead: dict[object, _Outlook], by_line: bool
) -> _Outlook:
    # A pile is the same crumble from any side.
    unique = {after.key: after for after in afters}
    here = _distance(position, by_line)
    changes = {key: _distance(after, by_line) - here for key, after in unique.items()}
    weights = {
        key: CLOSER if change < 0 else FARTHER if change else LEVEL
        for key, change in changes.items()
    }
    # Sleepers never multiply, so there it looks wrong to pass up a hit.
    fair = 0 if by_line else -(min(changes.values()) < 0)
    good = {key: ahead[key] for key in unique if key in ahead}
    return _Outlook(
        sum(each.solutions for each in good.values()),
        min(each.detours + (changes[key] > fair) for key, each in good.items()),
        sum(each.hasty * weights[key] for key, each in good.items()) // sum(weights.values()),
        sum(each.blind for each in good.values()) // len(unique),
    )


def _is_along_the_wall(solved: Position) -> bool:
    grid = solved.grid
    edge = (c for c in grid.cells if c.x in (1, grid.width - 2) or c.y in (1, grid.height - 2))
    return bool(lined_up(grid, solved.balls & grid.mask(edge), SHORTEST_LINE))


def _distance(position: Position, by_line: bool) -> int:
    """Returns how far from solved a board looks."""
    return (
        _spread(position.grid, position.balls)
        if by_line
        else sum(map(int.bit_count, position.still))
    )


@lru_cache(maxsize=4096)
def _spread(grid: Grid, balls: int) -> int:
    """Returns the steps that would line up three of the balls, if they could be carried."""
    spreads = []
    for three in combinations(grid.cells_of(balls), SHORTEST_LINE):
        xs, ys = sorted(cell.x for cell in three), sorted(cell.y for cell in three)
        for along, across in ((xs, ys), (ys, xs)):
            starts = [place - index for index, place in enumerate(along)]
            spreads.append(max(starts) - min(starts) + across[-1] - across[0])
    return min(spreads, default=0)


def _quarter_bits(number: int) -> int:
    return (number**4).bit_length() - 1
