"""The board: its plain tiles, its settings, and the generator's phases."""

from nyango.engine.grid.generation.steps import PHASES
from nyango.engine.grid.kinds import FLOOR, WALL
from nyango.engine.grid.settings import BoardSettings

__all__ = ["FLOOR", "PHASES", "WALL", "BoardSettings"]
