"""Builds the deck: by rules of thumb, or blindly."""

from nyango import Random

from ..input.shop_menu import PAGE, ShopMenu
from ..night_state import NightState, Outlook
from ..rules.cards import PLAIN_COLOURS, RAINBOW, Card
from ..rules.modifiers import Tool
from ..rules.shop import OFFERS, held_tools
from .gestures import Gesture, tap, wait
from .plans import Plan
from .skills import SkillLevel

ODDS = {
    "first": 0.5,
    "last": 0.6,
    "combo_3": 0.95,
    "combo_5": 0.7,
    "chain_2": 0.9,
    "chain_3": 0.8,
    "chain_5": 0.65,
    "change": 0.6,
    "trio": 0.65,
    "after_rainbow": 0.4,
}
"""How often a card's condition can be met."""
TOOL_FUND = 600
"""What it keeps back for a tool while it has room for one."""
WORTH_A_SWAP = 3
"""How much better than a card of a full deck an offer must be, as removing that costs coins."""
BLIND_PURCHASES = 4


class Shopper:
    """Presses the workshop's buttons and cards."""

    def __init__(self, shop_menu: ShopMenu, skill: SkillLevel, random: Random) -> None:
        self._shop_menu, self._shop = shop_menu, shop_menu.shop
        self._skill, self._random = skill, random

    def build_blindly(self) -> Gesture:
        """Takes all its picks and spends its coins, with every choice made at random."""
        shop, random = self._shop, self._random
        yield from self._back()
        for place in random.shuffled(range(len(shop.offers))):
            if place not in shop.picked and shop.shelf.allows(shop, place):
                yield from self._take(place)
        for _ in range(BLIND_PURCHASES):
            if services := [name for name in shop.services if self._sells(name)]:
                yield from self._buy(random.choice(services))
                yield from self._choose_blindly()

    def leave(self) -> Gesture:
        yield from self._back()
        yield from wait(self._shop_menu.starts_from - self._shop.stage.tick - self._skill.pause)
        yield from self._press("start")

    def _choose_blindly(self) -> Gesture:
        """Chooses from the open shelf, and from any that it leads to. It sells nothing."""
        shop, seen = self._shop, {OFFERS.id}
        while (shelf := shop.shelf).id not in seen:
            seen.add(shelf.id)
            places = range(len(shelf.cards(shop)))
            if open_to := [
                n for n in places if shelf.allows(shop, n) and shelf.price(shop, n) >= 0
            ]:
                yield from self._take(self._random.choice(open_to))
        yield from self._back()

    def _sells(self, name: str) -> bool:
        service = self._shop.services.get(name)
        return service is not None and self._shop.sells(service)

    def _buy(self, name: str) -> Gesture:
        return self._press("service", list(self._shop.services).index(name))

    def _back(self) -> Gesture:
        if self._shop.shelf is not OFFERS:
            yield from self._press("back")

    def _take(self, place: int) -> Gesture:
        while self._shop_menu.page != place // PAGE:
            yield from self._press("page", 1)
        yield from self._press("card", place)
        if self._shop_menu.armed:
            yield from self._press("card", place)

    def _press(self, kind: str, number: int = 0) -> Gesture:
        yield from wait(self._skill.pause)
        items = self._shop_menu.items()
        yield from tap(next(s.area.centre for s in items if (s.kind, s.number) == (kind, number)))


