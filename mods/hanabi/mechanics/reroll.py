"""Pay for new offers, for as long as none has been picked."""

from nyango import setting, settings

from ..rules.shop import Service, Shop

ICON = "hanabi_icon.reroll"


@settings
class Settings:
    price: int = setting(100, "The first reroll of a build phase; each further one adds as much")


class Reroll(Service):
    def price(self, shop: Shop) -> int:
        return shop.stage.settings(Settings).price * (shop.bought.count(self.id) + 1)

    def possible(self, shop: Shop) -> bool:
        return not shop.has_picked

    def begin(self, shop: Shop) -> None:
        shop.charge(self)
        shop.restock()
        shop.stage.sound("hanabi_deal")


REROLL = Reroll("reroll")
