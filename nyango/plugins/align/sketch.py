"""One attempt at a route, made by pulling balls away from their line."""

from collections.abc import Iterator
from typing import NamedTuple

from nyango import DIRECTIONS, Direction, Draft, Position, Push
from nyango.plugins.align.config import LONG_LINE, Settings

# The last ball to arrive is an inner one, or three would meet before four did.
INNER = 1
# Harm to a blueprint is counted in piles dug out of it. A pile left in a street counts for more.
BLOCKED_STREET = 2


def safe_pushes(draft: Draft) -> int:
    """Returns how many pushes must be too few for a line."""
    config = draft.settings(Settings)
    return max(config.safe_pushes, 0 if draft.cramped else config.roomy_pushes)


class Pull(NamedTuple):
    direction: Direction
    """Of the push that undoes it."""
    start: int
    lane: int
    stand: int
    stop: int


class Sketch:
    """One attempt at a route. Balls are known by their place in the finished line."""

    def __init__(self, draft: Draft, length: int) -> None:
        self.draft, self.grid, self.random = draft, draft.grid, draft.random
        self.config = draft.settings(Settings)
        self.lane, self.apart, self.edge = (
            int(draft.setup.values.value(f"yarn.{name}")) for name in ("lane", "apart", "edge")
        )
        self.edge_share = float(draft.setup.values.value("yarn.edge_share"))
        self.piles = draft.mask("diggable") & ~draft.kept
        self.room = draft.empty | self.piles
        self.balls = self._line(length)
        self.lanes = sum(self.balls)
        """The cells that must be floor."""
        self.stops = 0
        """The cells that must stay solid."""
        self.pulls: list[tuple[int, Push]] = []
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
        at_edge = balls & self.draft.near_rim(self.edge)
        return (
            at_edge.bit_count() >= self.edge_share * len(self.balls)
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
        pulls = list(self._pulls(ball, self.lane if is_first_roll else 2))
        if not pulls:
            return False
        at_edge = self.draft.near_rim(self.edge) if is_first_roll and self.edge_share else 0
        crowded = self.grid.around(self.lanes)
        buries = is_first_roll and (self.digs > self.buried or self.draft.cramped)

        def fault(pull: Pull) -> float:
            if self.draft.cramped:
                return (pull.lane & ~self.lanes).bit_count() + 2 * self.random.fraction()
            if self.draft.blueprint:
                stand = 0 if buries else pull.stand
                harm = self._harm(self.lanes | pull.lane | stand, self.stops | pull.stop)
                is_buried = buries and pull.stand & ~self.draft.blueprint & ~self.lanes
                merits = 3 * bool(pull.start & at_edge) + 2 * bool(is_buried)
                return harm - merits + 1.5 * self.random.fraction()
            # Lanes that run side by side merge into a blot, where apart they make a street plan.
            hugging = ((pull.lane | pull.stand) & crowded & ~self.lanes).bit_count()
            return hugging - 3 * bool(pull.start & at_edge) + 4 * self.random.fraction()

        pull = min(pulls, key=fault)
        self.balls[ball] = pull.start
        self.lanes |= pull.lane
        self.stops |= pull.stop
        if buries and pull.stand & self.piles & ~self.lanes & ~self.stops:
            self.buried += 1
            self.stops |= pull.stand
        else:
            self.lanes |= pull.stand
        self.pulls.append((ball, Push(self.grid.cell_at(pull.start), pull.direction)))
        return True

    def _pulls(self, ball: int, shortest: int) -> Iterator[Pull]:
        grid, rest = self.grid, self.balls[ball]
        others = sum(self.balls) ^ rest
        clear = self.room & ~self.stops & ~others
        next_way = next((push.direction for each, push in self.pulls[::-1] if each == ball), None)
        longest = max(shortest + 2, self.config.longest_roll)
        gaps = grid.gaps(others)
        for direction in DIRECTIONS:
            ahead, back = grid.shifted(rest, direction), direction.opposite
            is_stopped = ahead & (others | self.draft.solid & ~self.lanes)
            if not is_stopped or next_way in (direction, back):
                continue
            up, down = grid.shifts[back]
            lane, stand = 0, rest << up >> down
            for length in range(1, longest + 1):
                start, stand = stand, stand << up >> down
                if not (start & clear and stand & clear):
                    break
                lane |= start
                if length >= shortest and not start & gaps:
                    yield Pull(direction, start, lane, stand, ahead & ~others)

    def _clear_lane(self, ball: int) -> bool:
        """Makes sure that a ball starts with a lane, clearing as little as it can."""
        grid, lanes = self.grid, []
        clear = self.room & ~self.stops & ~sum(self.balls)
        for direction in DIRECTIONS:
            lane, cell = 0, ball
            for _ in range(self.lane):
                cell = grid.shifted(cell, direction) & clear
                lane |= cell
            if cell and grid.shifted(ball, direction.opposite) & grid.inside:
                lanes.append(lane)
        closed = ~self.lanes & ~self.draft.blueprint
        self.lanes |= min(lanes, key=lambda lane: (lane & closed).bit_count(), default=0)
        return bool(lanes)
