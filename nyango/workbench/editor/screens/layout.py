"""Where the parts of the drawing screen lie, on each shape of canvas."""

from collections.abc import Mapping
from typing import NamedTuple

from nyango.engine.core.command import Direction
from nyango.engine.grid.geometry import TILE_PIXELS, Cell
from nyango.engine.shell.render.canvas import Canvas, Rect
from nyango.workbench.editor.board import Board

BUTTONS = (
    *("paint", "fill", "erase", "move"),
    *("undo", "redo", "watch", "play"),
    *("leave", "stages", "stage", "share"),
)
MORE = "more"
"""The button that turns the palette's page."""
PAN_MARGIN = 2


class Places(NamedTuple):
    field: Rect
    title: Rect
    verdict: Rect
    palette: Rect
    caption: Rect
    """Names what is in hand, or under the focus."""
    prompts: Rect
    buttons: Mapping[str, Rect]
    swatches: list[Rect]


def places_on(canvas: Canvas) -> Places:
    if canvas.wide:
        buttons = _grid(3, 25, 27, 25, 4, 3)
        return Places(
            canvas.field,
            title=Rect(3, 3, 106, 20),
            verdict=Rect(3, 101, 106, 166),
            palette=Rect(371, 3, 106, 146),
            caption=Rect(371, 151, 106, 34),
            prompts=Rect(371, 187, 106, 80),
            buttons=dict(zip(BUTTONS, buttons, strict=True)),
            swatches=[each.inset(-1) for each in _grid(375, 7, 20, 20, 5, 7)],
        )
    return Places(
        canvas.field,
        title=Rect(3, 2, 264, 18),
        verdict=Rect(3, 21, 264, 62),
        palette=Rect(3, 371, 264, 66),
        caption=Rect(3, 438, 264, 20),
        prompts=Rect(0, 460, 270, 20),
        buttons=dict(zip(BUTTONS, _grid(4, 85, 22, 25, 12, 1), strict=True)),
        swatches=[each.inset(-1) for each in _grid(6, 375, 20, 20, 13, 3)],
    )


def neighbour(places: Mapping[str, Rect], start: str, way: Direction) -> str:
    """Returns the nearest place that lies in a direction, or else the start."""
    x, y = places[start].centre

    def distance(name: str) -> int:
        across, down = places[name].centre[0] - x, places[name].centre[1] - y
        ahead, aside = across * way.dx + down * way.dy, abs(across * way.dy + down * way.dx)
        return ahead + 3 * aside if ahead > 8 else 10**6

    nearest = min(places, key=distance)
    return nearest if distance(nearest) < 10**6 else start


class Camera:
    """Fits a board into the field. Over one too large for that, it follows the cursor."""

    def __init__(self) -> None:
        self._corner = Cell(0, 0)
        self.offset, self.scale, self.shown = (0.0, 0.0), 1.0, Rect(0, 0, 0, 0)

    @property
    def sight(self) -> Rect:
        """The part of the board that shows, in its own pixels, with a margin for overhangs."""
        size = (round(side / self.scale) for side in self.shown[2:])
        return Rect(*self._corner.pixels, *size).inset(-PAN_MARGIN * TILE_PIXELS)

    def follow(self, field: Rect, board: Board, cursor: Cell) -> None:
        fit = field.width // TILE_PIXELS // max(board.width, board.height)
        self.scale = min(fit, 2) or 0.5
        side = round(TILE_PIXELS * self.scale)
        most = field.width // side
        self._corner = Cell(
            *(
                max(0, min(max(corner, at + PAN_MARGIN + 1 - most), at - PAN_MARGIN, size - most))
                for corner, at, size in zip(
                    self._corner, cursor, (board.width, board.height), strict=True
                )
            )
        )
        self.shown = field.centred(min(board.width, most) * side, min(board.height, most) * side)
        self.offset = self.shown.x - self._corner.x * side, self.shown.y - self._corner.y * side

    def cell_at(self, x: float, y: float) -> Cell:
        side = TILE_PIXELS * self.scale
        return Cell(int((x - self.offset[0]) // side), int((y - self.offset[1]) // side))

    def place_of(self, cell: Cell) -> Rect:
        side = round(TILE_PIXELS * self.scale)
        x, y = self.offset
        return Rect(round(x) + cell.x * side, round(y) + cell.y * side, side, side)


def _grid(x: int, y: int, across: int, down: int, columns: int, rows: int) -> list[Rect]:
    return [
        Rect(x + across * column, y + down * row, across - 2, down - 2)
        for row in range(rows)
        for column in range(columns)
    ]
