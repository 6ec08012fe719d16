"""Builds the deck by rules of thumb."""

from typing import NamedTuple

from nyango import Random

from ..input.shop_menu import PAGE, ShopMenu
from ..night_state import NightState
from ..rules.cards import RAINBOW, Card
from ..rules.shop import OFFERS
from .gestures import Gesture, tap, wait
from .skills import SkillLevel

# How often a card's condition can be met, in a mixed deck and in a deck of one colour.
ODDS = {
    "first": (0.6, 0.6),
    "last": (0.6, 0.6),
    "combo_3": (0.95, 0.95),
    "combo_5": (0.7, 0.7),
    "chain_2": (0.85, 1.0),
    "chain_3": (0.7, 1.0),
    "chain_5": (0.5, 0.9),
    "change": (0.7, 0.2),
    "trio": (0.65, 0.15),
    "after_rainbow": (0.35, 0.35),
}


class Plan(NamedTuple):
    colour: str = ""
    """It picks only this colour and rainbows; with none, any card."""
    purges: bool = False
    """Whether it also pays to remove the other colours."""


MIXED = Plan()


class ShopPlayer:
    def __init__(
        self, night: NightState, shop_menu: ShopMenu, skill: SkillLevel, random: Random, plan: Plan
    ) -> None:
        self._night, self._shop_menu, self._shop = night, shop_menu, shop_menu.shop
        self._skill, self._random, self._plan = skill, random, plan

    def build(self) -> Gesture:
        shop = self._shop
        if shop.shelf is not OFFERS:
            yield from self._press("back")
        if sum(map(self._fits, shop.offers)) < shop.settings.picks - 1 and self._sells("reroll"):
            yield from self._buy("reroll")
        yield from self._pick()
        while self._plan.purges and self._sells("removal"):
            if not (strays := [c for c in shop.workshop.deck if not self._fits(c)]):
                break
            yield from self._buy("removal")
            yield from self._take(shop.workshop.deck.index(strays[0]))
            if shop.shelf is not OFFERS:
                yield from self._press("back")
        for _ in range(3):
            if self._sells("upgrades"):
                yield from self._upgrade()

    def leave(self) -> Gesture:
        if self._shop.shelf is not OFFERS:
            yield from self._press("back")
        yield from self._press("start")

    def _pick(self) -> Gesture:
        shop, error = self._shop, self._skill.misjudgement
        guesses = {
            place: self._worth(card) * (1 + error * (2 * self._random.fraction() - 1))
            for place, card in enumerate(shop.offers)
            if self._fits(card)
        }
        for place in sorted(guesses, key=lambda place: -guesses[place]):
            if shop.shelf.allows(shop, place):
                yield from self._take(place)

    def _upgrade(self) -> Gesture:
        shop, card_pool = self._shop, self._shop.card_pool
        yield from self._buy("upgrades")
        gains = [
            (self._worth(card.adding(*boost.results[0])) - self._worth(card), choice, place)
            for choice, boost in enumerate(shop.shelf.cards(shop))
            for place, card in enumerate(shop.workshop.deck)
            if card_pool.suits(card, card_pool.results[boost.results[0][0]])
        ]
        _, choice, place = max(gains)
        yield from self._take(choice)
        yield from self._take(place)

    def _fits(self, card: Card) -> bool:
        return not self._plan.colour or card.colour in (self._plan.colour, RAINBOW)

    def _worth(self, card: Card) -> float:
        """Returns what a card is worth, counted in plain bursts."""
        results = [(self._shop.card_pool.results[name], n) for name, n in card.results]
        size = 1 + sum(result.size * n for result, n in results)
        bursts = 1 + sum(result.extra * n for result, n in results)
        worth = size * bursts + 0.8 * (bursts - 1) + sum(1.6 * row.draw * n for row, n in results)
        if not self._plan.purges:
            paint = {"nothing": 0.0, "next": 0.7, "hand": 1.8}
            worth += sum(0.5 * row.guard * n + paint[row.paints] for row, n in results)
        odds = ODDS.get(card.condition, (1.0, 1.0))[self._plan.purges]
        tonight = (3 + self._night.show.twist.multiplier(card.colour)) / 4
        return (1 + odds * (worth - 1) + (card.colour == RAINBOW)) * tonight

    def _sells(self, name: str) -> bool:
        service = self._shop.services.get(name)
        return service is not None and self._shop.sells(service)

    def _buy(self, name: str) -> Gesture:
        return self._press("service", list(self._shop.services).index(name))

    def _take(self, place: int) -> Gesture:
        while self._shop_menu.page != place // PAGE:
            yield from self._press("page", 1)
        yield from self._press("card", place)
        yield from self._press("card", place)

    def _press(self, kind: str, number: int = 0) -> Gesture:
        yield from wait(self._skill.pause)
        items = self._shop_menu.items()
        yield from tap(next(s.area.centre for s in items if (s.kind, s.number) == (kind, number)))
