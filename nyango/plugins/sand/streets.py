"""Plans alleys and yards through the sand, until enough of the board is open.

An alley leaves a street and runs until it meets another, so most streets lie on a loop. Each
shape that is dug is the best of a few sketches, drawn where the plan is weakest.
"""

from functools import cache, partial

from nyango import Draft
from nyango.plugins.sand.config import SAND, Settings
from nyango.plugins.sand.measures import Measures, measures_of, streets_of

# What each flaw costs. The first three would break a guarantee; the rest only look bad.
UNIFORM_BLOCK = 2.0
LONG_RUN = 4.0
IMBALANCE = 2.0
DEAD_END = 6.0
THICK_SAND = 1.0
WIDE_STREET = 0.5
SPRAWL = 2.0
THIN_SAND = 0.5
CORNER_TOUCH = 2.0
MOST_TURNS = 3
PATIENCE = 12


def _local_faults(measures: Measures, streets: int) -> float:
    return (
        UNIFORM_BLOCK * measures.uniform_blocks(streets).bit_count()
        + LONG_RUN * measures.long_runs(streets).bit_count()
        + IMBALANCE * measures.imbalance(streets)
    )


class Planner:
    def __init__(self, draft: Draft) -> None:
        self.draft, self.grid, self.random = draft, draft.grid, draft.random
        self.config, self.measures = draft.settings(Settings), measures_of(draft)
        self.loose = draft.where(SAND) & ~draft.kept
        """The cells that it may decide about."""
        self.streets = streets_of(draft) or self.yard(draft.pick(self.loose), self.config.yard)
        self.local_faults = cache(partial(_local_faults, self.measures))

    def grow(self) -> None:
        config, measures = self.config, self.measures
        target = round(config.open_rate * self.grid.inside.bit_count())
        flaws, misses = self.flaws(self.streets), 0
        while (left := target - self.streets.bit_count()) > 0 and misses < PATIENCE:
            weak = self.weak_spots()
            is_yard = misses > 1 or self.random.chance(config.yard_rate)
            options = []
            for _ in range(config.sketches):
                start = self.draft.pick(self.random.choice(weak))
                shape = (
                    self.yard(start, config.yard - misses // 2) if is_yard else self.alley(start)
                )
                size = (shape & ~self.streets).bit_count()
                plan = self.streets | shape
                if 0 < size <= left + 1 and not measures.squares(plan, config.block):
                    after = self.flaws(plan)
                    options.append(((after - flaws) / (size + 2), after, plan))
            if options:
                _, flaws, self.streets = min(options)
            misses = 0 if options else misses + 1

    def repair(self) -> None:
        """Digs or fills single cells where a guarantee is still broken."""
        measures, misses = self.measures, 0
        while misses < PATIENCE and (faults := self.faults(self.streets)):
            streets = self.streets
            # Only a street's edge can be filled without cutting it in two.
            edges = measures.dead_ends(streets) | measures.covered(measures.squares(streets, 2), 2)
            cells = self.loose & (edges | self.grid.around(streets) & ~streets)
            repairable = self.repairable()
            plans = [
                streets ^ self.draft.pick(cells, repairable) for _ in range(self.config.sketches)
            ]
            best = self.best_of(plans)
            misses = 0 if self.faults(best) < faults else misses + 1
            if self.faults(best) <= faults:
                self.streets = best

    def best_of(self, plans: list[int]) -> int:
        """Returns the plan with the fewest faults and, of those, the fewest flaws."""
        faults = {plan: self.faults(plan) for plan in plans}
        fewest = min(faults.values())
        tied = [plan for plan in faults if faults[plan] == fewest]
        return min(tied, key=self.flaws) if len(tied) > 1 else tied[0]

    def repairable(self) -> int:
        """Returns where a change could repair a guarantee."""
        measures, streets = self.measures, self.streets
        cells = self.grid.around(measures.long_runs(streets))
        cells |= measures.covered(measures.uniform_blocks(streets), self.config.block)
        for quarter, allowed in measures.quarters:
            count = (streets & quarter).bit_count()
            if count not in allowed:
                cells |= quarter & (~streets if count < allowed.start else streets)
        if streets.bit_count() not in measures.total:
            return ~streets if streets.bit_count() < measures.total.start else streets
        return cells

    def weak_spots(self) -> list[int]:
        """Returns sets of street cells that a new shape might well start from."""
        measures, streets, side = self.measures, self.streets, self.config.block
        sand = self.grid.inside ^ streets
        solid = self.grid.everywhere ^ streets
        thick = measures.squares(solid, side) or measures.squares(solid, side - 1)
        by_thick = self.grid.around(measures.covered(thick, side))
        emptiest = min(measures.quarters, key=lambda each: (streets & each[0]).bit_count())[0]
        edge = streets & self.grid.around(sand & self.loose)
        spots = (measures.dead_ends(streets), measures.long_runs(streets), by_thick, emptiest)
        return [edge & spot for spot in spots if edge & spot] or [edge or streets]

    def faults(self, streets: int) -> float:
        """Returns how far a plan is from meeting the guarantees."""
        total, count = self.measures.total, streets.bit_count()
        return self.local_faults(streets) + max(0, total.start - count, count + 1 - total.stop) / 2

    def flaws(self, streets: int) -> float:
        """Returns how far a plan is from meeting the guarantees and looking like a place."""
        measures, config, stride = self.measures, self.config, self.grid.stride
        sand = self.grid.inside ^ streets
        rim = self.grid.everywhere ^ self.grid.inside
        thin = sand ^ measures.covered(measures.squares(sand, config.clump), config.clump)
        changes = (streets ^ streets >> 1) & (streets ^ streets >> stride)
        corner_touches = changes & ~(streets ^ streets >> stride + 1)
        return (
            self.local_faults(streets)
            + DEAD_END * measures.dead_ends(streets).bit_count()
            + THICK_SAND * measures.squares(sand | rim, config.clump + 2).bit_count()
            + config.rim_pull * measures.buried_rim(streets).bit_count()
            + WIDE_STREET * measures.squares(streets, 2).bit_count()
            + SPRAWL * measures.squares(streets, config.yard).bit_count()
            + THIN_SAND * thin.bit_count()
            + CORNER_TOUCH * corner_touches.bit_count()
        )

    def yard(self, start: int, longest: int) -> int:
        """Returns a rectangle that covers `start`."""
        random, stride = self.random, self.grid.stride
        width, height = random.between(2, max(2, longest)), random.between(2, max(2, longest))
        row = start * ((1 << width) - 1) >> random.below(width)
        cells = sum(row << stride * y for y in range(height)) >> stride * random.below(height)
        return self.grid.flood(start, cells & (self.loose | streets_of(self.draft)))

    def alley(self, start: int) -> int:
        """Returns a passage from `start` to the next street, or as far as it gets."""
        random, stride, streets = self.random, self.grid.stride, self.streets
        sand = self.loose & ~streets
        at, cells = start.bit_length() - 1, 0
        headings: tuple[int, ...] = (1, -1, stride, -stride)
        for _ in range(MOST_TURNS + 1):
            ways = [step for step in headings if sand >> at + step & 1]
            if not ways:
                break
            step = random.choice(ways)
            side = stride if abs(step) == 1 else 1
            for _ in range(random.between(2, self.config.alley)):
                if not sand >> at + step & 1:
                    break
                at += step
                cells |= 1 << at
                if streets & (1 << at + step | 1 << at + side | 1 << at - side):
                    return cells
            headings = (side, -side)
        return cells
