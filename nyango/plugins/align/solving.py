"""What the solver needs to know of lines."""

from collections.abc import Callable
from functools import cache, lru_cache

from nyango import Aim, Leeway, Outlook, Position, World, singles
from nyango.plugins.align.config import LINE, Settings


def pushes_left(world: World, start: Position) -> Callable[[Position], int] | None:
    """Counts the pushes to a line, up to 3, as if a ball could stop wherever it liked."""
    if not world.settings(Settings).clears or start.balls.bit_count() < LINE:
        return None
    grid, ground = start.grid, start.floor | start.piles | start.standing
    unpredictable = start.unpredictable

    @cache
    def in_one(ball: int) -> int:
        """Returns the cells that one push could take a ball to."""
        lanes = 0
        for up, down in grid.shifts.values():
            cell = ball if ball << down >> up & ground else 0
            while cell := cell << up >> down & ground:
                lanes |= cell
        return ground if (ball | lanes) & unpredictable else lanes

    @cache
    def can_join(ball: int) -> int:
        """Returns the cells of the balls that one push could bring it within a line of."""
        cells, two_rows = in_one(ball), 2 * grid.stride
        two_off = cells << 2 | cells >> 2 | cells << two_rows | cells >> two_rows
        return (grid.around(cells) | two_off) & ~ball

    @lru_cache(maxsize=50_000)
    def least(balls: int) -> int:
        if gaps := grid.gaps(balls) & ground:
            if gaps & balls:
                return 0
            for ball in singles(balls):
                if (filled := in_one(ball) & gaps) and filled & grid.gaps(balls ^ ball):
                    return 1
            return 2
        # With no pair yet, two balls must each come to a third in one push.
        met = 0
        for ball in singles(balls):
            thirds = can_join(ball) & balls
            if thirds & met:
                return 2
            met |= thirds
        return 3

    return lambda position: least(position.balls)


def avoid(world: World, start: Position) -> Callable[[Position], bool] | None:
    """A line that clears nothing hops apart at random."""
    return None if world.settings(Settings).clears else Position.has_line


def widen(world: World, outlook: Outlook) -> None:
    if not outlook.could_line_up(LINE):
        return
    balls = world.tagged("alignable")
    outlook.unpredicted |= any("enemy" in ball.tags or "solid" not in ball.tags for ball in balls)
    if world.settings(Settings).clears:
        outlook.ways.add("align")
    else:
        outlook.let_hop(balls)


SOLVING = [Aim("align", pushes_left, avoid), Leeway("align", widen)]
