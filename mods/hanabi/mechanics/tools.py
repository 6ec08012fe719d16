"""Pay for tools, which change how every later night is flown and ordered."""

from collections.abc import Sequence

import attrs

from nyango import Words, hookimpl, setting, settings, state, words

from ..night_state import NightState
from ..rules.modifiers import Tool, Toolbox
from ..rules.shop import Service, Shelf, Shop, held_tools

ICON = "hanabi_icon.tools"

TOOLS = (
    # For chains of one colour.
    Tool("fuse", price=900, chain_bonus=0.07),
    Tool("dye", price=400, measure="card", most=1, guard=2),
    Tool("glasses", price=500, least_colour=1),
    Tool("drum", price=1000, measure="repeated", least=1, times=2.5),
    Tool("banner", price=1000, measure="repeated", least=1, size=3),
    # For rainbows and paint.
    Tool("prism", price=800, measure="rainbow", least=1, times=1.4),
    Tool("brush", price=600, measure="painted", least=1, size=1),
    Tool("kaleidoscope", price=700, measure="after_rainbow", least=1, size=1),
    Tool("dango", price=700, measure="colours_shown", least=3, times=1.5),
    Tool("pinwheel", price=500, measure="changed_colour", least=1, extra=1),
    # For long flights.
    Tool("fan", price=800, combo_bonus=0.05),
    Tool("tray", price=500, hand=2),
    Tool("balloon", price=600, combo_kept=8),
    Tool("scoop", price=600, measure="card", least=5, most=5, draw=3),
    Tool("feather", price=900, measure="card", least=8, times=2, gravity=0.8),
    # For a thin deck of strong cards.
    Tool("box", price=600, measure="deck_size", most=32, times_per_step=0.1),
    Tool("bell", price=900, twice_up_to=23),
    Tool("mortar", price=600, measure="size", least=5, times=1.8),
    Tool("shell", price=600, measure="bursts", least=3, times=1.8),
    # For the way that the shell is flown.
    Tool("ladder", price=600, measure="altitude", least=62, times=1.3),
    Tool("mirror", price=700, measure="altitude", most=36, times=1.4),
    Tool("kite", price=700, measure="sideways", least=90, times=1.4),
    Tool("chime", price=700, measure="climb", most=40, times=1.4),
    Tool("sparkler", price=700, measure="pull", most=50, size=1),
    # For the order of the cards.
    Tool("clappers", price=500, measure="card", most=1, times=2.5),
    Tool("lantern", price=600, measure="others_in_hand", most=0, times=2.5),
    Tool("steps", price=600, measure="grew", least=1, times=1.5),
    Tool("purse", price=300, request_pay=2),
)


@settings
class Settings:
    slots: int = setting(3, "How many can be held", least=1, most=3)
    offers: int = setting(4, "How many are on offer in a build phase", least=1, most=5)
    refund_percent: int = setting(50, "The share of its price that a tool sells for", most=100)


@state
class Stall:
    offers: list[str] = attrs.Factory(list)
    build: int = -1
    """The build phase that they were drawn for, so that looking again is no free reroll."""


class Tools(Service):
    def price(self, shop: Shop) -> int:
        return 0

    def detail(self, shop: Shop) -> Words:
        held, slots = len(held_tools(shop.run)), shop.stage.settings(Settings).slots
        return words("hanabi.tools.held", held=held, slots=slots)

    def begin(self, shop: Shop) -> None:
        stall, held = shop.stage.state(Stall), held_tools(shop.run)
        if stall.build != shop.workshop.builds:
            others = [tool.id for tool in shop.stage.rules.table(Tool).values() if tool not in held]
            count = shop.stage.settings(Settings).offers
            stall.offers = shop.stage.random("tools").shuffled(others)[:count]
            stall.build = shop.workshop.builds
        shop.shelf = ToolShelf("tools")


class ToolShelf(Shelf):
    """The tools on offer and, in a row below, those that are held."""

    def cards(self, shop: Shop) -> Sequence[Tool]:
        return [*_offers(shop), *held_tools(shop.run)]

    def rows(self, shop: Shop) -> list[tuple[Words, int]]:
        held = words("hanabi.tools.yours", n=shop.stage.settings(Settings).slots)
        return [
            (words("hanabi.tools.on_offer"), len(_offers(shop))),
            (held, len(held_tools(shop.run))),
        ]

    def price(self, shop: Shop, place: int) -> int:
        price = self.cards(shop)[place].price
        if place < len(_offers(shop)):
            return price
        return -(price * shop.stage.settings(Settings).refund_percent // 100)

    def refusal(self, shop: Shop, place: int) -> Words | None:
        if place >= len(_offers(shop)):
            return None
        if len(held_tools(shop.run)) >= shop.stage.settings(Settings).slots:
            return words("hanabi.tools.full")
        short = self.price(shop, place) - shop.workshop.points
        return words("hanabi.short_of", coins=f"{short:,}") if short > 0 else None

    def allows(self, shop: Shop, place: int) -> bool:
        return not self.refusal(shop, place)

    def action(self, shop: Shop, place: int) -> Words:
        verb = "buy" if place < len(_offers(shop)) else "sell"
        return words(f"hanabi.tools.{verb}", coins=f"{abs(self.price(shop, place)):,}")

    def choose(self, shop: Shop, place: int) -> None:
        tool, held = self.cards(shop)[place], shop.run.state(Toolbox).held
        shop.workshop.points -= self.price(shop, place)
        if tool.id in held:
            held.remove(tool.id)
            shop.stage.sound("hanabi_discard")
        else:
            held.append(tool.id)
            shop.stage.state(Stall).offers.remove(tool.id)
            shop.stage.sound("hanabi_upgrade")


def _offers(shop: Shop) -> list[Tool]:
    tools = shop.stage.rules.table(Tool)
    return [tools[name] for name in shop.stage.state(Stall).offers if name in tools]


@hookimpl
def hanabi_modifiers(night: NightState) -> list[Tool]:
    return held_tools(night.run)


SERVICE = Tools("tools")
