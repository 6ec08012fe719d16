"""Finds attacks from where the cat stands. `error` is the bot's mistiming, in ticks."""

from nyango.bot.observation import Observation
from nyango.bot.perception import SeenEnemy
from nyango.engine.core.command import Command, Direction
from nyango.engine.grid.actors import Actor, Hit
from nyango.engine.grid.controls import ACTION
from nyango.engine.grid.geometry import Cell
from nyango.engine.grid.masks import lined_up
from nyango.engine.grid.world import World
from nyango.solver.position import SHORTEST_LINE

ROLL_TICKS = 3.75
"""The bot's guess at how long a ball takes over one cell."""


def victims(seen: Observation, direction: Direction, error: float) -> list[SeenEnemy]:
    """Returns the enemies that the ball on this side of the cat would meet."""
    lane = seen.lane(seen.step(seen.cat, direction), direction)
    near = sum(lane)
    for _ in range(3):
        near |= seen.grid.around(near) & seen.free
    return [
        enemy
        for enemy in seen.enemies
        if enemy.cell & near
        and _meets(seen, enemy, lane, error)
        and not _is_wasted(seen.world, enemy.actor, direction)
    ]


def _is_wasted(world: World, enemy: Actor, direction: Direction) -> bool:
    hook = world.rules.heard.get("bot_holds_fire")
    ball = world.actor_at(world.cat.cell.step(direction))
    if not hook or not ball:
        return False
    return any(hook(world=world, hit=Hit(enemy, 1, ball.kind.id, ball, direction=direction)))


def _meets(seen: Observation, enemy: SeenEnemy, lane: list[int], error: float) -> bool:
    """Returns whether the enemy is in the lane just as the ball gets there."""
    for guess in (0, len(lane) // 2):
        cell = seen.expected(enemy, guess * ROLL_TICKS + error)
        if cell in lane and seen.expected(enemy, lane.index(cell) * ROLL_TICKS + error) in lane:
            return True
    return False


def line_made(seen: Observation, direction: Direction) -> int:
    """Returns the length of the line that the ball on this side of the cat would make, or 0."""
    ball = seen.step(seen.cat, direction)
    balls = seen.balls ^ ball | [ball, *seen.lane(ball, direction)][-1]
    lengths = (SHORTEST_LINE + 1, SHORTEST_LINE)
    return next((length for length in lengths if lined_up(seen.grid, balls, length)), 0)


def melee(seen: Observation, error: float) -> Command | None:
    """Returns the press for a melee attack, if the cat has one and an enemy is coming in reach."""
    if "melee" not in seen.controls:
        return None
    control, reach = seen.controls["melee"]
    area = seen.grid.around(seen.cat)
    for _ in range(reach - 1):
        area |= seen.grid.around(area & seen.free)
    for enemy in seen.enemies:
        is_near = enemy.cell & seen.within[5]
        if is_near and (seen.expected(enemy, error) | seen.expected(enemy, 6)) & area:
            return Command(pressed=(control,))
    return None


def strike(seen: Observation, error: float) -> Command | None:
    """Returns the press for an attack that a plugin tells of, if it would meet an enemy."""
    world, bit = seen.world, seen.grid.bit
    hook = world.rules.heard.get("bot_strikes")
    strikes = [each for answer in hook(world=world) for each in answer] if hook else []
    expected = 0
    for enemy in seen.enemies if strikes else ():
        expected |= seen.expected(enemy, error + ROLL_TICKS)
    for control, direction, cells in strikes:
        if control not in seen.resting and any(bit.get(cell, 0) & expected for cell in cells):
            return Command(direction, (control,))
    return None


def stun(seen: Observation, error: float) -> Command | None:
    """Returns the push or press that would stun an enemy who is closing in."""
    world, grid = seen.world, seen.grid
    if grid.around(seen.cat) & seen.stunners:
        for direction, cell in grid.exits[world.cat.cell].items():
            reach = seen.stun_reach.get(world.tiles[cell])
            # One who shelters would rather be early than late.
            early = "shelter" in seen.advice
            if reach is not None and _is_worth_stunning(seen, cell, reach + early, error):
                return Command(direction, (ACTION.id,))
    if "stun" in seen.controls:
        control, reach = seen.controls["stun"]
        if _is_worth_stunning(seen, world.cat.cell, reach, error):
            return Command(pressed=(control,))
    return None


def _is_worth_stunning(seen: Observation, centre: Cell, reach: int, error: float) -> bool:
    for enemy in seen.enemies:
        if enemy.cell & seen.within[6] and not enemy.stunned:
            close = seen.expected(enemy, error) & seen.within[3]
            if close and centre.within(reach, next(seen.grid.cells_of(close))):
                return True
    return False
