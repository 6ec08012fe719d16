"""Lays out and draws a `MenuStage`, as rows or as cards."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from nyango.app.widgets import frame, glyphs, menu_layout
from nyango.app.widgets.frame import FOOTER_HEIGHT, PADDING, ROOF_HEIGHT
from nyango.app.widgets.glyphs import Prompt
from nyango.app.widgets.lettering import LINE, fitted, label
from nyango.app.widgets.menu_layout import Margins, MenuLayout
from nyango.app.widgets.rows import ROW_HEIGHT, draw_row, is_plain
from nyango.engine.assets.text import Translator
from nyango.engine.core.menu_stage import LEAVE, Choice, MenuStage
from nyango.engine.shell.input.bindings import CONFIRM, Device
from nyango.engine.shell.render.canvas import Canvas, Rect
from nyango.engine.view.drawables import Box, Drawable, Panel, Sprite, Text, words
from nyango.engine.view.menu import Row

MOST_LINES, MOST_ABOUT_LINES = 3, 5
CARD_HEIGHT, NARROWEST_CARD, WIDEST_CARD, CARD_GAP = 88, 72, 112, 4
TILE_HEIGHT, NARROWEST_TILE = 30, 28
LIFT = 3
ARROW_WIDTH = 14
# Both keep clear of the HUD and of the pause button.
ROWS_AREA = {"landscape": Rect(112, 8, 256, 256), "portrait": Rect(12, 76, 246, 384)}
CARDS_AREA = {"landscape": Rect(38, 50, 404, 216), "portrait": Rect(8, 76, 254, 384)}


class ChoiceLayout(NamedTuple):
    """Where a menu's parts lie."""

    parts: MenuLayout
    about: Rect
    arrows: dict[int, Rect]
    """The buttons that lead to a choice which does not show, by that choice's place."""
    columns: int = 1
    """How many places up and down move the focus."""


def lay_out(menu: MenuStage, canvas: Canvas, say: Translator, first: int) -> ChoiceLayout:
    """Returns a layout that shows the focus, scrolled as near to the choice `first` as can be."""
    area = (CARDS_AREA if menu.cards or menu.columns else ROWS_AREA)[canvas.name]
    cards = [n for n, each in enumerate(menu.offered) if menu.cards and each.id != LEAVE.id]
    if cards:
        wanted = len(cards) * (WIDEST_CARD + CARD_GAP) + 2 * PADDING
        area = area.centred(min(max(wanted, ROWS_AREA["portrait"].width), area.width), area.height)
    width = area.width - 2 * PADDING
    abouts = (
        _lines(say(each.about), width, MOST_ABOUT_LINES) for each in menu.offered if each.about
    )
    about_height = (lines := max(abouts, default=0)) and LINE * lines + 12
    top = ROOF_HEIGHT + LINE * _lines(say(menu.text), width) + 3 * bool(menu.text)
    margins = Margins(PADDING, top, PADDING, PADDING + FOOTER_HEIGHT + about_height)
    columns = 1
    if menu.columns:
        parts, columns = _lay_out_tiles(menu, area, margins, first)
        arrows = _scroll_halves(parts, len(menu.offered))
    elif cards:
        parts, arrows, columns = _lay_out_cards(menu, area, margins, cards, first)
    else:
        heights, room = [ROW_HEIGHT] * len(menu.offered), area.height - top - margins.bottom
        first = menu_layout.first_shown(heights, room, first, menu.focus)
        parts = menu_layout.lay_out(area, margins, heights, first, 0)
        arrows = _scroll_halves(parts, len(heights))
    body = parts.body
    about = Rect(body.x, body.bottom + 1, body.width, about_height - 3)
    return ChoiceLayout(parts, about, arrows, columns)


