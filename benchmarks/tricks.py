"""Searches for a spot or a repeated key that keeps the cat alive for a minute.

Each trick is given a head start: the cat is put on its spot, and the clock is off.
"""

import sys
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from itertools import cycle

from benchmarks.playing import chosen
from nyango import DIRECTIONS, Cell, Command, Direction, World, ticks
from nyango.cli.choices import Choices

Trick = Callable[[World], Iterator[Command]]
MINUTE = ticks(60_000)
SEEDS = range(11_001, 11_021)
MOST_SURVIVALS = 2
BURROW_CELLS = 4
CAMPAIGNS = {
    "town": ((), range(1, 6)),
    "kitten": (("--difficulty", "kitten"), range(1, 6)),
    "tiger": (("--difficulty", "tiger"), range(1, 6)),
    "twists": (("--enable", "twists"), range(1, 6)),
    "endless": (("--enable", "endless", "--mode", "endless"), range(1, 6)),
    "giant_crow": (("--enable", "giant_crow", "--mode", "giant_crow"), [1]),
    "lair": (("--enable", "giant_crow"), [6]),
}


def ways_out(world: World, cell: Cell) -> list[Direction]:
    return [way for way in DIRECTIONS if not world.is_solid(cell.step(way))]


def ground(world: World) -> list[Cell]:
    """Returns the empty cells that the cat can walk to, furthest from the enemies first."""
    cells = world.grid.cells_of(world.reachable(world.cat.cell))
    return sorted(
        (cell for cell in cells if cell not in world.claims),
        key=lambda cell: -min(cell.distance(enemy.cell) for enemy in world.enemies),
    )


def repeat(*commands: Command) -> Iterator[Command]:
    return cycle(commands)


def mash(direction: Direction | None, control: str = "action") -> Iterator[Command]:
    return repeat(Command(direction, (control,)), Command(direction))


def stand_still(world: World) -> Iterator[Command]:
    return repeat(Command())


