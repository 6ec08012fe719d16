"""A toad jumps over a ball that it has had time to see, and lashes out with its tongue."""

from collections.abc import Iterator

from nyango import (
    Actor,
    Behaviour,
    Cell,
    Danger,
    Effect,
    Enemy,
    Hit,
    Sprite,
    Words,
    World,
    chase,
    hookimpl,
    setting,
    settings,
    state,
    ticks,
    words,
)

from ..board import lane, of_kind
from ..opponents import attacks
from ..opponents.attacks import SHORTEST_WARNING_MS, Attack

ICON = "patrol_toad.icon"
LASH_MS = 250


@settings
class Settings:
    count: int = setting(0, "How many a stage starts with.", most=99)
    hp: int = setting(1, "Hit points.", least=1, most=99)
    speed: float = setting(2.6, "Cells a second; at 0 it neither walks nor attacks.", most=30)
    points: int = setting(700, "For defeating one.", most=1_000_000)
    near: int = setting(2, "It jumps a ball that starts further off than this.", least=1, most=128)
    tongue: int = setting(3, "How many cells its tongue reaches.", most=128)
    warning_ms: int = setting(650, "The warning before it lashes.", least=SHORTEST_WARNING_MS)
    calm_ms: int = setting(1800, "How long it then takes before it will lash again.")


@state
class Toad:
    calm_until: int = 0
    lands_at: int = 0


@state
class Rolled:
    cells: int = 0


def think(world: World, toad: Actor) -> None:
    config, way = world.settings(Settings), toad.cell.facing(world.cat.cell)
    cells = list(lane(world, toad.cell, way, config.tongue))
    if world.cat.cell in cells and world.tick >= toad.state(Toad).calm_until and world.speed(toad):
        toad.facing = way
        attacks.warn(world, toad, cells, config.warning_ms, lash)
        world.pose(toad, "swell", config.warning_ms)
        world.sound("patrol_croak")
    else:
        chase(world, toad)


def lash(world: World, toad: Actor) -> None:
    *shaft, end = toad.state(Attack).marks
    for cell, clip in (*((cell, "tongue") for cell in shaft), (end, "tongue_tip")):
        world.cue(Effect(f"patrol_fx.{clip}_{toad.facing}", *cell.pixels, LASH_MS))
    attacks.strike(world, toad)
    toad.state(Toad).calm_until = world.tick + ticks(world.settings(Settings).calm_ms)
    world.occupy(toad, LASH_MS)
    world.pose(toad, "lash", LASH_MS)
    world.sound("patrol_lash")


BEHAVIOUR = Behaviour("patrol_toad", think)
TOAD = Enemy("patrol_toad", "t", stats=Settings, behaviour=BEHAVIOUR.id)


@hookimpl
def on_enter(world: World, actor: Actor, cell: Cell) -> None:
    if "rollable" not in actor.tags:
        return
    rolled = actor.state(Rolled)
    rolled.cells += 1
    toad = world.claims.get(cell.step(actor.facing))
    sees_it = rolled.cells >= world.settings(Settings).near
    if toad and toad.kind is TOAD and sees_it and not world.is_stunned(toad):
        jump(world, toad, cell.step(actor.facing, -1))


def jump(world: World, toad: Actor, cell: Cell) -> None:
    if world.hop(toad, cell):
        toad.states[Attack] = Attack()
        toad.state(Toad).lands_at = toad.until
        world.sound("patrol_croak")


@hookimpl
def on_rest(actor: Actor) -> None:
    actor.states.pop(Rolled, None)


@hookimpl
def veto_damage(world: World, hit: Hit) -> bool:
    """Keeps a toad in the air from hurting the cat."""
    toad = hit.source
    return bool(toad and toad.kind is TOAD and world.tick < toad.state(Toad).lands_at)


@hookimpl
def draw_under(world: World) -> Iterator[Sprite]:
    yield from attacks.draw_marks(world, of_kind(world, TOAD))


@hookimpl
def tip(world: World) -> Words | None:
    has_jumped = any(toad.state(Toad).lands_at for toad in of_kind(world, TOAD))
    return words("patrol.toad.tip") if has_jumped else None


@hookimpl
def bot_dangers(world: World) -> list[Danger]:
    return attacks.dangers(world, of_kind(world, TOAD))


@hookimpl
def bot_holds_fire(world: World, hit: Hit) -> bool:
    toad, ball = hit.target, hit.source
    if toad.kind is not TOAD or not ball or world.is_stunned(toad):
        return False
    return ball.cell.distance(toad.cell) > world.settings(Settings).near
