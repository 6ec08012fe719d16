"""The build phase: the offers, and the places where mechanics plug their services in."""

from collections.abc import Sequence

import attrs

from nyango import TRANSIENT, Declaration, Run, Stage, Words, state, words

from ..config import Settings
from .card_pool import CardPool
from .cards import Card
from .modifiers import Tool, Toolbox


@state
class Workshop:
    """The state that a run keeps from night to night."""

    deck: list[Card] = attrs.Factory(list)
    """Empty until the first night deals the first deck."""
    points: int = 0
    """The coins to spend."""
    builds: int = 0
    """Build phases so far. A run that starts on a later night is owed those that it skipped."""


def held_tools(run: Run) -> list[Tool]:
    """Returns the player's tools, without those of any mod that has gone since."""
    tools = run.rules.table(Tool)
    return [tools[name] for name in run.state(Toolbox).held if name in tools]


@attrs.frozen(eq=False, repr=False)
class Shelf(Declaration):
    """Cards that are laid out to choose from. By default they are the deck, only to look at."""

    def prompt(self, shop: "Shop") -> Words:
        return words(f"hanabi.shelf.{self.id}")

    def cards(self, shop: "Shop") -> Sequence[Card | Tool]:
        return shop.workshop.deck

    def rows(self, shop: "Shop") -> list[tuple[Words, int]]:
        """Returns each row's heading and length, or nothing for pages of full rows."""
        return []

    def price(self, shop: "Shop", place: int) -> int:
        """Returns the price on a tool's face. One that can be sold has a negative price."""
        return 0

    def action(self, shop: "Shop", place: int) -> Words | None:
        """Returns the label of the button that confirms a choice, if that needs confirming."""
        return None

    def refusal(self, shop: "Shop", place: int) -> Words | None:
        """Returns why a card cannot be chosen, where that is not plain to see."""
        return None

    def allows(self, shop: "Shop", place: int) -> bool:
        return True

    def choose(self, shop: "Shop", place: int) -> None:
        pass


@attrs.frozen(eq=False, repr=False)
class Service(Declaration):
    """A button of the build phase that costs coins. Its label is `hanabi.service.ID`."""

    def price(self, shop: "Shop") -> int:
        raise NotImplementedError

    def detail(self, shop: "Shop") -> Words:
        """Returns the second line of its button."""
        return words("hanabi.price", coins=f"{self.price(shop):,}")

    def possible(self, shop: "Shop") -> bool:
        return True

    def begin(self, shop: "Shop") -> None:
        """Does its work or opens a shelf. It calls `shop.charge` once the work is done."""
        raise NotImplementedError


class Offers(Shelf):
    def prompt(self, shop: "Shop") -> Words:
        left, coins = shop.settings.picks - len(shop.picked), shop.settings.unpicked_pay
        return words(f"hanabi.shelf.offers{'_or_pay' * bool(coins)}", left=left, coins=coins)

    def cards(self, shop: "Shop") -> Sequence[Card]:
        return shop.offers

    def allows(self, shop: "Shop", place: int) -> bool:
        if place in shop.picked:
            # One that has been upgraded or removed since is no longer there to put back.
            deck = shop.workshop.deck
            return shop.settings.one_click and shop.offers[place] in deck and len(deck) > 1
        return len(shop.picked) < shop.settings.picks

    def choose(self, shop: "Shop", place: int) -> None:
        card, deck = shop.offers[place], shop.workshop.deck
        if place in shop.picked:
            shop.picked.remove(place)
            del deck[-1 - deck[::-1].index(card)]
            shop.stage.sound("hanabi_discard")
        else:
            shop.picked.append(place)
            shop.has_picked = True
            deck.append(card)
            shop.stage.sound("hanabi_pick")


OFFERS, DECK = Offers("offers"), Shelf("deck")


@attrs.define
class Shop:
    stage: Stage = attrs.field(metadata=TRANSIENT)
    offers: list[Card] = attrs.Factory(list)
    picked: list[int] = attrs.Factory(list)
    has_picked: bool = False
    """It stays true if the pick is put back."""
    shelf: Shelf = OFFERS
    bought: list[str] = attrs.Factory(list)
    """The id of each service that has been paid for in this build phase."""

    @property
    def run(self) -> Run:
        return self.stage.run

    @property
    def workshop(self) -> Workshop:
        return self.run.state(Workshop)

    @property
    def settings(self) -> Settings:
        return self.stage.settings(Settings)

    @property
    def card_pool(self) -> CardPool:
        return CardPool.of(self.stage.rules)

    @property
    def services(self) -> dict[str, Service]:
        return self.stage.rules.table(Service)

    @property
    def unpicked_pay(self) -> int:
        """The coins that leaving now would pay for the picks that have not been used."""
        return self.settings.unpicked_pay * (self.settings.picks - len(self.picked))

    def close(self) -> None:
        self.workshop.points += self.unpicked_pay
        self.workshop.builds += 1

    def restock(self) -> None:
        card_pool, random = self.card_pool, self.stage.random("offers")
        self.offers = [card_pool.generate(random) for _ in range(self.settings.offers)]

    def sells(self, service: Service) -> bool:
        return service.price(self) <= self.workshop.points and service.possible(self)

    def charge(self, service: Service) -> None:
        self.workshop.points -= service.price(self)
        self.bought.append(service.id)
