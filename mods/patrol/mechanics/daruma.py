"""A daruma doll rushes at the cat, but only while the cat looks the other way."""

from nyango import (
    DIRECTIONS,
    Actor,
    Behaviour,
    Cell,
    Danger,
    Enemy,
    Words,
    World,
    Worth,
    chase,
    hookimpl,
    setting,
    settings,
    state,
    ticks,
    words,
)

from ..board import lane, of_kind
from ..opponents.attacks import SHORTEST_WARNING_MS
from ..opponents.lanes import stands_for

ICON = "patrol_daruma.icon"
LOOK_MS = 50
SHOT_WORTH, LURE_WORTH = 800, 2500
STANDOFF_TICKS = ticks(5000)
FEW_ENEMIES = 2
CLOSE, LURE_STEPS = 2, 4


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
    moved_at: int = 0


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
        sneak.moved_at = world.tick
        chase(world, daruma)
    else:
        ms = world.settings(Settings).warning_ms
        world.occupy(daruma, ms, start_running)
        world.pose(daruma, "rock", ms)
        world.sound("patrol_clack", volume=0.6)


def start_running(world: World, daruma: Actor) -> None:
    daruma.state(Sneak).running = True


BEHAVIOUR = Behaviour("patrol_daruma", think)
DARUMA = Enemy("patrol_daruma", "D", stats=Settings, behaviour=BEHAVIOUR.id)


@hookimpl
def tip(world: World) -> Words | None:
    is_running = any(daruma.state(Sneak).running for daruma in of_kind(world, DARUMA))
    return words("patrol.daruma.tip") if is_running else None


def stalled(world: World) -> list[Actor]:
    """Returns the darumas that have not run for a while, once few enemies are left."""
    if sum("harmless" not in enemy.tags for enemy in world.enemies) > FEW_ENEMIES:
        return []
    since = world.tick - STANDOFF_TICKS
    return [daruma for daruma in of_kind(world, DARUMA) if daruma.state(Sneak).moved_at <= since]


@hookimpl
def bot_advice(world: World) -> str | None:
    """A frozen daruma may stand for ever in the way to a line."""
    return "fight" if stalled(world) else None


@hookimpl
def bot_dangers(world: World) -> list[Danger]:
    """Close to a frozen daruma the cat is safe only while it stares, so it should move off."""
    lanes = (lane(world, each.cell, way, CLOSE) for each in stalled(world) for way in DIRECTIONS)
    close = [cell for cells in lanes for cell in cells]
    return [Danger(close, world.tick, None)] if close else []


@hookimpl
def bot_worth(world: World) -> dict[Cell, Worth]:
    frozen = (daruma for daruma in of_kind(world, DARUMA) if not daruma.state(Sneak).running)
    shots = {cell: Worth(SHOT_WORTH) for daruma in frozen for cell in stands_for(world, daruma)}
    if shots or not (darumas := stalled(world)):
        return shots
    nearest = min(darumas, key=lambda daruma: daruma.cell.distance(world.cat.cell))
    return dict.fromkeys(_lures(world, nearest), Worth(LURE_WORTH))


def _lures(world: World, daruma: Actor) -> list[Cell]:
    """Returns the cells to which the cat could walk with its back to a daruma."""
    here = world.cat.cell
    cells = list(world.grid.cells_of(world.reachable(here)))
    farthest = max(map(daruma.cell.distance, cells), default=0)
    far = min(daruma.cell.distance(here) + LURE_STEPS, farthest)
    return [cell for cell in cells if daruma.cell.distance(cell) >= far]
