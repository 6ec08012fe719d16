"""A boss that slaps yarn away from in front. Each charge ends at a wall, and leaves it dizzy."""

from collections.abc import Iterator
from functools import partial

from nyango import (
    TILE_PIXELS,
    Actor,
    Behaviour,
    Cell,
    Direction,
    Enemy,
    Hit,
    Shake,
    Sprite,
    World,
    chase,
    hookimpl,
    setting,
    settings,
)

from ..board import floor_cells, lane, of_kind
from ..opponents import attacks, fights
from ..opponents.attacks import SHORTEST_WARNING_MS, Attack
from ..opponents.lanes import stands_for

REQUIRES = ("patrol.boss",)
ICON = "patrol_sumo_icon"
RINGS = ((1, 2), (3, 4), (5, 6))
"""The distances that each wave of a stamp covers."""
LOOSE_BALL_CELLS = 4
SALT_REACH, SALT_SHARE = 3, 0.45


@settings
class Settings:
    count: int = setting(0, "How many a generated stage starts with.", most=9)
    hp: int = setting(12, "Hit points. Each third that it loses starts a phase.", least=1, most=99)
    speed: float = setting(2.0, "Cells a second; at 0 it neither walks nor attacks.", most=30)
    points: int = setting(8000, "For defeating it.", most=1_000_000)
    warning_ms: int = setting(1100, "The warning before each attack.", least=SHORTEST_WARNING_MS)
    calm_ms: int = setting(1600, "The time between attacks. Later phases have less.")
    guard_ms: int = setting(2600, "How long nothing hurts it after a hit.")
    charge_speed: float = setting(11.0, "Cells a second in a charge.", least=1, most=30)
    dizzy_ms: int = setting(3000, "How long it is dizzy after a charge.")


def abreast(cell: Cell, way: Direction) -> list[Cell]:
    return [Cell(cell.x + side * way.dy, cell.y + side * way.dx) for side in (-1, 0, 1)]


def crouch(world: World, boss: Actor, rebounds: int = 0) -> bool:
    """Starts a charge that is three cells wide, if that would catch the cat."""
    config, way = world.settings(Settings), boss.cell.facing(world.cat.cell)
    floor, path, cell = set(floor_cells(world)), [], boss.cell
    while (cell := cell.step(way)) in floor:
        path.append(cell)
    cells = [each for middle in path for each in abreast(middle, way) if each in floor]
    if world.cat.cell not in cells:
        return False
    boss.facing = way
    lasts_ms = 1000 * len(path) / config.charge_speed
    attacks.warn(world, boss, cells, config.warning_ms, charge, way, rebounds, lasts_ms=lasts_ms)
    world.pose(boss, "crouch", config.warning_ms)
    world.sound("patrol_sumo")
    return True


def charge(world: World, boss: Actor, way: Direction, rebounds: int) -> None:
    """Takes one step of a charge. Sand is flattened, and yarn is tossed over its shoulder."""
    attack, ahead = boss.state(Attack), boss.cell.step(way)
    if world.cat.cell in abreast(boss.cell, way) and world.cat.cell in attack.marks:
        world.damage(world.cat, 1, SUMO.id, boss)
    attack.marks = [cell for cell in attack.marks if cell not in abreast(boss.cell, way)]
    if ahead in attack.marks:
        for cell in abreast(ahead, way):
            if cell in attack.marks and "diggable" in world.tiles[cell].tags:
                world.break_tile(cell, boss)
        if (ball := world.actor_at(ahead)) and "rollable" in ball.tags:
            toss(world, ball, boss.cell.step(way, -1))
        speed = world.settings(Settings).charge_speed
        if world.move(boss, way, speed, charge, way, rebounds, gait="charge"):
            world.effect("fx.puff", boss.cell)
            return
    crash(world, boss, rebounds)


def toss(world: World, ball: Actor, cell: Cell) -> None:
    if not world.hop(ball, cell):
        world.hop(ball, world.fresh_cell(ball, world.random(SUMO.id)) or ball.cell)
    world.sound("yarn_hop")


