"""Nyango's public API: all that a plugin or a mod imports. It never imports pyglet."""

from nyango.engine.core.collector import collector_paused as _collector_paused

with _collector_paused():  # It takes 7 ms off every start.
    from nyango.bot.answers import Ability, Charge, Danger, Strike, Worth
    from nyango.engine.core.command import DIRECTIONS, POINTER_LOST, Command, Direction, Pointer
    from nyango.engine.core.menu_stage import Choice, MenuStage
    from nyango.engine.core.mode import Mode
    from nyango.engine.core.page import Page
    from nyango.engine.core.plugin import (
        Control,
        Declaration,
        Plugin,
        PluginKind,
        Table,
        hookimpl,
        hookspec,
    )
    from nyango.engine.core.random import Random, derive_seed
    from nyango.engine.core.ranks import Rank, rank_of
    from nyango.engine.core.rules import Rules
    from nyango.engine.core.settings import Change, Operation, Value, Values, setting, settings
    from nyango.engine.core.stage import Goal, Player, Run, Skill, Stage, Timer
    from nyango.engine.core.state import TRANSIENT, States, state
    from nyango.engine.core.storage import Storage
    from nyango.engine.core.time import TICKS_PER_SECOND, clock_text, millis, ticks
    from nyango.engine.files.errors import BadInput, unknown
    from nyango.engine.files.messages import translated
    from nyango.engine.grid.actors import Actor, Attempt, Behaviour, Drop, Hit, Pickup, Pose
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
        EnemyStats,
        Item,
        Kind,
        Status,
        Tile,
    )
    from nyango.engine.grid.layout import Layout
    from nyango.engine.grid.masks import in_sight, lined_up, singles, with_lane
    from nyango.engine.grid.plan import Difficulty, Interlude, Setup, StagePlan, Twist
    from nyango.engine.grid.plugins.behaviours import chase, flee, roam
    from nyango.engine.grid.plugins.cat import Lives
    from nyango.engine.grid.rule_language.amounts import Amount, Comparison
    from nyango.engine.grid.rule_language.vocabulary import Condition, Event, Moment, Result
    from nyango.engine.grid.state import Pad
    from nyango.engine.grid.traits import Trait
    from nyango.engine.grid.verbs.motion import Then
    from nyango.engine.grid.world import World
    from nyango.engine.replay.records import Record, Records
    from nyango.engine.view.cues import Banner, Effect, Flash, Freeze, Popup, Shake, Sound
    from nyango.engine.view.drawables import (
        Box,
        Drawable,
        Font,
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
    from nyango.solver.outlook import Leeway, Outlook
    from nyango.solver.playing import play_route, set_aside
    from nyango.solver.position import SHORTEST_LINE, Aim, Position, Prediction
    from nyango.solver.search import Route, find_line
    from nyango.solver.solve import Answer, Solver, solve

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
    "Aim",
    "Amount",
    "Answer",
    "Attempt",
    "BadInput",
    "Banner",
    "Behaviour",
    "Body",
    "Box",
    "Campaign",
    "Cell",
    "Change",
    "Charge",
    "Choice",
    "Command",
    "Comparison",
    "Condition",
    "Control",
    "Danger",
    "Declaration",
    "Difficulty",
    "Direction",
    "Draft",
    "Drawable",
    "Drop",
    "Effect",
    "Enemy",
    "EnemyStats",
    "Event",
    "Flash",
    "Font",
    "Freeze",
    "Goal",
    "Grid",
    "Group",
    "Guarantee",
    "Hit",
    "HudItem",
    "Interlude",
    "Item",
    "Kind",
    "Layout",
    "Leeway",
    "Lives",
    "MenuStage",
    "Mode",
    "Moment",
    "Operation",
    "Outlook",
    "Pad",
    "Page",
    "Panel",
    "Phase",
    "Pickup",
    "Player",
    "Plugin",
    "PluginKind",
    "Pointer",
    "Popup",
    "Pose",
    "Position",
    "Prediction",
    "Push",
    "Random",
    "Rank",
    "Record",
    "Records",
    "Result",
    "Route",
    "Row",
    "Rules",
    "Run",
    "Setup",
    "Shake",
    "Skill",
    "Solver",
    "Sound",
    "Sparks",
    "Spray",
    "Sprite",
    "Stage",
    "StagePlan",
    "States",
    "Status",
    "Step",
    "Storage",
    "Strike",
    "Table",
    "Text",
    "Then",
    "Tile",
    "Timer",
    "Trait",
    "Twist",
    "Value",
    "Values",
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
    "in_sight",
    "line_through",
    "lined_up",
    "millis",
    "play_route",
    "rank_of",
    "roam",
    "set_aside",
    "setting",
    "settings",
    "singles",
    "solve",
    "state",
    "ticks",
    "translated",
    "unknown",
    "with_lane",
    "words",
]
