"""A bar of icon buttons at the foot of a menu. The one in focus shows its name."""

from collections.abc import Iterator
from itertools import pairwise

from nyango.app.widgets.lettering import fitted, label
from nyango.engine.assets.text import Translator
from nyango.engine.shell.render.canvas import Rect
from nyango.engine.view.drawables import Drawable, Panel, Sprite
from nyango.engine.view.menu import Row

BUTTON_HEIGHT, NAME_HEIGHT, GAP = 24, 16, 2
HEIGHT = GAP + BUTTON_HEIGHT + 1 + NAME_HEIGHT


def places(area: Rect, count: int) -> list[Rect]:
    lefts = [area.x + (area.width + GAP) * index // count for index in range(count)]
    y, edges = area.bottom - HEIGHT + GAP, pairwise([*lefts, area.right + GAP])
    return [Rect(left, y, right - left - GAP, BUTTON_HEIGHT) for left, right in edges]


def draw_tool(
    say: Translator, row: Row, place: Rect, area: Rect, focused: bool
) -> Iterator[Drawable]:
    x, y = place.centre
    yield Panel("panel.button_focus" if focused else "panel.button", *place)
    yield Sprite(row.icon, x - 8, y - 8, age_ms=None if focused else 0)
    if focused:
        width = fitted(say(row.label), area.width - 12)[1] + 12
        left = min(max(x - width // 2, area.x), area.right - width)
        yield Panel("menu_plate.chip", left, place.bottom + 1, width, NAME_HEIGHT)
        yield from label(say, row.label, left + 6, place.bottom + 2, width - 12, "yellow", "")
