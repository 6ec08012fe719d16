"""Measures and draws one row of a menu."""

from collections.abc import Iterator

from nyango.app.widgets.glyphs import draw_keys, key_width
from nyango.app.widgets.lettering import LINE, fitted, label
from nyango.engine.assets.text import Translator
from nyango.engine.assets.typeface import typeface
from nyango.engine.shell.input.bindings import Device
from nyango.engine.shell.render.canvas import Rect
from nyango.engine.view.drawables import Box, Drawable, Panel, Sprite, Text
from nyango.engine.view.menu import Row

ROW_HEIGHT = 22
MOST_DETAIL_LINES = 12
ICON = 20
CAP_GAP = 3
ARROW = 14
SWITCH_WIDTH = 28
SLIDER_WIDTH = 66
READING_WIDTH = 36
NARROWEST_CHOICE = 44


def is_plain(row: Row) -> bool:
    """Returns whether a row shows nothing but its label."""
    extras = row.icon, row.value, row.detail, row.adjust, row.keys, row.buttons
    return not any(extras) and row.on is None


def row_height(say: Translator, row: Row, width: int) -> int:
    """Returns the room that a row takes, with the gap under it."""
    if not row.detail:
        return ROW_HEIGHT
    wrapped = typeface("small").wrap(say(row.detail), _detail_width(row, width), MOST_DETAIL_LINES)
    return (ROW_HEIGHT if row.label else 9) + LINE * len(wrapped.lines) + 2


def value_place(say: Translator, row: Row, place: Rect) -> Rect:
    """Returns where a row's slider, its choice between two arrows, or its plain value lies."""
    right = place.right - 4 - (SWITCH_WIDTH + 2) * (row.on is not None)
    _, width = fitted(say(row.value), place.width * 9 // 20 if row.label else place.width - 60)
    if row.level:
        right, width = right - READING_WIDTH - 6, SLIDER_WIDTH
    elif bound := _bound(row):
        width = sum(key_width(device, name) + CAP_GAP for device, name in bound)
    elif row.adjust:
        width = max(width, NARROWEST_CHOICE) + 2 * ARROW
    elif row.value:
        width += 10
    return Rect(right - width, place.y + 2, width, 16)


def arrow_at(say: Translator, row: Row, place: Rect, x: float) -> int:
    """Returns -1 or 1 where `x` is on a choice's left or right arrow, and else 0."""
    if not row.adjust or row.level:
        return 0
    chip = value_place(say, row, place)
    reach = ARROW if row.activate else chip.width // 2
    return -1 if chip.x - 6 <= x < chip.x + reach else 1 if x >= chip.right - reach else 0


def draw_row(
    say: Translator, row: Row, place: Rect, focused: bool, plain: bool, arrow: int = 0
) -> Iterator[Drawable]:
    """Draws a row. `arrow` is the one that the pointer is on.

    In a menu whose rows are all `plain`, the labels are centred.
    """
    workable = bool(row.activate or row.adjust)
    lit = focused and workable
    colour, shadow = ("ink", "") if lit else ("white" if workable else "yellow", "ink")
    plate = "button_focus" if lit else "button" if workable else "field"
    yield Panel(f"panel.{plate}", *place)
    if focused and not workable:
        yield Box(place.x + 1, place.y + 1, 2, place.height - 2, "yellow")
    left, y = place.x + 8, place.y + 3
    if row.icon:
        yield Sprite(row.icon, left - 1, place.y + 2, age_ms=None if focused else 0)
        left += ICON
    if row.detail:
        top, width = place.y + (ROW_HEIGHT - 3 if row.label else 5), _detail_width(row, place.width)
        yield Text(
            row.detail,
            left,
            top,
            "ink" if lit else "white",
            "small",
            "left",
            width,
            MOST_DETAIL_LINES,
        )
    if row.on is not None:
        state = "on" if row.on else "off"
        yield Sprite(f"menu_switch.{state}", place.right - 4 - SWITCH_WIDTH, y)
    value = value_place(say, row, place)
    if row.level:
        yield from slider(value, row.level[0] / max(1, row.level[1]))
        yield from label(say, row.value, place.right - 6, y, READING_WIDTH, colour, shadow, "right")
    elif row.keys or row.buttons:
        yield from _caps(row, value)
    elif row.value or row.adjust:
        yield from _chip(say, row, value, arrow)
    if plain:
        x, width = place.centre[0], place.width - 14
        yield from label(say, row.label, x, y, width, colour, shadow, "centre")
    else:
        yield from label(say, row.label, left, y, value.x - left - 3, colour, shadow)


def slider(place: Rect, share: float) -> Iterator[Drawable]:
    """Draws a groove that is filled up to its knob, a ball of yarn."""
    track, (_, y) = slider_track(place), place.centre
    knob = track.x + round(track.width * min(max(share, 0), 1))
    yield Panel("menu_bar.trough", place.x, y - 4, place.width, 7)
    yield Panel("menu_bar.level", place.x, y - 4, knob - place.x, 7)
    yield Sprite("glyph.knob", knob - 7, y - 8)


def slider_track(place: Rect) -> Rect:
    """Returns the stretch that the middle of a slider's knob travels."""
    return place._replace(x=place.x + 5, width=place.width - 10)


def _caps(row: Row, place: Rect) -> Iterator[Drawable]:
    x = place.x
    for device, name in _bound(row):
        yield from draw_keys(device, [name], x, place.y + 1)
        x += key_width(device, name) + CAP_GAP


def _bound(row: Row) -> list[tuple[Device, str]]:
    keys: list[tuple[Device, str]] = [("keyboard", name) for name in row.keys]
    return [*keys, *(("gamepad", name) for name in row.buttons)]


def _chip(say: Translator, row: Row, place: Rect, arrow: int) -> Iterator[Drawable]:
    yield Panel("menu_plate.chip", *place)
    room = place.width - (2 * ARROW if row.adjust else 10)
    yield from label(say, row.value, place.centre[0], place.y + 1, room, "cream", "", "centre")
    if row.adjust:
        for way, name, x in ((-1, "left", place.x - 2), (1, "right", place.right - 18)):
            tint, lean = ("yellow", way) if way == arrow else ("", 0)
            yield Sprite(f"widget.{name}", x + lean, place.y + 2, tint=tint)


def _detail_width(row: Row, width: int) -> int:
    return width - 14 - ICON * bool(row.icon)
