"""Searches for a short way to a line of balls.

One move of the search is a whole journey of one ball. It finds every ball's journeys, estimates
from them what each site for a line would cost to fill, and follows the cheapest sites first.
"""

from collections.abc import Generator, Iterable, Iterator, Sequence
from heapq import heappop, heappush, nsmallest
from itertools import count

from nyango.engine.grid.geometry import USUAL_CELLS, Push
from nyango.engine.grid.masks import singles
from nyango.solver.journeys import Arrival, Journey, Journeys, find_journeys
from nyango.solver.position import SHORTEST_LINE, Position

ROLLS_A_SLICE = 36
"""About a millisecond of work on a board of `USUAL_CELLS`."""
JOURNEY_LIMITS = (5, 9, 16, 40)
MOST_BALLS = 10
MOST_EXPANSIONS = 12
MOST_CANDIDATES = 120
# Estimates are hopeful, so work that is left counts for more than work that is done.
CAUTION = 1.6

Route = list[Push]


def find_line(
    position: Position,
    length: int,
    known: Iterable[Sequence[Push]] = (),
    slices: int = 1000,
    polish: int = 120,
) -> Iterator[Route | None]:
    """Searches for pushes that make a line of `length` balls.

    It yields None after each millisecond or so, `slices` times at most, then a route if it has one.
    The route makes no other line on the way, and a line of three is exactly three. It is never
    longer than what is left of a `known` route, so a caller that hands back its last answer gets a
    shorter one after each push that it follows. Once it has a route, it spends `polish` slices at
    most on shortening it.
    """
    if position.balls.bit_count() < length or position.has_line(length):
        return
    remainders = (rest for route in known for rest in _remainders(position, route, length))
    search = _Search(length, min(remainders, key=len, default=None))
    # Larger masks are slower to shift, and take more steps to flood.
    pace = max(1, ROLLS_A_SLICE * 2 * USUAL_CELLS // (USUAL_CELLS + len(position.grid.cells)))
    for work, _ in enumerate(search.run(position), 1):
        if work % pace == 0:
            slices -= 1
            polish -= bool(search.best)
            if slices < 0 or polish < 0:
                break
            yield None
    if search.best:
        yield search.best


def _remainders(start: Position, route: Sequence[Push], length: int) -> Iterator[Route]:
    """Yields the tails of a route that still work, less any piles that have gone."""
    for first in range(len(route)):
        position: Position | None = start
        rest = []
        for push in route[first:]:
            if position and not position.grid.bit[push.at] & position.free:
                position = position.after(push)
                rest.append(push)
        if rest and position and start.completes(rest, length):
            yield rest


class _Search:
    def __init__(self, length: int, best: Route | None) -> None:
        self.length, self.best = length, best

    def run(self, start: Position) -> Iterator[None]:
        """Improves `best`, and yields after each roll's worth of work."""
        for limit in JOURNEY_LIMITS:
            yield from self._explore(start, limit, limit == JOURNEY_LIMITS[-1])
            if self.best and len(self.best) <= limit + 1:
                return

    def _explore(self, start: Position, limit: int, to_the_end: bool) -> Iterator[None]:
        order, seen = count(), set[int]()
        queue = [(0.0, next(order), Journey([], start))]
        while queue and (to_the_end or len(seen) < MOST_EXPANSIONS):
            *_, (route, position) = heappop(queue)
            allowance = len(self.best) - len(route) - 1 if self.best else limit
            if position.balls in seen or allowance < 1:
                continue
            seen.add(position.balls)
            by_ball = {}
            for ball in _balls_to_move(position):
                by_ball[ball] = yield from find_journeys(position, ball, min(limit, allowance))
                self._note_wins(route, by_ball[ball])
            candidates = yield from _candidates(position, by_ball, self.length)
            if to_the_end:
                # Where no site is within one journey a ball, any journey may bring one nearer.
                journeys = (each for found in by_ball.values() for each in found.stops.values())
                candidates += [
                    (limit, each) for each in journeys if not each.position.has_loose_line()
                ]
            for left, (pushes, following) in _most_promising(candidates):
                done = route + pushes
                if not self.best or len(done) + left < len(self.best):
                    rank = len(done) + CAUTION * left
                    heappush(queue, (rank, next(order), Journey(done, following)))

    def _note_wins(self, route: Route, found: Journeys) -> None:
        for pushes, position in found.stops.values():
            shorter = not self.best or len(route) + len(pushes) < len(self.best)
            if shorter and position.wins(self.length):
                self.best = route + pushes


def _most_promising(candidates: list[tuple[int, Journey]]) -> list[tuple[int, Journey]]:
    """Returns the best candidates.

    One journey may serve many sites, and counts for the best of them.
    """
    best: dict[int, tuple[int, Journey]] = {}
    for candidate in candidates:
        balls = candidate[1].position.balls
        if balls not in best or candidate[0] < best[balls][0]:
            best[balls] = candidate
    return nsmallest(
        MOST_CANDIDATES,
        best.values(),
        key=lambda candidate: candidate[0] + len(candidate[1].pushes),
    )


def _balls_to_move(position: Position) -> list[int]:
    """Returns the balls worth moving.

    On a crowded board, those are the nearest to a pair or, failing that, to the first.
    """
    grid, balls = position.grid, position.balls
    movable = balls & ~position.pinned
    if movable.bit_count() <= MOST_BALLS:
        return list(singles(movable))
    area = position.pinned or balls & grid.around(balls) or balls & position.reach or balls
    area &= -area
    while (movable & area).bit_count() < MOST_BALLS:
        area |= grid.around(area)
    return list(singles(movable & area))


def _candidates(
    position: Position, by_ball: dict[int, Journeys], length: int
) -> Generator[None, None, list[tuple[int, Journey]]]:
    """Returns journeys into sites for a line, each with an estimate of the pushes left."""
    offers: dict[Arrival, list[tuple[int, int, Journey | None]]] = {}
    served = position.balls
    for ball, (stops, crossings) in by_ball.items():
        for arrival, cost in crossings.items():
            journey = stops.get(arrival)
            offer = len(journey.pushes) if journey else cost + 1, ball, journey
            offers.setdefault(arrival, []).append(offer)
            served |= arrival[0]
        yield
    candidates: list[tuple[int, Journey]] = []
    for step, in_row in ((1, True), (position.grid.stride, False)):
        firsts = served
        for place in range(length):
            firsts &= served >> step * place
        for first in singles(firsts):
            site = [first << step * place for place in range(length)]
            candidates += _fill(position, site, in_row, offers)
            yield
    return candidates


def _fill(
    position: Position,
    site: list[int],
    in_row: bool,
    offers: dict[Arrival, list[tuple[int, int, Journey | None]]],
) -> Iterator[tuple[int, Journey]]:
    """Gives each empty cell of a site the cheapest ball that is not spoken for."""
    gaps = [cell for cell in site if not cell & position.balls]
    # Unless three are pinned already, a longer line must be closed from the side, in its middle.
    from_side = len(site) > SHORTEST_LINE and not position.pinned & sum(site)
    for last in [cell for cell in site[1:-1] if cell in gaps] if from_side else [0]:
        taken, total, journeys = position.balls & sum(site), 0, []
        for cell in sorted(gaps, key=lambda cell: cell != last):
            across = [offer for offer in offers.get((cell, not in_row), ()) if offer[2]]
            along = [] if cell == last else offers.get((cell, in_row), [])
            usable = [offer for offer in across + along if not offer[1] & taken]
            if not usable:
                break
            cost, ball, journey = min(usable, key=lambda offer: offer[0])
            taken, total = taken | ball, total + cost
            if journey and cell != last and not journey.position.has_loose_line():
                journeys.append(journey)
        else:
            yield from ((total - len(journey.pushes), journey) for journey in journeys)
