"""What the crowd can ask for."""

from typing import NamedTuple

from .cards import RAINBOW
from .flight import Shot


class Place(NamedTuple):
    """A circle in the sky."""

    x: float
    y: float
    radius: float

    def holds(self, shot: Shot) -> bool:
        across, down = shot.x - self.x, shot.y - self.y
        return across * across + down * down <= self.radius * self.radius


class Request(NamedTuple):
    """A burst that the crowd wants to see. It must fit each part that is given."""

    points: int
    coins: int
    colours: tuple[str, ...] = ()
    """Those of the flight's latest cards, in order. A rainbow matches any."""
    combo: int = 0
    """Its place in the combo, which is its shape."""
    place: Place | None = None

    def matched(self, played: tuple[str, ...]) -> int:
        """Returns how many of its colours, from the first, the latest cards have shown."""
        for count in range(min(len(played), len(self.colours)), 0, -1):
            pairs = zip(played[-count:], self.colours, strict=False)
            if all(shown in (wanted, RAINBOW) for shown, wanted in pairs):
                return count
        return 0

    def is_met(self, played: tuple[str, ...], combo: int, shot: Shot) -> bool:
        return (
            self.combo in (0, combo)
            and (not self.place or self.place.holds(shot))
            and self.matched(played) == len(self.colours)
        )
