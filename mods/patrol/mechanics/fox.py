"""A boss that hides among its doubles, and moves on after each hit. A double wears a leaf."""

from collections.abc import Callable, Iterator
from functools import partial

from nyango_mods.giant_crow import Temper, show_through

from nyango import (
    Actor,
    Attempt,
    Behaviour,
    Cell,
    Enemy,
    Hit,
    Sprite,
    World,
    hookimpl,
    setting,
    settings,
    state,
    ticks,
)

from ..board import floor_cells, lane, of_kind
from ..opponents import attacks, fights
from ..opponents.attacks import SHORTEST_WARNING_MS
from ..opponents.lanes import shots

REQUIRES = ("patrol.boss",)
ICON = "patrol_fox_icon"
VANISH_MS = 400
FAR, APART = 4, 4
FIRE_REACH = 3

Pattern = Callable[[int, int], bool]
"""Whether fire falls on a cell, given how far across and down from the cat it lies."""


@settings
class Settings:
    count: int = setting(0, "How many a generated stage starts with.", most=9)
    hp: int = setting(12, "Hit points. Each third that it loses starts a phase.", least=1, most=99)
    speed: float = setting(2.4, "Its wisps' cells a second; at 0 it does nothing.", most=30)
    points: int = setting(15_000, "For defeating it.", most=1_000_000)
    warning_ms: int = setting(750, "The warning before each attack.", least=SHORTEST_WARNING_MS)
    calm_ms: int = setting(1500, "The time between attacks. Later phases have less.")
    guard_ms: int = setting(2600, "How long nothing hurts it after a hit.")
    stay_ms: int = setting(7000, "How long it stays in one place, unless it is hit.")
    doubles: int = setting(1, "How many doubles each phase adds.", most=9)
    wisps: int = setting(1, "How many wisps each phase adds.", most=9)


@state
class Stay:
    until: int = 0


def cross(across: int, down: int) -> bool:
    return across == 0 or down == 0


def diagonals(across: int, down: int) -> bool:
    return abs(across) == abs(down)


def rows(across: int, down: int) -> bool:
    return down % 2 == 0 and abs(down) <= FIRE_REACH


def columns(across: int, down: int) -> bool:
    return rows(down, across)


def chequers(across: int, down: int) -> bool:
    return (across + down) % 2 == 0 and max(abs(across), abs(down)) <= FIRE_REACH


def cast(world: World, fox: Actor, patterns: tuple[Pattern, ...]) -> bool:
    """Starts the first of these patterns on the cat. The others follow, each with its warning."""
    cat, ms = world.cat.cell, world.settings(Settings).warning_ms
    floor = (cell for cell in floor_cells(world) if not world.is_solid(cell))
    cells = [cell for cell in floor if patterns[0](cell.x - cat.x, cell.y - cat.y)]
    attacks.warn(world, fox, cells, ms, burn, patterns[1:])
    for each in (fox, *of_kind(world, DOUBLE)):
        world.pose(each, "cast", ms)
    world.sound("patrol_fox")
    return True


def burn(world: World, fox: Actor, rest: tuple[Pattern, ...]) -> None:
    attacks.strike(world, fox, "patrol_fx.fire")
    world.sound("patrol_fire")
    if rest and world.tick < fox.state(Stay).until:
        cast(world, fox, rest)


def spell(*patterns: Pattern) -> fights.Move:
    return partial(cast, patterns=patterns)


MOVES = [
    [spell(cross), spell(diagonals)],
    [spell(cross, diagonals), spell(rows, columns)],
    [spell(rows, columns, chequers), spell(chequers, cross, diagonals)],
]


def think(world: World, fox: Actor) -> None:
    fox.facing = fox.cell.facing(world.cat.cell)
    if world.speed(fox) > 0 and world.tick >= fox.state(Stay).until:
        world.occupy(fox, VANISH_MS, reappear)
        for each in (fox, *of_kind(world, DOUBLE)):
            world.pose(each, "vanish", VANISH_MS)
        world.sound("patrol_vanish")
    else:
        fights.attack_when_due(world, fox, MOVES)


