"""The records with which plugins answer the bot's hooks."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from nyango.engine.core.command import Direction
from nyango.engine.grid.geometry import Cell


class Danger(NamedTuple):
    """Cells in which the cat would be hurt. It is an answer to `bot_dangers`."""

    cells: Sequence[Cell]
    start: int
    """The first `world.tick` on which they hurt."""
    end: int | None
    """The last, which for a single blow is `start`. None if no end is in sight."""


class Charge(NamedTuple):
    """An enemy's rush straight ahead, as far as it can go. It is an answer to `bot_charges`."""

    start: int
    """The `world.tick` on which its warning ends, or ended."""
    speed: float
    """Cells a second."""


class Worth(NamedTuple):
    """How much the bot should want an item or a cell. It is an answer to `bot_worth`."""

    points: float
    """Its value as score: a fish bone has 500 and a life 2,500. At 0 the bot does not go for it."""
    essential: bool = False
    """The bot goes for it even when it is in a hurry."""
    prize: bool = False
    """The bot puts off clearing the stage until it has it."""
    rolled: bool = False
    """A rolling ball collects this item too."""
    line_reward: bool = False
    """A line of four brings out this item, so the bot stops trying for one once it appears."""


class Ability(NamedTuple):
    """What pressing a control or pushing a tile does. It is an answer to `bot_abilities`."""

    effect: Literal["burst", "melee", "stun"]
    """`burst` carries the cat straight on, `melee` hurts an enemy, and `stun` stuns all in reach.

    The bot pushes a tile only to stun.
    """
    reach: int
    """The cells that a burst covers, the steps to the enemy, or a stun's cells on every side."""


class Strike(NamedTuple):
    """An attack that the cat could make from where it stands. It is an answer to `bot_strikes`."""

    control: str
    """The id of the control to press."""
    direction: Direction
    """The way to hold as it is pressed."""
    cells: Sequence[Cell]
    """Where an enemy would be struck."""
