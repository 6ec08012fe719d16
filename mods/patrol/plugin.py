"""Night Patrol, a roguelite. This module names all that the mod adds."""

from . import charms
from .charms.tables import CHARM_ROWS
from .config import Settings
from .mode import Patrol
from .pages import PAGES
from .purse import (
    KOBAN,
    Purse,
    bot_worth,
    can_pick_up,
    drop_chance,
    hud,
    on_damage,
    on_pickup,
    on_stage_end,
)
from .run.cats import on_stage_start
from .run.route import MODE, Route
from .run.tables import TABLES
from .scenery import stage_scene

__all__ = [
    "CHARM_ROWS",
    "KOBAN",
    "PAGES",
    "TABLES",
    "Purse",
    "Route",
    "Settings",
    "bot_worth",
    "can_pick_up",
    "charms",
    "drop_chance",
    "hud",
    "on_damage",
    "on_pickup",
    "on_stage_end",
    "on_stage_start",
    "stage_scene",
]

RANKS = ("S", 1_000_000), ("A", 650_000), ("B", 300_000), ("C", 80_000), ("D", 0)
PATROL = Patrol(MODE, stages=(), ranks=RANKS)
