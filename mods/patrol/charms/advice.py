"""Tells the bot when a charm is worth using. It goes by what a player could see."""

from collections.abc import Iterator

from nyango import ACTION, Cell, Direction, Item, Push, Strike, World, Worth, ticks

from ..board import can_roll, enemies_near, enemy_in, has_enemy, is_sand, lane, square
from .cascade import power, wearing
from .ghosts import flight
from .lines import resting_balls, shaped_line
from .results import aims
from .rolling import pullable
from .rows import Event, Result
from .triggering import is_ready, is_spent

DASH = "dash"
DASH_EVENTS: tuple[Event, ...] = ("dash", "dash_end")
HARMFUL = ("blast", "strike", "ghost", "trap", "kick")
THREAT_REACH = 2
"""A result that aims at nobody is used when an enemy comes this near."""
WALK_REACH = 3
USE_WORTH = Worth(900)
PAIR_WORTH = Worth(700)
LINE_WORTH = Worth(6000, essential=True)
POUNCE_WORTH = Worth(2500)
STEP_TICKS = ticks(250)


def _results_on(world: World, event: Event) -> list[tuple[Result, int]]:
    """Returns the results that an event could have now, each with its number."""
    return [
        (row, units * row.step)
        for worn in wearing(world)
        if worn.rule and worn.rule.trigger.event == event
        if is_ready(world, worn) and not is_spent(worn)
        for row, units in worn.rule.results
    ]


def _area(
    world: World, results: list[tuple[Result, int]], cell: Cell, direction: Direction
) -> list[Cell]:
    """Returns the cells in which an enemy would make these results worth having."""
    cells = []
    for row, number in results:
        if row.verb == "ghost":
            ways = aims(row, direction)
            cells += [each for way in ways for each in flight(world, cell, way)]
        else:
            is_aimed = row.verb in ("strike", "stun", "shove", "gather")
            reach = number if row.verb == "blast" else row.reach if is_aimed else THREAT_REACH
            cells += square(world, cell, reach)
    return cells


def _results_of_pushing(world: World, cell: Cell) -> list[tuple[Result, int]]:
    if is_sand(world, cell):
        return _results_on(world, "dig")
    tile = world.tiles[cell]
    resting = world.tile_poses.get(tile)
    is_tree = "stunner" in tile.tags and not (resting and world.tick < resting.until)
    return _results_on(world, "tree") if is_tree else []


def strikes(world: World) -> Iterator[Strike]:
    here = world.cat.cell
    for way, ahead in world.grid.exits[here].items():
        if world.is_solid(ahead):
            cells = _area(world, _results_of_pushing(world, ahead), ahead, way)
        elif pullable(world, way):
            cells = list(lane(world, here, way))
        else:
            cells = _area(world, _results_on(world, "paw"), here, way)
        if cells:
            yield Strike(ACTION.id, way, cells)
        if world.is_on(DASH) and (cells := _dash_area(world, way)):
            yield Strike(DASH, way, cells)


def _dash_area(world: World, way: Direction) -> list[Cell]:
    here = world.cat.cell
    run = list(lane(world, here, way, world.setting("dash.cells")))
    if power(world, "slash") or power(world, "ram"):
        end = run[-1:]
        if not any("boss" in each.tags for cell in end for each in enemies_near(world, cell, 3)):
            return run[:-1] if len(run) > 1 and not enemy_in(world, run[-1].step(way)) else []
    # A dash is its way out too, so it spends one only on what does harm.
    leaving, arriving = (
        [each for each in _results_on(world, event) if each[0].verb in HARMFUL]
        for event in DASH_EVENTS
    )
    if len(run) < 2 or not (leaving or arriving):
        return []
    if any(enemy.cell.distance(cell) <= 1 for enemy in world.enemies for cell in run):
        return []
    return _area(world, leaving, here, way) + _area(world, arriving, run[-1], way)


def worths(world: World) -> dict[Item | Cell | Push, Worth]:
    told: dict[Item | Cell | Push, Worth] = {}
    here, enemies = world.cat.cell, {enemy.cell for enemy in world.enemies}
    if _results_on(world, "dig") or _results_on(world, "tree"):
        for cell in world.grid.cells_of(world.solid_tiles):
            results = here.within(WALK_REACH, cell) and _results_of_pushing(world, cell)
            if results and enemies.intersection(_area(world, results, cell, here.facing(cell))):
                told[cell] = USE_WORTH
    for enemy in world.enemies if power(world, "pounce") else ():
        if enemy.stunned_until - world.tick > STEP_TICKS * (here.distance(enemy.cell) + 1):
            told[enemy.cell] = POUNCE_WORTH
    if power(world, "corner") or power(world, "gap") or _results_on(world, "pair"):
        told.update(_joining_pushes(world))
    return told


def _joining_pushes(world: World) -> Iterator[tuple[Push, Worth]]:
    """Yields each push that would bring a ball beside another, or make a charm's line."""
    grid, balls = world.grid, resting_balls(world)
    free = grid.everywhere & ~(world.solid_tiles | world.solid_bodies)
    for start, ball in balls.items():
        first = grid.bit[start]
        others = grid.mask(balls) ^ first
        # No charm's line has a gap of more than one cell.
        near = grid.near(others, 2) & ~first
        for way, (up, down) in grid.shifts.items() if can_roll(ball) else ():
            end = first
            while ahead := end << up >> down & free:
                end = ahead
            if not end & near or has_enemy(world, start, way):
                continue
            cell = grid.cell_at(end)
            if shaped_line(world, balls.keys() - {start} | {cell}, cell):
                yield Push(start, way), LINE_WORTH
            elif grid.around(end) & others:
                yield Push(start, way), PAIR_WORTH
