"""Input in the build phase: a focus that moves among cards and buttons."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

import attrs

from nyango import POINTER_LOST, Command, Direction, Pointer, ticks

from ..rules.shop import DECK, OFFERS, Shop
from .controls import LAUNCH, NEXT, PREVIOUS, PUT_BACK, Repeater
from .layout import CARD_HEIGHT, CARD_PITCH, CARD_WIDTH, MARGIN, WIDTH, Rect

COLUMNS, PAGE = 5, 15
HEADED_TOP, HEADED_PITCH = 108, CARD_HEIGHT + 34
"""Of the rows of a shelf that gives each a heading."""
SHELF_TOP, ROW_PITCH = 84, CARD_HEIGHT + 4
UPPER_ROW, LOWER_ROW, BUTTON_HEIGHT = 410, 446, 31


class Item(NamedTuple):
    """A card or a button that can be chosen."""

    kind: Literal["card", "service", "page", "deck", "back", "confirm", "start"]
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
    """Whether the player has put the focus where it is. Only such a card can be confirmed."""
    pointer: Pointer | None = None
    touched: Item | None = None
    by_keys: bool = False
    done: bool = False
    starts_from: int = 0
    """Until this tick, a click on the start button was meant for the one that it has replaced."""
    repeater: Repeater = attrs.Factory(Repeater)

    @property
    def pages(self) -> int:
        return max(1, -(-len(self.shop.shelf.cards(self.shop)) // PAGE))

    @property
    def awaiting(self) -> int | None:
        """The place of the card that has been clicked, and whose choice is yet to be confirmed."""
        shop, cards = self.shop, self._cards()
        if self.armed and not self.by_keys and shop.settings.one_click and self.focus < len(cards):
            place = cards[self.focus].number
            return place if shop.shelf.action(shop, place) else None
        return None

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
        shop = self.shop
        return [
            Item("card", Rect(x, y, CARD_WIDTH, CARD_HEIGHT), shop.shelf.allows(shop, place), place)
            for place, (x, y) in enumerate(self._corners(), self.page * PAGE)
        ]

    def _corners(self) -> Iterator[tuple[int, int]]:
        """Yields the top left corner of each card of the page."""
        if rows := self.shop.shelf.rows(self.shop):
            for row, (_, count) in enumerate(rows):
                left, top = _centred(count), HEADED_TOP + row * HEADED_PITCH
                yield from ((left + column * CARD_PITCH, top) for column in range(count))
            return
        count = len(self.shop.shelf.cards(self.shop))
        top = SHELF_TOP + ROW_PITCH * (count <= COLUMNS)
        for place in range(min(count - self.page * PAGE, PAGE)):
            row, column = divmod(place, COLUMNS)
            yield _centred(count) + column * CARD_PITCH, top + row * ROW_PITCH

    def _buttons(self) -> list[Item]:
        shop, nowhere = self.shop, Rect(0, 0, 0, 0)
        upper = [Item("page", nowhere, number=way) for way in (-1, 1) if self.pages > 1]
        lower = [Item("back", nowhere)]
        if (place := self.awaiting) is not None:
            lower.append(Item("confirm", nowhere, shop.shelf.allows(shop, place), place))
        if shop.shelf is OFFERS:
            services = enumerate(shop.services.values())
            upper += [Item("service", nowhere, shop.sells(each), n) for n, each in services]
            lower = [Item("deck", nowhere), Item("start", nowhere)]
        return [*_spread(upper, UPPER_ROW), *_spread(lower, LOWER_ROW)]

    def _point(self, pointer: Pointer | None) -> None:
        """Handles the pointer. An item is chosen by a press and a release that are both on it."""
        before, self.pointer, self.by_keys = self.pointer, pointer, False
        if pointer and not before:
            is_early = self.shop.stage.tick < self.starts_from
            under = (each for each in self.items() if each.area.holds(pointer))
            self.touched = next((i for i in under if not (is_early and i.kind == "start")), None)
        elif before and not pointer:
            item, self.touched = self.touched, None
            if item and item.area.holds(before) and item in (items := self.items()):
                ready = self._needs_one_click(item) or (self.armed and items[self.focus] == item)
                self.focus, self.armed = items.index(item), True
                if ready:
                    self._choose(item)
                else:
                    self.shop.stage.sound("hanabi_select")

    def _needs_one_click(self, item: Item) -> bool:
        """Returns whether a click chooses it. Where that cannot be undone, it only selects."""
        shop = self.shop
        if item.kind != "card":
            return True
        is_free = shop.shelf is not DECK and not shop.shelf.action(shop, item.number)
        return shop.settings.one_click and is_free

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
        elif item.kind in ("card", "confirm"):
            shelf.choose(shop, item.number)
        elif item.kind == "service":
            list(shop.services.values())[item.number].begin(shop)
        elif item.kind == "page":
            self.page = (self.page + item.number) % self.pages
        elif item.kind == "start":
            self.done = True
        else:
            shop.shelf = DECK if item.kind == "deck" else OFFERS
        if item.enabled and item.kind not in ("card", "confirm"):
            shop.stage.sound("hanabi_select")
        self.page = min(self.page, self.pages - 1) if shop.shelf is shelf else 0
        self.armed = False
        if shop.shelf is not shelf:
            self.starts_from = shop.stage.tick + ticks(shop.settings.double_click_ms)
        same = [n for n, each in enumerate(self.items()) if each.area == item.area]
        self.focus = same[0] if same and shop.shelf is shelf else 0


def _centred(count: int) -> int:
    """Returns where a row of this many cards begins."""
    return MARGIN + CARD_PITCH * max(0, COLUMNS - count) // 2


def _spread(items: list[Item], top: int) -> list[Item]:
    pitch = (WIDTH - MARGIN) // max(1, len(items))
    return [
        item._replace(area=Rect(MARGIN + place * pitch, top, pitch - MARGIN, BUTTON_HEIGHT))
        for place, item in enumerate(items)
    ]
