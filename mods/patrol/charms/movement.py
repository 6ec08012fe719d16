"""The powers that change how the cat itself moves and meets enemies, and its statuses."""

from nyango import Actor, Attempt, Cell, Direction, Hit, Status, World, state, ticks

from ..board import can_roll, enemy_in, is_sand
from .blows import SHOVED_MS, crumble, hurt, push, shove, stun
from .cascade import Act, Moment, fresh_act, power
from .rows import Power
from .triggering import set_off, use

SHIELDED = Status("patrol_shielded", icon="patrol_pouch.luck_shield", glow="aqua")
HASTY = Status("patrol_hasty", icon="patrol_pouch.dash_haste", tags={"tireless"})
SLOWING = Status("patrol_slowing", icon="patrol_pouch.tree_slow")
"""The cat has it while the enemies are slowed."""
STATUSES = (SHIELDED, HASTY, SLOWING)

HASTE_FACTOR = 1.25
SLOW_FACTOR = 0.5
WARD_MS = 2000
RAM_CELLS = 3
SAFE_DASHES: tuple[Power, ...] = ("slash", "ram", "vault")
STILL_TICKS = ticks(400)


@state
class Footing:
    dash: Act | None = None
    """The dash that is under way."""
    moved_at: int = 0
    shield: Act | None = None
    """What gave the cat its shield, until that has saved a life."""


def extend(world: World, status: Status, ms: int) -> None:
    """Gives the cat a status, unless it has that for longer already."""
    _, ends = world.cat.statuses.get(status, (0, 0))
    if (ends or 0) < world.tick + ticks(ms):
        world.give(world.cat, status, ms)


def speed_factor(world: World, actor: Actor) -> float | None:
    if actor is world.cat:
        return HASTE_FACTOR if HASTY in actor.statuses else None
    return SLOW_FACTOR if SLOWING in world.cat.statuses else None


def dash_act(world: World) -> Act | None:
    cat = world.cat
    return world.state(Footing).dash if cat.busy and not cat.steerable else None


def clear_way(world: World, direction: Direction) -> bool:
    """Deals with what stands in a dash's way: vaults it, or rams it."""
    cat, ram = world.cat, power(world, "ram")
    act, ahead = world.state(Footing).dash or fresh_act(), cat.cell.step(direction)
    if (
        ram
        and can_roll(ball := world.actor_at(ahead))
        and not world.is_solid(ahead.step(direction))
    ):
        assert ball
        push(world, use(world, ram, ahead, act), ahead, direction)
    elif ram and is_sand(world, ahead):
        crumble(world, use(world, ram, ahead, act), ahead)
    elif (feather := power(world, "vault")) and (landing := _landing(world, direction)):
        use(world, feather, ahead, act)
        world.place(cat, landing, ms=120)
    elif ram and ahead in world.tiles and "stunner" in world.tiles[ahead].tags:
        push(world, use(world, ram, ahead, act), ahead, direction)
    else:
        return False
    return True


def _landing(world: World, direction: Direction) -> Cell | None:
    """Returns the first empty cell past the sand and balls ahead, if it is in a vault's reach."""
    feather, walls = power(world, "vault"), world.mask("wall")
    for count in range(1, feather.number + 2) if feather else ():
        cell = world.cat.cell.step(direction, count)
        if not world.grid.bit.get(cell, 0) & ~walls:
            break
        if not world.is_solid(cell) and not enemy_in(world, cell):
            return cell
    return None


def is_charging(world: World) -> bool:
    return bool(dash_act(world)) and any(power(world, name) for name in SAFE_DASHES)


def is_safe(world: World, hit: Hit) -> bool:
    """Returns whether the cat is dashing into the enemy that would hurt it."""
    touches = hit.source is not None and hit.source.cell == world.cat.cell
    return hit.target is world.cat and touches and is_charging(world)


def meet(world: World, enemy: Actor) -> None:
    """Deals with an enemy that the cat has begun to touch."""
    cat, dash, paw = world.cat, dash_act(world), power(world, "pounce")
    if paw and world.is_stunned(enemy):
        hurt(world, use(world, paw, cat.cell, fresh_act()), enemy, paw.number, cat.facing)
    if dash and not enemy.gone and (sickle := power(world, "slash")):
        act = use(world, sickle, cat.cell, dash)
        world.effect(f"fx.slash_{cat.facing}", enemy.cell)
        hurt(world, act, enemy, sickle.number, cat.facing)
        if not enemy.gone:
            stun(world, act, enemy, SHOVED_MS)
    if dash and not enemy.gone and (ram := power(world, "ram")):
        act = use(world, ram, cat.cell, dash)
        world.sound("bump")
        shove(world, act, enemy, cat.facing, RAM_CELLS)
        stun(world, act, enemy, 1000 * ram.number)
        if world.is_solid(enemy.cell.step(cat.facing)):
            hurt(world, act, enemy, 1, cat.facing)
    if dash and not enemy.gone and (feather := power(world, "vault")):
        # The dash may end here, and a stunned enemy is harmless.
        stun(world, use(world, feather, cat.cell, dash), enemy, SHOVED_MS)


def refuse_hurt(world: World, attempt: Attempt) -> bool:
    """Returns whether a shield stops a hit on the cat, raising the umbrella if need be."""
    cat, footing, umbrella = world.cat, world.state(Footing), power(world, "ward")
    if SHIELDED not in cat.statuses and umbrella and not umbrella.record.mending:
        umbrella.record.mending = umbrella.number
        footing.shield = use(world, umbrella, cat.cell, fresh_act())
        extend(world, SHIELDED, WARD_MS)
        set_off(world, Moment("hurt", cat.cell, cat.facing, footing.shield, cause=attempt.cause))
    if SHIELDED not in cat.statuses:
        return False
    if footing.shield:
        footing.shield.credit("lives")
        footing.shield = None
    world.sound("bump")
    return True


def drop_shield(world: World) -> None:
    """Lets a touch that the shield has been refusing count again."""
    world.refused.clear()


def burrow(world: World) -> None:
    """Crumbles the sand that the cat is walking into."""
    goggles, direction = power(world, "burrow"), world.pad.held
    if goggles and direction and is_sand(world, ahead := world.cat.cell.step(direction)):
        crumble(world, Act(fresh_act().cascade, goggles), ahead)


def check_stillness(world: World) -> None:
    cat, footing = world.cat, world.state(Footing)
    if world.tick - footing.moved_at >= STILL_TICKS and not cat.heading:
        set_off(world, Moment("still", cat.cell, cat.facing, fresh_act()))
