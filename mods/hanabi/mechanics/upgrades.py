"""Pay to add one of a few boosts to a card."""

from collections.abc import Sequence

import attrs

from nyango import Words, setting, settings, state, words

from ..rules.cards import Card
from ..rules.shop import OFFERS, Service, Shelf, Shop

ICON = "hanabi_icon.upgrades"
BOOST = "boost"


@settings
class Settings:
    price: int = setting(200, "The first upgrade of a run; each further one adds as much")
    boosts: int = setting(3, "How many there are to choose from", least=1, most=15)
    growth: int = setting(
        3, "What each upgrade of a run adds to a boost's budget", most=99, before=0
    )
    most_budget: int = setting(15, "The budget stops growing here", least=1)


@state
class Upgrades:
    bought: int = 0
    boosts: list[str] = attrs.field(factory=list)
    """They stay until one is bought, so backing out is no free reroll."""
    chosen: str = ""


class Upgrade(Service):
    def price(self, shop: Shop) -> int:
        return shop.stage.settings(Settings).price * (shop.run.state(Upgrades).bought + 1)

    def begin(self, shop: Shop) -> None:
        upgrades, useful = shop.run.state(Upgrades), _useful(shop)
        if not (upgrades.boosts and all(boost in useful for boost in upgrades.boosts)):
            count = shop.stage.settings(Settings).boosts
            upgrades.boosts = shop.stage.random("boosts").shuffled(useful)[:count]
        shop.shelf = Boosts("boosts")


class Boosts(Shelf):
    def cards(self, shop: Shop) -> Sequence[Card]:
        names = shop.run.state(Upgrades).boosts
        return [Card(BOOST, BOOST, ((name, _amount(shop, name)),)) for name in names]

    def choose(self, shop: Shop, place: int) -> None:
        upgrades = shop.run.state(Upgrades)
        upgrades.chosen = upgrades.boosts[place]
        shop.shelf = Upgradable("upgradable")
        shop.stage.sound("hanabi_select")


class Upgradable(Shelf):
    def prompt(self, shop: Shop) -> Words:
        chosen = shop.run.state(Upgrades).chosen
        boost = words(f"hanabi.result.{chosen}", n=_amount(shop, chosen))
        return words("hanabi.shelf.upgradable", boost=boost)

    def action(self, shop: Shop, place: int) -> Words:
        return words("hanabi.action.upgrade", coins=f"{UPGRADE.price(shop):,}")

    def allows(self, shop: Shop, place: int) -> bool:
        boost = shop.card_pool.results[shop.run.state(Upgrades).chosen]
        return shop.card_pool.suits(shop.workshop.deck[place], boost)

    def choose(self, shop: Shop, place: int) -> None:
        upgrades, deck = shop.run.state(Upgrades), shop.workshop.deck
        shop.charge(UPGRADE)
        deck[place] = deck[place].adding(upgrades.chosen, _amount(shop, upgrades.chosen))
        upgrades.bought, upgrades.boosts, upgrades.chosen = upgrades.bought + 1, [], ""
        shop.shelf = OFFERS
        shop.stage.sound("hanabi_upgrade")


def _amount(shop: Shop, boost: str) -> int:
    """Returns a boost's N. It grows with the price, so that a late upgrade is worth its coins."""
    result = shop.card_pool.results[boost]
    config = shop.stage.settings(Settings)
    budget = min(config.growth * (shop.run.state(Upgrades).bought + 1), config.most_budget)
    return max(1, budget // result.cost) if result.stacks else 1


def _useful(shop: Shop) -> list[str]:
    card_pool, deck = shop.card_pool, shop.workshop.deck
    return [
        name
        for name, row in card_pool.results.items()
        if any(card_pool.suits(c, row) for c in deck)
    ]


UPGRADE = Upgrade("upgrades")
