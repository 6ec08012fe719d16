"""Measures a street plan, which is the mask of the inside cells without sand."""

from functools import lru_cache
from math import ceil, floor

from nyango import Draft, Grid, Guarantee, lined_up, translated
from nyango.plugins.sand.config import SAND, Settings

ROUNDING = 1e-9
# A route may leave a pocket behind the pile that the cat has to dig.
MOST_CUT_OFF = 0.08


class Measures:
    def __init__(self, grid: Grid, config: Settings) -> None:
        self.grid, self.config = grid, config
        self.total = self._allowed(grid.inside, config.open_slack)
        self.quarters = [
            (quarter, self._allowed(quarter, config.quarter_slack)) for quarter in _quarters(grid)
        ]

    def _allowed(self, area: int, slack: float) -> range:
        """Returns how many of an area's cells may be open. The nearest whole number always may."""
        cells = area.bit_count()
        ideal, spare = self.config.open_rate * cells, slack * cells - ROUNDING
        nearest = round(ideal)
        return range(min(ceil(ideal - spare), nearest), max(floor(ideal + spare), nearest) + 1)

    def squares(self, cells: int, side: int) -> int:
        """Returns the top left corner of every square that lies wholly within `cells`."""
        stride = self.grid.stride
        for _ in range(side - 1):
            cells &= cells >> 1
            cells &= cells >> stride
        return cells

    def covered(self, corners: int, side: int) -> int:
        """Returns the cells of the squares that have these top left corners."""
        stride = self.grid.stride
        for _ in range(side - 1):
            corners |= corners << 1
            corners |= corners << stride
        return corners

    def long_runs(self, streets: int) -> int:
        """Returns the middle of every narrow run that is one cell too long."""
        longest, found = self.config.narrow_run, 0
        for along, across in ((1, self.grid.stride), (self.grid.stride, 1)):
            run = streets & ~(streets << across | streets >> across)
            for _ in range(longest):
                run &= run >> along
            found |= run << along * (longest // 2)
        return found

    def dead_ends(self, streets: int) -> int:
        stride = self.grid.stride
        left, right, up, down = streets << 1, streets >> 1, streets << stride, streets >> stride
        return streets & ~(left & right | up & down | (left | right) & (up | down))

    def cut_off(self, streets: int) -> int:
        """Returns the streets outside the largest part that is joined together."""
        largest, left = 0, streets
        while left.bit_count() > largest.bit_count():
            part = self.grid.flood(left & -left, left)
            largest, left = max(largest, part, key=int.bit_count), left ^ part
        return streets ^ largest

    def buried_rim(self, streets: int) -> int:
        """Returns where a long stretch of the rim has no street beside it."""
        buried = self.grid.around(self.grid.inside) & ~self.grid.inside & ~self.grid.around(streets)
        return lined_up(self.grid, buried, self.config.block)

    def uniform_blocks(self, streets: int) -> int:
        side = self.config.block
        return self.squares(streets, side) | self.squares(self.grid.inside ^ streets, side)

    def imbalance(self, streets: int) -> int:
        """Returns how many cells the quarters have too few or too many."""
        cells = 0
        for quarter, allowed in self.quarters:
            count = (streets & quarter).bit_count()
            if count not in allowed:
                cells += max(allowed.start - count, count + 1 - allowed.stop)
        return cells


@lru_cache(maxsize=16)
def _quarters(grid: Grid) -> list[int]:
    """Returns the board's quarters.

    Where a side is odd, the middle row or column goes to the later half.
    """
    inside = list(grid.cells_of(grid.inside))
    return [
        grid.mask(
            cell
            for cell in inside
            if (cell.x >= grid.width // 2, cell.y >= grid.height // 2) == (right, low)
        )
        for right in (False, True)
        for low in (False, True)
    ]


_measures = lru_cache(maxsize=16)(Measures)


def measures_of(draft: Draft) -> Measures:
    return _measures(draft.grid, draft.settings(Settings))


def streets_of(draft: Draft) -> int:
    return draft.grid.inside & ~draft.where(SAND)


def is_open_enough(draft: Draft) -> bool:
    return streets_of(draft).bit_count() in measures_of(draft).total


def is_spread(draft: Draft) -> bool:
    measures, streets = measures_of(draft), streets_of(draft)
    return not draft.where(SAND) or not (
        measures.imbalance(streets) or measures.uniform_blocks(streets)
    )


def has_short_runs(draft: Draft) -> bool:
    return not measures_of(draft).long_runs(streets_of(draft))


def is_joined(draft: Draft) -> bool:
    if not draft.blueprint:
        return True
    streets = streets_of(draft)
    return measures_of(draft).cut_off(streets).bit_count() <= MOST_CUT_OFF * streets.bit_count()


GUARANTEES = [
    Guarantee(
        "Open rate",
        "streets",
        is_open_enough,
        translated(
            "move sand.open_rate toward 0.5, or enlarge the board",
            ja="sand.open_rate を0.5に近づけるか、盤面を広げてください。",
        ),
    ),
    Guarantee(
        "Spread",
        "streets",
        is_spread,
        translated(
            "move sand.open_rate toward 0.5, or raise sand.block",
            ja="sand.open_rate を0.5に近づけるか、sand.block を上げてください。",
        ),
    ),
    Guarantee(
        "Narrow run",
        "streets",
        has_short_runs,
        translated(
            "raise sand.narrow_run or sand.open_rate",
            ja="sand.narrow_run か sand.open_rate を上げてください。",
        ),
    ),
    Guarantee("Joined streets", "streets", is_joined),
]
