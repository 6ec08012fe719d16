"""Flies the shell. Each arc tops out high in the screen, so every condition gets its moment."""

from math import sqrt

from nyango import Command, Pointer, Random

from ..input.layout import CARD_WIDTH, hand_slots
from ..night_state import NightState
from ..rules.flight import GROUND, Pull
from .gestures import ANCHOR, Gesture, pulled, tap, wait
from .planner import best_place
from .skills import SkillLevel

APEX = 140
DANGER = GROUND - 70
PRETTY = 300
"""Given the choice, it bursts above this line, where there is room for the sparks."""


class ShowPlayer:
    def __init__(self, night: NightState, skill: SkillLevel, random: Random) -> None:
        self._night, self._skill, self._random = night, skill, random

    def play(self) -> Gesture:
        show, shell = self._night.show, self._night.shell
        while not show.over:
            if not show.hand:
                yield Command()
            elif shell.flying:
                yield from self._play(best_place(show, self._skill.foresight))
            else:
                yield from wait(self._skill.pause)
                yield Command(pointer=ANCHOR)
                yield from [pulled(self._pull(full=False))] * self._skill.pause
                yield Command()

    def _play(self, place: int) -> Gesture:
        show, shell = self._night.show, self._night.shell
        card = show.hand[place]
        measure = show.card_pool.conditions[card.condition].measure
        careful = self._random.chance(self._skill.timing)
        if place:  # Its right edge is in sight, however the cards overlap.
            slot = hand_slots(len(show.hand))[place]
            yield from tap(Pointer(slot.x + CARD_WIDTH, slot.centre.y))
        yield Command(pointer=ANCHOR)
        timed = careful and measure in ("altitude", "falling")
        full, waited = careful and measure == "pull", 0
        while shell.flying and not (shell.vy > 0 and shell.y > DANGER):
            ready = show.holds(card, shell.shot(0)) if timed else shell.y < PRETTY
            if ready and waited >= self._skill.pause:
                break
            waited += 1
            yield pulled(self._pull(full))
        yield pulled(self._pull(full))
        yield Command()

    def _pull(self, full: bool) -> Pull:
        settings, shell = self._night.show.settings, self._night.shell
        speed = sqrt(2 * settings.gravity * max(0.0, shell.y - APEX))
        up = min(1.0, speed / settings.launch_speed) * settings.full_pull
        length = settings.full_pull + 3 if full else settings.least_pull + 8
        side = -1 if shell.vx > 0 else 1
        return Pull(side * sqrt(max(length * length - up * up, 150)), -up)
