"""The screen during the build phase."""

from collections.abc import Iterator

from nyango import Box, Drawable, Panel, Sprite, Text, Words, words

from ..input.layout import CARD_WIDTH, WIDTH, Rect
from ..input.shop_menu import HEADED_PITCH, HEADED_TOP, PAGE, Item, ShopMenu
from ..night_state import NightState
from ..rules.modifiers import Tool
from ..rules.shop import DECK, OFFERS, held_tools
from . import card_faces, forecast, scenery, wording

MIDDLE = WIDTH // 2
EXPLANATION_TOP, EXPLANATION_HEIGHT = 308, 98
TOOLS_LEFT, TOOL_PITCH = 148, 17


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
    focus = items[shop_menu.focus] if shop_menu.by_keys or shop_menu.armed else None
    hovered = next((each for each in items if night.hover and each.area.holds(night.hover)), None)
    # The focus comes last, so that its frame lies over its neighbours.
    for item in sorted(items, key=lambda item: (item is focus, item is hovered)):
        shown = _card if item.kind == "card" else _button
        overlay += shown(night, shop_menu, item, item is focus, item is hovered)
    # The way to the button that confirms a card should not hide what that card is.
    explained = focus if not hovered or hovered.kind == "confirm" else hovered
    return field, [*overlay, *_explanation(night, shop_menu, explained)]


def _held(night: NightState) -> list[tuple[Tool, Rect]]:
    tools = enumerate(held_tools(night.run))
    return [(tool, Rect(TOOLS_LEFT + TOOL_PITCH * n, 5, 16, 16)) for n, tool in tools]


def _heading(night: NightState, shop_menu: ShopMenu) -> Iterator[Drawable]:
    shop = shop_menu.shop
    yield Text(words("hanabi.build", night=night.title), 6, 7, "cream", "large", outline="ink")
    yield from (Sprite(tool.sprite, area.x, area.y) for tool, area in _held(night))
    coins = f"{shop.workshop.points:,}"
    yield Sprite("hanabi_icon.points", WIDTH - 24 - 8 * len(coins), 4)
    yield Text(coins, WIDTH - 5, 7, "yellow", "digits", "right")
    yield Panel("panel.bar", 3, 25, 239, 20)
    if night.judge:
        yield Sprite("hanabi_emblem.judge", 9, 31)
    yield Text(wording.twist(night.show.twist), 9 + 12 * bool(night.judge), 30, "cream", width=145)
    yield Text(words("hanabi.target", points=f"{night.target:,}"), 236, 30, align="right")
    yield from forecast.strip(night) if night.forecast else [Sprite("hanabi_garland", 0, 46)]
    prompt = shop.shelf.prompt(shop)
    if shop_menu.pages > 1:
        count, first = len(shop.shelf.cards(shop)), shop_menu.page * PAGE
        last = min(count, first + PAGE)
        prompt = words("hanabi.shelf.paged", prompt=prompt, first=first + 1, last=last, n=count)
    yield Text(prompt, MIDDLE, 68, align="centre", width=WIDTH - 4, outline="ink")
    for row, (heading, _) in enumerate(shop.shelf.rows(shop)):
        yield Text(heading, MIDDLE, HEADED_TOP + HEADED_PITCH * row - 16, "mist", align="centre")


def _card(
    night: NightState, shop_menu: ShopMenu, item: Item, focused: bool, hovered: bool
) -> Iterator[Drawable]:
    shop, (x, y, _, _) = shop_menu.shop, item.area
    card = shop.shelf.cards(shop)[item.number]
    if focused or hovered:
        yield card_faces.halo(x, y, "yellow" if focused and not shop_menu.by_keys else "white")
    if isinstance(card, Tool):
        yield from card_faces.tool_face(card, shop.shelf.price(shop, item.number), x, y)
    else:
        multiplier = dict(night.show.twist.multipliers).get(card.colour, 1)
        yield from card_faces.face(card, night.show.card_pool, x, y, multiplier=multiplier)
    if not item.enabled:
        yield card_faces.veil(x, y, 0.5)
    if _is_picked(shop_menu, item):
        yield Sprite("hanabi_stamp", x + CARD_WIDTH - 7, y + 64, scale=0.6)