def draw(
    menu: MenuStage, layout: ChoiceLayout, say: Translator, device: Device, keys: Mapping[str, str]
) -> Iterator[Drawable]:
    parts, offered = layout.parts, menu.offered
    outer, body = parts.frame, parts.body
    yield from frame.peeking_cat(outer)
    yield from frame.shop_front(say, outer, menu.title)
    if outer.x >= frame.LANTERN_ROOM:
        yield from frame.lanterns(outer)
    x = body.centre[0]
    yield Text(
        menu.text, x, outer.y + ROOF_HEIGHT, "cream", "small", "centre", body.width, MOST_LINES
    )
    plain = menu.cards or all(is_plain(_as_row(each)) for each in offered)
    for index, place in parts.places.items():
        choice, focused = offered[index], index == menu.focus
        if menu.columns:
            yield from _tile(choice, place, focused)
        elif place.height > ROW_HEIGHT:
            place = place._replace(y=place.y - LIFT * focused)
            yield from _card(say, choice, place, focused)
        else:
            yield from draw_row(say, _as_row(choice), place, focused, plain)
        if not choice.enabled:
            yield Box(*place.inset(1), "ink", 0.55)
        if focused and not menu.columns:  # The paw would hide the tile beside it.
            yield frame.cursor((place.x + 4, place.y + 10))
    if bar := parts.scroll_bar:
        yield from frame.scroll_bar(bar, min(parts.places), len(parts.places), len(offered), False)
    for place in () if bar else layout.arrows.values():
        yield from frame.arrow_button(place, "left" if place.x < x else "right", lit=False)
    if about := offered[menu.focus].about:
        yield from frame.speech(say, about, layout.about)
    is_mouse = device == "pointer"
    key, does = (glyphs.CLICK, "menu.click") if is_mouse else (keys.get(CONFIRM), "menu.choose")
    prompts = [Prompt((key,), words(does))] if key else []
    yield from glyphs.centred_prompts(say, device, prompts, x, frame.footer_top(outer))


def _lines(text: str, width: int, most: int = MOST_LINES) -> int:
    return frame.speech_lines(text, width, most) if text else 0


