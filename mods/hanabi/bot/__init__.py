"""Plays Hanabi with the pointer, seeing only what a player sees."""

from collections.abc import Iterator

from nyango import Command, Goal, Random, Skill, Stage, derive_seed

from ..night_state import NightState
from .gestures import random_gestures
from .shop_player import MIXED, Plan, ShopPlayer
from .show_player import ShowPlayer
from .skills import SKILLS


class Bot:
    """Plays a run. With the goal `rush` it never builds, and otherwise it follows `plan`."""

    def __init__(self, skill: Skill, goal: Goal, seed: int, plan: Plan = MIXED) -> None:
        self._random = Random(derive_seed(seed, "hanabi bot"))
        self._skill, self._goal, self._plan = SKILLS.get(skill), goal, plan
        self._night: NightState | None = None
        self._commands: Iterator[Command] = iter(())

    def __call__(self, stage: Stage) -> Command:
        assert isinstance(stage, NightState)
        if stage is not self._night:
            self._night, self._commands = stage, self._play(stage)
        return next(self._commands, Command())

    def _play(self, night: NightState) -> Iterator[Command]:
        if not self._skill:
            yield from random_gestures(self._random)
            return
        while night.shop_menu:
            shop_player = ShopPlayer(night, night.shop_menu, self._skill, self._random, self._plan)
            if self._goal == "score":
                yield from shop_player.build()
            yield from shop_player.leave()
        yield from ShowPlayer(night, self._skill, self._random).play()