def reappear(world: World, fox: Actor) -> None:
    """Moves it among new doubles. It leaves a wisp behind, which follows the cat."""
    config = world.settings(Settings)
    dispel(world)
    left, phase = fox.cell, fox.state(Temper).phase
    world.effect("patrol_fx.smoke", left)
    cells = hiding_places(world, left, 1 + config.doubles * phase)
    if cells:
        world.place(fox, cells[0])
    is_short = len(of_kind(world, WISP)) < config.wisps * phase
    if is_short and (wisp := world.spawn(WISP, left)):
        wisp.hp = 1  # So a ball's preview goes on through it.
        world.stun(wisp, config.warning_ms)
    world.effect("patrol_fx.smoke", fox.cell)
    for cell in cells[1:]:
        if double := world.spawn(DOUBLE, cell):
            double.sprite = fox.sprite
            world.effect("patrol_fx.smoke", cell)
    fox.state(Stay).until = world.tick + ticks(config.stay_ms)


def hiding_places(world: World, left: Cell, count: int) -> list[Cell]:
    """Returns cells away from each other, the cat and `left`; in a ball's way if they can be."""
    grid, random = world.grid, world.random(FOX.id)
    in_lanes = {cell for _, ball, way in shots(world) for cell in lane(world, ball.cell, way)}
    # Its picture stands three cells tall, and the top wall holds its bar.
    roomy = grid.inside & ~grid.around(world.mask("wall")) & ~world.solid_tiles
    free = [cell for cell in grid.cells_of(roomy) if cell not in world.claims and cell.y > 2]
    chosen: list[Cell] = []
    for cell in sorted(random.shuffled(free), key=lambda cell: cell not in in_lanes):
        is_apart = not any(cell.within(APART - 1, other) for other in chosen)
        is_far = min(cell.distance(world.cat.cell), cell.distance(left)) >= FAR
        if is_apart and is_far and len(chosen) < count:
            chosen.append(cell)
    return chosen


def dispel(world: World) -> None:
    for double in of_kind(world, DOUBLE):
        world.effect("patrol_fx.smoke", double.cell)
        world.remove(double)


BEHAVIOUR = Behaviour("patrol_fox", think)
FOX = Enemy("patrol_fox", "F", fights.TAGS, stats=Settings, behaviour=BEHAVIOUR.id)
DOUBLE = Enemy(
    "patrol_double", "j", {"harmless", "decoy"}, "patrol_fox", stats=Settings, behaviour="stand"
)
WISP = Enemy("patrol_wisp", "w", {"decoy"}, stats=Settings)


@hookimpl
def on_damage(world: World, hit: Hit) -> None:
    if hit.target.kind is FOX:
        hit.target.state(Stay).until = 0
        dispel(world)


@hookimpl
def refuse_attempt(world: World, attempt: Attempt) -> bool | None:
    """Bursts a double or a wisp that is hit. That is no defeat, so it pays and drops nothing."""
    if attempt.what != "hit" or attempt.kind not in (DOUBLE, WISP):
        return None
    world.effect("patrol_fx.smoke", attempt.cell)
    world.effect("fx.leaves" if attempt.kind is DOUBLE else "patrol_fx.fire", attempt.cell)
    world.sound("patrol_vanish")
    world.remove(attempt.actor)
    return True


@hookimpl
def draw_under(world: World) -> Iterator[Sprite]:
    for fox in of_kind(world, FOX):
        yield Sprite("patrol_fx.shadow", *fox.cell.pixels)


@hookimpl
def draw_over(world: World, now: float) -> Iterator[Sprite]:
    for double in of_kind(world, DOUBLE):
        yield from attacks.draw_marks_over(world, of_kind(world, FOX), *double.cell.pixels)
        yield from show_through(world, double, now)
        yield Sprite("patrol_fx.leaf", *double.cell.pixels)


@hookimpl
def bot_holds_fire(hit: Hit) -> bool:
    return hit.target.kind is DOUBLE