def _is_picked(shop_menu: ShopMenu, item: Item) -> bool:
    return shop_menu.shop.shelf is OFFERS and item.number in shop_menu.shop.picked


def _button(
    night: NightState, shop_menu: ShopMenu, item: Item, focused: bool, hovered: bool
) -> Iterator[Drawable]:
    area, (x, y) = item.area, item.area.centre
    lit = focused or item == shop_menu.touched or (hovered and item.enabled)
    colour = "ink" if lit else "white" if item.enabled else "slate"
    yield Panel("panel.button_focus" if lit else "panel.button", *area)
    label, detail = _labels(shop_menu, item)
    if detail:
        yield Text(label, x, y - 12, colour, align="centre", width=area.width)
        yield Text(detail, x, y, "yellow" if colour == "white" else colour, align="centre")
    else:
        colour = "yellow" if item.kind == "confirm" and colour == "white" else colour
        yield Text(label, x, y - 7, colour, "large", "centre", area.width)


def _labels(shop_menu: ShopMenu, item: Item) -> tuple[str | Words, Words | None]:
    """Returns a button's label, and its second line if it has one."""
    shop = shop_menu.shop
    if item.kind == "service":
        service = list(shop.services.values())[item.number]
        return words(f"hanabi.service.{service.id}"), service.detail(shop)
    if item.kind == "page":
        return words("hanabi.button.next" if item.number > 0 else "hanabi.button.previous"), None
    if item.kind == "confirm":
        return shop.shelf.action(shop, item.number) or "", None
    label = words(f"hanabi.button.{item.kind}", n=len(shop.workshop.deck))
    has_pay = item.kind == "start" and shop.unpicked_pay
    return label, words("hanabi.unpicked", coins=shop.unpicked_pay) if has_pay else None


def _explanation(night: NightState, shop_menu: ShopMenu, item: Item | None) -> Iterator[Drawable]:
    shop, top = shop_menu.shop, EXPLANATION_TOP
    held = (tool for tool, area in _held(night) if night.hover and area.holds(night.hover))
    if tool := next(held, None):
        yield from card_faces.explanation(tool, top, card_faces.explanation_height(tool))
    elif item and item.kind == "card":
        card = shop.shelf.cards(shop)[item.number]
        height = min(EXPLANATION_HEIGHT, card_faces.explanation_height(card) + 14)
        yield from card_faces.explanation(card, top, height)
        if (hint := _hint(shop_menu, item)) and height < EXPLANATION_HEIGHT:
            colour = "aqua" if item.enabled else "pink"
            yield Text(hint, WIDTH - 10, top + height - 15, colour, align="right")
    elif item and item.kind == "service":
        name = list(shop.services)[item.number]
        about = words(f"hanabi.{name}.about")
        yield from card_faces.note(words(f"hanabi.{name}.name"), about, top, 48)
    else:
        yield from forecast.table(night, top, EXPLANATION_HEIGHT)


def _hint(shop_menu: ShopMenu, item: Item) -> Words | None:
    """Returns what choosing a card would do, or why it cannot be chosen."""
    shop = shop_menu.shop
    if not item.enabled or shop.shelf is DECK:
        return shop.shelf.refusal(shop, item.number)
    verb = words(f"hanabi.action.{'put_back' if _is_picked(shop_menu, item) else 'choose'}")
    action = shop.shelf.action(shop, item.number)
    if shop_menu.by_keys:
        return words("hanabi.hint.press", action=action or verb)
    if not shop.settings.one_click:
        return words("hanabi.hint.twice")
    if not action:
        return words("hanabi.hint.click", action=verb)
    return words(
        "hanabi.hint.confirm" if shop_menu.awaiting == item.number else "hanabi.hint.select"
    )
