"""A plain breadth-first search over sets of cells. It shares no code with the game.

It knows walls, yarn, sand, the puzzles' sleepers and `tracks`.
"""

from collections import deque
from collections.abc import Iterator, Sequence

Cell = tuple[int, int]
Board = tuple[frozenset[Cell], frozenset[Cell], frozenset[Cell], frozenset[Cell]]
"""The balls, the sand, the sleepers, and those of them that will survive a hit."""

ARROWS = {"^": (0, -1), "v": (0, 1), "<": (-1, 0), ">": (1, 0)}


class Room:
    def __init__(self, rows: Sequence[str], by_line: bool = True, by_waking: bool = True) -> None:
        self.glyphs = {(x, y): glyph for y, row in enumerate(rows) for x, glyph in enumerate(row)}
        self.ground = frozenset(self.glyphs) - self.cells("#T")
        self.warps = sorted(self.cells("@"), key=lambda cell: cell[::-1])
        self.by_line, self.by_waking = by_line, by_waking and bool(self.cells("zZ"))

    def cells(self, glyphs: str) -> frozenset[Cell]:
        return frozenset(cell for cell, glyph in self.glyphs.items() if glyph in glyphs)

    def fewest_pushes(self) -> int | None:
        start = self.cells("o"), self.cells("s"), self.cells("zZ"), self.cells("Z")
        if self.is_cleared(start):
            return 0
        [cat] = self.cells("P")
        reach = self.reach(start, cat)
        queue, seen = deque([(start, reach, 0)]), {(start, min(reach))}
        while queue:
            board, reach, pushes = queue.popleft()
            for after, cat in self.pushes(board, reach):
                if self.is_cleared(after):
                    return pushes + 1
                walked = self.reach(after, cat)
                if (key := (after, min(walked))) not in seen:
                    seen.add(key)
                    queue.append((after, walked, pushes + 1))
        return None

    def reach(self, board: Board, cat: Cell) -> set[Cell]:
        free = self.ground.difference(*board)
        found, queue = {cat}, [cat]
        for x, y in queue:
            for near in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
                if near in free and near not in found:
                    found.add(near)
                    queue.append(near)
        return found

    def pushes(self, board: Board, reach: set[Cell]) -> Iterator[tuple[Board, Cell]]:
        balls, sand, sleepers, tough = board
        for x, y in balls | sand:
            for dx, dy in ARROWS.values():
                if (cat := (x - dx, y - dy)) not in reach:
                    continue
                if (x, y) in sand:
                    yield (balls, sand - {(x, y)}, sleepers, tough), cat
                    break
                if (after := self.rolled(board, (x, y), (dx, dy), cat)) != board:
                    yield after, cat

    def rolled(self, board: Board, at: Cell, way: Cell, cat: Cell) -> Board:
        balls, sand, sleepers, tough = board
        balls, turns = balls - {at}, set()

        def is_open(cell: Cell) -> bool:
            return cell in self.ground and cell not in balls and cell not in sand

        while is_open(ahead := (at[0] + way[0], at[1] + way[1])) and ahead != cat:
            if ahead in tough:
                tough -= {ahead}
                break
            if ahead in sleepers:
                sleepers -= {ahead}
            at, glyph, turn = ahead, self.glyphs[ahead], None
            if glyph in ARROWS:
                turn = at, ARROWS[glyph]
            elif glyph == "@":
                far = self.warps[(self.warps.index(at) + 1) % len(self.warps)]
                turn = (far, way) if is_open(far) and far != cat else None
            elif glyph == "~":
                for dx, dy in (way, (-way[1], way[0]), (way[1], -way[0])):
                    if is_open(near := (at[0] + dx, at[1] + dy)) and near not in sleepers:
                        turn = None if (dx, dy) == way else (at, (dx, dy))
                        break
            if turn in turns:
                break
            if turn:
                turns.add(turn)
                at, way = turn
        return balls | {at}, sand, sleepers, tough

    def is_cleared(self, board: Board) -> bool:
        balls, _, sleepers, _ = board
        if self.by_waking and not sleepers:
            return True
        return self.by_line and any(
            (x + dx, y + dy) in balls and (x - dx, y - dy) in balls
            for x, y in balls
            for dx, dy in ((1, 0), (0, 1))
        )
