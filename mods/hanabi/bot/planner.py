"""Chooses which card to play next, by trying orders of the hand."""

from functools import lru_cache

from ..rules import scoring
from ..rules.cards import COLOURS, PLAIN_COLOURS, RAINBOW, Card
from ..rules.flight import Shot
from ..rules.show import Show

BEAM = 4
MOST_CHOICES = 8
BLANK = Card("", "", ())
"""A card that has not been seen yet."""
LASTING = 0.5
"""How much of the rest of the deck a chain is expected to last for."""
WAITING = 0.85
"""The share of its worth that a card is expected to score later in the flight."""
LAND = -1
"""Stands for the first move of a plan that plays no card."""
FAR_AWAY = 1e9
SHOTS = tuple(
    Shot(y, falling, power, FAR_AWAY, climb, sideways)
    for y, falling, climb in ((190, False, 99), (165, True, 9), (360, True, 250), (360, True, 9))
    for power, sideways in ((1.0, 0.5), (0.4, 0.5), (1.0, 0.95))
)
"""The kinds of shot that it counts on being able to make."""


class Planner:
    """Plans one night. It knows which cards are left in the deck, but not their order."""

    def __init__(self, show: Show, foresight: int) -> None:
        self._show, self._foresight = show, foresight
        self._units = lru_cache(maxsize=None)(self._units_of)
        self._shots: dict[str, Shot] = {}
        self._worth = {colour: show.multiplier(colour) for colour in COLOURS}
        self._left: dict[str, float] = {}
        self._mean = self._best = 0.0
        self._points = float(show.settings.burst_points)

    def best_place(self) -> int | None:
        """Returns the place in the hand of the card to play, or None where landing is better."""
        show = self._show
        self._count_deck()
        start = show.copy()
        start.deck = [BLANK] * len(show.deck)
        plans = [(0.0, LAND, start)]
        # A beginner plays every card, whatever that does to the chain.
        endings = [(self._landed(start), LAND)] if self._foresight > 1 and show.deck else []
        for _ in range(self._foresight):
            grown = [
                (self._estimate(after), place if first == LAND else first, after)
                for _, first, state in plans
                for place, after in self._moves(state)
            ]
            if not grown:
                break
            plans = sorted(grown, key=lambda plan: -plan[0])[:BEAM]
            if self._foresight > 1:
                endings += [(self._landed(state), first) for _, first, state in plans]
        _, place = max([(plans[0][0], plans[0][1]), *endings], key=lambda plan: plan[0])
        return None if place == LAND else place

    def _moves(self, show: Show) -> list[tuple[int, Show]]:
        moves, seen = [], set()
        for place, card in enumerate(() if show.at_limit else show.hand[:MOST_CHOICES]):
            if card.condition and card[:3] not in seen:
                seen.add(card[:3])
                after = show.copy()
                after.play(place, self._shot(card.condition))
                moves.append((place, after))
        return moves

    def _shot(self, condition: str) -> Shot:
        """Returns the shot that scores best with a condition and tonight's tools."""
        if condition not in self._shots:
            show, row = self._show, self._show.card_pool.conditions[condition]
            trial = Show(show.card_pool, show.settings, show.twist, [], modifiers=show.modifiers)

            def worth(shot: Shot) -> tuple[bool, int]:
                state = trial.copy()
                state.hand = [Card(RAINBOW, row.id, ())]
                return state.holds(state.hand[0], shot), state.play(0, shot)[0].points

            self._shots[condition] = max(SHOTS, key=worth)
        return self._shots[condition]

    def _units_of(self, results: tuple[tuple[str, int], ...]) -> float:
        """Returns how many plain bursts a card with these results is worth."""
        rows = [(self._show.card_pool.results[name], amount) for name, amount in results]
        size = 1 + sum(row.size * amount for row, amount in rows)
        return size * (1 + sum(row.extra * amount for row, amount in rows))

    def _count_deck(self) -> None:
        show, self._left = self._show, dict.fromkeys(COLOURS, 0.0)
        worths = []
        for card in show.deck:
            worths.append(self._units(card.results) * self._worth[card.colour])
            self._left[card.colour] += worths[-1]
        self._mean = sum(worths) / max(1, len(worths))
        # Under a limit, a burst that is spent now is one fewer for the best cards to come.
        left = max(1, show.twist.burst_limit - show.bursts)
        self._best = sum(sorted(worths)[-left:]) / left

    def _landed(self, show: Show) -> float:
        """Returns the score plus a guess at what the chain will add to the rest of the deck."""
        chain = scoring.chain_bonus(show.chain, show.settings)
        if limit := show.twist.burst_limit:
            left = min(limit - show.bursts, len(show.deck))
            return show.score + self._points * left * self._best * chain * WAITING
        colour, left_of = show.next_colour or show.last_colour, self._left
        plain = left_of[colour] if colour in PLAIN_COLOURS else max(left_of.values())
        units = plain + left_of[RAINBOW] + 2 * self._mean * min(show.guards, len(show.deck))
        unseen = self._mean * len(show.deck)
        return show.score + self._points * (LASTING * units * (chain - 1) + unseen)

    def _estimate(self, show: Show) -> float:
        """Adds a guess at the rest of the hand, so that good cards are not all spent first."""
        settings, count = show.settings, len(show.hand)
        chain = scoring.chain_bonus(show.chain + count // 2, settings)
        units = 0.0
        for card in () if show.twist.burst_limit else show.hand:
            if card.condition:
                worth = self._units(card.results) * self._worth[card.colour]
                fits = show.guards or show.last_colour in (card.colour, RAINBOW)
                units += worth * (chain if fits or card.colour == RAINBOW else (1 + chain) / 2)
            else:
                units += self._mean * (chain + 0.5)
        combo = scoring.combo_bonus(show.combo + count // 2, settings)
        return self._landed(show) + self._points * WAITING * units * combo
