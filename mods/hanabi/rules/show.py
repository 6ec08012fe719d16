"""One night's cards, and what playing them does."""

from typing import NamedTuple

import attrs

from nyango import TRANSIENT

from ..config import Settings
from . import scoring
from .card_pool import CardPool
from .cards import PLAIN_COLOURS, RAINBOW, Card, Moment, Result
from .flight import Shot, altitude
from .modifiers import Judge, Modifier
from .request import Request
from .twist import Twist


class Burst(NamedTuple):
    colour: str
    size: int
    combo: int
    chain: int = 1
    base: int = 0
    factors: tuple[float, ...] = ()
    """What multiplies the base, in the order of `scoring.FACTORS`."""
    points: int = 0
    request: Request | None = None
    """The request that it met."""

    @property
    def parts(self) -> dict[str, int]:
        """Its points, by reason."""
        return scoring.itemised(self.base, self.factors)


@attrs.define(slots=False)
class Show:
    card_pool: CardPool = attrs.field(metadata=TRANSIENT)
    settings: Settings = attrs.field(metadata=TRANSIENT)
    twist: Twist
    deck: list[Card]
    hand: list[Card] = attrs.Factory(list)
    modifiers: tuple[Modifier, ...] = ()
    deck_size: int = 0
    """How many cards the player owns."""
    request: Request | None = None
    score: int = 0
    bursts: int = 0
    combo: int = 0
    chain: int = 0
    guards: int = 0
    last_colour: str = ""
    last_size: int = 0
    next_colour: str = ""
    """Paint that waits for the next card to be played."""
    repainted: tuple[int, ...] = ()
    """The serials of the cards that were in the hand when it was repainted."""
    shown: tuple[str, ...] = ()
    """This flight's colours: each plain one once, and every rainbow."""
    played: tuple[str, ...] = ()
    """The colour of each card of this flight."""

    @property
    def over(self) -> bool:
        return self.at_limit or not (self.deck or self.hand)

    @property
    def at_limit(self) -> bool:
        return 0 < self.twist.burst_limit <= self.bursts

    def copy(self) -> "Show":
        twin = object.__new__(Show)
        vars(twin).update(vars(self), deck=self.deck.copy(), hand=self.hand.copy())
        return twin

    def equip(self, modifiers: tuple[Modifier, ...]) -> None:
        """Puts the night's tools and its judge's rule in force."""
        self.modifiers = modifiers
        for each in modifiers:
            self.settings = attrs.evolve(
                self.settings,  # type: ignore[misc]
                hand=max(1, self.settings.hand + each.hand),
                gravity=self.settings.gravity * each.gravity,
                chain_bonus=self.settings.chain_bonus + each.chain_bonus,
                combo_bonus=self.settings.combo_bonus + each.combo_bonus,
            )

    def multiplier(self, colour: str) -> float:
        """Returns what a colour is worth tonight."""
        worth = self.twist.multiplier(colour)
        return max(worth, 0, *(m.least_colour for m in self.modifiers)) if worth < 1 else worth

    def draw(self, count: int) -> None:
        self.hand += self.deck[:count]
        del self.deck[:count]

    def land(self) -> None:
        """Ends a flight: resets the combo and deals a new hand. The chain is kept."""
        self.combo = min(self.combo, sum(each.combo_kept for each in self.modifiers))
        self.chain = min([self.chain, *(each.chain_kept for each in self.modifiers)])
        self.shown, self.played, self.hand = (), (), []
        self.draw(self.settings.hand)

    def painted(self, card: Card) -> Card:
        """Returns the card as it would be if it were played next."""
        return card._replace(colour=self.next_colour) if self.next_colour else card

    def holds(self, card: Card, shot: Shot) -> bool:
        """Returns whether a card of the hand would meet its condition if it were played now."""
        return self.card_pool.conditions[card.condition].holds(self._moment(card, shot))

    def applying(self, card: Card, shot: Shot) -> list[Modifier]:
        """Returns the modifiers whose measure would hold if a card of the hand were played now."""
        moment, _ = self._judged(card, shot)
        return [each for each in self.modifiers if each.holds(moment)]

    def play(self, place: int, shot: Shot) -> list[Burst]:
        """Plays a card and returns its bursts.

        A card always bursts. Its results come only if its condition holds.
        """
        moment, results = self._judged(self.hand[place], shot)
        colour = self.painted(self.hand.pop(place)).colour
        self.next_colour, self.last_size, self.played = "", moment.size, (*self.played, colour)
        size, count, draws, guards, tools, judges = moment.size, moment.bursts, 0, 0, 1.0, 1.0
        for each in self.modifiers:
            if each.holds(moment):
                size, count = size + each.size, count + each.extra
                draws, guards = draws + each.draw, guards + each.guard
                if isinstance(each, Judge):
                    judges *= each.multiplier(moment)
                else:
                    tools *= each.multiplier(moment)
        height = scoring.height_factor(shot.y, self.settings)
        factors = self.multiplier(colour), height, tools, judges
        bursts = [
            self._burst(colour, size, shot, factors) for _ in range(count) if not self.at_limit
        ]
        for result, amount in results:
            guards, draws = guards + result.guard * amount, draws + result.draw * amount
        self.guards += guards
        self.draw(draws)
        for result, _ in results:
            self._paint(result, colour)
        return bursts

    def _moment(self, card: Card, shot: Shot) -> Moment:
        colour = self.next_colour or card.colour
        return Moment(
            combo=self.combo + 1,
            chain=self._chain_with(colour),
            others_in_hand=len(self.hand) - 1,
            changed_colour=self._changes(colour),
            colours_shown=min(len(self._shown_with(colour)), len(PLAIN_COLOURS)),
            after_rainbow=self.last_colour == RAINBOW,
            altitude=altitude(shot.y),
            falling=shot.falling,
            pull=100 * shot.power,
            sideways=100 * shot.sideways,
            climb=shot.climb,
            card=len(self.played) + 1,
            rainbow=colour == RAINBOW,
            painted=bool(self.next_colour) or card.serial in self.repainted,
            repeated=colour == self.last_colour != RAINBOW,
            deck_size=self.deck_size,
        )

    def _judged(self, card: Card, shot: Shot) -> tuple[Moment, list[tuple[Result, int]]]:
        """Returns the whole moment, and those of the card's results that happen."""
        moment, size, bursts = self._moment(card, shot), 1, 1
        met = self.card_pool.conditions[card.condition].holds(moment)
        results = [(self.card_pool.results[name], n) for name, n in card.results if met]
        for result, amount in results:
            size, bursts = size + result.size * amount, bursts + result.extra * amount
        grew = size > self.last_size > 0
        return moment._replace(met=met, size=size, bursts=bursts, grew=grew), results

    def _burst(self, colour: str, size: int, shot: Shot, others: tuple[float, ...]) -> Burst:
        self.chain = self._chain_with(colour)
        if self.guards and self._changes(colour):
            self.guards -= 1
        self.last_colour, self.shown = colour, self._shown_with(colour)
        self.combo += 1
        self.bursts += 1
        base = self.settings.burst_points
        chain = scoring.chain_bonus(self.chain, self.settings)
        factors = size, chain, scoring.combo_bonus(self.combo, self.settings), *others
        points = scoring.product(base, factors)
        self.score += points
        request = self._grant(shot)
        return Burst(colour, size, self.combo, self.chain, base, factors, points, request)

    def _grant(self, shot: Shot) -> Request | None:
        """Scores and returns the request, if the latest burst has met it."""
        if not ((request := self.request) and request.is_met(self.played, self.combo, shot)):
            return None
        self.score += request.points
        self.request = None
        return request

    def _paint(self, result: Result, own: str) -> None:
        colour = own if result.paint == "own" else result.paint
        if result.paints == "next":
            self.next_colour = colour
        elif result.paints == "hand":
            self.hand = [card._replace(colour=colour) for card in self.hand]
            self.repainted = tuple(card.serial for card in self.hand)

    def _changes(self, colour: str) -> bool:
        return colour != RAINBOW and self.last_colour not in ("", RAINBOW, colour)

    def _chain_with(self, colour: str) -> int:
        return 1 if self._changes(colour) and not self.guards else self.chain + 1

    def _shown_with(self, colour: str) -> tuple[str, ...]:
        """Returns the colours shown after this one. A rainbow counts as any that is missing."""
        return self.shown if colour != RAINBOW and colour in self.shown else (*self.shown, colour)
