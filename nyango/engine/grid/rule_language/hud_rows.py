"""An amount that a manifest shows on the HUD."""

from typing import NamedTuple

from nyango.engine.grid.rule_language.amounts import Amount
from nyango.engine.grid.rule_language.rule import Reach
from nyango.engine.grid.world import World
from nyango.engine.view.drawables import HudItem, words


class HudEntry(NamedTuple):
    reach: Reach
    icon: str
    text: str
    amount: Amount
    out_of: Amount | None

    def shown(self, world: World) -> HudItem:
        value = round(self.amount.value(world))
        whole = round(self.out_of.value(world)) if self.out_of else 0
        return HudItem(
            "status",
            (self.icon,) if self.icon else (),
            words(self.text, value=value, out_of=whole) if self.text else str(value),
            fraction=min(max(value / whole, 0), 1) if whole > 0 else None,
        )
