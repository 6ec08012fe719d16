"""Cells, and sets of cells held as the bits of one integer, which makes flood fills cheap."""

from collections.abc import Collection, Iterable, Iterator
from functools import cache, cached_property, lru_cache
from typing import NamedTuple, Self

from nyango.engine.core.command import DIRECTIONS, Direction

TILE_PIXELS = 16
USUAL_CELLS = 16 * 16
MAX_BOARD_SIDE = 128
_UP, _DOWN, _LEFT, _RIGHT = DIRECTIONS  # Python 3.11 is slow to look up an enum's members.


class Cell(NamedTuple):
    """A place on the board, counted from the top left."""

    x: int
    y: int

    def step(self, direction: Direction, count: int = 1) -> "Cell":
        moved = self.x + direction.dx * count, self.y + direction.dy * count
        return tuple.__new__(Cell, moved)  # It takes half the time of `Cell(...)`.

    def distance(self, other: "Cell") -> int:
        """Returns the Manhattan distance."""
        return abs(self.x - other.x) + abs(self.y - other.y)

    def within(self, reach: int, other: "Cell") -> bool:
        """Returns whether `other` lies in the square that extends `reach` cells each way."""
        return abs(self.x - other.x) <= reach and abs(self.y - other.y) <= reach

    def facing(self, other: "Cell") -> Direction:
        """Returns the direction that points most nearly at `other`."""
        dx, dy = other.x - self.x, other.y - self.y
        if abs(dx) > abs(dy):
            return _RIGHT if dx > 0 else _LEFT
        return _UP if dy < 0 else _DOWN

    @property
    def pixels(self) -> tuple[int, int]:
        """Its top left corner on the field."""
        return self.x * TILE_PIXELS, self.y * TILE_PIXELS

    def __deepcopy__(self, memo: object) -> Self:
        return self


class Push(NamedTuple):
    """One step of a route: the cell that is pushed, and which way."""

    at: Cell
    direction: Direction


_shared_cell = cache(Cell)
"""Grids share their cells, which leaves the garbage collector less to walk."""


class Grid:
    """The cells of a rectangle. Each row of bits has a spare one, so shifts never wrap round."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.stride = width + 1
        """The bits in a row, such that `cells << stride` is one step down."""
        self.shifts = {way: _shift(way.dx + way.dy * self.stride) for way in DIRECTIONS}
        """For each direction `(up, down)`, such that `cells << up >> down` is one step that way."""
        self.cells = [_shared_cell(x, y) for y in range(height) for x in range(width)]
        places = (y * self.stride + x for y in range(height) for x in range(width))
        self._by_index = dict(zip(places, self.cells, strict=True))
        self.bit = {cell: 1 << index for index, cell in self._by_index.items()}
        self._first_column = self.mask(self.cells[::width])
        self.everywhere = self._first_column * ((1 << width) - 1)
        self.inside = self.everywhere
        """The board without its rim."""
        for way in DIRECTIONS:
            self.inside &= self.shifted(self.everywhere, way)

    def __deepcopy__(self, memo: object) -> Self:
        return self

    @cached_property
    def exits(self) -> dict[Cell, dict[Direction, Cell]]:
        """Each cell's neighbours on the board."""
        cell_at, steps = (
            self._by_index.get,
            [(w, up - down) for w, (up, down) in self.shifts.items()],
        )
        return {
            cell: {way: near for way, step in steps if (near := cell_at(index + step))}
            for index, cell in self._by_index.items()
        }

    def mask(self, cells: Iterable[Cell]) -> int:
        bits = 0
        for cell in cells:
            bits |= self.bit[cell]
        return bits

    def cells_of(self, bits: int) -> Iterator[Cell]:
        """Yields the cells of a mask, in reading order."""
        while bits:
            lowest = bits & -bits
            yield self._by_index[lowest.bit_length() - 1]
            bits ^= lowest

    def cell_at(self, bit: int) -> Cell:
        """Returns the cell of a mask that has only one."""
        return self._by_index[bit.bit_length() - 1]

    def shifted(self, bits: int, direction: Direction) -> int:
        """Returns the cells one step from these."""
        up, down = self.shifts[direction]
        return bits << up >> down & self.everywhere

    def around(self, bits: int) -> int:
        """Returns the cells beside any of these."""
        return (bits << 1 | bits >> 1 | bits << self.stride | bits >> self.stride) & self.everywhere

    def near(self, bits: int, distance: int) -> int:
        """Returns all within a Manhattan `distance` of any of these cells."""
        for _ in range(distance):
            bits |= self.around(bits)
        return bits

    def square(self, cell: Cell, reach: int) -> int:
        """Returns the cells of the square that extends `reach` cells each way from one."""
        left, right = max(cell.x - reach, 0), min(cell.x + reach + 1, self.width)
        top, bottom = max(cell.y - reach, 0), cell.y + reach + 1
        rows = (1 << bottom * self.stride) - (1 << top * self.stride)
        return rows & self._first_column * ((1 << right) - (1 << left))

    def gaps(self, bits: int) -> int:
        """Returns the cells that make three side by side with two of these."""
        found = 0
        for step in (1, self.stride):
            before, behind = bits << step, bits >> step
            found |= before & behind | before & before << step | behind & behind >> step
        return found & self.everywhere

    def flood(self, start: int, passable: int) -> int:
        """Returns `start`, and all that can be walked to from it."""
        return _flood(start, passable, self.stride)


# The generator's guarantees ask again and again about much the same board.
@lru_cache(maxsize=64)
def _flood(start: int, passable: int, stride: int) -> int:
    passable |= start
    while True:
        # The sum's carry runs right along a whole row of passable cells at once.
        grown = start | (passable + start ^ passable | start >> 1) & passable
        grown |= (grown << stride | grown >> stride) & passable
        if grown == start:
            return start
        start = grown


def _shift(offset: int) -> tuple[int, int]:
    return max(offset, 0), max(-offset, 0)


@lru_cache(maxsize=16)
def grid_of(width: int, height: int) -> Grid:
    return Grid(width, height)


def line_through(cells: Collection[Cell], cell: Cell) -> list[Cell]:
    """Returns the longest unbroken row or column that `cell` makes with `cells`.

    It is in reading order.
    """

    def along(forward: Direction) -> list[Cell]:
        first = cell
        while (before := first.step(forward.opposite)) in cells:
            first = before
        line = [first]
        while (following := line[-1].step(forward)) in cells or following == cell:
            line.append(following)
        return line

    return max(along(_RIGHT), along(_DOWN), key=len)
