"""The build phase: the offers, and the places where mechanics plug their services in."""

from collections.abc import Sequence

import attrs

from nyango import TRANSIENT, Declaration, Run, Stage, Words, state, words

from ..config import Settings
from .card_pool import CardPool
from .cards import Card


@state
class Workshop:
    """The state that a run keeps from night to night."""

    deck: list[Card] = attrs.Factory(list)
    """Empty until the first night deals the first deck."""
    points: int = 0
    builds: int = 0
    """Build phases so far. A run that starts on a later night is owed those that it skipped."""


@attrs.frozen(eq=False, repr=False)
class Shelf(Declaration):
    """Cards that are laid out to choose from. By default they are the deck, only to look at."""

    def prompt(self, shop: "Shop") -> Words:
        return words(f"hanabi.shelf.{self.id}")

    def cards(self, shop: "Shop") -> Sequence[Card]:
        return shop.workshop.deck

    def allows(self, shop: "Shop", place: int) -> bool:
        return True

    def choose(self, shop: "Shop", place: int) -> None:
        pass


@attrs.frozen(eq=False, repr=False)
class Service(Declaration):
    """A button of the build phase that costs points. Its label is `hanabi.service.ID`."""

    def price(self, shop: "Shop") -> int:
        raise NotImplementedError

    def possible(self, shop: "Shop") -> bool:
        return True

    def begin(self, shop: "Shop") -> None:
        """Does its work or opens a shelf. It calls `shop.charge` once the work is done."""
        raise NotImplementedError


class Offers(Shelf):
    def prompt(self, shop: "Shop") -> Words:
        return words("hanabi.shelf.offers", picked=len(shop.picked), most=shop.settings.picks)

    def cards(self, shop: "Shop") -> Sequence[Card]:
        return shop.offers

    def allows(self, shop: "Shop", place: int) -> bool:
        return place not in shop.picked and len(shop.picked) < shop.settings.picks

    def choose(self, shop: "Shop", place: int) -> None:
        shop.picked.append(place)
        shop.workshop.deck.append(shop.offers[place])
        shop.stage.sound("hanabi_pick")


OFFERS, DECK = Offers("offers"), Shelf("deck")


@attrs.define
class Shop:
    stage: Stage = attrs.field(metadata=TRANSIENT)
    offers: list[Card] = attrs.Factory(list)
    picked: list[int] = attrs.Factory(list)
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

    def restock(self) -> None:
        card_pool, random = self.card_pool, self.stage.random("offers")
        self.offers = [card_pool.generate(random) for _ in range(self.settings.offers)]

    def sells(self, service: Service) -> bool:
        return service.price(self) <= self.workshop.points and service.possible(self)

    def charge(self, service: Service) -> None:
        self.workshop.points -= service.price(self)
        self.bought.append(service.id)
