"""Plays Hanabi with the pointer, seeing only what a player sees."""

from collections.abc import Iterator

from nyango import Command, Goal, Random, Skill, Stage, derive_seed

from ..night_state import NightState
from .gestures import random_gestures
from .plans import USUAL, Plan
from .shop_player import PlanningShopper
from .show_player import ShowPlayer
from .skills import SKILLS


class Bot:
    """Plays a run. It builds to `plan`, but at random if `blind`, and never in a `rush`."""

    def __init__(self, skill: Skill, goal: Goal, seed: int, plan: Plan = USUAL) -> None:
        self._random = Random(derive_seed(seed, "hanabi bot"))
        self._skill, self._goal, self._plan = skill, goal, plan
        self._stage: Stage | None = None
        self._commands: Iterator[Command] = iter(())

    def __call__(self, stage: Stage) -> Command:
        if stage is not self._stage:
            self._stage = stage
            self._commands = (
                self._play(stage) if isinstance(stage, NightState) else self._choose(stage)
            )
        return next(self._commands, Command())

    def _choose(self, menu: Stage) -> Iterator[Command]:
        # Whatever its goal, it plays on after a win.
        player = menu.bot("expert", "score", 0)
        while player:
            yield player(menu)

    def _play(self, night: NightState) -> Iterator[Command]:
        if not (skill := SKILLS.get(self._skill)):
            yield from random_gestures(self._random)
            return
        while night.shop_menu:
            shopper = PlanningShopper(night, night.shop_menu, skill, self._random, self._plan)
            if self._goal == "score":
                yield from shopper.build()
            elif self._goal == "blind":
                yield from shopper.build_blindly()
            yield from shopper.leave()
        yield from ShowPlayer(night, skill, self._random).play()
