"""The state of one night, which the pictures and the bot read."""

import attrs

from nyango import Stage, Words, words

from .input.shop_menu import ShopMenu
from .input.show_input import ShowInput
from .rules import scoring
from .rules.flight import Shell
from .rules.show import Show


@attrs.define(eq=False, kw_only=True)
class NightState(Stage):
    show: Show = attrs.field(init=False)
    shop_menu: ShopMenu | None = None
    """The build phase, while it lasts."""
    shell: Shell = attrs.Factory(Shell)
    show_input: ShowInput = attrs.Factory(ShowInput)

    @property
    def target(self) -> int:
        return scoring.target(self.number, self.show.settings)

    @property
    def title(self) -> Words:
        return words("hanabi.night", number=self.number)
