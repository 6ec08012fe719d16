"""The daily room, which is invented, graded and proved while the player waits a moment.

Recordings replay the search, so any change to it, or to `invention` and `grading`, needs a setting.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

import attrs

from nyango import (
    TRANSIENT,
    Box,
    Campaign,
    Change,
    Command,
    Drawable,
    Panel,
    Random,
    Run,
    Setup,
    Sprite,
    Stage,
    StagePlan,
    Text,
    View,
    Words,
    World,
    derive_seed,
    solve,
    state,
    words,
)

from .invention import Candidate, Recipe, invent

PIECES = {
    "stoppers": ("ooo###", 5, 4),
    "sand": ("oooss#", 5, 4),
    "sleepers": ("oozzZ###", 5, 5),
    "mixed": ("oozzss#", 5, 4),
}
GRADES = {"easy": 0, "medium": 100, "hard": 500, "fiendish": 2500}
"""The odds against a hasty player from which each grade starts."""
WORK_A_TICK = 200
USUAL_TICKS, MOST_TICKS = 150, 480
WANTED_MERIT, TICKS_A_MERIT = 12, 10
"""After the usual time it takes a room with a detour and this merit, and then ever less."""


@state
class Generated:
    """The run's own room. It is kept, so that a save needs no second search."""

    board: str = ""
    par: int = 0
    grade: str = ""

    def over(self, plan: StagePlan) -> StagePlan:
        return attrs.evolve(
            plan,
            board=self.board,
            changes=(*plan.changes, Change("puzzles.par", self.par)),
            interlude="puzzle_daily",
            name=words(f"puzzle_grade.{self.grade}"),
            note=words("puzzles.daily_note", par=self.par),
        )


def trial(mode: Campaign, run: Run, plan: StagePlan, board: str) -> World:
    """Builds a board on a run of its own, so that this one stays as it is."""
    setup = Setup.of(1, attrs.evolve(plan, board=board), run.rules)
    return mode.world_for(Run(rules=run.rules, seed=0), setup)


@attrs.define(eq=False, kw_only=True)
class Search(Stage):
    """Does a fixed amount of the search on each tick, so every computer finds the same room."""

    has_tally = False

    best: Candidate | None = None
    fallback: StagePlan = attrs.field(metadata=TRANSIENT)
    build: Callable[[str], World] = attrs.field(metadata=TRANSIENT)
    work: Iterator[Candidate | None] = attrs.field(metadata=TRANSIENT)

    @classmethod
    def of(cls, run: Run, mode: Campaign, plan: StagePlan) -> "Search":
        random, build = Random(derive_seed(run.seed, "room")), partial(trial, mode, run, plan)
        pieces = PIECES.get(run.setting("puzzles.idea")) or random.choice(list(PIECES.values()))
        return cls(
            rules=run.rules,
            seed=run.seed,
            run=run,
            number=run.stage,
            values=run.rules.values(run.stage),
            fallback=plan,
            build=build,
            work=invent(Recipe(*pieces, run.setting("puzzles.generate")), random, build),
        )

    @property
    def title(self) -> Words:
        return words("stage.puzzle_daily")

    def update(self, command: Command) -> None:
        for found in filter(None, islice(self.work, WORK_A_TICK)):
            if not self.best or found.merit > self.best.merit:
                self.best = found
        if self.tick >= MOST_TICKS or self._is_good_enough():
            self._keep()
            self.outcome = "cleared"

    def view(self, now: float) -> View:
        done = 96 * (1 - 0.25 ** (now / USUAL_TICKS))
        field: list[Drawable] = [
            Panel("panel.window", 0, 0, 128, 64),
            Text(words("puzzles.searching"), 64, 10, "cream", align="centre", width=116),
            Box(16, 45, 96, 2, "ink"),
            Box(16, 45, done, 2, "yellow"),
            Sprite("yarn.roll_right", 8 + done, 32),
        ]
        return View((128, 64), field, scene=self.fallback.place, music=self.fallback.place)

    def hashed_state(self) -> object:
        return self.best and self.best.board

    def _is_good_enough(self) -> bool:
        late, best = self.tick - USUAL_TICKS, self.best
        if late < 0 or not (best and best.grade.detours):
            return False
        return best.merit >= WANTED_MERIT - late // TICKS_A_MERIT

    def _keep(self) -> None:
        """Keeps the best room once the solver has played it at par through the real rules."""
        kept, best = self.run.state(Generated), self.best
        if best and solve(self.build(best.board)).pushes == best.grade.par:
            kept.board, kept.par = best.board, best.grade.par
            kept.grade = [name for name, odds in GRADES.items() if best.grade.odds >= odds][-1]
        else:  # Some mod's rules are beyond the solver.
            kept.board, kept.grade = self.fallback.board, "easy"
            kept.par = self.build(kept.board).setting("puzzles.par")
