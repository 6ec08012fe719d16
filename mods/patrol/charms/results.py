"""What each verb does. It is given the moment, its row, and its number: units times step.

None takes a ball off the board or makes a cell solid, so a stage always keeps a way to clear it.
"""

from collections.abc import Callable

from nyango import DIRECTIONS, Direction, Item, Popup, World, words

from .. import purse
from ..board import can_roll, enemies_near, has_enemy, sides, square
from . import blows, cues, ghosts, marks, movement
from .cascade import Moment, trail
from .rows import Result, Verb
from .triggering import set_off

Action = Callable[[World, Moment, Result, int], None]
LASTING: tuple[Verb, ...] = ("koban", "heal")
"""These are still paid when the stage ends before their charm has gone off."""


def blast(world: World, moment: Moment, row: Result, reach: int) -> None:
    cues.blast(world, moment.cell, reach)
    for enemy in enemies_near(world, moment.cell, reach):
        blows.hurt(world, moment.act, enemy, 1)


def strike(world: World, moment: Moment, row: Result, count: int) -> None:
    near = enemies_near(world, moment.cell, row.reach)
    targets = [enemy for enemy in near if blows.is_exposed(world, enemy)][:count]
    for enemy in targets:
        trail(world, row.sprite, moment.cell, enemy.cell)
        blows.hurt(world, moment.act, enemy, 1)
    if targets:
        world.sound("patrol_charm_strike")


def wound(world: World, moment: Moment, row: Result, damage: int) -> None:
    if moment.enemy:
        blows.hurt(world, moment.act, moment.enemy, damage)


def aims(row: Result, direction: Direction) -> tuple[Direction, ...]:
    """Returns the ways that a result's ghost yarn flies."""
    return {"sides": sides(direction), "cross": DIRECTIONS}.get(row.aim, (direction,))


def ghost(world: World, moment: Moment, row: Result, damage: int) -> None:
    world.sound("patrol_charm_ghost")
    for way in aims(row, moment.direction):
        ghosts.throw(world, moment.act, moment.cell, way, damage, moment.enemy)


def kick(world: World, moment: Moment, row: Result, count: int) -> None:
    """Rolls balls that have an enemy in a lane, the nearest first. It lights no bomb."""
    for ball in sorted(world.tagged("alignable"), key=lambda b: b.cell.distance(moment.cell)):
        way = next((way for way in DIRECTIONS if has_enemy(world, ball.cell, way)), None)
        if count and way and can_roll(ball):
            count -= 1
            trail(world, "patrol_charm_fx.link", moment.cell, ball.cell)
            blows.push(world, moment.act, ball.cell, way)


def trap(world: World, moment: Moment, row: Result, damage: int) -> None:
    marks.lay_spikes(world, moment.act, moment.cell, damage)


def stun(world: World, moment: Moment, row: Result, seconds: int) -> None:
    cues.daze(world, moment.cell, row.reach)
    for enemy in enemies_near(world, moment.cell, row.reach):
        blows.stun(world, moment.act, enemy, 1000 * seconds)


def shove(world: World, moment: Moment, row: Result, cells: int) -> None:
    cues.gust(world, moment.cell, row.reach, inward=False)
    for enemy in reversed(enemies_near(world, moment.cell, row.reach)):
        blows.shove(world, moment.act, enemy, moment.cell.facing(enemy.cell), cells)


def gather(world: World, moment: Moment, row: Result, cells: int) -> None:
    cues.gust(world, moment.cell, row.reach, inward=True)
    for enemy in enemies_near(world, moment.cell, row.reach):
        for _ in range(min(cells, enemy.cell.distance(moment.cell))):
            blows.shove(world, moment.act, enemy, enemy.cell.facing(moment.cell), 1)


def slow(world: World, moment: Moment, row: Result, seconds: int) -> None:
    movement.extend(world, movement.SLOWING, 1000 * seconds)
    moment.act.credit("seconds", seconds)


