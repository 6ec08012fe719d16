"""Chooses the sketch of a street plan that a board is built to, and fits it round the routes."""

from math import inf

from nyango import Draft, singles
from nyango.plugins.sand.config import Settings
from nyango.plugins.sand.measures import Measures, measures_of, streets_of
from nyango.plugins.sand.shapes import Shapes
from nyango.plugins.sand.street_plans import PLANS
from nyango.plugins.sand.streets import DEAD_END, Planner

# The routes will dig a few piles out.
ROUTE_CELLS = 3
# A sketch that is wrong in a larger share of the board's cells would not be known once fitted.
MOST_MISFIT = 0.15
CLOSE_ENOUGH = 2
FEW_CELLS = 4


def choose_blueprint(draft: Draft) -> int:
    """Returns the cells to open, or 0 where the streets are to grow freely."""
    config, measures = draft.settings(Settings), measures_of(draft)
    if config.plan not in PLANS or draft.cramped:
        return 0
    best, least = 0, inf
    for _ in range(config.sketches):
        streets = PLANS[config.plan](Shapes(draft.grid, draft.random))
        while ends := measures.dead_ends(streets):
            streets ^= ends
        if (misfit := _misfit(measures, streets)) < least:
            best, least = streets, misfit
        if least <= CLOSE_ENOUGH:
            break
    return best if least <= MOST_MISFIT * draft.grid.inside.bit_count() else 0


def _misfit(measures: Measures, streets: int) -> float:
    """Returns roughly how many cells would have to change for the guarantees to hold."""
    target = measures.config.open_rate * measures.grid.inside.bit_count() - ROUTE_CELLS
    # A narrow lane can be widened, but not filled without cutting it.
    excess = streets.bit_count() - target
    return (
        max(2 * excess, -excess)
        + measures.cut_off(streets).bit_count()
        + 2 * measures.imbalance(streets)
        + measures.uniform_blocks(streets).bit_count()
        + measures.long_runs(streets).bit_count() / 2
    )


class Fitter(Planner):
    """Digs a blueprint round the routes, and changes it as little as the guarantees allow."""

    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self.streets = streets_of(draft) | draft.blueprint & self.loose

    def grow(self) -> None:
        # A few cells are left to the repairs, as a new alley would blur the plan.
        if self.streets.bit_count() < self.measures.total.start - FEW_CELLS:
            super().grow()

    def repair(self) -> None:
        """Repairs the guarantees, and then each dead end that one cell can mend."""
        super().repair()
        for end in singles(self.measures.dead_ends(self.streets)):
            cells = self.loose & (end | self.grid.around(end) & ~self.streets)
            plans = [self.streets, *(self.streets ^ cell for cell in singles(cells))]
            self.streets = self.best_of(plans)

    def flaws(self, streets: int) -> float:
        stride = self.grid.stride
        corners = streets ^ streets >> 1 ^ streets >> stride ^ streets >> stride + 1
        return (
            self.local_faults(streets)
            + DEAD_END * self.measures.dead_ends(streets).bit_count()
            + corners.bit_count()
        )
