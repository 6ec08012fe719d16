"""Input in the build phase: a focus that moves among cards and buttons."""

from typing import Literal, NamedTuple

import attrs

from nyango import POINTER_LOST, Command, Direction, Pointer

from ..rules.shop import DECK, OFFERS, Shop
from .controls import LAUNCH, NEXT, PREVIOUS, PUT_BACK, Repeater
from .layout import CARD_HEIGHT, CARD_PITCH, CARD_WIDTH, MARGIN, WIDTH, Rect

COLUMNS, PAGE = 5, 15
SHELF_TOP, ROW_PITCH = 84, CARD_HEIGHT + 4
UPPER_ROW, LOWER_ROW, BUTTON_HEIGHT = 410, 446, 31


class Item(NamedTuple):
    """A card or a button that can be chosen."""

    kind: Literal["card", "service", "page", "deck", "back", "start"]
    area: Rect
    enabled: bool = True
    number: int = 0
    """A card's place on its shelf, a service's among the services, or the way that a page turns."""


@attrs.define
class ShopMenu:
    shop: Shop
    focus: int = 0
    page: int = 0
    armed: bool = False
    """Whether the player has put the focus where it is. A tap takes only such a card."""
    pointer: Pointer | None = None
    touched: Item | None = None
    by_keys: bool = False
    done: bool = False
    repeater: Repeater = attrs.Factory(Repeater)

    @property
    def pages(self) -> int:
        return max(1, -(-len(self.shop.shelf.cards(self.shop)) // PAGE))

    def items(self) -> list[Item]:
        return [*self._cards(), *self._buttons()]

    def update(self, command: Command) -> None:
        way, pressed = self.repeater.step(command.direction), command.pressed
        if POINTER_LOST in pressed:
            self.touched = None
        if command.pointer or self.pointer:
            self._point(command.pointer)
            return
        self.by_keys |= bool(way or pressed)
        if way:
            self._step(way)
        if LAUNCH.id in pressed:
            self._choose(self.items()[self.focus])
        elif PUT_BACK.id in pressed and self.shop.shelf is not OFFERS:
            self._choose(next(item for item in self.items() if item.kind == "back"))
        elif turn := (NEXT.id in pressed) - (PREVIOUS.id in pressed):
            self.page, self.focus = (self.page + turn) % self.pages, 0

    def _cards(self) -> list[Item]:
        shop, first = self.shop, self.page * PAGE
        count = len(shop.shelf.cards(shop))
        left = MARGIN + CARD_PITCH * max(0, COLUMNS - count) // 2
        top = SHELF_TOP + ROW_PITCH * (count <= COLUMNS)
        items = []
        for place in range(first, min(count, first + PAGE)):
            row, column = divmod(place - first, COLUMNS)
            area = Rect(left + column * CARD_PITCH, top + row * ROW_PITCH, CARD_WIDTH, CARD_HEIGHT)
            items.append(Item("card", area, shop.shelf.allows(shop, place), place))
        return items

    def _buttons(self) -> list[Item]:
        shop, nowhere = self.shop, Rect(0, 0, 0, 0)
        upper = [Item("page", nowhere, number=way) for way in (-1, 1) if self.pages > 1]
        lower = [Item("back", nowhere)]
        if shop.shelf is OFFERS:
            services = enumerate(shop.services.values())
            upper += [Item("service", nowhere, shop.sells(each), n) for n, each in services]
            lower = [Item("deck", nowhere), Item("start", nowhere)]
        return [*_spread(upper, UPPER_ROW), *_spread(lower, LOWER_ROW)]

    def _point(self, pointer: Pointer | None) -> None:
        """Handles the pointer. An item is chosen by a press and a release that are both on it."""
        before, self.pointer, self.by_keys = self.pointer, pointer, False
        if pointer and not before:
            self.touched = next((each for each in self.items() if each.area.holds(pointer)), None)
        elif before and not pointer:
            item, self.touched = self.touched, None
            if item and item.area.holds(before) and item in (items := self.items()):
                # The first tap on a card only explains it, as taking one cannot be undone.
                ready = item.kind != "card" or (self.armed and items[self.focus] == item)
                self.focus, self.armed = items.index(item), True
                if ready:
                    self._choose(item)
                else:
                    self.shop.stage.sound("hanabi_select")

    def _step(self, way: Direction) -> None:
        """Moves the focus to the nearest item that lies that way, or else round to the far side."""
        centres = [item.area.centre for item in self.items()]
        here = centres[self.focus]

        def distance(place: int) -> tuple[int, ...]:
            across, down = centres[place].x - here.x, centres[place].y - here.y
            along = across * way.dx + down * way.dy
            return (abs(down), along <= 0, along) if way.dx else (along <= 0, along, abs(across))

        self.focus = min(range(len(centres)), key=distance)
        self.shop.stage.sound("hanabi_select")

    def _choose(self, item: Item) -> None:
        shop, shelf = self.shop, self.shop.shelf
        if not item.enabled:
            shop.stage.sound("menu_deny")
        elif item.kind == "card":
            shelf.choose(shop, item.number)
        elif item.kind == "service":
            list(shop.services.values())[item.number].begin(shop)
        elif item.kind == "page":
            self.page = (self.page + item.number) % self.pages
        elif item.kind == "start":
            self.done = True
        else:
            shop.shelf = DECK if item.kind == "deck" else OFFERS
        if item.enabled and item.kind != "card":
            shop.stage.sound("hanabi_select")
        self.page = min(self.page, self.pages - 1) if shop.shelf is shelf else 0
        items, self.armed = self.items(), False
        same = [n for n, each in enumerate(items) if each.area == item.area]
        self.focus = same[0] if same and shop.shelf is shelf else 0


def _spread(items: list[Item], top: int) -> list[Item]:
    pitch = (WIDTH - MARGIN) // max(1, len(items))
    return [
        item._replace(area=Rect(MARGIN + place * pitch, top, pitch - MARGIN, BUTTON_HEIGHT))
        for place, item in enumerate(items)
    ]
