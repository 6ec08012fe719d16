"""The birds follow a leader. They roost by the rim until it calls, and then dive all together.

A dive ends when a tree is shaken near one of them, when the leader falls, or when they tire.
They cannot resist a cat that is `invincible`. It takes the birds that are tagged `gang`.
"""

from collections.abc import Iterator

import attrs

from nyango import (
    TILE_PIXELS,
    Actor,
    Banner,
    Cell,
    HudItem,
    Leeway,
    Outlook,
    Shake,
    Sprite,
    Status,
    Words,
    World,
    hookimpl,
    state,
    ticks,
    words,
)
from nyango.plugins.swarm import roosts
from nyango.plugins.swarm.config import Settings

__all__ = ["Settings"]

ICON = "crow_leader"
MEMBER = frozenset({"gang", "bird"})
"""The tags of a bird that it takes."""
DIVING = Status("diving", tags={"roused"})
ENTRANCE_CALL_MS = 900
TAKE_OFF_TICKS = 7
LEAST_SHARE = 0.15
MOST_SPEED = 2.0
DIVES_A_TUNE = 2
TREES_SHOWN = 3


@state
class Swarm:
    leader: Actor | None = None
    phase: str = "roost"
    """`roost`, `call` or `dive`."""
    since: int = 0
    until: int = 0
    dives: int = 0
    unsettled: list[Actor] = attrs.Factory(list)
    """Those that have yet to fly to the roost."""
    next_take_off: int = 0


def members(world: World) -> list[Actor]:
    return [bird for bird in world.actors if bird.tags >= MEMBER]


def is_threatening(world: World) -> bool:
    swarm = world.state(Swarm)
    return bool(swarm.leader) and swarm.phase != "roost" and world.outcome == "playing"


def begin(world: World, phase: str, ms: float) -> None:
    swarm = world.state(Swarm)
    swarm.phase, swarm.since, swarm.until = phase, world.tick, world.tick + max(1, ticks(ms))
    world.at(swarm.until, move_on)


def move_on(world: World) -> None:
    swarm = world.state(Swarm)
    if swarm.leader and swarm.until == world.tick:
        {"roost": call, "call": dive, "dive": retreat}[swarm.phase](world)


def crown(world: World, birds: list[Actor]) -> None:
    """Makes a leader of the bird that is furthest from the cat."""
    bird = max(birds, key=lambda bird: bird.cell.distance(world.cat.cell))
    world.state(Swarm).leader, bird.sprite = bird, "crow_leader"


def cry(world: World, ms: int) -> None:
    if leader := world.state(Swarm).leader:
        world.pose(leader, "call", ms)
        world.effect("fx.howl", leader.cell, ms)
        world.sound("caw")


def enter(world: World) -> None:
    cry(world, ENTRANCE_CALL_MS)
    world.sound("finale")
    world.cue(Banner(words("swarm.entrance"), colour="pink"), Shake(2, ms=600))


def call(world: World) -> None:
    ms = world.settings(Settings).call_ms
    world.state(Swarm).dives += 1
    begin(world, "call", ms)
    cry(world, ms)
    world.cue(Shake(1, ms=ms))


def dive(world: World) -> None:
    begin(world, "dive", world.settings(Settings).dive_ms)
    for bird in members(world):
        world.give(bird, DIVING)
    world.sound("dash")


def scatter(world: World) -> None:
    world.cue(Banner(words("swarm.scattered"), ms=700))
    retreat(world, world.settings(Settings).scatter_ms)


def retreat(world: World, longer_ms: int = 0) -> None:
    config, swarm = world.settings(Settings), world.state(Swarm)
    share = max(config.haste ** max(0, swarm.dives - 1), LEAST_SHARE)
    begin(world, "roost", (config.roost_ms + longer_ms) * share)
    swarm.unsettled = members(world)
    for bird in swarm.unsettled:
        world.take(bird, DIVING)
        if not world.is_stunned(bird):
            world.halt(bird)


def await_turn(world: World, bird: Actor) -> None:
    """Keeps a bird still for a tick, if it is too early for it to fly to the roost."""
    swarm = world.state(Swarm)
    is_second = bird is not swarm.leader and swarm.leader in swarm.unsettled
    is_early = is_second or world.tick < swarm.next_take_off
    if is_early and swarm.leader and not bird.is_under("roused"):
        world.occupy(bird, 1, await_turn)


def fly_to_roost(world: World, bird: Actor, leader: Actor) -> None:
    """Flies the leader to a new roost, and then the others after it, one at a time."""
    swarm = world.state(Swarm)
    await_turn(world, bird)
    if bird.busy:
        return
    swarm.unsettled.remove(bird)
    if cell := roosts.for_leader(world) if bird is leader else roosts.beside(world, leader):
        swarm.next_take_off = world.tick + TAKE_OFF_TICKS
        bird.facing = bird.cell.facing(cell)
        world.effect("fx.puff", bird.cell)
        world.hop(bird, cell)


