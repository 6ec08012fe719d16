"""Chooses the sketch of a street plan that a board is built to."""

from math import inf

from nyango import Draft
from nyango.plugins.sand.config import Settings
from nyango.plugins.sand.measures import Measures, measures_of
from nyango.plugins.sand.plans import PLANS, sketch

# The routes will dig a few piles out.
ROUTE_CELLS = 3
# A sketch that is wrong in a larger share of the board's cells would not be known once fitted.
MOST_MISFIT = 0.15
CLOSE_ENOUGH = 2


def choose_blueprint(draft: Draft) -> int:
    """Returns the cells to open, or 0 where the streets are to grow freely."""
    config, measures = draft.settings(Settings), measures_of(draft)
    if config.plan not in PLANS or draft.cramped:
        return 0
    best, least = 0, inf
    for _ in range(config.sketches):
        streets = sketch(config.plan, draft.grid, draft.random)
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
    return (
        abs(streets.bit_count() - target)
        + measures.cut_off(streets).bit_count()
        + measures.imbalance(streets)
        + measures.uniform_blocks(streets).bit_count()
        + measures.long_runs(streets).bit_count() / 2
    )
