"""Fills the board with sand, then digs alleys and yards until enough of it is open.

An alley leaves a street and runs until it meets another, so most streets lie on a loop. Each
shape that is dug is the best of a few sketches, drawn where the plan is weakest.
"""

from nyango import FLOOR, Draft, Step
from nyango.plugins.sand.config import SAND, Settings
from nyango.plugins.sand.measures import streets_of, survey_of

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


def fill(draft: Draft) -> None:
    if draft.settings(Settings).open_rate < 1:
        draft.put(SAND, draft.empty)


def dig_streets(draft: Draft) -> None:
    if draft.where(SAND):
        planner = Planner(draft)
        if (planner.streets & draft.kept).bit_count() >= planner.survey.total.stop:
            return  # No digging can mend a board whose routes alone are too open.
        planner.grow()
        planner.mend()
        draft.put(FLOOR, planner.streets & draft.where(SAND))
        draft.put(SAND, draft.grid.inside & ~planner.streets)


class Planner:
    def __init__(self, draft: Draft) -> None:
        self.draft, self.grid, self.random = draft, draft.grid, draft.random
        self.config, self.survey = draft.settings(Settings), survey_of(draft)
        self.loose = draft.where(SAND) & ~draft.kept
        """The cells that it may decide about."""
        self.streets = streets_of(draft) or self.yard(draft.pick(self.loose), self.config.yard)

    def grow(self) -> None:
        config, survey = self.config, self.survey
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
                if 0 < size <= left + 1 and not survey.squares(plan, config.block):
                    after = self.flaws(plan)
                    options.append(((after - flaws) / (size + 2), after, plan))
            if options:
                _, flaws, self.streets = min(options)
            misses = 0 if options else misses + 1

    def mend(self) -> None:
        """Digs or fills single cells where a guarantee is still broken."""
        survey, misses = self.survey, 0
        while misses < PATIENCE and (faults := self.faults(self.streets)):
            streets = self.streets
            # Only a street's edge can be filled without cutting it in two.
            edges = survey.dead_ends(streets) | survey.covered(survey.squares(streets, 2), 2)
            cells = self.loose & (edges | self.grid.around(streets) & ~streets)
            trouble = self.trouble()
            plans = [streets ^ self.draft.pick(cells, trouble) for _ in range(self.config.sketches)]
            best = min(plans, key=lambda plan: (self.faults(plan), self.flaws(plan)))
            misses = 0 if self.faults(best) < faults else misses + 1
            if self.faults(best) <= faults:
                self.streets = best

    def trouble(self) -> int:
        """Where a change could mend a guarantee."""
        survey, streets = self.survey, self.streets
        cells = self.grid.around(survey.long_runs(streets))
        cells |= survey.covered(survey.uniform_blocks(streets), self.config.block)
        for quarter, allowed in survey.quarters:
            count = (streets & quarter).bit_count()
            if count not in allowed:
                cells |= quarter & (~streets if count < allowed.start else streets)
        if streets.bit_count() not in survey.total:
            return ~streets if streets.bit_count() < survey.total.start else streets
        return cells

    def weak_spots(self) -> list[int]:
        """Sets of street cells that a new shape might well start from."""
        survey, streets, side = self.survey, self.streets, self.config.block
        sand = self.grid.inside ^ streets
        solid = self.grid.everywhere ^ streets
        thick = survey.squares(solid, side) or survey.squares(solid, side - 1)
        by_thick = self.grid.around(survey.covered(thick, side))
        emptiest = min(survey.quarters, key=lambda each: (streets & each[0]).bit_count())[0]
        edge = streets & self.grid.around(sand & self.loose)
        spots = (survey.dead_ends(streets), survey.long_runs(streets), by_thick, emptiest)
        return [edge & spot for spot in spots if edge & spot] or [edge or streets]

    def faults(self, streets: int) -> float:
        """How far a plan is from meeting the guarantees."""
        total, count = self.survey.total, streets.bit_count()
        return self._local_faults(streets) + max(0, total.start - count, count + 1 - total.stop) / 2

    def _local_faults(self, streets: int) -> float:
        survey = self.survey
        return (
            UNIFORM_BLOCK * survey.uniform_blocks(streets).bit_count()
            + LONG_RUN * survey.long_runs(streets).bit_count()
            + IMBALANCE * survey.imbalance(streets)
        )

    def flaws(self, streets: int) -> float:
        """How far a plan is from meeting the guarantees and looking like a place."""
        survey, config, stride = self.survey, self.config, self.grid.stride
        sand = self.grid.inside ^ streets
        rim = self.grid.everywhere ^ self.grid.inside
        thin = sand ^ survey.covered(survey.squares(sand, config.clump), config.clump)
        changes = (streets ^ streets >> 1) & (streets ^ streets >> stride)
        corner_touches = changes & ~(streets ^ streets >> stride + 1)
        return (
            self._local_faults(streets)
            + DEAD_END * survey.dead_ends(streets).bit_count()
            + THICK_SAND * survey.squares(sand | rim, config.clump + 2).bit_count()
            + config.rim_pull * survey.buried_rim(streets).bit_count()
            + WIDE_STREET * survey.squares(streets, 2).bit_count()
            + SPRAWL * survey.squares(streets, config.yard).bit_count()
            + THIN_SAND * thin.bit_count()
            + CORNER_TOUCH * corner_touches.bit_count()
        )

    def yard(self, start: int, longest: int) -> int:
        """A rectangle that covers `start`."""
        random, stride = self.random, self.grid.stride
        width, height = random.between(2, max(2, longest)), random.between(2, max(2, longest))
        row = start * ((1 << width) - 1) >> random.below(width)
        cells = sum(row << stride * y for y in range(height)) >> stride * random.below(height)
        return self.grid.flood(start, cells & (self.loose | streets_of(self.draft)))

    def alley(self, start: int) -> int:
        """A passage from `start` to the next street, or as far as it gets."""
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


STEPS = [Step("sand", "ground", fill), Step("streets", "streets", dig_streets)]
