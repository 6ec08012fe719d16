"""Searches for a short way to a line of balls.

One move of the search is a whole journey of one ball. It finds every ball's journeys, estimates
from them what each site for a line would cost to fill, and follows the cheapest sites first.
"""

from collections.abc import Generator, Iterable, Iterator, Sequence
from heapq import heappop, heappush, nsmallest
from itertools import count
from operator import itemgetter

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
_Offer = tuple[int, int, Journey | None]
"""What it costs to bring a ball to a cell, that ball, and its journey if it can stop there."""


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
            *_, (route, position, _) = heappop(queue)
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
                candidates += [(limit, each) for each in journeys if not each.has_line]
            for left, (pushes, following, _) in _most_promising(candidates):
                done = route + pushes
                if not self.best or len(done) + left < len(self.best):
                    rank = len(done) + CAUTION * left
                    heappush(queue, (rank, next(order), Journey(done, following)))

    def _note_wins(self, route: Route, found: Journeys) -> None:
        for pushes, position, _ in found.stops.values():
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
    arriving: dict[Arrival, list[_Offer]] = {}
    served = position.balls
    for ball, (stops, crossings) in by_ball.items():
        for arrival, cost in crossings.items():
            journey = stops.get(arrival)
            offer = len(journey.pushes) if journey else cost + 1, ball, journey
            arriving.setdefault(arrival, []).append(offer)
            served |= arrival[0]
        yield
    candidates: list[tuple[int, Journey]] = []
    for step, in_row in ((1, True), (position.grid.stride, False)):
        firsts, offers = served, _Offers(arriving, in_row)
        for place in range(length):
            firsts &= served >> step * place
        for first in singles(firsts):
            site = [first << step * place for place in range(length)]
            candidates += _fill(position, site, offers)
            yield
    return candidates


class _Offers(dict[tuple[int, bool], list[_Offer]]):
    """The offers for a cell of a row or of a column, cheapest first.

    The key is the cell, and whether the ball has to come in from the side.
    """

    def __init__(self, arriving: dict[Arrival, list[_Offer]], in_row: bool) -> None:
        self._arriving, self._in_row = arriving, in_row

    def __missing__(self, key: tuple[int, bool]) -> list[_Offer]:
        cell, from_side = key
        across = [offer for offer in self._arriving.get((cell, not self._in_row), ()) if offer[2]]
        along = [] if from_side else self._arriving.get((cell, self._in_row), [])
        self[key] = offers = sorted(across + along, key=itemgetter(0))
        return offers


def _fill(position: Position, site: list[int], offers: _Offers) -> Iterator[tuple[int, Journey]]:
    """Gives each empty cell of a site the cheapest ball that is not spoken for."""
    cells, balls = sum(site), position.balls
    gaps = [cell for cell in site if not cell & balls]
    # Unless three are pinned already, a longer line must be closed from the side, in its middle.
    from_side = len(site) > SHORTEST_LINE and not position.pinned & cells
    for last in [cell for cell in site[1:-1] if cell in gaps] if from_side else [0]:
        taken, total, journeys = balls & cells, 0, []
        for cell in [last, *(gap for gap in gaps if gap != last)] if last else gaps:
            for cost, ball, journey in offers[cell, cell == last]:
                if not ball & taken:
                    taken, total = taken | ball, total + cost
                    if journey and cell != last and not journey.has_line:
                        journeys.append(journey)
                    break
            else:
                break
        else:
            for journey in journeys:
                yield total - len(journey.pushes), journey