@hookimpl
def on_stage_start(world: World) -> None:
    config, swarm, birds = world.settings(Settings), world.state(Swarm), members(world)
    if 0 < config.least <= len(birds):
        crown(world, birds)
        swarm.unsettled, swarm.next_take_off = birds, world.tick + ticks(ENTRANCE_CALL_MS)
        begin(world, "roost", config.entrance_ms)
        world.after(0, enter)


@hookimpl
def on_think(world: World, enemy: Actor) -> bool | None:
    swarm = world.state(Swarm)
    if not swarm.leader or enemy.is_under("roused") or not enemy.tags >= MEMBER:
        return None
    if enemy in swarm.unsettled and world.speed(enemy) > 0:
        fly_to_roost(world, enemy, swarm.leader)
    else:
        enemy.facing = enemy.cell.facing(world.cat.cell)
    return True


@hookimpl
def speed_factor(world: World, actor: Actor) -> float | None:
    if DIVING not in actor.statuses:
        return None
    config = world.settings(Settings)
    return min(config.dive_speed + config.gain * (world.state(Swarm).dives - 1), MOST_SPEED)


@hookimpl(optionalhook=True)
def on_tree_shake(world: World, cell: Cell) -> None:
    reach = world.settings(Settings).fright
    if is_threatening(world) and any(cell.within(reach, bird.cell) for bird in members(world)):
        scatter(world)


@hookimpl
def on_pickup(world: World) -> None:
    # The status is given by this same fact, so it is looked for a tick later.
    if world.state(Swarm).leader:
        world.after(0, smell_treat)


def smell_treat(world: World) -> None:
    swarm = world.state(Swarm)
    if swarm.leader and swarm.phase == "roost" and world.cat.is_under("invincible"):
        call(world)


@hookimpl
def on_defeat(world: World, enemy: Actor) -> None:
    swarm, birds = world.state(Swarm), members(world)
    if not swarm.leader:
        return
    if len(birds) < world.settings(Settings).least:
        swarm.leader = None
        for bird in birds:
            world.take(bird, DIVING)
    elif enemy is swarm.leader:
        crown(world, birds)
        if not world.cat.is_under("invincible"):
            scatter(world)


@hookimpl
def stage_note(world: World) -> Words | None:
    return words("swarm.note") if world.state(Swarm).leader else None


@hookimpl
def stage_music(world: World) -> str | None:
    tunes, dives = world.settings(Settings).music.split(), world.state(Swarm).dives
    return tunes[min(-(-dives // DIVES_A_TUNE), len(tunes) - 1)] if tunes else None


@hookimpl
def hud(world: World) -> HudItem | None:
    swarm = world.state(Swarm)
    if not swarm.leader:
        return None
    roosting = swarm.phase == "roost"
    filled = (world.tick - swarm.since) / (swarm.until - swarm.since) if roosting else 1
    return HudItem("status", ("icon.warning",), fraction=filled, urgent=not roosting)


@hookimpl
def draw_under(world: World) -> Iterator[Sprite]:
    """Points at the nearest trees that the cat can get to."""
    grid, cat = world.grid, world.cat
    if is_threatening(world) and not cat.is_under("invincible"):
        ground = world.reachable(cat.cell)
        trees = grid.cells_of(world.mask("stunner") & grid.around(ground))
        for tree in sorted(trees, key=cat.cell.distance)[:TREES_SHOWN]:
            stand = next(grid.cells_of(grid.around(grid.bit[tree]) & ground))
            yield Sprite(f"mark.arrow_{stand.facing(tree)}", *stand.pixels)


@hookimpl
def draw_over(world: World, now: float) -> Iterator[Sprite]:
    if is_threatening(world) and world.state(Swarm).phase == "call":
        for x, y in (bird.position(now) for bird in members(world)):
            yield Sprite("fx.alert", x * TILE_PIXELS, y * TILE_PIXELS - 4)


@hookimpl
def tip(world: World) -> Words | None:
    return words("tip.swarm") if is_threatening(world) and world.mask("stunner") else None


@hookimpl
def bot_advice(world: World) -> str | None:
    if not world.state(Swarm).leader:
        return None
    return "shelter" if is_threatening(world) else "long_line"


def widen(world: World, outlook: Outlook) -> None:
    if world.state(Swarm).leader:
        outlook.let_hop(bird for bird in members(world) if world.speed(bird) > 0)


LEEWAY = Leeway("swarm", widen)
