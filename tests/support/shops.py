"""The code of a mod with a shop between stages."""

SHOP = """
@settings
class Settings:
    cards: bool = setting(False, "Whether it shows cards.")

@state
class Sold:
    count: int = 0

def buy(menu):
    menu.state(Sold).count += 1
    menu.add_points(-100, "bonus")
    menu.run.change("cat.speed", add=1)

def goods(menu):
    in_stock = menu.state(Sold).count < 2
    yield Choice("speed", "Speed", buy, "100", "Faster.", "icon.dash", in_stock, True, worth=1)
    yield Choice("moon", "Moon", value="999999", enabled=False)

def begin(run):
    return MenuStage.of(run, "shop", goods, cards=run.setting("shop.cards"))

SHOP = Interlude("shop", begin)
"""
