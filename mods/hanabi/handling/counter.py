"""The player's hands in the build phase: a focus that moves among cards and buttons."""

from typing import Literal, NamedTuple

import attrs

from nyango import POINTER_LOST, Command, Direction, Pointer

from ..rules.shop import DECK, OFFERS, Shop
from .controls import LAUNCH, NEXT, PREVIOUS, PUT_BACK, Repeater
from .layout import CARD_HEIGHT, CARD_PITCH, CARD_WIDTH, MARGIN, WIDTH, Rect

COLUMNS, PAGE = 5, 15
SHELF_TOP, ROW_PITCH = 84, CARD_HEIGHT + 4
UPPER_ROW, LOWER_ROW, BUTTON_HEIGHT = 410, 446, 31


class Spot(NamedTuple):
    """Something that can be chosen."""

    kind: Literal["card", "service", "page", "deck", "back", "start"]
    area: Rect
    enabled: bool = True
    number: int = 0
    """A card's place on its shelf, a service's among the services, or the way that a page turns."""


@attrs.define
class Counter:
    shop: Shop
    focus: int = 0
    page: int = 0
    armed: bool = False
    """Whether the player has put the focus where it is. A tap takes only such a card."""
    pointer: Pointer | None = None
    touched: Spot | None = None
    by_keys: bool = False
    done: bool = False
    repeater: Repeater = attrs.Factory(Repeater)

    @property
    def pages(self) -> int:
        return max(1, -(-len(self.shop.shelf.cards(self.shop)) // PAGE))

    def spots(self) -> list[Spot]:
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
            self._choose(self.spots()[self.focus])
        elif PUT_BACK.id in pressed and self.shop.shelf is not OFFERS:
            self._choose(next(spot for spot in self.spots() if spot.kind == "back"))
        elif turn := (NEXT.id in pressed) - (PREVIOUS.id in pressed):
            self.page, self.focus = (self.page + turn) % self.pages, 0

    def _cards(self) -> list[Spot]:
        shop, first = self.shop, self.page * PAGE
        count = len(shop.shelf.cards(shop))
        left = MARGIN + CARD_PITCH * max(0, COLUMNS - count) // 2
        top = SHELF_TOP + ROW_PITCH * (count <= COLUMNS)
        spots = []
        for place in range(first, min(count, first + PAGE)):
            row, column = divmod(place - first, COLUMNS)
            area = Rect(left + column * CARD_PITCH, top + row * ROW_PITCH, CARD_WIDTH, CARD_HEIGHT)
            spots.append(Spot("card", area, shop.shelf.allows(shop, place), place))
        return spots

    def _buttons(self) -> list[Spot]:
        shop, nowhere = self.shop, Rect(0, 0, 0, 0)
        upper = [Spot("page", nowhere, number=way) for way in (-1, 1) if self.pages > 1]
        lower = [Spot("back", nowhere)]
        if shop.shelf is OFFERS:
            services = enumerate(shop.services.values())
            upper += [Spot("service", nowhere, shop.sells(each), n) for n, each in services]
            lower = [Spot("deck", nowhere), Spot("start", nowhere)]
        return [*_spread(upper, UPPER_ROW), *_spread(lower, LOWER_ROW)]

    def _point(self, pointer: Pointer | None) -> None:
        """A spot is chosen by a press and a release that are both on it."""
        before, self.pointer, self.by_keys = self.pointer, pointer, False
        if pointer and not before:
            self.touched = next((each for each in self.spots() if each.area.holds(pointer)), None)
        elif before and not pointer:
            spot, self.touched = self.touched, None
            if spot and spot.area.holds(before) and spot in (spots := self.spots()):
                # The first tap on a card only explains it, as taking one cannot be undone.
                ready = spot.kind != "card" or (self.armed and spots[self.focus] == spot)
                self.focus, self.armed = spots.index(spot), True
                if ready:
                    self._choose(spot)
                else:
                    self.shop.stage.sound("hanabi_select")

    def _step(self, way: Direction) -> None:
        """To the nearest spot that lies that way, or else round to the far side."""
        centres = [spot.area.centre for spot in self.spots()]
        here = centres[self.focus]

        def remoteness(place: int) -> tuple[int, ...]:
            across, down = centres[place].x - here.x, centres[place].y - here.y
            along = across * way.dx + down * way.dy
            return (abs(down), along <= 0, along) if way.dx else (along <= 0, along, abs(across))

        self.focus = min(range(len(centres)), key=remoteness)
        self.shop.stage.sound("hanabi_select")

    def _choose(self, spot: Spot) -> None:
        shop, shelf = self.shop, self.shop.shelf
        if not spot.enabled:
            shop.stage.sound("menu_deny")
        elif spot.kind == "card":
            shelf.choose(shop, spot.number)
        elif spot.kind == "service":
            list(shop.services.values())[spot.number].begin(shop)
        elif spot.kind == "page":
            self.page = (self.page + spot.number) % self.pages
        elif spot.kind == "start":
            self.done = True
        else:
            shop.shelf = DECK if spot.kind == "deck" else OFFERS
        if spot.enabled and spot.kind != "card":
            shop.stage.sound("hanabi_select")
        self.page = min(self.page, self.pages - 1) if shop.shelf is shelf else 0
        spots, self.armed = self.spots(), False
        same = [n for n, each in enumerate(spots) if each.area == spot.area]
        self.focus = same[0] if same and shop.shelf is shelf else 0


def _spread(spots: list[Spot], top: int) -> list[Spot]:
    pitch = (WIDTH - MARGIN) // max(1, len(spots))
    return [
        spot._replace(area=Rect(MARGIN + place * pitch, top, pitch - MARGIN, BUTTON_HEIGHT))
        for place, spot in enumerate(spots)
    ]
