"""The boss's attacks. Each marks its cells first, and a stun in that time calls it off."""

from collections.abc import Callable

import attrs

from nyango import DIRECTIONS, TRANSIENT, Actor, Cell, Effect, Enemy, Shake, World, state, ticks

from .config import Settings

DIZZY_MS = 1400
LEAP_MS = 450
"""How long `world.hop` takes."""
MOST_HELPERS = 3


@state
class Attack:
    marks: list[Cell] = attrs.Factory(list)
    lands_at: int = -1
    rallied_at: int = 0
    strikes_at: int = attrs.field(default=0, metadata=TRANSIENT)
    """The tick on which the marks will hurt. Only the bot is told of it."""


def is_flying(world: World, actor: Actor) -> bool:
    return world.tick < actor.state(Attack).lands_at


def announce(
    world: World, boss: Actor, cells: list[Cell], clip: str, then: Callable[..., None]
) -> None:
    """Marks `cells` and shows the warning, after which it calls `then`."""
    ms, attack = world.settings(Settings).warning_ms, boss.state(Attack)
    attack.marks, attack.strikes_at = cells, world.tick + ticks(ms)
    world.occupy(boss, ms, then)
    world.pose(boss, clip, ms)
    world.sound("giant_caw")


def strike(world: World, boss: Actor) -> list[Cell]:
    """Hurts the cat if it is on a marked cell, and returns the marked cells."""
    attack = boss.state(Attack)
    cells, attack.marks = attack.marks, []
    if world.cat.cell in cells:
        world.damage(world.cat, 1, boss.kind.id, boss)
    return cells


def aim(world: World) -> Cell:
    """Returns the cat's cell or, while it walks, one that it is heading for."""
    cat = world.cat
    cell = cat.cell
    for _ in range(world.settings(Settings).lead if cat.busy else 0):
        if not world.is_solid(cell.step(cat.facing)):
            cell = cell.step(cat.facing)
    return cell


def stomp(world: World, boss: Actor) -> None:
    """Starts a leap at the square around the cat, which flattens sand and leaves the boss dizzy."""
    open_air = world.grid.cells_of(world.grid.everywhere & ~world.mask("wall"))
    target = aim(world)
    square = [cell for cell in open_air if cell.within(1, target)]
    announce(world, boss, sorted(square, key=target.distance), "crouch", leap)
    boss.state(Attack).strikes_at += ticks(LEAP_MS)


def leap(world: World, boss: Actor) -> None:
    attack = boss.state(Attack)
    if any(world.hop(boss, cell) for cell in (*attack.marks, boss.cell)):
        attack.lands_at = boss.until


def land(world: World, boss: Actor) -> None:
    for cell in strike(world, boss):
        world.effect("fx.puff", cell)
        if "diggable" in world.tiles[cell].tags:
            world.break_tile(cell, boss)
    world.sound("giant_stomp")
    world.cue(Shake(5, ms=300))
    world.stun(boss, DIZZY_MS, cause="giant_crow")


def volley(world: World, boss: Actor) -> None:
    """Starts a volley of feathers along three rows and columns. Anything solid gives cover."""
    cells = []
    for way in DIRECTIONS:
        for side in (-1, 0, 1):
            cell = Cell(boss.cell.x + side * way.dy, boss.cell.y + side * way.dx).step(way)
            while not world.is_solid(cell):
                cells.append(cell)
                cell = cell.step(way)
    announce(world, boss, list(dict.fromkeys(cells)), "spread", throw_feathers)


def throw_feathers(world: World, boss: Actor) -> None:
    for cell in strike(world, boss):
        clip = f"giant_crow_fx.feather_{boss.cell.facing(cell)}"
        world.cue(Effect(clip, *cell.pixels, delay_ms=12 * boss.cell.distance(cell)))
    world.sound("dash")


def summon(world: World, boss: Actor) -> None:
    """Starts a call for any other kind of `bird`, or a stomp if none would come."""
    if helper_kinds(world, boss) and len(world.enemies) <= MOST_HELPERS:
        announce(world, boss, [], "spread", bring_helpers)
    else:
        stomp(world, boss)


def helper_kinds(world: World, boss: Actor) -> list[Enemy]:
    kinds = world.rules.table(Enemy).values()
    return [kind for kind in kinds if "bird" in kind.tags and kind is not boss.kind]


def bring_helpers(world: World, boss: Actor) -> None:
    beside = world.grid.exits[boss.cell].values()
    free = [cell for cell in beside if world.can_enter(boss, cell)]
    for cell in sorted(free, key=world.cat.cell.distance)[-2:]:
        kinds = helper_kinds(world, boss)
        if kinds and (helper := world.spawn(world.random("giant_crow").choice(kinds), cell)):
            world.effect("fx.poof", cell)
            world.stun(helper, world.settings(Settings).warning_ms)


BY_PHASE = {1: [stomp], 2: [volley, stomp], 3: [summon, volley, stomp]}
