"""The cat: its speed, its lives and the action button."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from nyango.engine.core.plugin import Control, hookimpl
from nyango.engine.core.settings import setting, settings
from nyango.engine.core.state import state
from nyango.engine.grid.kinds import CAT
from nyango.engine.view.cues import Banner, Effect
from nyango.engine.view.drawables import HudItem, Words, words

if TYPE_CHECKING:
    from nyango.engine.grid.world import World

__all__ = ["ACTION", "CAT", "Lives", "Settings"]

ICON = "icon.cat"
ACTION = Control("action", keys=("SPACE", "Z", "J"), buttons=("a",), icon="icon.action")
MOST_HEARTS = 5


@settings
class Settings:
    speed: float = setting(5.0, "Cells a second.", least=0.5, most=30)
    lives: int = setting(3, "Lives at the start of a run.", least=1, most=99)
    most_lives: int = setting(5, "Healing stops at this many lives.", least=1, most=99)
    grace_ms: int = setting(2000, "How long nothing hurts the cat after a hit.")
    streak_cap: int = setting(
        8, "Each further defeat by one attack doubles its points, up to this.", least=1, most=1024
    )


@state
class Lives:
    left: int | None = None
    """Carried between stages; None until one has ended."""


@hookimpl
def on_stage_end(world: World) -> None:
    world.run.state(Lives).left = max(world.cat.hp, 1)
    if world.outcome == "cleared":
        world.sound("clear")
        world.sound("meow")
        world.cue(Banner(words("ending.cleared"), ms=1400))
        x, y = world.cat.cell.pixels
        for turn in range(12):
            reach, angle = 14 + 2 * turn, 2.4 * turn
            spot = x + reach * math.cos(angle), y + reach * math.sin(angle)
            world.cue(Effect("fx.sparkle", *spot, delay_ms=70 * turn))
    else:
        world.sound("defeat")


@hookimpl
def hud(world: World) -> list[HudItem]:
    lives = max(world.cat.hp, 0)
    if lives > MOST_HEARTS:
        hearts = HudItem("left", ("heart.full",), f"x{lives}")
    else:
        lost = max(0, min(world.settings(Settings).lives, MOST_HEARTS) - lives)
        hearts = HudItem(
            "left", ("heart.full",) * lives + ("heart.empty",) * lost, urgent=lives == 1
        )
    readings = [hearts, HudItem("centre", text=f"{world.run.score:06}")]
    if enemies := len(world.enemies):
        readings.append(HudItem("status", ("icon.enemy",), f"x{enemies}"))
    return readings


@hookimpl
def tip(world: World) -> Words | None:
    return words("tip.move") if world.tick < 180 else None
