"""One attempt at a route, made by pulling balls away from their line."""

from nyango import Direction, Draft, Position, Push
from nyango.plugins.align.config import LONG_LINE, Settings

# The last ball to arrive is an inner one, or three would meet before four did.
INNER = 1
# Harm to a blueprint is counted in piles dug out of it. A pile left in a street counts for more.
BLOCKED_STREET = 2

Pull = tuple[Direction, int, int, int, int]
"""The way of the push that undoes it, where the ball starts, its lane, where the cat stands, and
what stops the ball. It is a plain tuple, as so many are made."""


def safe_pushes(draft: Draft) -> int:
    """Returns how many pushes must be too few for a line."""
    config = draft.settings(Settings)
    return max(config.safe_pushes, 0 if draft.cramped else config.roomy_pushes)


class Sketch:
    """One attempt at a route. Balls are known by their place in the finished line."""

    def __init__(self, draft: Draft, length: int) -> None:
        self.draft, self.grid, self.random = draft, draft.grid, draft.random
        self.config = draft.settings(Settings)
        self.lane, self.apart, edge = (
            int(draft.setup.values.value(f"yarn.{name}")) for name in ("lane", "apart", "edge")
        )
        self.by_rim = draft.near_rim(edge)
        self.edge_share = float(draft.setup.values.value("yarn.edge_share"))
        self.piles = draft.mask("diggable") & ~draft.kept
        self.room = draft.empty | self.piles
        self.balls = self._line(length)
        self.lanes = sum(self.balls)
        """The cells that must be floor."""
        self.stops = 0
        """The cells that must stay solid."""
        self.pulls: list[tuple[int, Push]] = []
        self.next_ways: dict[int, tuple[Direction, Direction]] = {}
        """The ways along which each ball rolls next. The roll before that runs across them."""
        # The line of three is the same route, with one end left where it starts.
        self.spare = self.random.choice((0, length - 1)) if length == LONG_LINE else None
        self.digs = self.config.route_digs if self.piles else 0
        self.buried = 0
        """How many balls start with a pile where the cat has to stand."""

    def _line(self, length: int) -> list[int]:
        step = self.random.choice((1, self.grid.stride))
        firsts = backed = self.room
        # Without piles, only the rim can stop a ball.
        solid, across = self.draft.solid, self.grid.stride + 1 - step
        for place in range(length):
            firsts &= self.room >> step * place
            backed &= (solid << across | solid >> across) >> step * place
        wishes = self._sites(step, across, length) if self.draft.blueprint else [backed]
        first = self.draft.pick(firsts, *wishes)
        return [first << step * place for place in range(length)]

    def _sites(self, step: int, across: int, length: int) -> list[int]:
        """Returns where a line would lie in the blueprint's streets, and suit them ever better."""
        streets = paved = self.draft.blueprint
        for place in range(length):
            paved &= streets >> step * place
        # The inner ball has to come in from the side, and be stopped.
        below = ~streets << across & streets >> across & streets >> 2 * across
        above = ~streets >> across & streets << across & streets << 2 * across
        far = below & streets >> 3 * across | above & streets << 3 * across
        return [paved, (below | above) >> step * INNER, far >> step * INNER]

    @property
    def harm(self) -> int:
        """How far it departs from the blueprint."""
        return self._harm(self.lanes, self.stops)

    def _harm(self, lanes: int, stops: int) -> int:
        if not (streets := self.draft.blueprint):
            return 0
        return (lanes & ~streets).bit_count() + BLOCKED_STREET * (stops & streets).bit_count()

    def unwind(self, rolls: int, limit: float) -> bool:
        """Pulls the balls apart, and says whether that worked with less harm than `limit`."""
        order = self._order(rolls)
        for turn, ball in enumerate(order):
            if not self._pull(ball, is_first_roll=ball not in order[turn + 1 :]):
                return False
            if self.harm >= limit:
                return False
        balls, near = sum(self.balls), self.draft.near
        return (
            (balls & self.by_rim).bit_count() >= self.edge_share * len(self.balls)
            and all(near(ball, self.apart - 1) & balls == ball for ball in self.balls)
            and all(map(self._clear_lane, self.balls))
            and self.buried >= min(1, self.digs)
            and self.harm < limit
            and not self._gives_line_away()
        )

    def _gives_line_away(self) -> bool:
        """Foresees a free win in the blueprint's streets, which saves digging them in vain."""
        if not self.draft.blueprint:
            return False
        grid, balls = self.grid, sum(self.balls)
        free = (self.draft.blueprint | self.lanes) & ~self.stops & ~balls
        position = Position.of(grid, grid.everywhere ^ free, self.piles & ~balls, balls, 0, free)
        return position.line_within(safe_pushes(self.draft))

    def _order(self, rolls: int) -> list[int]:
        """Returns which ball each pull moves. Each has one before any has two."""
        others = self.random.shuffled(ball for ball in range(len(self.balls)) if ball != INNER)
        everyone = [INNER, *sorted(others, key=lambda ball: ball != self.spare)]
        turns = self.random.shuffled((everyone + self.random.shuffled(everyone) * rolls)[1:rolls])
        # The spare ball waits until the others are ready, so that they never rely on it.
        return [INNER, *sorted(turns, key=lambda ball: ball != self.spare)]

    def _pull(self, ball: int, is_first_roll: bool) -> bool:
        pulls = self._pulls(ball, self.lane if is_first_roll else 2)
        if not pulls:
            return False
        at_edge = self.by_rim if is_first_roll and self.edge_share else 0
        buries = is_first_roll and (self.digs > self.buried or self.draft.cramped)
        faults = self._faults(pulls, at_edge, buries)
        direction, start, lane, stand, stop = pulls[faults.index(min(faults))]
        self.balls[ball] = start
        self.lanes |= lane
        self.stops |= stop
        if buries and stand & self.piles & ~self.lanes & ~self.stops:
            self.buried += 1
            self.stops |= stand
        else:
            self.lanes |= stand
        self.pulls.append((ball, Push(self.grid.cell_at(start), direction)))
        self.next_ways[ball] = direction, direction.opposite
        return True

    def _faults(self, pulls: list[Pull], at_edge: int, buries: bool) -> list[float]:
        """Returns how badly each pull would suit, with a little chance added."""
        lanes, fraction, faults = self.lanes, self.random.fraction, []
        is_cramped, streets = self.draft.cramped, self.draft.blueprint
        crowded = self.grid.around(lanes) & ~lanes
        buried = ~(streets | lanes) if buries else 0
        for _, start, lane, stand, stop in pulls:
            merits = 3 if start & at_edge else 0
            if is_cramped:
                faults.append((lane & ~lanes).bit_count() + 2 * fraction())
            elif streets:
                harm = self._harm(lanes | (lane if buries else lane | stand), self.stops | stop)
                faults.append(harm - merits - (2 if stand & buried else 0) + 1.5 * fraction())
            else:
                # Lanes that run side by side merge into a blot, where apart they make streets.
                faults.append(((lane | stand) & crowded).bit_count() - merits + 4 * fraction())
        return faults

    def _pulls(self, ball: int, shortest: int) -> list[Pull]:
        rest, pulls = self.balls[ball], []
        others = sum(self.balls) ^ rest
        clear, gaps = self.room & ~(self.stops | others), self.grid.gaps(others)
        stoppers = others | self.draft.solid & ~self.lanes
        lengths = range(1, max(shortest + 2, self.config.longest_roll) + 1)
        for direction, (up, down) in self.grid.shifts.items():
            ahead = rest << up >> down
            if not ahead & stoppers or direction in self.next_ways.get(ball, ()):
                continue
            lane, stand, stop = 0, rest << down >> up & clear, ahead & ~others
            for length in lengths:
                start, stand = stand, stand << down >> up & clear
                if not stand:
                    break
                lane |= start
                if length >= shortest and not start & gaps:
                    pulls.append((direction, start, lane, stand, stop))
        return pulls

    def _clear_lane(self, ball: int) -> bool:
        """Makes sure that a ball starts with a lane, clearing as little as it can."""
        clear, lanes = self.room & ~self.stops & ~sum(self.balls), []
        for up, down in self.grid.shifts.values():
            lane, cell = 0, ball
            for _ in range(self.lane):
                cell = cell << up >> down & clear
                lane |= cell
            if cell and ball << down >> up & self.grid.inside:
                lanes.append(lane)
        closed = ~self.lanes & ~self.draft.blueprint
        self.lanes |= min(lanes, key=lambda lane: (lane & closed).bit_count(), default=0)
        return bool(lanes)
