"""Enemies lose patience with a cat that stays in one spot, or keeps going over the same ground.

Then all that are tagged `impatient` hunt, ever faster, and leap in where they cannot walk. They
calm down as soon as the cat reaches fresh ground.
"""

from collections.abc import Iterator

import attrs

from nyango import (
    TILE_PIXELS,
    Actor,
    Cell,
    Danger,
    Enemy,
    Hit,
    Leeway,
    Outlook,
    Popup,
    Sprite,
    Status,
    Text,
    Words,
    World,
    hookimpl,
    millis,
    setting,
    settings,
    state,
    ticks,
    words,
)

ICON = "icon.warning"
ANGRY = Status("angry", tags={"roused"})
LEAPING = Status("leaping")
LOOK_MS = 100
LEAP_MS = 450
"""How long `world.hop` takes."""


@settings
class Settings:
    after_ms: int = setting(0, "How long the cat can stay off fresh ground; at 0, for ever.")
    fresh_ms: int = setting(12_000, "How long a cell takes to be fresh again.")
    least_room: int = setting(10, "No cell is fresh in a hideout of fewer cells.", most=9999)
    warning_ms: int = setting(600, "The warning before they turn angry, and before a leap.")
    gain: float = setting(0.4, "The cells a second that they gain each second.", most=30)
    top_speed: float = setting(7.0, "The most cells a second that this brings them to.", most=30)


@state
class Patience:
    visited: dict[Cell, int] = attrs.Factory(dict)
    """When the cat was last in each cell."""
    fresh_at: int = 0
    """When it last reached fresh ground."""
    warned: bool = False
    last_landing: int = 0


@state
class Leap:
    cell: Cell | None = None
    lands_at: int = 0


def overdue_ms(world: World) -> float:
    """Returns for how long they have been angry. It is negative until they are."""
    waited = millis(world.elapsed - world.state(Patience).fresh_at)
    return waited - world.settings(Settings).after_ms


@hookimpl
def on_stage_start(world: World) -> None:
    if world.settings(Settings).after_ms:
        world.state(Patience).fresh_at = world.elapsed
        watch(world)


def watch(world: World) -> None:
    config, patience, cell = world.settings(Settings), world.state(Patience), world.cat.cell
    now, last = world.elapsed, patience.visited.get(cell)
    patience.visited[cell] = now
    fresh = last is None or millis(now - last) > config.fresh_ms
    if fresh and world.reachable(cell).bit_count() >= config.least_room:
        patience.fresh_at = now
    overdue = overdue_ms(world)
    warning = overdue >= -config.warning_ms and bool(world.tagged("impatient"))
    if warning and not patience.warned:
        x, y = cell.pixels
        world.cue(Popup(words("impatience.popup"), x + 8, y - 8, "pink"))
        world.sound("caw")
    for enemy in world.tagged("impatient") if warning or patience.warned else ():
        if overdue < 0:
            world.take(enemy, ANGRY)
        elif ANGRY not in enemy.statuses:
            world.give(enemy, ANGRY)
    patience.warned = warning
    world.after(LOOK_MS, watch)


@hookimpl
def speed_factor(world: World, actor: Actor) -> float | None:
    if ANGRY not in actor.statuses or not isinstance(actor.kind, Enemy):
        return None
    config, usual = world.settings(Settings), world.settings(actor.kind.stats).speed
    speed = min(usual + config.gain * overdue_ms(world) / 1000, config.top_speed)
    return speed / usual if 0 < usual < speed else None


@hookimpl(trylast=True)
def on_think(world: World, enemy: Actor) -> bool | None:
    cat = world.cat.cell
    if ANGRY not in enemy.statuses or world.reachable(cat) & world.grid.bit[enemy.cell]:
        return None
    if world.speed(enemy) <= 0 or leaps(world) or not world.can_enter(enemy, cat):
        return None
    ms, leap = world.settings(Settings).warning_ms, enemy.state(Leap)
    leap.cell, leap.lands_at = cat, world.tick + ticks(ms + LEAP_MS)
    patience = world.state(Patience)
    patience.last_landing = max(patience.last_landing, leap.lands_at)
    enemy.facing = enemy.cell.facing(cat)
    world.occupy(enemy, ms, take_off, cat)
    world.effect("fx.alert", enemy.cell, ms)
    return True


def take_off(world: World, enemy: Actor, cell: Cell) -> None:
    if world.hop(enemy, cell):
        world.give(enemy, LEAPING, LEAP_MS)


def leaps(world: World) -> list[Danger]:
    """Returns where and when enemies are about to land. A stun calls a leap off."""
    if world.tick >= world.state(Patience).last_landing or not world.settings(Settings).after_ms:
        return []
    found = (
        enemy.state(Leap) for enemy in world.tagged("impatient") if not world.is_stunned(enemy)
    )
    return [
        Danger([leap.cell], leap.lands_at, leap.lands_at)
        for leap in found
        if leap.cell and world.tick < leap.lands_at
    ]


@hookimpl
def veto_damage(hit: Hit) -> bool:
    return hit.source is not None and LEAPING in hit.source.statuses


@hookimpl
def draw_over(world: World, now: float) -> Iterator[Sprite | Text]:
    for leap in leaps(world):
        yield Sprite("mark.target", *leap.cells[0].pixels, tint="red")
    for enemy in world.tagged("impatient") if world.state(Patience).warned else ():
        x, y = (cells * TILE_PIXELS for cells in enemy.position(now))
        yield Text("#", x + 14, y - 9, "red", "bold", "centre", outline="white")


@hookimpl
def tip(world: World) -> Words | None:
    return words("tip.impatience") if world.state(Patience).warned else None


@hookimpl
def bot_dangers(world: World) -> list[Danger]:
    return leaps(world)


def widen(world: World, outlook: Outlook) -> None:
    if world.settings(Settings).after_ms:
        for enemy in world.tagged("impatient"):
            if "enemy" in enemy.tags and world.speed(enemy) > 0:
                outlook.places[enemy] |= outlook.cat


LEEWAY = Leeway("impatience", widen)
