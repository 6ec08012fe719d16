"""A card is a colour, a condition and results. It names the last two by their ids."""

from typing import Literal, NamedTuple

import attrs

from nyango import Declaration

RAINBOW = "rainbow"
PLAIN_COLOURS = ("red", "blue", "green")
COLOURS = (*PLAIN_COLOURS, RAINBOW)
NO_LIMIT = 10**9
_POSITIVE = attrs.validators.ge(1)
_NOT_NEGATIVE = attrs.validators.ge(0)


class Card(NamedTuple):
    colour: str
    condition: str
    results: tuple[tuple[str, int], ...]
    """Each result's id with its N."""
    serial: int = 0
    """Tells equal cards apart during a night."""

    def adding(self, result: str, amount: int) -> "Card":
        """Returns the card with a result added, or with its N raised if it has that result."""
        results = dict(self.results)
        results[result] = results.get(result, 0) + amount
        return self._replace(results=tuple(results.items()))


@attrs.frozen(eq=False, repr=False)
class FirstCard(Declaration):
    """A card of the deck that a run starts with."""

    colour: Literal["red", "blue", "green", "rainbow"]
    condition: str
    result: str

    @property
    def card(self) -> Card:
        return Card(self.colour, self.condition, ((self.result, 1),))


@attrs.frozen
class DeckCard:
    """Some equal cards of a starting deck."""

    colour: Literal["red", "blue", "green", "rainbow"]
    condition: str
    result: str
    amount: int = attrs.field(default=1, validator=_POSITIVE)
    copies: int = attrs.field(default=1, validator=[_POSITIVE, attrs.validators.le(99)])

    @property
    def card(self) -> Card:
        return Card(self.colour, self.condition, ((self.result, self.amount),))


@attrs.frozen(eq=False, repr=False)
class StartingDeck(Declaration):
    """A deck to start with, once the player's best at a feat has reached its goal."""

    cards: tuple[DeckCard, ...] = ()
    """With none, it is the first deck."""
    feat: Literal["nights", "burst", "chain", "combo", "rainbows", "requests", "judged"] = "nights"
    goal: int = 0
    icon: str = ""


class Moment(NamedTuple):
    """What a condition can ask of a burst. The counts include the burst itself."""

    combo: int
    chain: int
    others_in_hand: int
    changed_colour: bool
    colours_shown: int
    after_rainbow: bool
    altitude: float
    """From 0 on the ground to 100 at the top of the screen."""
    falling: bool
    pull: float
    """Up to 100."""
    sideways: float
    """From 0 for a pull straight up or down to 100 for a level one."""
    climb: float
    """How fast the shell is rising or falling, in units a second."""
    card: int
    """Which card of the flight it is, from 1."""
    rainbow: bool
    painted: bool
    repeated: bool
    """Whether it has the same plain colour as the burst before it."""
    deck_size: int
    # Only tools and judges can ask the rest, as it follows from the card's condition.
    met: bool = False
    size: int = 1
    bursts: int = 1
    grew: bool = False
    """Whether the card's size is above that of the card before it."""


Measure = Literal[
    "combo",
    "chain",
    "others_in_hand",
    "changed_colour",
    "colours_shown",
    "after_rainbow",
    "altitude",
    "falling",
    "pull",
    "sideways",
    "climb",
    "card",
    "rainbow",
    "painted",
    "repeated",
    "deck_size",
]


@attrs.frozen(eq=False, repr=False)
class Condition(Declaration):
    """Holds while one measure of the moment is from `least` to `most`; true counts as 1."""

    budget: int = attrs.field(validator=_POSITIVE)
    """What the generator may spend on the card's results."""
    measure: Measure = "combo"
    least: int = 0
    most: int = NO_LIMIT
    never_with: tuple[str, ...] = ()
    """Results that could not matter under it."""
    never_on: tuple[str, ...] = ()
    """Colours of card on which it could not hold."""
    icon: str = ""
    """A small sprite that ends its badge."""

    def holds(self, moment: Moment) -> bool:
        return bool(self.least <= getattr(moment, self.measure) <= self.most)


@attrs.frozen(eq=False, repr=False)
class Result(Declaration):
    """What a card does. The amounts are for an N of 1."""

    cost: int = attrs.field(validator=_POSITIVE)
    most: int = attrs.field(default=1, validator=_POSITIVE)
    """The largest N that is generated."""
    draw: int = attrs.field(default=0, validator=_NOT_NEGATIVE)
    size: int = attrs.field(default=0, validator=_NOT_NEGATIVE)
    guard: int = attrs.field(default=0, validator=_NOT_NEGATIVE)
    extra: int = attrs.field(default=0, validator=_NOT_NEGATIVE)
    paints: Literal["nothing", "next", "hand"] = "nothing"
    paint: Literal["own", "red", "blue", "green", "rainbow"] = "own"

    @property
    def stacks(self) -> bool:
        """Whether a larger N does more."""
        has_amounts = bool(self.draw or self.size or self.guard or self.extra)
        # One that does nothing here gets its effect from the hook `hanabi_result`.
        return has_amounts or (self.paints == "nothing" and self.most > 1)
