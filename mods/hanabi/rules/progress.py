"""How far a run has come. Medals read it, and the profile keeps the best of each number."""

from nyango import state

from .cards import RAINBOW
from .show import Burst


@state
class Feats:
    nights: int = 0
    """Nights cleared."""
    burst: int = 0
    """The score of the best burst."""
    chain: int = 0
    combo: int = 0
    rainbows: int = 0
    """The most rainbow bursts in one night."""
    requests: int = 0
    """Requests met."""
    judged: int = 0
    """Judged nights cleared."""

    def note(self, burst: Burst, tonight: dict[str, int]) -> None:
        """Takes in a burst. `tonight` counts the night's bursts by colour."""
        self.burst = max(self.burst, burst.points)
        self.chain = max(self.chain, burst.chain)
        self.combo = max(self.combo, burst.combo)
        self.rainbows = max(self.rainbows, tonight.get(RAINBOW, 0))

    def keep_best(self, other: "Feats") -> None:
        for name, value in vars(other).items():
            setattr(self, name, max(getattr(self, name), value))


@state
class Festival:
    won: bool = False
    undecided: bool = False
    """Whether the player has yet to say if a won run goes on for another night."""
    closed: bool = False
    """Whether they have ended it there."""
