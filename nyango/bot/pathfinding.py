"""Finds paths on which the cat is not hurt. Digging through a pile takes two steps."""

from collections.abc import Iterator
from itertools import islice

from nyango.bot.observation import Observation

LONGEST_PATH = 60
LASTING_STEP = 2
"""Beyond its foresight, the bot goes on avoiding the danger of this step."""


class Paths:
    """The safe paths from the cat, given the dangerous cells at each step.

    They dig only through `piles`, and reaching one of the `refuges` counts as an escape.
    """

    def __init__(self, seen: Observation, danger: list[int], piles: int, refuges: int = 0) -> None:
        self._seen, self._piles = seen, piles
        self.start = seen.cat
        self.safe_steps = len(danger) - 1
        """For how many steps the cat can be sure to stay clear."""
        while True:
            safe_cells = self._safe_cells(danger[: self.safe_steps + 1], refuges)
            if safe_cells[0] & seen.cat or not self.safe_steps:
                break
            self.safe_steps -= 1
        self.safe_cells = safe_cells
        """At each step, the cells from which it can still get away."""
        self.can_wait = len(safe_cells) > 2 and bool(safe_cells[1] & safe_cells[2] & seen.cat)
        """Whether the cat can wait, and still not have to leave at the last moment."""
        self._further = self._spread(~danger[min(LASTING_STEP, len(danger) - 1)])
        self._layers = [seen.cat, *islice(self._further, max(self.safe_steps, 1))]
        """Where the cat can be after each number of steps, as far as anything has asked."""

    def steps_to(self, cells: int, limit: float) -> int | None:
        """Returns the fewest safe steps to these cells, or None. It may give up past `limit`."""
        layers = self._layers
        for steps, layer in enumerate(layers):
            if steps > limit:
                return None
            if layer & cells and (steps or cells & layers[1]):
                return steps
        for layer in self._further:
            layers.append(layer)
            if layer & cells:
                return len(layers) - 1
            if len(layers) > limit:
                break
        return None

    def first_steps(self, cells: int, steps: int) -> tuple[int, int]:
        """Returns the cells to be in next and the piles to dig now, to reach `cells` in `steps`."""
        around, free, layers = self._seen.grid.around, self._seen.free, self._layers
        here, dug = cells & layers[max(steps, 1)], 0
        for step in range(steps - 1, 0, -1):
            digging = dug and around(dug) & layers[step + 1]
            dug = here & self._piles
            here = (here | around(here & free) | digging) & layers[step]
        cat = self._seen.cat
        dug = dug & around(cat) if layers[1] & cat else 0
        return here if self.can_wait else here & ~cat or here, dug

    def toward_safety(self) -> tuple[int, int]:
        """Returns the `first_steps` toward the most open place that the cat can get away to."""
        # A way that ends at a refuge goes no further.
        steps = max((n for n in range(1, self.safe_steps + 1) if self._layers[n]), default=1)
        grid, cells = self._seen.grid, self._layers[steps]
        if not self.can_wait:
            # The further a cell is from danger, the more rings of safe cells lie around it.
            unsafe = (self._seen.free | self._piles) & ~self.safe_cells[min(steps, self.safe_steps)]
            while unsafe and cells & ~(wider := unsafe | grid.around(unsafe)):
                unsafe = wider
            cells &= ~unsafe
        return self.first_steps(cells, steps)

    def is_clear(self, lane: list[int]) -> bool:
        """Returns whether a burst along these cells, which takes about one step, ends in safety."""
        return len(self.safe_cells) > 2 and not sum(lane) & ~self.safe_cells[2]

    def _safe_cells(self, danger: list[int], refuges: int) -> list[int]:
        stride, free, piles = self._seen.grid.stride, self._seen.free, self._piles
        ground = free | piles
        safe_cells = [ground & ~danger[-1]]
        digging = 0
        for step in range(len(danger) - 2, -1, -1):
            later = safe_cells[-1]
            walk, dig = later & free, later & piles
            cells = later | walk << 1 | walk >> 1 | walk << stride | walk >> stride
            cells |= digging & ~danger[step + 1]
            digging = dig << 1 | dig >> 1 | dig << stride | dig >> stride
            # It is too late to avoid the cell that the cat is in.
            safe_cells.append((cells | refuges) & ground & ~danger[step] if step else cells)
        return safe_cells[::-1]

    def _spread(self, beyond: int) -> Iterator[int]:
        """Yields where the cat can be after one step, two steps, and so on."""
        stride, free, piles = self._seen.grid.stride, self._seen.free, self._piles
        before, now = 0, self._seen.cat
        for step in range(1, LONGEST_PATH):
            still = now & before
            grown = (
                now
                | (now << 1 | now >> 1 | now << stride | now >> stride) & free
                | (still << 1 | still >> 1 | still << stride | still >> stride) & piles
            ) & (self.safe_cells[step] if step <= self.safe_steps else beyond)
            yield grown
            if grown == now == before and step > self.safe_steps:
                break
            before, now = now, grown
