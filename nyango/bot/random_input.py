"""A player that gives random input, as a baseline for the skills."""

from nyango.engine.core.command import DIRECTIONS, IDLE, Command
from nyango.engine.core.plugin import Control
from nyango.engine.core.random import Random
from nyango.engine.core.stage import Stage

HOLD_TICKS = (6, 36)
PRESS_CHANCE = 0.5


class RandomPlayer:
    """Holds a direction, or none, for a moment, and may press a button as it changes."""

    def __init__(self, random: Random) -> None:
        self._random = random
        self._held, self._left = IDLE, 0

    def __call__(self, stage: Stage) -> Command:
        if self._left:
            self._left -= 1
            return self._held
        random = self._random
        self._held = Command(random.choice([*DIRECTIONS, None]))
        self._left = random.between(*HOLD_TICKS)
        controls = [each.id for each in stage.rules.table(Control).values() if not each.mode]
        return self._held._replace(
            pressed=tuple(c for c in controls if random.chance(PRESS_CHANCE))
        )
