"""Pay to take cards out of the deck."""

from nyango import Words, setting, settings, words

from ..rules.shop import OFFERS, Service, Shelf, Shop

ICON = "hanabi_icon.removal"


@settings
class Settings:
    price: int = setting(100, "For each card")


class Removal(Service):
    def price(self, shop: Shop) -> int:
        return shop.stage.settings(Settings).price

    def possible(self, shop: Shop) -> bool:
        return len(shop.workshop.deck) > 1

    def begin(self, shop: Shop) -> None:
        shop.shelf = Removable("removal")


class Removable(Shelf):
    def action(self, shop: Shop, place: int) -> Words:
        return words("hanabi.action.remove", coins=f"{REMOVAL.price(shop):,}")

    def choose(self, shop: Shop, place: int) -> None:
        shop.charge(REMOVAL)
        del shop.workshop.deck[place]
        shop.stage.sound("hanabi_discard")
        if not shop.sells(REMOVAL):
            shop.shelf = OFFERS


REMOVAL = Removal("removal")
