"""The tool in hand, and the stroke that it is making."""

from typing import Literal

from nyango.engine.grid.geometry import Cell
from nyango.engine.grid.kinds import FLOOR, WALL
from nyango.workbench.editor.board import Board, cells_between
from nyango.workbench.editor.palette import Piece
from nyango.workbench.editor.project_editor import ProjectEditor

Tool = Literal["paint", "fill", "erase", "move"]
TOOLS: tuple[Tool, ...] = ("paint", "fill", "erase", "move")


class Brush:
    """Works alike for every device. A whole stroke is one step of the history."""

    def __init__(self, editor: ProjectEditor) -> None:
        self._editor = editor
        self.tool: Tool = "paint"
        self._glyph = WALL.glyph
        self._cell = editor.board.cat
        self._stroke: tuple[Tool, Board] | None = None
        self.lifted: Cell | None = None
        """Where the piece that is being moved came from."""

    @property
    def cell(self) -> Cell:
        return self._editor.board.nearest(self._cell)

    @property
    def piece(self) -> Piece:
        pieces = self._editor.pieces
        return next((each for each in pieces if each.kind.glyph == self._glyph), pieces[0])

    @property
    def is_down(self) -> bool:
        return self._stroke is not None

    @property
    def board(self) -> Board:
        """The board as it would be if the stroke ended now."""
        if self.lifted:
            return self._editor.board.moved(self.lifted, self.cell)
        return self._stroke[1] if self._stroke else self._editor.board

    def take_tool(self, tool: Tool) -> None:
        self.cancel()
        self.tool = tool

    def take_piece(self, glyph: str) -> None:
        self._glyph = glyph
        self.take_tool("fill" if self.tool == "fill" else "paint")

    def next_piece(self, step: int) -> None:
        pieces = self._editor.pieces
        self.take_piece(pieces[(pieces.index(self.piece) + step) % len(pieces)].kind.glyph)

    def press(self, tool: Tool | None = None) -> None:
        """Puts the tool down, or for one stroke another tool."""
        tool, board = tool or self.tool, self._editor.board
        if tool != "move":
            self.lifted = None
        elif self.lifted == self.cell or (not self.lifted and board[self.cell] == FLOOR.glyph):
            self.cancel()
            return
        else:
            self.lifted = self.lifted or self.cell
        is_fill = tool == "fill"
        self._stroke = tool, board.filled(self.cell, self.piece.kind.glyph) if is_fill else board
        self.go_to(self.cell)

    def go_to(self, cell: Cell) -> None:
        start, self._cell = self.cell, self._editor.board.nearest(cell)
        if self._stroke and (tool := self._stroke[0]) in ("paint", "erase"):
            glyph = self.piece.kind.glyph if tool == "paint" else FLOOR.glyph
            self._stroke = tool, self._stroke[1].painted(cells_between(start, self._cell), glyph)

    def release(self) -> None:
        """Ends the stroke. A piece that was only tapped stays lifted until the next press."""
        if not self._stroke:
            return
        (tool, _), board, self._stroke = self._stroke, self.board, None
        if self.lifted != self.cell:
            self.lifted = None
            self._editor.draw(board, self.piece if tool in ("paint", "fill") else None)

    def cancel(self) -> None:
        self._stroke = self.lifted = None
