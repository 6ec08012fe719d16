"""The settings of a patrol as a whole."""

from nyango import setting, settings

from .charms.rows import BUILDS


@settings
class Settings:
    cat: str = setting("", "The cat that goes, locked or not; with none, the player chooses.")
    koban_rate: float = setting(0.0, "The chance that a defeated enemy drops a koban.", most=1)
    pay: int = setting(0, "Koban for clearing a stage.", most=999)
    unhurt_pay: int = setting(0, "Further koban for clearing it with no life lost.", most=999)
    choices: int = setting(3, "How many charms an offer has.", least=1, most=9)
    stock: int = setting(3, "How many charms a shop has.", most=9)
    prices: float = setting(1.0, "Multiplies every price in a shop.", most=10)
    restock_price: int = setting(4, "A shop's first new stock; each adds as much.", most=999)
    skip_pay: int = setting(3, "Koban for taking none of an offer's charms.", most=999)
    bot_family: str = setting(
        "any",
        "The family of charms that the bot commits to.",
        choices=("any", *BUILDS),
    )
