"""Clicks and drags on a grid's board, and the marks that answer them."""

from collections.abc import Callable, Iterator

from nyango.app.steering.walker import Walker, is_pushable, route, stand
from nyango.engine.core.command import IDLE, Command
from nyango.engine.grid.geometry import TILE_PIXELS, Cell
from nyango.engine.grid.world import World
from nyango.engine.view.drawables import Drawable, Sprite

REFUSAL_TICKS = 40
MOST_STEPS_SHOWN = 40


def cell_at(world: World, point: tuple[float, float] | None) -> Cell | None:
    """Returns the cell at a point of the field."""
    cell = Cell(int(point[0] // TILE_PIXELS), int(point[1] // TILE_PIXELS)) if point else None
    return cell if cell in world.grid.bit else None


class BoardPointer:
    """Turns cells that are pointed at into walks. `on_refusal` is told of one with no way."""

    def __init__(self, on_refusal: Callable[[], None]) -> None:
        self._on_refusal = on_refusal
        self._walker: Walker | None = None
        self._last: Cell | None = None
        self._refused: Cell | None = None
        self._refused_ticks = 0

    def click(self, world: World, cell: Cell) -> None:
        self._last, self._refused_ticks = cell, 0
        if route(world, cell) is None:
            self._refuse(cell)
        else:
            self._walker = Walker(cell, is_pushable(world, cell))

    def drag(self, world: World, cell: Cell) -> None:
        """Steers toward a cell. A drag never pushes, and passes quietly over what is cut off."""
        if cell != self._last and route(world, cell) is not None:
            self._last, self._walker = cell, Walker(cell, pushes=False)

    def stop(self) -> None:
        self._walker, self._refused_ticks = None, 0

    def command(self, world: World) -> Command:
        self._refused_ticks = max(0, self._refused_ticks - 1)
        if not (walker := self._walker):
            return IDLE
        command = walker.command(world)
        if walker.is_stuck:
            self._refuse(walker.goal)
        elif walker.is_done:
            self._walker = None
        return command

    def marks(self, world: World, hovered: Cell | None) -> Iterator[Drawable]:
        """Draws the way and the goal, and what a click on the hovered cell would do."""
        if walker := self._walker:
            steps = [cell for cell in walker.steps[:MOST_STEPS_SHOWN] if cell != walker.goal]
            yield from (Sprite("walk.step", *cell.pixels) for cell in steps)
            yield Sprite("walk.goal", *walker.goal.pixels)
        if self._refused and self._refused_ticks:
            yield Sprite("walk.no_way", *self._refused.pixels)
        if hovered and not (walker and walker.goal == hovered):
            bit = world.grid.bit[hovered]
            near = world.reachable(stand(world))
            is_open = bit & (world.grid.around(near) if world.is_solid(hovered) else near)
            yield Sprite("walk.hover" if is_open else "walk.shut", *hovered.pixels)
            if is_pushable(world, hovered):
                yield Sprite(f"mark.arrow_{stand(world).facing(hovered)}", *hovered.pixels)

    def _refuse(self, cell: Cell) -> None:
        self._walker, self._refused, self._refused_ticks = None, cell, REFUSAL_TICKS
        self._on_refusal()
