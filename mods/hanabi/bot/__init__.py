"""Plays Hanabi with the pointer, seeing only what a player sees."""

from collections.abc import Iterator

from nyango import Command, Goal, Random, Skill, Stage, derive_seed

from ..night import Night
from .builder import MIXED, Builder, Plan
from .gestures import flail
from .pilot import Pilot
from .skills import SKILLS


class Bot:
    """With the goal `rush` it never builds. Otherwise it builds to its `plan`."""

    def __init__(self, skill: Skill, goal: Goal, seed: int, plan: Plan = MIXED) -> None:
        self._random = Random(derive_seed(seed, "hanabi bot"))
        self._skill, self._goal, self._plan = SKILLS.get(skill), goal, plan
        self._night: Night | None = None
        self._commands: Iterator[Command] = iter(())

    def __call__(self, stage: Stage) -> Command:
        assert isinstance(stage, Night)
        if stage is not self._night:
            self._night, self._commands = stage, self._play(stage)
        return next(self._commands, Command())

    def _play(self, night: Night) -> Iterator[Command]:
        if not self._skill:
            yield from flail(self._random)
            return
        while night.counter:
            builder = Builder(night, night.counter, self._skill, self._random, self._plan)
            if self._goal == "score":
                yield from builder.build()
            yield from builder.leave()
        yield from Pilot(night, self._skill, self._random).perform()
