"""The screen during the build phase."""

from collections.abc import Iterator

from nyango import Box, Drawable, Panel, Sprite, Text, Words, words

from ..input.layout import CARD_WIDTH, WIDTH
from ..input.shop_menu import Item, ShopMenu
from ..night_state import NightState
from ..rules.shop import OFFERS
from . import card_faces, scenery, wording

MIDDLE = WIDTH // 2
EXPLANATION_TOP, EXPLANATION_HEIGHT = 308, 98


def draw(
    night: NightState, shop_menu: ShopMenu, camera: float, now: float
) -> tuple[list[Drawable], list[Drawable]]:
    """Returns the field and the overlay."""
    field = [*scenery.sky(camera), *scenery.land(camera, now, ()), *scenery.tray(camera)]
    overlay: list[Drawable] = [
        Box(0, 0, WIDTH, scenery.BOTTOM, "hanabi_dark", 0.6),
        *_heading(night, shop_menu),
    ]
    items = shop_menu.items()
    focus = items[shop_menu.focus]
    marked = shop_menu.by_keys or shop_menu.armed
    # The focus comes last, so that its frame lies over its neighbours.
    for item in sorted(items, key=lambda item: item is focus):
        shown = _card if item.kind == "card" else _button
        overlay += shown(night, shop_menu, item, marked and item is focus)
    return field, [*overlay, *_explanation(shop_menu, focus if marked else None)]


def _heading(night: NightState, shop_menu: ShopMenu) -> Iterator[Drawable]:
    shop = shop_menu.shop
    yield Text(words("hanabi.build", night=night.title), 6, 7, "cream", "large", outline="ink")
    points = f"{shop.workshop.points:,}"
    yield Sprite("hanabi_icon.points", WIDTH - 24 - 8 * len(points), 4)
    yield Text(points, WIDTH - 5, 7, "yellow", "digits", "right")
    yield Panel("panel.bar", 3, 25, 239, 20)
    yield Text(wording.twist(night.show.twist), 9, 30, "cream", width=145)
    yield Text(words("hanabi.target", points=f"{night.target:,}"), 236, 30, align="right")
    yield Sprite("hanabi_garland", 0, 46)
    yield Text(shop.shelf.prompt(shop), MIDDLE, 68, align="centre", width=WIDTH - 8, outline="ink")


def _card(night: NightState, shop_menu: ShopMenu, item: Item, focused: bool) -> Iterator[Drawable]:
    shop, (x, y, _, _) = shop_menu.shop, item.area
    card = shop.shelf.cards(shop)[item.number]
    if focused:
        yield card_faces.halo(x, y)
    multiplier = dict(night.show.twist.multipliers).get(card.colour, 1)
    yield from card_faces.face(card, night.show.card_pool, x, y, multiplier=multiplier)
    if not item.enabled:
        yield card_faces.veil(x, y, 0.62)
    if shop.shelf is OFFERS and item.number in shop.picked:
        yield Sprite("hanabi_stamp", x + CARD_WIDTH // 2, y + 38)


def _button(
    night: NightState, shop_menu: ShopMenu, item: Item, focused: bool
) -> Iterator[Drawable]:
    shop, area, (x, y) = shop_menu.shop, item.area, item.area.centre
    lit = focused or item == shop_menu.touched
    colour = "ink" if lit else "white" if item.enabled else "slate"
    yield Panel("panel.button_focus" if lit else "panel.button", *area)
    if item.kind == "service":
        service = list(shop.services.values())[item.number]
        price = words("hanabi.price", points=f"{service.price(shop):,}")
        yield Text(_label(shop_menu, item), x, y - 12, colour, align="centre", width=area.width)
        yield Text(price, x, y, "yellow" if colour == "white" else colour, align="centre")
    else:
        yield Text(_label(shop_menu, item), x, y - 7, colour, "large", "centre", area.width)


def _label(shop_menu: ShopMenu, item: Item) -> Words:
    if item.kind == "service":
        return words(f"hanabi.service.{list(shop_menu.shop.services)[item.number]}")
    if item.kind == "page":
        page = (shop_menu.page + item.number) % shop_menu.pages + 1
        key = "hanabi.button.next" if item.number > 0 else "hanabi.button.previous"
        return words(key, page=page, pages=shop_menu.pages)
    return words(f"hanabi.button.{item.kind}", n=len(shop_menu.shop.workshop.deck))


def _explanation(shop_menu: ShopMenu, item: Item | None) -> Iterator[Drawable]:
    shop = shop_menu.shop
    if item and item.kind == "card":
        card = shop.shelf.cards(shop)[item.number]
        height = min(EXPLANATION_HEIGHT, 48 + 13 * len(card.results))
        yield from card_faces.explanation(card, EXPLANATION_TOP, height)
        if item.enabled and shop.shelf.id != "deck" and height < EXPLANATION_HEIGHT:
            hint = words("hanabi.hint.choose" if shop_menu.by_keys else "hanabi.hint.again")
            yield Text(hint, WIDTH - 10, EXPLANATION_TOP + height - 15, "aqua", align="right")
        return
    about = words("hanabi.hint.build")
    if item and item.kind == "service":
        about = words(f"hanabi.{list(shop.services)[item.number]}.about")
    yield Panel("panel.bar", 3, EXPLANATION_TOP, WIDTH - 6, 35)
    yield Text(about, 10, EXPLANATION_TOP + 5, "mist", width=WIDTH - 20, lines=2)
