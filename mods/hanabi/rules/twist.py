"""The twist: a rule that changes for one night."""

import attrs

from nyango import Declaration

from .cards import COLOURS

ALL_COLOURS = "all"


@attrs.frozen(eq=False, repr=False)
class Twist(Declaration):
    """A multiplier for each colour, and perhaps a limit. Its line of text follows from these."""

    red: float = attrs.field(default=1.0, validator=attrs.validators.ge(0))
    blue: float = attrs.field(default=1.0, validator=attrs.validators.ge(0))
    green: float = attrs.field(default=1.0, validator=attrs.validators.ge(0))
    rainbow: float = attrs.field(default=1.0, validator=attrs.validators.ge(0))
    burst_limit: int = attrs.field(default=0, validator=attrs.validators.ge(0))
    """The night ends after this many bursts; 0 for no limit."""
    drawn: bool = True
    """Whether it can come up at random."""
    last_night: int = attrs.field(default=0, validator=attrs.validators.ge(0))
    """It is not drawn after this night; 0 for no such night."""
    first_night: int = attrs.field(default=0, validator=attrs.validators.ge(0))
    """It is not drawn before this night."""

    def can_fall_on(self, night: int) -> bool:
        return self.drawn and night >= self.first_night and not 0 < self.last_night < night

    def multiplier(self, colour: str) -> float:
        return float(getattr(self, colour))

    @property
    def multipliers(self) -> list[tuple[str, float]]:
        """The multipliers other than 1, the largest first, or the one that all colours share."""
        if self.red == self.blue == self.green == self.rainbow != 1:
            return [(ALL_COLOURS, self.red)]
        pairs = [(colour, self.multiplier(colour)) for colour in COLOURS]
        return sorted((pair for pair in pairs if pair[1] != 1), key=lambda pair: -pair[1])


CALM = Twist("none", drawn=False)
