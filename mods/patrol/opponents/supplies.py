"""Keeps a boss beatable: yarn comes back into the open, and failing that a rocket is dropped."""

from nyango import Actor, Body, Cell, Item, World

ROCKET = Item("patrol_rocket", glyph="i", tags={"weapon"}, sound="patrol_rocket")
FLIGHT_MS, RETRY_MS = 500, 200


def open_cell(world: World) -> Cell | None:
    """Returns an empty cell that the cat can get to, with room all round it if there is one."""
    grid, cat = world.grid, world.cat
    filled = grid.mask([*world.claims, *world.items, cat.cell]) | world.solid_tiles
    ground = grid.everywhere & ~(world.solid_tiles | world.solid_bodies) | world.mask("diggable")
    empty = grid.flood(grid.bit[cat.cell], ground) & ~filled
    cells = list(grid.cells_of(empty & ~grid.around(filled) or empty))
    return world.random("patrol_supplies").choice(cells) if cells else None


def restock(world: World, least: int) -> None:
    """Brings one ball into the open while fewer than `least` are: from a wall, or else anew."""
    grid, balls = world.grid, world.tagged("rollable")
    by_wall = grid.around(world.mask("wall"))
    stranded = [ball for ball in balls if grid.bit[ball.cell] & by_wall and not ball.busy]
    if len(balls) - len(stranded) >= least:
        return
    cell = open_cell(world)
    if not cell or grid.bit[cell] & by_wall:
        return
    if stranded:
        # The cat may be about to push one that is near.
        ball = max(stranded, key=lambda ball: ball.cell.distance(world.cat.cell))
        if world.hop(ball, cell):
            world.sound("yarn_hop")
    elif (yarn := world.rules.table(Body).get("yarn")) and world.spawn(yarn, cell):
        world.effect("fx.poof", cell)


def drop_rocket(world: World) -> None:
    if all(each.kind is not ROCKET for each in world.items.values()) and (cell := open_cell(world)):
        world.drop(ROCKET, cell, lasting=True)
        world.effect("fx.sparkle", cell)
        world.sound("item_drop")


def launch(world: World, cell: Cell, boss: Actor) -> None:
    world.effect("patrol_rocket_flight", cell)
    world.after(FLIGHT_MS, burst, boss)


def burst(world: World, boss: Actor) -> None:
    """Hurts the boss, or waits for its guard to drop."""
    if world.damage(boss, 1, ROCKET.id, world.cat):
        world.effect("patrol_fx.firework", boss.cell)
    elif not boss.gone:
        world.after(RETRY_MS, burst, boss)