def decoy(world: World, moment: Moment, row: Result, seconds: int) -> None:
    marks.set_decoy(world, moment.act, moment.cell, seconds)
    world.effect("fx.poof", moment.cell)


def crumble(world: World, moment: Moment, row: Result, reach: int) -> None:
    """Crumbles the sand all round or, if its row has no reach, in a line ahead."""
    ahead = [moment.cell.step(moment.direction, count + 1) for count in range(reach)]
    for cell in square(world, moment.cell, reach) if row.reach else ahead:
        if row.bare and not world.is_solid(cell):
            world.effect("fx.puff", cell)
            set_off(world, Moment("dig", cell, moment.direction, moment.act))
        blows.crumble(world, moment.act, cell)


def shake(world: World, moment: Moment, row: Result, reach: int) -> None:
    """Shakes the tree in reach that is nearest to an enemy."""
    cells = world.grid.cells_of(world.mask("stunner"))
    if (trees := [cell for cell in cells if cell.within(reach, moment.cell)]) and world.enemies:
        tree = min(trees, key=lambda at: min(at.distance(each.cell) for each in world.enemies))
        trail(world, "patrol_charm_fx.link", moment.cell, tree)
        blows.push(world, moment.act, tree, moment.cell.facing(tree))


def shield(world: World, moment: Moment, row: Result, seconds: int) -> None:
    movement.extend(world, movement.SHIELDED, 1000 * seconds)
    world.state(movement.Footing).shield = moment.act
    moment.act.credit("seconds", seconds)


def haste(world: World, moment: Moment, row: Result, seconds: int) -> None:
    movement.extend(world, movement.HASTY, 1000 * seconds)
    moment.act.credit("seconds", seconds)


def drop(world: World, moment: Moment, row: Result, count: int) -> None:
    """Drops an item at the moment's place or, where that is solid, on the cat's side of it."""
    if item := world.rules.table(Item).get(row.item):
        cells = world.grid.cells_of(world.reachable(world.cat.cell))
        free = (cell for cell in cells if cell not in world.items)
        for cell in sorted(free, key=moment.cell.distance)[:count]:
            world.drop(item, cell)


def time(world: World, moment: Moment, row: Result, seconds: int) -> None:
    world.change("clock.limit_ms", add=1000 * seconds)
    x, y = moment.cell.pixels
    world.cue(Popup(words("patrol.charm_text.seconds", n=seconds), x + 8, y, "aqua"))
    moment.act.credit("seconds", seconds)


def koban(world: World, moment: Moment, row: Result, count: int) -> None:
    purse.earn(world, count, moment.cell)
    moment.act.credit("koban", count)


def heal(world: World, moment: Moment, row: Result, lives: int) -> None:
    if world.heal(world.cat, lives):
        x, y = world.cat.cell.pixels
        world.cue(Popup(words("milk.popup"), x + 8, y, "blush"))
        world.sound("milk")
        moment.act.credit("lives", lives)


ACTIONS: dict[Verb, Action] = {
    "blast": blast, "strike": strike, "wound": wound, "ghost": ghost, "kick": kick, "trap": trap,
    "stun": stun, "shove": shove, "gather": gather, "slow": slow, "decoy": decoy,
    "crumble": crumble, "shake": shake, "shield": shield, "haste": haste, "drop": drop,
    "time": time, "koban": koban, "heal": heal,
}  # fmt: skip


def carry_out(world: World, moment: Moment) -> None:
    """Has the results of the charm whose act the moment carries."""
    worn = moment.act.worn
    assert worn and worn.rule
    for row, units in worn.rule.results:
        times = worn.results.get(row.id, 0)
        is_allowed = not row.per_stage or times < row.per_stage
        if is_allowed and (world.outcome == "playing" or row.verb in LASTING):
            worn.results[row.id] = times + 1
            ACTIONS[row.verb](world, moment, row, units * row.step)
