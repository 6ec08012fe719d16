"""Nyango's public API: all that a plugin or a mod imports. It never imports pyglet."""

from nyango.engine.grid.actors import Actor, Drop, Hit, Pickup
from nyango.engine.grid.campaign import Campaign
from nyango.engine.grid.core.behaviours import chase, flee, roam
from nyango.engine.grid.core.cat import ACTION
from nyango.engine.grid.generation.draft import Draft
from nyango.engine.grid.generation.steps import Guarantee, Step
from nyango.engine.grid.geometry import TILE_PIXELS, Cell, Grid, Push, line_through
from nyango.engine.grid.kinds import (
    CAT,
    FLOOR,
    WALL,
    Behaviour,
    Body,
    Enemy,
    Item,
    Kind,
    Status,
    Tile,
)
from nyango.engine.grid.plan import Setup, StagePlan, Twist
from nyango.engine.grid.pushes.masks import lined_up, singles, with_lane
from nyango.engine.grid.pushes.position import Position
from nyango.engine.grid.pushes.solver import find_line
from nyango.engine.grid.rulebook.amounts import Amount, Comparison
from nyango.engine.grid.rulebook.vocabulary import Condition, Event, Moment, Result
from nyango.engine.grid.world import World
from nyango.engine.kernel.command import DIRECTIONS, POINTER_LOST, Command, Direction, Pointer
from nyango.engine.kernel.cues import Banner, Effect, Flash, Freeze, Popup, Shake, Sound
from nyango.engine.kernel.menu import Page, Row
from nyango.engine.kernel.mode import Goal, Mode, Player, Skill
from nyango.engine.kernel.plugin import Control, Declaration, Table, hookimpl, hookspec
from nyango.engine.kernel.random import Random, derive_seed
from nyango.engine.kernel.rules import Rules
from nyango.engine.kernel.settings import setting, settings
from nyango.engine.kernel.sparks import Sparks, Spray
from nyango.engine.kernel.stage import Run, Stage
from nyango.engine.kernel.state import TRANSIENT, state
from nyango.engine.kernel.time import TICKS_PER_SECOND, clock_text, millis, ticks
from nyango.engine.kernel.view import (
    Box,
    Drawable,
    Group,
    HudItem,
    Panel,
    Sprite,
    Text,
    View,
    Words,
    words,
)

__all__ = [
    "ACTION",
    "CAT",
    "DIRECTIONS",
    "FLOOR",
    "POINTER_LOST",
    "TICKS_PER_SECOND",
    "TILE_PIXELS",
    "TRANSIENT",
    "WALL",
    "Actor",
    "Amount",
    "Banner",
    "Behaviour",
    "Body",
    "Box",
    "Campaign",
    "Cell",
    "Command",
    "Comparison",
    "Condition",
    "Control",
    "Declaration",
    "Direction",
    "Draft",
    "Drawable",
    "Drop",
    "Effect",
    "Enemy",
    "Event",
    "Flash",
    "Freeze",
    "Goal",
    "Grid",
    "Group",
    "Guarantee",
    "Hit",
    "HudItem",
    "Item",
    "Kind",
    "Mode",
    "Moment",
    "Page",
    "Panel",
    "Pickup",
    "Player",
    "Pointer",
    "Popup",
    "Position",
    "Push",
    "Random",
    "Result",
    "Row",
    "Rules",
    "Run",
    "Setup",
    "Shake",
    "Skill",
    "Sound",
    "Sparks",
    "Spray",
    "Sprite",
    "Stage",
    "StagePlan",
    "Status",
    "Step",
    "Table",
    "Text",
    "Tile",
    "Twist",
    "View",
    "Words",
    "World",
    "chase",
    "clock_text",
    "derive_seed",
    "find_line",
    "flee",
    "hookimpl",
    "hookspec",
    "line_through",
    "lined_up",
    "millis",
    "roam",
    "setting",
    "settings",
    "singles",
    "state",
    "ticks",
    "with_lane",
    "words",
]
