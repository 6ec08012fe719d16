"""Rooms to think through. It has no hooks, so it makes no difference to any other mode."""

from collections.abc import Sequence

import attrs

from nyango import (
    Campaign,
    Control,
    Goal,
    MenuStage,
    Player,
    Rules,
    Run,
    Setup,
    Skill,
    Stage,
    StagePlan,
    Storage,
    state,
)

from .bot import Bot
from .config import CONTROLS, MODE, Settings
from .daily import Generated, Search
from .picker import FINISH, next_unsolved, picker
from .progress import Solved
from .room import Room

__all__ = ["CONTROLS", "Room", "Settings", "Solved"]


@state
class Way:
    to_picker: bool = False


class Puzzles(Campaign):
    def plans(self, rules: Rules) -> list[StagePlan]:
        return [attrs.evolve(plan, world=Room) for plan in super().plans(rules)]

    def begin(self, run: Run) -> Stage:
        if run.setting("puzzles.generate"):
            return self._generated(run)
        is_new = run.on_first_stage and run.stage == 1 and not run.is_practice
        if is_new or run.state(Way).to_picker:
            return picker(run, self.plans(run.rules))
        return self.world_for(run, self.setup(run))

    def advance(self, run: Run, finished: Stage) -> None:
        """Goes on to the next unsolved room after a first solution, and else to the picker."""
        way = run.state(Way)
        way.to_picker = False
        if finished.outcome == "lost":
            run.outcome = "lost"
        elif isinstance(finished, MenuStage):
            chosen = finished.offered[finished.focus].id
            self._go_to(run, None if chosen == FINISH else int(chosen))
        elif isinstance(finished, Room) and finished.plan.interlude:
            run.outcome = "won"
        elif isinstance(finished, Room) and finished.is_first_solution:
            self._go_to(run, next_unsolved(run, self.plans(run.rules), run.stage))
        else:
            way.to_picker = isinstance(finished, Room)

    def keep_progress(self, run: Run, storage: Storage) -> None:
        for room, pushes in run.state(Solved).pushes.items():
            storage.state(Solved).add(room, pushes)

    def controls(self, rules: Rules) -> Sequence[Control]:
        return [each for each in super().controls(rules) if each.mode or each.id == "action"]

    def bot(self, skill: Skill, goal: Goal, seed: int) -> Player:
        usual = super().bot(skill, goal, seed)
        return usual if skill == "random" else Bot(usual)

    def _go_to(self, run: Run, number: int | None) -> None:
        if number:
            run.stage = number
        else:
            run.outcome = "won"

    def _generated(self, run: Run) -> Stage:
        """Returns the search for the run's own room, and after that the room."""
        # The first room lends it the changes that all the rooms share.
        plan = self.plan_for(run.rules, 1)
        if not run.state(Generated).board:
            return Search.of(run, self, plan)
        return self.world_for(run, Setup.of(run.stage, run.state(Generated).over(plan), run.rules))


PUZZLES = Puzzles(MODE)
