"""Questions about masks that go beyond the grid's own. A single cell is a mask of one bit."""

from collections.abc import Iterator
from functools import lru_cache

from nyango.engine.grid.geometry import Grid


def singles(cells: int) -> Iterator[int]:
    """Yields each cell of a mask as a mask of its own, in reading order."""
    while cells:
        lowest = cells & -cells
        yield lowest
        cells ^= lowest


@lru_cache(maxsize=16)
def in_sight(grid: Grid, cells: int, clear: int) -> int:
    """Returns what is seen from `cells` along rows and columns of `clear`, and what ends each."""
    seen = 0
    for up, down in grid.shifts.values():
        front = cells
        while front:
            front = front << up >> down
            seen |= front
            front &= clear
    return seen & grid.everywhere


def with_lane(grid: Grid, free: int, length: int, behind: int) -> int:
    """Returns the cells with `length` free cells one way, and a cell of `behind` the other."""
    found = 0
    for up, down in grid.shifts.values():
        cells = behind << up >> down
        for count in range(1, length + 1):
            cells &= free << down * count >> up * count
        found |= cells
    return found


def lined_up(grid: Grid, cells: int, length: int) -> int:
    """Returns the first cell of every unbroken row or column of `length` among `cells`."""
    across = down = cells
    while length > 1 and (across or down):
        across &= across >> 1
        down &= down >> grid.stride
        length -= 1
    return across | down
