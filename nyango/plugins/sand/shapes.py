"""Draws shapes on the inside of a board, as masks."""

from collections.abc import Sequence

from nyango import Grid, Random

SPAN_TRIES = 8


class Shapes:
    """Draws on a board's inside, turned and mirrored at random. What falls off its edge is lost."""

    def __init__(self, grid: Grid, random: Random) -> None:
        self.grid, self.random = grid, random
        self.turned, self.mirrored, self.flipped = (random.chance(0.5) for _ in range(3))
        width, height = grid.width - 2, grid.height - 2
        self.width, self.height = (height, width) if self.turned else (width, height)

    def box(self, x: int, y: int, width: int, height: int) -> int:
        if x < 0 or y < 0 or x + width > self.width or y + height > self.height:
            right, bottom = min(x + width, self.width), min(y + height, self.height)
            x, y = max(x, 0), max(y, 0)
            width, height = right - x, bottom - y
        if width <= 0 or height <= 0:
            return 0
        if self.mirrored:
            x = self.width - x - width
        if self.flipped:
            y = self.height - y - height
        if self.turned:
            x, y, width, height = y, x, height, width
        stride = self.grid.stride
        column = ((1 << stride * height) - 1) // ((1 << stride) - 1)
        return column * ((1 << width) - 1) << stride * (y + 1) + x + 1

    def oval(self, x: int, y: int, width: int, height: int, cut: int) -> int:
        """Returns a box with `cut` diagonal rows taken off each corner."""
        cells = 0
        for step in range(cut + 1):
            cells |= self.box(x + step, y + cut - step, width - 2 * step, height - 2 * (cut - step))
        return cells

    def outline(self, shape: int) -> int:
        """Returns the edge of a shape, as a path that can be walked all the way round."""
        core = shape & shape << 1 & shape >> 1
        return shape & ~(core & core << self.grid.stride & core >> self.grid.stride)

    def spoke(
        self, x: int, y: int, width: int, height: int, side: int, along: int, size: int
    ) -> int:
        """Returns a line that runs inward from a box's top, right, bottom or left `side`."""
        if side % 2:
            return self.box(x + (width - size) * (side == 1), y + along, size, 1)
        return self.box(x + along, y + (height - size) * (side == 2), 1, size)

    def spans(
        self, length: int, sizes: Sequence[int], gaps: Sequence[int], margin: int = 0
    ) -> list[tuple[int, int]]:
        """Returns the start and size of stretches that fill a length, with gaps between them.

        It tries to leave no more than `margin` over at the ends.
        """
        best: list[tuple[int, int]] = []
        spare = length + 1
        for _ in range(SPAN_TRIES):
            spans, start, end = [], 0, 0
            while start + (size := self.random.choice(sizes)) <= length:
                spans.append((start, size))
                end = start + size
                start = end + self.random.choice(gaps)
            if length - end < spare:
                best, spare = spans, length - end
            if spare <= margin:
                break
        shift = self.random.between(0, spare)
        return [(start + shift, size) for start, size in best]
