"""Chooses which card to play next, by trying orders of the hand."""

import attrs

from ..rules.cards import Card, Condition
from ..rules.flight import GROUND, Shot
from ..rules.show import Show

BEAM = 4
MOST_CHOICES = 7
LINK_WORTH, CARD_WORTH = 30, 120
"""Rough points for what a plan leaves behind: a link of the chain, and a card drawn."""


def best_place(show: Show, foresight: int) -> int:
    """Returns the place in the hand of the card to play next.

    The deck's order is hidden from it, so it plans as if each draw were a blank.
    """
    blank = Card("", "", ())
    plans = [(0, attrs.evolve(show, deck=[blank] * len(show.deck)))]
    for depth in range(min(foresight, len(show.hand))):
        grown = [
            (first if depth else place, _after(state, place))
            for first, state in plans
            if not state.at_limit
            for place, card in enumerate(state.hand[:MOST_CHOICES])
            if card.condition
        ]
        plans = sorted(grown, key=lambda plan: -_estimate(plan[1]))[:BEAM] or plans
    return plans[0][0]


def ideal_shot(condition: Condition) -> Shot:
    """Returns a shot that meets whatever the condition asks of the flight."""
    height = (condition.least + min(condition.most, 100)) / 2
    return Shot(GROUND * (1 - height / 100) if condition.measure == "altitude" else 200, True, 1)


def _after(show: Show, place: int) -> Show:
    state = attrs.evolve(show, deck=list(show.deck), hand=list(show.hand))
    state.play(place, ideal_shot(show.card_pool.conditions[show.hand[place].condition]))
    return state


def _estimate(show: Show) -> float:
    """Returns the score plus a guess at the rest, so that good cards are not all spent first."""
    waiting = sum(
        CARD_WORTH * (1 + show.card_pool.cost(card) / 2) * show.twist.multiplier(card.colour)
        if card.condition
        else 3 * CARD_WORTH
        for card in show.hand
    )
    return show.score + waiting + LINK_WORTH * (min(show.chain, 6) + show.guards)