def _scroll_halves(parts: MenuLayout, count: int) -> dict[int, Rect]:
    if not (bar := parts.scroll_bar):
        return {}
    half = bar._replace(height=bar.height // 2)
    halves = {min(parts.places) - 1: half, max(parts.places) + 1: half._replace(y=half.bottom)}
    return {index: place for index, place in halves.items() if 0 <= index < count}


def _lay_out_cards(
    menu: MenuStage, area: Rect, margins: Margins, cards: list[int], first: int
) -> tuple[MenuLayout, dict[int, Rect], int]:
    """Puts the cards side by side, with the row `leave` under them.

    Too many for one line take two, if all then show. Otherwise the one line scrolls.
    """
    rows = [index for index in range(len(menu.offered)) if index not in cards]
    line_height, inner = CARD_HEIGHT + LIFT + CARD_GAP, area.width - margins.left - margins.right
    most = (inner + CARD_GAP) // (NARROWEST_CARD + CARD_GAP)
    spare = area.height - margins.top - margins.bottom - ROW_HEIGHT * len(rows)
    lines = 2 if most < len(cards) <= 2 * most and spare >= 2 * line_height else 1
    heights = [lines * line_height, *[ROW_HEIGHT] * len(rows)]
    room = area._replace(height=max(area.height, margins.top + sum(heights) + margins.bottom))
    parts = menu_layout.lay_out(room._replace(y=area.bottom - room.height), margins, heights, 0, 0)
    strip = parts.places[0]
    scrolls = len(cards) > lines * most
    width = strip.width + CARD_GAP - 2 * (ARROW_WIDTH + 2) * scrolls
    columns = min(-(-len(cards) // lines), width // (NARROWEST_CARD + CARD_GAP))
    count = min(len(cards), lines * columns)
    start = cards.index(first) if first in cards else 0
    focus = cards.index(menu.focus) if menu.focus in cards else start
    start = menu_layout.first_shown([1] * len(cards), count, start, focus)
    step = min(width // columns, WIDEST_CARD + CARD_GAP)
    left = strip.centre[0] - (columns * step - CARD_GAP) // 2
    places = {}
    for number, index in enumerate(cards[start : start + count]):
        line, column = divmod(number, columns)
        top = strip.y + LIFT + line * line_height
        places[index] = Rect(left + column * step, top, step - CARD_GAP, CARD_HEIGHT)
    places |= {index: parts.places[number] for number, index in enumerate(rows, 1)}
    sides = ((start - 1, strip.x), (start + count, strip.right - ARROW_WIDTH))
    arrows = {
        cards[number]: Rect(x, strip.centre[1] - 14, ARROW_WIDTH, 28)
        for number, x in sides
        if 0 <= number < len(cards)
    }
    return parts._replace(places=places), arrows, columns if lines > 1 else 1


def _lay_out_tiles(
    menu: MenuStage, area: Rect, margins: Margins, first: int
) -> tuple[MenuLayout, int]:
    """Returns the tiles' places, and how many there are to a row."""
    columns, count = max(menu.columns, 1), len(menu.offered)
    while columns * NARROWEST_TILE > area.width - margins.left - margins.right:
        columns = (columns + 1) // 2
    heights, room = [TILE_HEIGHT] * -(-count // columns), area.height - margins.top - margins.bottom
    top = menu_layout.first_shown(heights, room, first // columns, menu.focus // columns)
    parts = menu_layout.lay_out(area, margins, heights, top, 0)
    places = {}
    for row, strip in parts.places.items():
        step = strip.width // columns
        left = strip.centre[0] - columns * step // 2 + 1
        for column in range(min(columns, count - row * columns)):
            place = Rect(left + column * step, strip.y, step - 2, TILE_HEIGHT - 2)
            places[row * columns + column] = place
    return parts._replace(places=places), columns


def _tile(choice: Choice, place: Rect, focused: bool) -> Iterator[Drawable]:
    x, colour = place.centre[0], "ink" if focused else "white"
    yield Panel("panel.button_focus" if focused else "panel.button", *place)
    if choice.icon:
        yield Sprite(choice.icon, x - 8, place.y, None if focused else 0)
    y = place.y + (15 if choice.icon else 8)
    yield Text(choice.label, x, y, colour, "small", "centre", place.width)


def _as_row(choice: Choice) -> Row:
    # A row is drawn as a button if it has something to call.
    return Row(choice.label, object, choice.value, icon=choice.icon)


def _card(say: Translator, choice: Choice, place: Rect, focused: bool) -> Iterator[Drawable]:
    x, width = place.centre[0], place.width - 8
    colour, shadow = ("ink", "") if focused else ("white", "ink")
    yield Panel("panel.button_focus" if focused else "panel.button", *place)
    yield Panel("panel.field", place.x + 4, place.y + 4, width, 40)
    badges, age_ms = choice.badges[:4], None if focused else 0
    left = x - 16 - 8 * ((len(badges) + 1) // 2)
    yield Sprite(choice.icon or "icon.mod", left, place.y + 8, age_ms, scale=2)
    for number, badge in enumerate(badges):
        column, row = divmod(number, 2)
        yield Sprite(badge, left + 32 + 16 * column, place.y + 7 + 17 * row, age_ms)
    if fitted(say(choice.label), width) != ("small", width):
        y = place.y + (48 if choice.value else 57)
        yield from label(say, choice.label, x, y, width, colour, shadow, "centre")
    else:
        lines = 2 if choice.value else 3
        yield Text(choice.label, x, place.y + 45, colour, "small", "centre", width, lines)
    if choice.value:
        yield Panel("menu_plate.chip", place.x + 4, place.bottom - 19, width, 16)
        yield from label(say, choice.value, x, place.bottom - 18, width - 4, "cream", "", "centre")
