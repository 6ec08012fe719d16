"""Chances to attack from where the cat stands. `error` misjudges the moment, in ticks."""

from nyango.bot.observation import Scene
from nyango.bot.perception import Foe
from nyango.engine.core.command import Direction
from nyango.engine.grid.masks import lined_up
from nyango.solver.position import SHORTEST_LINE

ROLL_TICKS = 3.75
"""Its guess at how long a ball takes over one cell."""
USUAL_REACH = 2


def victims(scene: Scene, direction: Direction, error: float) -> list[Foe]:
    """The enemies that the ball on this side of the cat would meet."""
    lane = scene.lane(scene.step(scene.cat, direction), direction)
    near = sum(lane)
    for _ in range(3):
        near |= scene.grid.around(near) & scene.free
    return [foe for foe in scene.foes if foe.cell & near and _meets(scene, foe, lane, error)]


def _meets(scene: Scene, foe: Foe, lane: list[int], error: float) -> bool:
    """Whether it is in the lane just as the ball gets there."""
    for guess in (0, len(lane) // 2):
        cell = scene.expected(foe, guess * ROLL_TICKS + error)
        if cell in lane and scene.expected(foe, lane.index(cell) * ROLL_TICKS + error) in lane:
            return True
    return False


def line_made(scene: Scene, direction: Direction) -> int:
    """The length of the line that rolling the ball on this side of the cat would make, or 0."""
    ball = scene.step(scene.cat, direction)
    balls = scene.balls ^ ball | [ball, *scene.lane(ball, direction)][-1]
    lengths = (SHORTEST_LINE + 1, SHORTEST_LINE)
    return next((length for length in lengths if lined_up(scene.grid, balls, length)), 0)


def can_scratch(scene: Scene, error: float) -> bool:
    beside = scene.grid.around(scene.cat)
    return any(
        foe.cell & scene.scent[5] and (scene.expected(foe, error) | scene.expected(foe, 6)) & beside
        for foe in scene.foes
    )


def stunning_way(scene: Scene, error: float) -> Direction | None:
    """The side with a tile that would stun an enemy who is closing in."""
    world, grid = scene.world, scene.grid
    if not grid.around(scene.cat) & scene.stunners:
        return None
    for direction, cell in grid.exits[world.cat.cell].items():
        if not grid.bit[cell] & scene.stunners:
            continue
        key = f"{world.tiles[cell].id}.reach"
        reach = int(world.values.value(key)) if key in world.rules.schema else USUAL_REACH
        for foe in scene.foes:
            if foe.cell & scene.scent[6] and not foe.stunned:
                expected = scene.expected(foe, error)
                if expected & scene.scent[3] and cell.within(reach, next(grid.cells_of(expected))):
                    return direction
    return None
