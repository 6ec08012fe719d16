"""The ways that the cat can go without being caught. Digging through a pile takes two steps."""

from nyango.bot.observation import Scene

LONGEST_WAY = 60
LASTING_STEP = 2
"""Beyond its foresight, the bot goes on avoiding the danger of this step."""


class Ways:
    def __init__(self, scene: Scene, danger: list[int], piles: int, refuges: int = 0) -> None:
        """It digs only `piles`, and reaching one of the `refuges` counts as an escape."""
        self._scene, self._piles = scene, piles
        self.start = scene.cat
        self.safe_steps = len(danger) - 1
        """For how many steps the cat can be sure to stay clear."""
        while True:
            havens = self._havens(danger[: self.safe_steps + 1], refuges)
            if havens[0] & scene.cat or not self.safe_steps:
                break
            self.safe_steps -= 1
        self.havens = havens
        """At each step, the cells from which it can still get away."""
        self.can_linger = len(havens) > 2 and bool(havens[1] & havens[2] & scene.cat)
        """Whether the cat can wait, and still not have to leave at the last moment."""
        self._layers = self._spread(~danger[min(LASTING_STEP, len(danger) - 1)])

    def steps_to(self, cells: int) -> int | None:
        for steps, layer in enumerate(self._layers):
            if layer & cells and (steps or cells & self._layers[1]):
                return steps
        return None

    def first_steps(self, cells: int, steps: int) -> tuple[int, int]:
        """The cells to be in next, and the piles to dig now, so as to be at `cells` in `steps`."""
        around, free, layers = self._scene.grid.around, self._scene.free, self._layers
        here, dug = cells & layers[max(steps, 1)], 0
        for step in range(steps - 1, 0, -1):
            digging = around(dug) & layers[step + 1]
            dug = here & self._piles
            here = (here | around(here & free) | digging) & layers[step]
        cat = self._scene.cat
        dug = dug & around(cat) if layers[1] & cat else 0
        return here if self.can_linger else here & ~cat or here, dug

    def roomiest(self) -> tuple[int, int]:
        """`first_steps`, toward the most open of the places that it can get away to."""
        # A way that ends at a refuge goes no further.
        steps = max((n for n in range(1, self.safe_steps + 1) if self._layers[n]), default=1)
        grid, cells = self._scene.grid, self._layers[steps]
        if not self.can_linger:
            # The further a cell is from danger, the more rings of safe cells lie around it.
            unsafe = (self._scene.free | self._piles) & ~self.havens[min(steps, self.safe_steps)]
            while unsafe and cells & ~(wider := unsafe | grid.around(unsafe)):
                unsafe = wider
            cells &= ~unsafe
        return self.first_steps(cells, steps)

    def is_clear(self, lane: list[int]) -> bool:
        """Whether a rush along these cells, which takes about one step, ends in safety."""
        return len(self.havens) > 2 and not sum(lane) & ~self.havens[2]

    def _havens(self, danger: list[int], refuges: int) -> list[int]:
        around, free, piles = self._scene.grid.around, self._scene.free, self._piles
        ground = free | piles
        havens = [ground & ~danger[-1]]
        digging = 0
        for step in range(len(danger) - 2, -1, -1):
            later = havens[-1]
            cells = later | around(later & free) | digging & ~danger[step + 1]
            digging = around(later & piles)
            # It is too late to avoid the cell that the cat is in.
            havens.append((cells | refuges) & ground & ~danger[step] if step else cells)
        return havens[::-1]

    def _spread(self, beyond: int) -> list[int]:
        """Where the cat can be after each number of steps."""
        stride, free, piles = self._scene.grid.stride, self._scene.free, self._piles
        layers, before, now = [self._scene.cat], 0, self._scene.cat
        for step in range(1, LONGEST_WAY):
            still = now & before
            grown = (
                now
                | (now << 1 | now >> 1 | now << stride | now >> stride) & free
                | (still << 1 | still >> 1 | still << stride | still >> stride) & piles
            ) & (self.havens[step] if step <= self.safe_steps else beyond)
            layers.append(grown)
            if grown == now == before and step > self.safe_steps:
                break
            before, now = now, grown
        return layers
