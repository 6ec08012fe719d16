"""An attack marks its cells first, and a stun in that time calls it off."""

from collections.abc import Iterator

import attrs

from nyango import TILE_PIXELS, Actor, Cell, Danger, Sprite, Then, World, state, ticks

SHORTEST_WARNING_MS = 400
MARK = "giant_crow_fx.danger"


@state
class Attack:
    marks: list[Cell] = attrs.Factory(list)
    shown_at: int = 0
    lands_at: int = 0
    ends_at: int = -1


def warn(
    world: World,
    enemy: Actor,
    cells: list[Cell],
    ms: int,
    then: Then,
    *args: object,
    lasts_ms: float = 0,
) -> None:
    """Marks `cells` and holds the enemy for `ms`, then calls `then`. They stay for `lasts_ms`."""
    lands_at = world.tick + ticks(ms)
    enemy.states[Attack] = Attack(cells, world.tick, lands_at, lands_at + ticks(lasts_ms))
    world.occupy(enemy, ms, then, *args)


def strike(world: World, enemy: Actor, effect: str = "") -> None:
    """Plays `effect` on the marked cells, and hurts the cat if it is on one."""
    marks = enemy.state(Attack).marks
    for cell in marks if effect else ():
        world.effect(effect, cell)
    if world.cat.cell in marks:
        world.damage(world.cat, 1, enemy.kind.id, enemy)


def pending(world: World, enemies: list[Actor]) -> Iterator[Attack]:
    """Yields these enemies' attacks that are neither over nor called off."""
    for enemy in enemies:
        attack = enemy.state(Attack)
        if enemy.stunned_until <= attack.shown_at and world.tick <= attack.ends_at:
            yield attack


def draw_marks(world: World, enemies: list[Actor], alpha: float = 1.0) -> list[Sprite]:
    cells = (cell for attack in pending(world, enemies) for cell in attack.marks)
    return [Sprite(MARK, *cell.pixels, alpha=alpha) for cell in cells]


def draw_marks_over(world: World, enemies: list[Actor], x: float, y: float) -> list[Sprite]:
    """Returns faint copies of the marks that a boss's picture, drawn at (x, y), would hide."""
    return [
        mark
        for mark in draw_marks(world, enemies, alpha=0.35)
        if abs(mark.x - x) <= 2 * TILE_PIXELS and -2 * TILE_PIXELS <= mark.y - y <= 0
    ]


def dangers(world: World, enemies: list[Actor]) -> list[Danger]:
    return [Danger(each.marks, each.lands_at, each.ends_at) for each in pending(world, enemies)]
