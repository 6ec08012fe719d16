"""Finds the sites at which a line would be cheapest to make, and the journeys that lead to them."""

from collections.abc import Generator, Iterator
from operator import itemgetter
from typing import NamedTuple

from nyango.engine.grid.masks import singles
from nyango.solver.journeys import Arrival, Journeys
from nyango.solver.position import SHORTEST_LINE

MOST_SITES = 12


class _Offer(NamedTuple):
    """A way to bring a ball to a cell of a site."""

    cost: int
    ball: int
    from_side: bool
    arrival: Arrival | None
    """None where the ball would roll on, unless another has come first to stop it."""


def leads(journeys: Journeys, length: int, limit: int) -> Generator[None, None, dict[Arrival, int]]:
    """Returns journeys of up to `limit` pushes into sites, each with the pushes that would be left.

    It yields after each step of work.
    """
    axes = _Axis(journeys, length, in_row=True), _Axis(journeys, length, in_row=False)
    sites: list[tuple[_Axis, int]] = []
    goes_on = True
    while goes_on and journeys.cost < limit and len(sites) < MOST_SITES:
        goes_on = journeys.advance()
        sites += [(axis, first) for axis in axes for first in singles(axis.new_sites())]
        yield
    found: dict[Arrival, int] = {}
    for axis, first in sites[:MOST_SITES]:
        for arrival, left in axis.fill(first):
            found[arrival] = min(left, found.get(arrival, left))
    yield
    return found


class _Axis:
    """The sites that lie in a row, or those in a column. Each is known by its first cell."""

    def __init__(self, journeys: Journeys, length: int, in_row: bool) -> None:
        self._journeys, self._length = journeys, length
        step = 1 if in_row else journeys.position.grid.stride
        self._shifts = range(0, step * length, step)
        lanes = journeys.lanes.values()
        self._along = [each for each in lanes if bool(each.direction.dx) == in_row]
        self._across = [each for each in lanes if bool(each.direction.dx) != in_row]
        self._arrived = [0]
        """The places that a ball could fill, by cost."""
        self._served, self._from_side = journeys.starts, 0
        self._known = 0
        self._offers: dict[int, list[_Offer]] = {}

    def new_sites(self) -> int:
        """Returns the sites that enough balls can reach now that the journeys have advanced."""
        journeys, position = self._journeys, self._journeys.position
        from_side = self._across[0].stops[-1] | self._across[1].stops[-1]
        self._arrived.append(from_side | self._along[0].crossed[-1] | self._along[1].crossed[-1])
        if not self._arrived[-1]:
            return 0
        self._served |= self._arrived[-1]
        self._from_side |= from_side
        served, sites, reached = journeys.cells_of(self._served), ~self._known, 0
        for shift in self._shifts:
            sites &= served >> shift
            reached |= self._served >> shift
        if sites and self._length > SHORTEST_LINE and not position.pinned:
            gaps, closable = journeys.cells_of(self._from_side) & ~position.balls, 0
            for shift in self._shifts[1:-1]:
                closable |= gaps >> shift
            sites &= closable
        # The sites that are reached by at least 0, 1, 2... balls.
        at_least = [sites] + [0] * self._length
        while sites and reached:
            if by_one := reached & sites:
                for count in range(self._length, 0, -1):
                    at_least[count] |= at_least[count - 1] & by_one
            reached >>= journeys.span
        self._known |= at_least[-1]
        return at_least[-1]

    def fill(self, first: int) -> Iterator[tuple[Arrival, int]]:
        """Yields the journeys that could come next for a site, each with the pushes then left."""
        position, site = self._journeys.position, [first << shift for shift in self._shifts]
        cells = sum(site)
        gaps = [cell for cell in site if not cell & position.balls]
        # Unless three are pinned already, a longer line is closed from the side, in its middle.
        from_side = len(site) > SHORTEST_LINE and not position.pinned & cells
        for last in [cell for cell in site[1:-1] if cell in gaps] if from_side else [0]:
            chosen = self._cheapest(gaps, last, position.balls & cells)
            total = sum(offer.cost for offer in chosen.values())
            for cell, (cost, _, _, arrival) in chosen.items():
                if arrival and (cell != last or len(gaps) == 1):
                    yield arrival, total - cost

    def _cheapest(self, gaps: list[int], last: int, taken: int) -> dict[int, _Offer]:
        """Gives each gap the cheapest ball that is not `taken`. It is empty if one goes without."""
        chosen = {}
        for cell in sorted(gaps, key=last.__ne__):
            for offer in self._offers_for(cell):
                if not offer.ball & taken and (offer.from_side or cell != last):
                    chosen[cell], taken = offer, taken | offer.ball
                    break
            else:
                return {}
        return chosen

    def _offers_for(self, cell: int) -> list[_Offer]:
        """Returns the offers for a cell, cheapest first."""
        if cell not in self._offers:
            offers = self._find_offers(cell * self._journeys.copies)
            self._offers[cell] = sorted(offers, key=itemgetter(0))
        return self._offers[cell]

    def _find_offers(self, places: int) -> Iterator[_Offer]:
        ball_of, every_way = self._journeys.ball_of, self._across + self._along
        for cost, arrived in enumerate(self._arrived):
            found = arrived & places
            while place := found & -found:
                found ^= place
                for lanes in every_way:
                    if lanes.stops[cost] & place:
                        arrival = Arrival(place, lanes.direction, cost)
                        yield _Offer(cost, ball_of(place), lanes in self._across, arrival)
                        break
                else:
                    yield _Offer(cost + 1, ball_of(place), False, None)
