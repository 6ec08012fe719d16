"""Measures and draws one row of a menu."""

from collections.abc import Iterator

from nyango.app.ui import Ui
from nyango.engine.assets.typeface import typeface
from nyango.engine.shell.render.canvas import Rect
from nyango.engine.view.drawables import Box, Drawable, Panel, Sprite, Text
from nyango.engine.view.menu import Row

ROW_HEIGHT = 22
LINE = 13
MOST_DETAIL_LINES = 9
ARROW = 14
ICON = 20


def row_height(ui: Ui, row: Row, width: int) -> int:
    if not row.detail:
        return ROW_HEIGHT
    wrapped = typeface("small").wrap(
        ui.say(row.detail), width - 14 - ICON * bool(row.icon), MOST_DETAIL_LINES
    )
    return (ROW_HEIGHT if row.label else 9) + LINE * len(wrapped.lines) + 2


def value_width(ui: Ui, row: Row, place: Rect) -> int:
    return min(typeface("large").measure(ui.say(row.value)), place.width * 11 // 20)


def draw_row(ui: Ui, row: Row, place: Rect, focused: bool, plain: bool) -> Iterator[Drawable]:
    """Draws a row.

    In a `plain` menu no row has more than a label, and the labels are centred.
    """
    workable = bool(row.activate or row.adjust)
    lit = focused and workable
    colour = "ink" if lit else "white"
    yield Panel(
        "panel.button_focus" if lit else "panel.button" if workable else "panel.field", *place
    )
    if focused and not workable:
        yield Box(place.x + 1, place.y + 3, 2, place.height - 6, "yellow")
    left, right, y = place.x + 7, place.right - 5, place.y + 3
    if row.icon:
        yield _icon(ui, row.icon, left - 2, place.y + 2)
        left += ICON
    if row.detail:
        top, width = place.y + (ROW_HEIGHT - 4 if row.label else 5), place.right - 7 - left
        yield Text(
            row.detail,
            left,
            top,
            colour if lit else "mist",
            width=width,
            lines=MOST_DETAIL_LINES,
        )
    if row.on is not None:
        right -= 22
        yield Sprite(f"widget.switch_{'on' if row.on else 'off'}", right + 1, y + 1)
    if row.adjust:
        yield Sprite("widget.right", right - ARROW, y + 1)
        right -= ARROW - 2
    if row.value:
        width = value_width(ui, row, place)
        yield Text(row.value, right - 2, y, colour if lit else "cream", "large", "right", width)
        right -= width + 4
    if row.adjust:
        right -= ARROW - 2
        yield Sprite("widget.left", right - 4, y + 1)
    if plain:
        yield Text(row.label, place.centre[0], y, colour, "large", "centre", place.width - 14)
        if lit and typeface("large").measure(ui.say(row.label)) < place.width - 48:
            yield Sprite("widget.cursor", place.x + 2, y + 1)
    else:
        yield Text(
            row.label,
            left,
            y,
            colour if workable else "yellow",
            "large",
            width=right - left - 2,
        )


def _icon(ui: Ui, sprite_id: str, x: int, y: int) -> Sprite:
    return Sprite(sprite_id, x, y + 2 * (ui.clip(sprite_id).origin[1] > 3), age_ms=0)
