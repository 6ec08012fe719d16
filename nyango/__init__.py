"""Nyango's public API: all that a plugin or a mod imports. It never imports pyglet."""

from nyango.bot.answers import Ability, Charge, Danger, Worth
from nyango.engine.core.command import DIRECTIONS, POINTER_LOST, Command, Direction, Pointer
from nyango.engine.core.mode import Goal, Mode, Player, Skill
from nyango.engine.core.page import Page
from nyango.engine.core.plugin import Control, Declaration, Table, hookimpl, hookspec
from nyango.engine.core.random import Random, derive_seed
from nyango.engine.core.rules import Rules
from nyango.engine.core.settings import setting, settings
from nyango.engine.core.stage import Run, Stage
from nyango.engine.core.state import TRANSIENT, state
from nyango.engine.core.time import TICKS_PER_SECOND, clock_text, millis, ticks
from nyango.engine.grid.actors import Actor, Behaviour, Drop, Hit, Pickup
from nyango.engine.grid.campaign import Campaign
from nyango.engine.grid.controls import ACTION
from nyango.engine.grid.generation.draft import Draft, Guarantee
from nyango.engine.grid.generation.steps import Phase, Step
from nyango.engine.grid.geometry import TILE_PIXELS, Cell, Grid, Push, line_through
from nyango.engine.grid.kinds import (
    CAT,
    FLOOR,
    WALL,
    Body,
    Enemy,
    Item,
    Kind,
    Status,
    Tile,
)
from nyango.engine.grid.masks import lined_up, singles, with_lane
from nyango.engine.grid.plan import Setup, StagePlan, Twist
from nyango.engine.grid.plugins.behaviours import chase, flee, roam
from nyango.engine.grid.rule_language.amounts import Amount, Comparison
from nyango.engine.grid.rule_language.vocabulary import Condition, Event, Moment, Result
from nyango.engine.grid.traits import Trait
from nyango.engine.grid.world import World
from nyango.engine.view.cues import Banner, Effect, Flash, Freeze, Popup, Shake, Sound
from nyango.engine.view.drawables import (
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
from nyango.engine.view.menu import Row
from nyango.engine.view.sparks import Sparks, Spray
from nyango.solver.position import SHORTEST_LINE, Position, Prediction
from nyango.solver.search import find_line

__all__ = [
    "ACTION",
    "CAT",
    "DIRECTIONS",
    "FLOOR",
    "POINTER_LOST",
    "SHORTEST_LINE",
    "TICKS_PER_SECOND",
    "TILE_PIXELS",
    "TRANSIENT",
    "WALL",
    "Ability",
    "Actor",
    "Amount",
    "Banner",
    "Behaviour",
    "Body",
    "Box",
    "Campaign",
    "Cell",
    "Charge",
    "Command",
    "Comparison",
    "Condition",
    "Control",
    "Danger",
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
    "Phase",
    "Pickup",
    "Player",
    "Pointer",
    "Popup",
    "Position",
    "Prediction",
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
    "Trait",
    "Twist",
    "View",
    "Words",
    "World",
    "Worth",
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
