"""Tools and judges' rules. Both change a night's play in the same ways, which are all data."""

from typing import Any, Literal

import attrs

from nyango import Declaration, state

from .cards import NO_LIMIT, Measure, Moment

AnyMeasure = Literal[Measure, "met", "size", "bursts", "grew"]
"""Those of conditions, and those that are known only once a card's condition has been judged."""
_NOT_NEGATIVE: Any = attrs.validators.ge(0)


@attrs.frozen(eq=False, repr=False, kw_only=True)
class Modifier(Declaration):
    """A lasting change to play. By default its measure always holds, and it changes nothing."""

    measure: AnyMeasure = "combo"
    least: int = 0
    most: int = NO_LIMIT

    # These apply to a card that is played while the measure is from `least` to `most`.
    times: float = attrs.field(default=1.0, validator=_NOT_NEGATIVE)
    """Multiplies the score of its bursts."""
    times_per_step: float = attrs.field(default=0.0, validator=_NOT_NEGATIVE)
    """Added to `times` for each step that the measure is below `most`."""
    size: int = attrs.field(default=0, validator=_NOT_NEGATIVE)
    extra: int = attrs.field(default=0, validator=_NOT_NEGATIVE)
    draw: int = attrs.field(default=0, validator=_NOT_NEGATIVE)
    guard: int = attrs.field(default=0, validator=_NOT_NEGATIVE)

    # These apply all night.
    hand: int = 0
    """Added to the cards that a landing deals."""
    gravity: float = attrs.field(default=1.0, validator=attrs.validators.ge(0.1))
    """Multiplies the gravity."""
    chain_bonus: float = attrs.field(default=0.0, validator=_NOT_NEGATIVE)
    """Added to what each link is worth."""
    combo_bonus: float = attrs.field(default=0.0, validator=_NOT_NEGATIVE)
    """Added to what each burst of a combo is worth."""
    least_colour: float = 0.0
    """No colour's multiplier is below this."""
    combo_kept: int = attrs.field(default=0, validator=_NOT_NEGATIVE)
    """This much of a combo outlasts a landing."""
    chain_kept: int = attrs.field(default=NO_LIMIT, validator=_NOT_NEGATIVE)
    """No more of a chain than this outlasts a landing."""
    twice_up_to: int = 0
    """A deck of this many cards or fewer is gone through twice."""
    request_pay: int = attrs.field(default=1, validator=_NOT_NEGATIVE)
    """Multiplies all that a request pays."""

    def holds(self, moment: Moment) -> bool:
        return bool(self.least <= getattr(moment, self.measure) <= self.most)

    def multiplier(self, moment: Moment) -> float:
        steps: float = self.most - getattr(moment, self.measure)
        return self.times + self.times_per_step * steps


@attrs.frozen(eq=False, repr=False, kw_only=True)
class Tool(Modifier):
    """A modifier that is bought in the workshop, and lasts until it is sold."""

    price: int = attrs.field(default=300, validator=_NOT_NEGATIVE)
    icon: str = ""
    """A sprite of 16×16 pixels. By default, the clip of `hanabi_tool` that has its id."""

    @property
    def sprite(self) -> str:
        return self.icon or f"hanabi_tool.{self.id}"


@attrs.frozen(eq=False, repr=False, kw_only=True)
class Judge(Modifier):
    """The harder rule of a judged night."""


@state
class Toolbox:
    held: list[str] = attrs.Factory(list)
