"""Estimates where each ball could be brought while the others stay put, and plays such journeys.

Each ball has a copy of the board, and the copies lie one above another in one mask, so one shift
moves every ball. A cell of that mask is a *place*. The estimate takes no note of how a journey
changes where the cat can walk, so only `play` tells whether it can be made.
"""

from collections.abc import Iterator
from typing import NamedTuple

from nyango.engine.core.command import Direction
from nyango.engine.grid.geometry import Push
from nyango.engine.grid.masks import singles
from nyango.solver.position import Position


class Roll(NamedTuple):
    ball: int
    direction: Direction
    piles: int
    """Those that have to be dug out of its lane."""
    stop: int
    """The cell that is to stop it."""


class Arrival(NamedTuple):
    """The end of a journey."""

    place: int
    direction: Direction
    cost: int


class Lanes:
    """The rolls in one direction. Its lists are indexed by the cost in pushes."""

    def __init__(self, board: "Journeys", direction: Direction) -> None:
        self.direction, self._piles = direction, board.piles
        up, down = self._shift = board.position.grid.shifts[direction]
        side = board.position.grid.stride if direction.dx else 1
        free, piles = board.free, board.piles
        # The ball is in the cat's way, so the cat has to come from behind or from a side.
        near, far = (area << up >> down | area << side | area >> side for area in board.areas)
        stands = near & free, far & free | near & piles, free | piles
        self._pushable = [each << up >> down for each in stands]
        """Where a ball can be pushed from after no crumble, after one, and after more."""
        self._waiting = [board.movable & each << up >> down for each in (*board.areas, stands[-1])]
        """Where one is pushed from at each of the next three costs."""
        self._blocked = ~(free << down >> up)
        self._slides = []
        """The places that can be slid to in 1, 2, 4... cells, each with its shift."""
        clear = free & ~(board.unpredictable << up >> down)
        while clear:
            self._slides.append((clear, up, down))
            clear, up, down = clear & clear << up >> down, 2 * up, 2 * down
        self._seen = self._digging = 0
        self._steered: dict[tuple[int, int], int] = {}
        """Where a roll was steered, by its cost and its end."""
        self.pushed, self.crossed, self.stops = [0], [0], [0]

    def advance(self, board: "Journeys", rested: int) -> bool:
        """Adds the next cost, given where balls came to rest at the last. Says if any may move."""
        (up, down), unseen = self._shift, ~self._seen
        (now, next_, later), (at_once, soon, at_last) = self._waiting, self._pushable
        pushed = now | rested & at_once
        self._waiting = [next_ | rested & soon, later | rested & at_last, 0]
        self.pushed.append(pushed)
        ahead, landings = pushed << up >> down, 0
        if crossed := (ahead & board.free | self._digging) & unseen:
            for clear, far_up, far_down in self._slides:
                crossed |= crossed << far_up >> far_down & clear
            crossed &= unseen
            self._seen |= crossed
            if steered := crossed & board.unpredictable:
                crossed ^= steered
                landings = self._landings(board, steered)
            ahead |= crossed << up >> down
        self._digging = ahead & board.piles & unseen
        self.crossed.append(crossed | landings)
        self.stops.append(crossed & self._blocked | landings)
        return bool(self.stops[-1] or self._digging or any(self._waiting))

    def trace(self, place: int, cost: int) -> tuple[int, int]:
        """Returns where the roll that reaches a place began, and the piles in its lane."""
        up, down = self._shift
        place, piles = self._steered.get((cost, place), place), 0
        while True:
            if place & self._piles:
                piles, cost = piles | place, cost - 1
            place = place << down >> up
            if place & self.pushed[cost]:
                return place, piles

    def _landings(self, board: "Journeys", steered: int) -> int:
        """Returns where the rolls end that have reached these unpredictable places."""
        cost, found = len(self.pushed) - 1, {}
        for place in singles(steered):
            if landing := board.predict(*self.trace(place, cost), self.direction):
                found[landing] = place
        self._steered.update({(cost, landing): place for landing, place in found.items()})
        return sum(found)


