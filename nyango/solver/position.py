"""The push model: a board reduced to the masks that decide where a push leads."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

from nyango.engine.core.command import Direction
from nyango.engine.grid.geometry import Grid, Push
from nyango.engine.grid.masks import in_sight, lined_up, shifts, singles

if TYPE_CHECKING:
    from nyango.engine.grid.world import World

SHORTEST_LINE = 3


class Position(NamedTuple):
    """A ball is a body tagged `alignable`, and a pile is a solid tile tagged `diggable`."""

    grid: Grid
    floor: int
    """Where a ball or the cat could be."""
    piles: int
    balls: int
    pinned: int
    """The balls that cannot be pushed."""
    reach: int
    """Where the cat can walk. Its very cell makes no difference."""

    @classmethod
    def of(
        cls, grid: Grid, solid: int, piles: int, balls: int, pinned: int, cat: int
    ) -> "Position":
        free = grid.everywhere & ~solid
        return cls(grid, free | balls, piles & solid, balls, pinned, grid.flood(cat, free))

    @classmethod
    def in_play(cls, world: "World") -> "Position":
        """The board as it now stands. Ask while the balls are at rest."""
        grid, balls = world.grid, world.tagged("alignable")
        pinned = (
            ball.cell for ball in balls if "rollable" not in ball.tags or ball.is_under("pinned")
        )
        return cls.of(
            grid,
            solid=world.solid_tiles | world.solid_bodies,
            piles=world.mask("diggable"),
            balls=grid.mask(ball.cell for ball in balls),
            pinned=grid.mask(pinned),
            cat=grid.bit[world.cat.cell],
        )

    @property
    def free(self) -> int:
        return self.floor & ~self.balls

    def has_line(self, length: int = SHORTEST_LINE) -> bool:
        """Whether at least `length` balls stand side by side."""
        return bool(lined_up(self.grid, self.balls, length))

    def has_loose_line(self) -> bool:
        """Whether there is a line other than one that is pinned already."""
        held = self.pinned and lined_up(self.grid, self.pinned, SHORTEST_LINE)
        return lined_up(self.grid, self.balls, SHORTEST_LINE) != held

    def after(self, push: Push) -> "Position | None":
        """Where a push leads; None if the cat cannot walk up to it, or it moves nothing."""
        return self.pushed(self.grid.bit[push.at], push.direction)

    def pushed(self, cell: int, direction: Direction) -> "Position | None":
        """`after`, for a cell that is given as a mask."""
        up, down = shifts(self.grid)[direction]
        if cell & self.piles:
            return self._crumbled(cell) if cell << down >> up & self.reach else None
        rolled = self._rolled(cell, up, down)
        return rolled and rolled._walked()

    def completes(self, route: Iterable[Push], length: int) -> bool:
        """Whether the pushes end in a line of `length`, with no line on the way.

        Three means exactly three, as a longer line may have another effect.
        """
        position = self
        for push in route:
            following = position.after(push)
            if following is None or position.has_loose_line():
                return False
            position = following
        return position.wins(length)

    def wins(self, length: int) -> bool:
        return self.has_line(length) and not (length == SHORTEST_LINE and self.has_line(length + 1))

    def dig_to(self, cell: int, spare: int = 0) -> "tuple[list[Push], Position] | None":
        """The fewest crumbles that let the cat walk to `cell`, leaving the `spare` piles alone."""
        grid, free, piles = self.grid, self.free, self.piles & ~spare
        # Each layer is where one more crumble could take the cat.
        layers = [self.reach]
        while not layers[-1] & cell:
            dug = grid.around(layers[-1]) & piles & ~layers[-1]
            if not dug:
                return None
            layers.append(grid.flood(layers[-1] | dug, free))
        tunnel = []
        for nearer in reversed(layers[:-1]):
            if not cell & piles or not grid.around(cell) & nearer:
                pocket = grid.flood(cell, free & ~nearer)
                doors = grid.around(pocket) & piles & grid.around(nearer) & ~nearer
                cell = doors & -doors
            tunnel.append(cell)
        pushes, position = [], self
        for pile in reversed(tunnel):
            way = next(
                way
                for way, (up, down) in shifts(grid).items()
                if pile << down >> up & position.reach
            )
            pushes.append(Push(next(grid.cells_of(pile)), way))
            position = position._crumbled(pile)
        return pushes, position

    def line_within(self, pushes: int) -> bool:
        """Whether any `pushes` pushes or fewer, crumbles among them, make a line."""
        if self.has_line():
            return True
        if pushes <= 1:
            return pushes == 1 and self._line_in_one()
        piles, rolls = self.piles & self.grid.around(self.reach), self._rolls()
        if pushes == 2:
            # To matter, a crumble must open the way to a ball, or a ball's way to a gap.
            gaps = self._gaps()
            openings = self.grid.around(self.balls | self.free & ~self.reach)
            piles &= gaps and gaps | openings | in_sight(self.grid, gaps, self.free)
            # Most rolls lead nowhere even if the cat can stand anywhere, which saves their floods.
            rolls = (
                each
                for each in rolls
                if each._replace(reach=self.floor & ~each.balls).line_within(1)
            )
        following = chain(map(Position._walked, rolls), map(self._crumbled, singles(piles)))
        return any(each.line_within(pushes - 1) for each in following)

    def _rolls(self) -> Iterator["Position"]:
        for up, down in shifts(self.grid).values():
            for ball in singles(self.balls & self.reach << up >> down):
                if rolled := self._rolled(ball, up, down):
                    yield rolled

    def _rolled(self, ball: int, up: int, down: int) -> "Position | None":
        """After a roll. Its `reach` is only the cat's own cell, until it is `_walked`."""
        grid, floor, piles, balls, pinned, reach = self
        stand, free, rest = ball << down >> up & reach, floor & ~balls, ball
        if not stand or not ball & balls & ~pinned:
            return None
        while ahead := rest << up >> down & free:
            rest = ahead
        return (
            None
            if rest == ball
            else Position(grid, floor, piles, balls ^ ball | rest, pinned, stand)
        )

    def _walked(self) -> "Position":
        grid, floor, piles, balls, pinned, reach = self
        return Position(grid, floor, piles, balls, pinned, grid.flood(reach, floor & ~balls))

    def _line_in_one(self) -> bool:
        free, movable = self.free, self.balls & ~self.pinned
        gaps = self._gaps() & free
        for up, down in shifts(self.grid).values():
            for gap in singles(gaps & ~(free << down >> up)):
                ball = gap
                while ball & free:
                    ball = ball << down >> up
                if (
                    ball & movable
                    and ball << down >> up & self.reach
                    and lined_up(self.grid, self.balls ^ ball | gap, SHORTEST_LINE)
                ):
                    return True
        return False

    def _gaps(self) -> int:
        """The cells in which one more ball would make a line."""
        balls, gaps = self.balls, 0
        for step in (1, self.grid.stride):
            before, behind = balls << step, balls >> step
            gaps |= before & behind | before & before << step | behind & behind >> step
        return gaps & (self.floor | self.piles) & ~balls

    def _crumbled(self, pile: int) -> "Position":
        grid, floor, piles, balls, pinned, reach = self
        floor |= pile
        reach = grid.flood(reach | pile, floor & ~balls)
        return Position(grid, floor, piles ^ pile, balls, pinned, reach)