def crash(world: World, boss: Actor, rebounds: int) -> None:
    boss.states[Attack] = Attack()
    world.sound("patrol_crash")
    world.cue(Shake(5, ms=300))
    world.effect("fx.impact", boss.cell.step(boss.facing))
    if not (rebounds and crouch(world, boss, rebounds - 1)):
        world.stun(boss, world.settings(Settings).dizzy_ms, cause=SUMO.id)
        shake_ball_loose(world, boss)


def shake_ball_loose(world: World, boss: Actor) -> None:
    """Bounces the ball that is furthest from the cat in behind it, unless it can be hit already."""
    balls = [ball for ball in world.tagged("rollable") if not ball.busy]
    behind = list(lane(world, boss.cell, boss.facing.opposite))
    # A ball that it has tossed is still in the air, and fills its cell already.
    blocker = world.actor_at((behind or [boss.cell])[-1].step(boss.facing.opposite))
    if not balls or blocker or any(stands_for(world, boss)):
        return
    ball = max(balls, key=lambda ball: ball.cell.distance(world.cat.cell))
    # The lane's last cell is left for the cat.
    if any(world.hop(ball, cell) for cell in reversed(behind[:-1][:LOOSE_BALL_CELLS])):
        world.sound("yarn_hop")


def stamp(world: World, boss: Actor, wave: int = 0) -> bool:
    """Starts one of the rings that spread from it. The last one's cells are safe from the next."""
    inner, outer = RINGS[wave]
    ring = [
        cell
        for cell in floor_cells(world)
        if boss.cell.within(outer, cell) and not boss.cell.within(inner - 1, cell)
    ]
    ms = world.settings(Settings).warning_ms
    attacks.warn(world, boss, ring, ms, land_stamp, wave)
    world.pose(boss, "stamp", ms)
    return True


def land_stamp(world: World, boss: Actor, wave: int) -> None:
    attacks.strike(world, boss, "fx.puff")
    world.sound("patrol_crash")
    world.cue(Shake(3))
    if wave + 1 < len(RINGS):
        stamp(world, boss, wave + 1)


def throw_salt(world: World, boss: Actor) -> bool:
    """Starts a shower on the cat and about it, which leaves it one free cell beside it at least."""
    cat, random = world.cat.cell, world.random(SUMO.id)
    beside = [cell for cell in world.grid.exits[cat].values() if not world.is_solid(cell)]
    refuge = random.choice(beside) if beside else cat
    near = (cell for cell in floor_cells(world) if cat.within(SALT_REACH, cell))
    cells = [cell for cell in near if cell != refuge and (cell == cat or random.chance(SALT_SHARE))]
    ms = world.settings(Settings).warning_ms
    attacks.warn(world, boss, cells, ms, land_salt)
    world.pose(boss, "throw", ms)
    world.sound("patrol_sumo")
    return True


def land_salt(world: World, boss: Actor) -> None:
    attacks.strike(world, boss, "patrol_fx.salt")
    world.sound("patrol_salt")


MOVES: list[list[fights.Move]] = [
    [crouch],
    [stamp, crouch, crouch],
    [throw_salt, partial(crouch, rebounds=1), stamp, partial(crouch, rebounds=1)],
]


def think(world: World, boss: Actor) -> None:
    if not fights.attack_when_due(world, boss, MOVES):
        chase(world, boss)


BEHAVIOUR = Behaviour("patrol_sumo", think)
SUMO = Enemy("patrol_sumo", "Y", fights.TAGS, stats=Settings, behaviour=BEHAVIOUR.id)


@hookimpl
def veto_damage(world: World, hit: Hit) -> bool:
    boss = hit.target
    is_head_on = boss.kind is SUMO and hit.direction is boss.facing.opposite
    return is_head_on and not world.is_stunned(boss)


@hookimpl
def draw_over(world: World, now: float) -> Iterator[Sprite]:
    for boss in of_kind(world, SUMO):
        if not world.is_stunned(boss):
            x, y = (cells * TILE_PIXELS for cells in boss.position(now))
            yield Sprite(f"patrol_fx.guard_{boss.facing}", x, y)
