"""A drawn board, and the ways to change one. Each keeps its one cat."""

from collections.abc import Iterable, Mapping

import attrs

from nyango.engine.files.errors import Origin
from nyango.engine.grid.geometry import MAX_BOARD_SIDE, Cell, grid_of
from nyango.engine.grid.kinds import CAT, FLOOR, WALL
from nyango.engine.grid.layout import Layout, board_rows, board_text

SMALLEST_SIDE = 3


@attrs.frozen
class Board:
    """Rows of glyphs. A change that cannot be made returns the board as it is."""

    rows: tuple[str, ...]

    @classmethod
    def blank(cls, width: int = 12, height: int = 10) -> "Board":
        rim, inner = WALL.glyph * width, WALL.glyph + FLOOR.glyph * (width - 2) + WALL.glyph
        return cls((rim, *[inner] * (height - 2), rim))._with({Cell(2, 2): CAT.glyph})

    @classmethod
    def read(cls, text: str) -> "Board":
        return cls(tuple(board_rows(text, Origin())))

    @classmethod
    def of(cls, layout: Layout) -> "Board":
        """Draws a layout. A cell holds one glyph, so what is buried or has none is left out."""
        ground = (
            (cell, tile if tile.glyph else WALL if "solid" in tile.tags else FLOOR)
            for cell, tile in layout.tiles.items()
        )
        items = (
            (cell, item)
            for cell, item in layout.items.items()
            if item.glyph and "solid" not in layout.tiles[cell].tags
        )
        bodies = ((cell, body) for cell, body in layout.bodies.items() if body.glyph)
        return cls(tuple(board_text(layout.grid, ground, items, bodies)))

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def text(self) -> str:
        return "".join(f"{row}\n" for row in self.rows)

    @property
    def cat(self) -> Cell:
        y, row = next((y, row) for y, row in enumerate(self.rows) if CAT.glyph in row)
        return Cell(row.index(CAT.glyph), y)

    def __getitem__(self, cell: Cell) -> str:
        return self.rows[cell.y][cell.x]

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell.x < self.width and 0 <= cell.y < self.height

    def nearest(self, cell: Cell) -> Cell:
        return Cell(min(max(cell.x, 0), self.width - 1), min(max(cell.y, 0), self.height - 1))

    def painted(self, cells: Iterable[Cell], glyph: str) -> "Board":
        """Paints around the cat. Painting the cat moves it to the last of the cells."""
        if glyph == CAT.glyph:
            return self.moved(self.cat, [*cells][-1])
        return self._with({cell: glyph for cell in cells if self[cell] != CAT.glyph})

    def filled(self, start: Cell, glyph: str) -> "Board":
        """Paints every cell that is joined to `start` by cells like it."""
        if glyph == CAT.glyph:
            return self.painted([start], glyph)
        # With a spare cell after each row, the text is laid out as a mask's bits are.
        grid, text, old = grid_of(self.width, self.height), self.text, self[start]
        alike = int("".join("01"[letter == old] for letter in reversed(text)), 2)
        region = 0 if old == CAT.glyph else grid.flood(grid.bit[start], alike)
        marks = reversed(f"{region:0{len(text)}b}")
        drawn = (glyph if mark == "1" else letter for mark, letter in zip(marks, text, strict=True))
        return Board(tuple("".join(drawn).splitlines()))

    def moved(self, start: Cell, end: Cell) -> "Board":
        if self[end] == CAT.glyph or self[start] == FLOOR.glyph:
            return self
        return self._with({start: FLOOR.glyph} | {end: self[start]})

    def resized(self, width: int, height: int) -> "Board":
        """Adds or takes away columns and rows just inside the right and the bottom rim."""
        rows = _turned(_widened(_turned(_widened(self.rows, width)), height))
        return Board(rows) if any(CAT.glyph in row for row in rows) else self

    def slid(self, across: int, down: int) -> "Board":
        """Slides all that is inside the rim. What leaves at one side comes in at the other."""
        width, height = self.width - 2, self.height - 2
        return self._with(
            {
                Cell(1 + (x + across) % width, 1 + (y + down) % height): self.rows[y + 1][x + 1]
                for y in range(height)
                for x in range(width)
            }
        )

    def _with(self, glyphs: Mapping[Cell, str]) -> "Board":
        rows = [list(row) for row in self.rows]
        for cell, glyph in glyphs.items():
            rows[cell.y][cell.x] = glyph
        return Board(tuple(map("".join, rows)))


def cells_between(start: Cell, end: Cell) -> list[Cell]:
    """Returns a straight stroke, so that a quick drag leaves no gaps."""
    across, down = end.x - start.x, end.y - start.y
    steps = max(abs(across), abs(down), 1)
    return [
        Cell(start.x + round(across * step / steps), start.y + round(down * step / steps))
        for step in range(steps + 1)
    ]


def _turned(rows: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(map("".join, zip(*rows, strict=True)))


def _widened(rows: tuple[str, ...], width: int) -> tuple[str, ...]:
    if not min(SMALLEST_SIDE, len(rows[0])) <= width <= MAX_BOARD_SIDE:
        return rows
    rim = (0, len(rows) - 1) if len(rows) >= SMALLEST_SIDE else ()
    return tuple(
        row[:-1][: width - 1].ljust(width - 1, (WALL if y in rim else FLOOR).glyph) + row[-1]
        for y, row in enumerate(rows)
    )
