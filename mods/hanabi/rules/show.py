"""One night's cards, and what playing them does."""

from typing import NamedTuple

import attrs

from nyango import TRANSIENT

from ..config import Settings
from . import scoring
from .card_pool import CardPool
from .cards import PLAIN_COLOURS, RAINBOW, Card, Moment, Result
from .flight import Shot, altitude
from .twist import Twist


class Burst(NamedTuple):
    colour: str
    size: int
    combo: int
    parts: dict[str, int]
    """Its points, by reason."""

    @property
    def points(self) -> int:
        return sum(self.parts.values())


@attrs.define
class Show:
    card_pool: CardPool = attrs.field(metadata=TRANSIENT)
    settings: Settings = attrs.field(metadata=TRANSIENT)
    twist: Twist
    deck: list[Card]
    hand: list[Card] = attrs.Factory(list)
    score: int = 0
    bursts: int = 0
    combo: int = 0
    chain: int = 0
    guards: int = 0
    last_colour: str = ""
    next_colour: str = ""
    """Paint that waits for the next card to be played."""
    shown: tuple[str, ...] = ()
    """This flight's colours: each plain one once, and every rainbow."""

    @property
    def over(self) -> bool:
        return self.at_limit or not (self.deck or self.hand)

    @property
    def at_limit(self) -> bool:
        return 0 < self.twist.burst_limit <= self.bursts

    def draw(self, count: int) -> None:
        self.hand += self.deck[:count]
        del self.deck[:count]

    def land(self) -> None:
        """Ends a flight: resets the combo and deals a new hand. The chain is kept."""
        self.combo, self.shown, self.hand = 0, (), []
        self.draw(self.settings.hand)

    def painted(self, card: Card) -> Card:
        """Returns the card as it would be if it were played next."""
        return card._replace(colour=self.next_colour) if self.next_colour else card

    def holds(self, card: Card, shot: Shot) -> bool:
        """Returns whether a card of the hand would meet its condition if it were played now."""
        colour = self.next_colour or card.colour
        moment = Moment(
            combo=self.combo + 1,
            chain=self._chain_with(colour),
            others_in_hand=len(self.hand) - 1,
            changed_colour=self._changes(colour),
            colours_shown=min(len(self._shown_with(colour)), len(PLAIN_COLOURS)),
            after_rainbow=self.last_colour == RAINBOW,
            altitude=altitude(shot.y),
            falling=shot.falling,
            pull=100 * shot.power,
        )
        return self.card_pool.conditions[card.condition].holds(moment)

    def play(self, place: int, shot: Shot) -> list[Burst]:
        """Plays a card and returns its bursts.

        A card always bursts. Its results come only if its condition holds.
        """
        met = self.holds(self.hand[place], shot)
        card = self.painted(self.hand.pop(place))
        self.next_colour = ""
        results = [(self.card_pool.results[name], n) for name, n in card.results if met]
        size = 1 + sum(result.size * n for result, n in results)
        count = 1 + sum(result.extra * n for result, n in results)
        bursts = [self._burst(card.colour, size, shot) for _ in range(count) if not self.at_limit]
        self.guards += sum(result.guard * n for result, n in results)
        self.draw(sum(result.draw * n for result, n in results))
        for result, _ in results:
            self._paint(result, card.colour)
        return bursts

    def _burst(self, colour: str, size: int, shot: Shot) -> Burst:
        self.chain = self._chain_with(colour)
        if self.guards and self._changes(colour):
            self.guards -= 1
        self.last_colour, self.shown = colour, self._shown_with(colour)
        self.combo += 1
        self.bursts += 1
        factors = {
            "size": size,
            "chain": scoring.chain_bonus(self.chain, self.settings),
            "combo": scoring.combo_bonus(self.combo, self.settings),
            "twist": self.twist.multiplier(colour),
            "height": scoring.height_factor(shot.y, self.settings),
        }
        parts = scoring.itemised(self.settings.burst_points, factors)
        self.score += sum(parts.values())
        return Burst(colour, size, self.combo, parts)

    def _paint(self, result: Result, own: str) -> None:
        colour = own if result.paint == "own" else result.paint
        if result.paints == "next":
            self.next_colour = colour
        elif result.paints == "hand":
            self.hand = [card._replace(colour=colour) for card in self.hand]

    def _changes(self, colour: str) -> bool:
        return colour != RAINBOW and self.last_colour not in ("", RAINBOW, colour)

    def _chain_with(self, colour: str) -> int:
        return 1 if self._changes(colour) and not self.guards else self.chain + 1

    def _shown_with(self, colour: str) -> tuple[str, ...]:
        """Returns the colours shown after this one. A rainbow counts as any that is missing."""
        return self.shown if colour != RAINBOW and colour in self.shown else (*self.shown, colour)