class PlanningShopper(Shopper):
    def __init__(
        self, night: NightState, shop_menu: ShopMenu, skill: SkillLevel, random: Random, plan: Plan
    ) -> None:
        super().__init__(shop_menu, skill, random)
        self._plan = plan
        coming = [Outlook(night.number, night.show.twist, night.judge), *night.forecast]
        twists = [each.twist for each in coming[: skill.foresight] if each.twist]
        self._worst = {c: min(twist.multiplier(c) for twist in twists) for c in PLAIN_COLOURS}
        self._tonight = night.show.twist
        colours = [card.colour for card in self._shop.workshop.deck]
        self._colour = max(PLAIN_COLOURS, key=lambda c: colours.count(c) + 2 * self._worst[c])

    def build(self) -> Gesture:
        yield from self._back()
        yield from self._pick()
        if self._plan.spends:
            yield from self._buy_tools()
            yield from self._remove()
            while self._can_spare("upgrades"):
                yield from self._upgrade()

    def _pick(self) -> Gesture:
        shop, error = self._shop, self._skill.misjudgement
        guesses = {
            place: self._worth(card) * (1 + error * (2 * self._random.fraction() - 1))
            for place, card in enumerate(shop.offers)
            if place not in shop.picked
        }
        for place in sorted(guesses, key=lambda place: -guesses[place]):
            worths = sorted(map(self._worth, shop.workshop.deck), reverse=True)
            displaced = worths[self._plan.most_cards - 1 :]
            is_wanted = not displaced or guesses[place] > displaced[0] + WORTH_A_SWAP
            if is_wanted and shop.shelf.allows(shop, place):
                yield from self._take(place)

    def _buy_tools(self) -> Gesture:
        shop = self._shop
        if not self._sells("tools"):
            return
        yield from self._buy("tools")
        on_offer = [each for each in shop.shelf.cards(shop) if each not in held_tools(shop.run)]
        for tool in sorted(on_offer, key=self._rank):
            if self._rank(tool) < len(self._plan.tools):
                yield from self._buy_tool(tool)
        yield from self._back()

    def _buy_tool(self, tool: Card | Tool) -> Gesture:
        shop, shelf = self._shop, self._shop.shelf

        def place_of(each: Card | Tool) -> int:
            return shelf.cards(shop).index(each)

        if len(held := held_tools(shop.run)) >= shop.stage.setting("hanabi.tools.slots"):
            worst = max(held, key=self._rank)
            cost = shelf.price(shop, place_of(tool)) + shelf.price(shop, place_of(worst))
            if self._rank(tool) + 1 < self._rank(worst) and cost <= shop.workshop.points:
                yield from self._take(place_of(worst))
        if shelf.allows(shop, place_of(tool)):
            yield from self._take(place_of(tool))

    def _rank(self, tool: Card | Tool) -> int:
        wanted = self._plan.tools
        is_wanted = isinstance(tool, Tool) and tool.id in wanted
        return wanted.index(tool.id) if isinstance(tool, Tool) and is_wanted else len(wanted)

    def _remove(self) -> Gesture:
        deck = self._shop.workshop.deck
        while len(deck) > self._plan.most_cards and self._sells("removal"):
            yield from self._buy("removal")
            yield from self._take(deck.index(min(deck, key=self._worth)))
            yield from self._back()

    def _upgrade(self) -> Gesture:
        shop, card_pool = self._shop, self._shop.card_pool
        yield from self._buy("upgrades")
        gains = [
            (self._gain(card, card.adding(*boost.results[0])), choice, place)
            for choice, boost in enumerate(shop.shelf.cards(shop))
            if isinstance(boost, Card)
            for place, card in enumerate(shop.workshop.deck)
            if card_pool.suits(card, card_pool.results[boost.results[0][0]])
        ]
        _, choice, place = max(gains)
        yield from self._take(choice)
        yield from self._take(place)

    def _gain(self, card: Card, upgraded: Card) -> float:
        """Returns what an upgrade adds. A rainbow is the safest place, as no twist spoils it."""
        return (self._worth(upgraded) - self._worth(card)) * (1.5 if card.colour == RAINBOW else 1)

    def _can_spare(self, name: str) -> bool:
        shop = self._shop
        if not self._sells(name):
            return False
        wants_tool = "tools" in shop.services and len(held_tools(shop.run)) < 2
        return shop.workshop.points - shop.services[name].price(shop) >= TOOL_FUND * wants_tool

    def _worth(self, card: Card) -> float:
        """Returns what a card is worth to the plan, counted in plain bursts."""
        plan, size, bursts, rest = self._plan, 1, 1, 0.0
        for name, amount in card.results:
            row = self._shop.card_pool.results[name]
            size, bursts = size + row.size * amount, bursts + row.extra * amount
            rest += plan.draw * min(row.draw * amount, 4) + plan.guard * min(row.guard * amount, 4)
            if row.paints != "nothing":
                makes_rainbow = RAINBOW in (row.paint, card.colour)
                each = plan.rainbow if makes_rainbow else plan.paint
                rest += each * (2.5 if row.paints == "hand" else 0.7)
        odds = plan.odds.get(card.condition, ODDS.get(card.condition, 1.0))
        worth = 1 + odds * (size * bursts - 1 + (bursts - 1) + rest)
        if card.colour == RAINBOW:
            return worth + plan.rainbow
        # It keeps strong cards from depending on a colour that is soon to be worthless.
        outlook = (6 + self._tonight.multiplier(card.colour) + self._worst[card.colour]) / 8
        return outlook * (worth + plan.colour * (card.colour == self._colour))
