"""The cat: its lives from stage to stage, its HUD readings and the end of a stage."""

import math

from nyango.engine.core.mode import USUAL_DIFFICULTY
from nyango.engine.core.plugin import hookimpl
from nyango.engine.core.settings import setting, settings
from nyango.engine.core.state import state
from nyango.engine.grid.controls import ACTION
from nyango.engine.grid.kinds import CAT
from nyango.engine.grid.settings import CatSettings
from nyango.engine.grid.world import World
from nyango.engine.view.cues import Banner, Effect
from nyango.engine.view.drawables import HudItem, Words, words

__all__ = ["ACTION", "CAT", "CatSettings", "DifficultySettings", "Lives"]

ICON = "icon.cat"
MOST_HEARTS = 5


@settings
class DifficultySettings:
    difficulty: str = setting(
        USUAL_DIFFICULTY, "Which of the campaign's difficulties a run has. No stage can change it."
    )


@state
class Lives:
    """The cat's lives between stages, as `run.state(Lives)`. In one they are `world.cat.hp`."""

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
        lost = max(0, min(world.settings(CatSettings).lives, MOST_HEARTS) - lives)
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
