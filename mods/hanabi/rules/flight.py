"""The shell in the air. Only + - * / and sqrt are used, which agree on every system."""

from math import sqrt
from typing import NamedTuple

import attrs

from nyango import TICKS_PER_SECOND

from ..config import Settings

GROUND = 520.0
"""Down from the top of the screen, which is at 0."""


class Pull(NamedTuple):
    """An aim, pointing the way that the shell will go."""

    x: float
    y: float

    @property
    def length(self) -> float:
        return sqrt(self.x * self.x + self.y * self.y)

    def power(self, settings: Settings) -> float:
        """Returns the pull's strength, from 0 to 1.

        The slack absorbs rounding in an aim that was set to full by keys.
        """
        return min(1.0, (self.length + 1e-6) / settings.full_pull)


class Shot(NamedTuple):
    """How a burst was set off."""

    y: float
    falling: bool
    power: float
    x: float = 0.0
    climb: float = 0.0
    """How fast the shell was rising or falling."""
    sideways: float = 0.0
    """The share of the pull that was level."""


@attrs.define
class Shell:
    x: float = 0.0
    y: float = GROUND
    vx: float = 0.0
    vy: float = 0.0
    flying: bool = False

    def accepts(self, pull: Pull, settings: Settings) -> bool:
        """Returns whether a pull launches the shell.

        A short pull cancels. So does one into the ground, which would waste the whole hand.
        """
        return pull.length >= settings.least_pull and (self.flying or pull.y < 0)

    def shot(self, pull: Pull | None, settings: Settings) -> Shot:
        power = sideways = 0.0
        if pull and pull.length:
            power, sideways = pull.power(settings), abs(pull.x) / pull.length
        return Shot(self.y, self.vy > 0, power, self.x, abs(self.vy), sideways)

    def top_speed(self, settings: Settings) -> float:
        """Returns the speed that a full pull would give it now."""
        return settings.launch_speed * (settings.fling_share if self.flying else 1)

    def velocity(self, pull: Pull, settings: Settings) -> tuple[float, float]:
        stretch = self.top_speed(settings) * pull.power(settings) / pull.length
        return pull.x * stretch, pull.y * stretch

    def fling(self, pull: Pull, settings: Settings) -> None:
        self.vx, self.vy = self.velocity(pull, settings)
        self.flying = True

    def fly(self, gravity: float) -> None:
        """Moves on by a tick, and comes to rest if it reaches the ground."""
        self.vy += gravity / TICKS_PER_SECOND
        self.x += self.vx / TICKS_PER_SECOND
        self.y += self.vy / TICKS_PER_SECOND
        if self.y >= GROUND:
            self.y, self.vx, self.vy, self.flying = GROUND, 0.0, 0.0, False


def altitude(y: float) -> float:
    return 100 * (GROUND - y) / GROUND