def corner(world: World) -> Iterator[Command]:
    middle = Cell(world.grid.width // 2, world.grid.height // 2)
    world.place(world.cat, max(ground(world), key=middle.distance))
    return mash(None)


def dead_end(world: World) -> Iterator[Command]:
    world.place(world.cat, min(ground(world), key=lambda cell: len(ways_out(world, cell))))
    return repeat(Command())


def plugged_dead_end(world: World) -> Iterator[Command]:
    """Shuts the cat in with balls, which no enemy can dig."""
    commands, cell = dead_end(world), world.cat.cell
    for ball, way in zip(world.tagged("rollable"), ways_out(world, cell), strict=False):
        world.place(ball, cell.step(way))
    return commands


def sealed_pocket(world: World) -> Iterator[Command]:
    """Buries the cat in the pile that is furthest from open ground."""
    open_ground = ground(world)
    piles = world.grid.cells_of(world.mask("diggable"))
    cell = max(piles, key=lambda pile: min(map(pile.distance, open_ground)))
    world.break_tile(cell)
    world.place(world.cat, cell)
    return repeat(Command())


def creep(world: World, cells: Sequence[Cell]) -> Iterator[Command]:
    """Goes round these cells, moving on just before the enemies would lose patience."""
    cat, stay = world.cat, ticks(world.setting("impatience.after_ms") - 500)
    for cell in cycle(cells):
        for _ in range(stay):
            yield Command(world.direction_toward(cat, cell) if cat.cell != cell else None)


def creep_in_the_open(world: World) -> Iterator[Command]:
    hideout = ground(world)[0]
    world.place(world.cat, hideout)
    return creep(world, sorted(ground(world), key=hideout.distance)[:BURROW_CELLS])


def creep_in_a_burrow(world: World) -> Iterator[Command]:
    """Hollows out a few piles, as far from open ground as it can."""
    open_ground, grid = ground(world), world.grid
    sealed_pocket(world)
    burrow = [world.cat.cell]
    while len(burrow) < BURROW_CELLS:
        piles = grid.cells_of(world.mask("diggable") & grid.around(grid.mask(burrow)))
        cell = max(piles, key=lambda pile: min(map(pile.distance, open_ground)), default=None)
        if not cell:
            break
        world.break_tile(cell)
        burrow.append(cell)
    return creep(world, burrow)


def beside_tree(world: World) -> Direction:
    """Puts the cat by a tree, in a dead end if it can, and returns the way to that tree."""
    spots = [
        (cell, way)
        for cell in ground(world)
        for way in DIRECTIONS
        if "stunner" in world.tiles[cell.step(way)].tags
    ]
    cell, way = min(spots, key=lambda spot: len(ways_out(world, spot[0])))
    world.place(world.cat, cell)
    return way


def hammer_tree(world: World) -> Iterator[Command]:
    return mash(beside_tree(world))


def time_tree(world: World) -> Iterator[Command]:
    """Shakes a tree only when an enemy is about to touch the cat."""
    way = beside_tree(world)
    while True:
        awake = (enemy for enemy in world.enemies if not world.is_stunned(enemy))
        close = any(enemy.cell.distance(world.cat.cell) <= 1 for enemy in awake)
        yield Command(way, ("action",) * close)


def tree_to_tree(world: World) -> Iterator[Command]:
    """Shakes a tree, walks to the nearest that it has not shaken lately, and so on."""
    cat, grid, shaken = world.cat, world.grid, deque[Cell](maxlen=3)
    beside_tree(world)
    while True:
        trees = grid.cells_of(world.mask("stunner") & grid.around(world.reachable(cat.cell)))
        fresh = (tree for tree in trees if tree not in shaken)
        tree = min(fresh, key=cat.cell.distance, default=None) or shaken[0]
        while cat.cell.distance(tree) > 1 or cat.busy:
            yield Command(world.direction_toward(cat, tree) if not cat.busy else None)
        shaken.append(tree)
        yield Command(cat.cell.facing(tree), ("action",))


def zigzag_and_mash(world: World) -> Iterator[Command]:
    """Holds each direction in turn for a second, tapping both buttons."""
    taps = [("action",), (), ("dash",), ()] * 15
    return repeat(*(Command(way, pressed) for way in DIRECTIONS for pressed in taps))


def hold_and_mash(world: World) -> Iterator[Command]:
    return mash(DIRECTIONS[world.seed % 4])


def spin_and_mash(world: World) -> Iterator[Command]:
    return repeat(*(Command(way, ("action",)) for way in DIRECTIONS for _ in range(6)))


def one_ball(world: World) -> Iterator[Command]:
    """Pushes the nearest ball, follows it, and pushes it again."""
    cat = world.cat
    ball = min(world.tagged("rollable"), key=lambda ball: ball.cell.distance(cat.cell))
    while True:
        if cat.cell.distance(ball.cell) == 1:
            yield Command(cat.cell.facing(ball.cell), ("action",))
        else:
            yield Command(world.direction_toward(cat, ball.cell, ["diggable"]), ("action",))


def pace(world: World, pressed: tuple[str, ...] = ()) -> Iterator[Command]:
    """Walks up and down a straight line."""
    way = ways_out(world, world.cat.cell)[0]
    while True:
        if world.is_solid(world.cat.cell.step(way)):
            way = way.opposite
        yield Command(way, pressed)


def dash_to_and_fro(world: World) -> Iterator[Command]:
    return pace(world, ("dash",))


def loop_round(world: World, block: Cell) -> list[Cell]:
    """Returns the walk that keeps a hand on the solid cell above `block`, once it repeats."""
    cell, way = block, Direction.RIGHT
    seen: dict[tuple[Cell, Direction], None] = {}
    while (cell, way) not in seen:
        seen[cell, way] = None
        left = next(each for each in DIRECTIONS if (each.dx, each.dy) == (way.dy, -way.dx))
        turns = (left, way, left.opposite, way.opposite)
        way = next(each for each in turns if each in ways_out(world, cell))
        cell = cell.step(way)
    steps = list(seen)
    return [at for at, _ in steps[steps.index((cell, way)) :]]


def circle(
    world: World, pick: Callable[..., Sequence[Cell]], pressed: tuple[str, ...] = ()
) -> Iterator[Command]:
    cat = world.cat
    starts = [cell for cell in ground(world) if world.is_solid(cell.step(Direction.UP))]
    walks = [loop_round(world, cell) for cell in starts]
    loop = pick([walk for walk in walks if len(set(walk)) == len(walk) > 2] or walks, key=len)
    onward = dict(zip(loop, [*loop[1:], loop[0]], strict=True))
    world.place(cat, next((cell for cell in ground(world) if cell in onward), loop[0]))
    while True:
        goal = onward.get(cat.cell) or min(loop, key=cat.cell.distance)
        way = cat.cell.facing(goal)
        straight = all(cat.cell.step(way, count) in onward for count in (1, 2, 3))
        yield Command(way, pressed if straight else ())


def small_circles(world: World) -> Iterator[Command]:
    return circle(world, min)


def large_circles(world: World) -> Iterator[Command]:
    return circle(world, max)


def dashing_circles(world: World) -> Iterator[Command]:
    return circle(world, max, ("dash",))


TRICKS: list[Trick] = [
    *(stand_still, corner, dead_end, plugged_dead_end, sealed_pocket, hammer_tree, time_tree),
    *(hold_and_mash, spin_and_mash, one_ball, pace, dash_to_and_fro),
    *(small_circles, large_circles, dashing_circles),
    *(creep_in_the_open, creep_in_a_burrow, tree_to_tree, zigzag_and_mash),
]


def untimed(*args: object) -> Choices:
    return chosen("--disable", "clock", *args)


def outcome(choices: Choices, stage: int, seed: int, trick: Trick) -> str:
    """Returns `playing` if the cat is alive after a minute, or else `cleared` or `lost`."""
    world = choices.session(stage, seed).stage
    assert isinstance(world, World)
    world.lead_in, commands = 0, trick(world)
    while world.outcome == "playing" and world.tick < MINUTE:
        world.step(next(commands))
    return world.outcome


def main() -> None:
    worst = 0
    for name, (args, stages) in CAMPAIGNS.items():
        choices = untimed(*args)
        for stage in stages:
            found = []
            for trick in TRICKS:
                counts = Counter(outcome(choices, stage, seed, trick) for seed in SEEDS)
                alive, cleared = counts["playing"], counts["cleared"]
                # The easiest level is meant to forgive a cat that keeps running and attacking.
                if (name, trick) != ("kitten", one_ball):
                    worst = max(worst, alive)
                if alive or cleared:
                    found.append(f"{trick.__name__} {alive} alive, {cleared} cleared")
            print(f"{name} {stage}, of {len(SEEDS)}: {'; '.join(found) or 'all lost'}", flush=True)
    if worst > MOST_SURVIVALS:
        sys.exit(1)
