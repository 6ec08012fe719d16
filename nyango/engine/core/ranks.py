"""Ranks, such as S or A, for the points of a stage or a run."""

from typing import NamedTuple

Ranks = tuple[tuple[str, int], ...]
"""Each rank's name, with the points that it takes."""


class Rank(NamedTuple):
    """A rank that has been earned, and the way to the next."""

    name: str
    place: int
    """How many ranks are above it."""
    next_name: str = ""
    short_by: int = 0


def rank_of(points: int, ranks: Ranks) -> Rank | None:
    """Returns the highest rank that the points reach. Below them all, it is the lowest."""
    if not ranks:
        return None
    best_first = sorted(ranks, key=lambda rank: -rank[1])
    place = sum(points < least for _, least in best_first[:-1])
    if place == 0:
        return Rank(best_first[0][0], 0)
    above, least = best_first[place - 1]
    return Rank(best_first[place][0], place, above, least - points)