class Journeys:
    """The journeys of some balls, as far as they have been `advance`d."""

    def __init__(self, position: Position, balls: list[int]) -> None:
        grid = position.grid
        self.position, self.balls = position, balls
        self.span = grid.stride * (grid.height + 1)
        """The bits from one copy of the board to the next."""
        self.copies = sum(1 << self.span * number for number in range(len(balls)))
        """A mask times this lies on every copy."""
        self.starts = sum(ball << self.span * number for number, ball in enumerate(balls))
        self.movable = self.starts & ~(position.pinned * self.copies)
        # Whether a ball gets past a still enemy is for the prediction to say.
        self.free = (position.free | position.standing) * self.copies | self.starts
        self.unpredictable = (position.unpredictable | position.standing) * self.copies
        self.piles = position.piles * self.copies
        dug = position.reach | grid.around(position.reach) & position.piles
        self.areas = position.reach * self.copies, grid.flood(dug, position.free) * self.copies
        """Where the cat can walk now, and where it could after one crumble."""
        self.lanes = {way: Lanes(self, way) for way in grid.shifts}
        self._rested = [0]
        """Where a ball first comes to rest at each cost."""
        self._visited = self.starts

    @property
    def cost(self) -> int:
        """The cost up to which journeys are known."""
        return len(self._rested) - 1

    def advance(self) -> bool:
        """Finds the journeys that cost one push more, and says whether there may be longer ones."""
        goes_on, rested = False, 0
        for lanes in self.lanes.values():
            goes_on |= lanes.advance(self, self._rested[-1])
            rested |= lanes.stops[-1]
        self._rested.append(rested & ~self._visited)
        self._visited |= rested
        return goes_on

    def ball_of(self, place: int) -> int:
        """Returns the ball on whose copy of the board a place lies."""
        return self.balls[(place.bit_length() - 1) // self.span]

    def cells_of(self, places: int) -> int:
        """Returns the cells that are among `places` on any copy."""
        copies = len(self.balls)
        while copies > 1:
            copies = (copies + 1) // 2
            places |= places >> self.span * copies
        return places & self.position.grid.everywhere

    def predict(self, start: int, piles: int, direction: Direction) -> int:
        """Returns where a ball that has been brought to `start` would roll to, or 0."""
        position, offset = self.position, self._offset(start)
        cell, dug = start >> offset, (piles | start) >> offset
        moved = position._replace(
            floor=position.floor | dug,
            piles=position.piles & ~dug,
            balls=position.balls ^ self.ball_of(start) | cell,
        )
        return (moved.resting_place(cell, direction) & ~cell) << offset

    def latest(self) -> Iterator[Arrival]:
        """Yields the ends of the journeys that the last `advance` found."""
        for way, lanes in self.lanes.items():
            for place in singles(lanes.stops[-1]):
                yield Arrival(place, way, self.cost)

    def rolls_to(self, arrival: Arrival) -> list[Roll]:
        place, way, cost = arrival
        offset, rolls = self._offset(place), []
        while True:
            stop = self.position.grid.shifted(place >> offset, way)
            place, piles = self.lanes[way].trace(place, cost)
            rolls.append(Roll(place >> offset, way, piles >> offset, stop))
            if place & self.starts:
                return rolls[::-1]
            cost = next(cost for cost, rested in enumerate(self._rested) if rested & place)
            way = next(way for way, lanes in self.lanes.items() if lanes.stops[cost] & place)

    def _offset(self, place: int) -> int:
        return (place.bit_length() - 1) // self.span * self.span


def play(position: Position, rolls: list[Roll], most: int) -> tuple[list[Push], Position] | None:
    """Returns the pushes that make these rolls, digging included, and where they lead.

    It is None if they cannot be made within `most` pushes, or would make a line before the last.
    """
    grid, pushes = position.grid, list[Push]()
    for ball, way, piles, stop in rolls:
        if pushes and position.has_loose_line():
            return None
        for cell in (*singles(piles), grid.shifted(ball, way.opposite)):
            if not cell & position.reach:
                if not (dug := position.dig_to(cell, spare=stop, most=most - len(pushes) - 1)):
                    return None
                pushes, position = pushes + dug[0], dug[1]
        if not (following := position.pushed(ball, way)):
            return None
        pushes, position = [*pushes, Push(grid.cell_at(ball), way)], following
    return (pushes, position) if len(pushes) <= most else None
