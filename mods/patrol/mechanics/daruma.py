"""A daruma doll rushes at the cat, but only while the cat looks the other way."""

from nyango import (
    Actor,
    Behaviour,
    Cell,
    Enemy,
    Words,
    World,
    Worth,
    chase,
    hookimpl,
    setting,
    settings,
    state,
    words,
)

from ..opponents.attacks import SHORTEST_WARNING_MS, of_kind
from ..opponents.lanes import stands_for

ICON = "patrol_daruma.icon"
LOOK_MS = 50
SHOT_WORTH = 800


@settings
class Settings:
    count: int = setting(0, "How many a stage starts with.", most=99)
    hp: int = setting(1, "Hit points.", least=1, most=99)
    speed: float = setting(4.6, "Cells a second, while the cat looks away.", most=30)
    points: int = setting(800, "For defeating one.", most=1_000_000)
    warning_ms: int = setting(500, "How long it rocks before it runs.", least=SHORTEST_WARNING_MS)


@state
class Sneak:
    running: bool = False


def is_watched(world: World, daruma: Actor) -> bool:
    """Returns whether it is anywhere ahead of the cat."""
    cat = world.cat
    across, down = daruma.cell.x - cat.cell.x, daruma.cell.y - cat.cell.y
    return across * cat.facing.dx + down * cat.facing.dy > 0


def think(world: World, daruma: Actor) -> None:
    sneak = daruma.state(Sneak)
    if is_watched(world, daruma) or world.speed(daruma) <= 0:
        sneak.running = False
        world.occupy(daruma, LOOK_MS)
    elif sneak.running:
        chase(world, daruma)
    else:
        ms = world.settings(Settings).warning_ms
        world.occupy(daruma, ms, set_off)
        world.pose(daruma, "rock", ms)
        world.sound("patrol_clack", volume=0.6)


def set_off(world: World, daruma: Actor) -> None:
    daruma.state(Sneak).running = True


BEHAVIOUR = Behaviour("patrol_daruma", think)
DARUMA = Enemy("patrol_daruma", "D", stats=Settings, behaviour=BEHAVIOUR.id)


@hookimpl
def tip(world: World) -> Words | None:
    is_running = any(daruma.state(Sneak).running for daruma in of_kind(world, DARUMA))
    return words("patrol.daruma.tip") if is_running else None


@hookimpl
def bot_worth(world: World) -> dict[Cell, Worth]:
    frozen = (daruma for daruma in of_kind(world, DARUMA) if not daruma.state(Sneak).running)
    return {cell: Worth(SHOT_WORTH) for daruma in frozen for cell in stands_for(world, daruma)}
