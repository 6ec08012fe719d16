"""Shows notices and tips in a bubble, without taking the input."""

from collections import deque
from functools import lru_cache

from nyango.engine.assets.text import Translator
from nyango.engine.assets.typeface import typeface
from nyango.engine.shell.render.canvas import Canvas, Rect
from nyango.engine.view.drawables import Drawable, Group, Panel, Sprite, Text, Words

Notices = deque[Words]
"""The messages that are waiting to be shown."""

TOAST_MS = 6000
TOAST_LINES = 7
TOAST_RISE, RISE_MS = 8, 120
PADDING = 7


@lru_cache(maxsize=16)
def bubble(text: str, area: Rect, lines: int) -> Group:
    """Returns a bubble of text that hangs from the top of `area`."""
    face, room = typeface("small"), area.width - 2 * PADDING
    wrapped = face.wrap(text, room, lines, balanced=True).lines
    width = max(map(face.measure, wrapped)) + 2 * PADDING
    x = area.centre[0]
    plate = Panel(
        "panel.bubble", x - width // 2, area.y, width, len(wrapped) * face.line_height + 10
    )
    return Group([plate, Text(text, x, area.y + 6, "ink", align="centre", width=room, lines=lines)])


class Toasts:
    def __init__(self) -> None:
        self._shown: Words | None = None
        self._left_ms = 0.0

    def update(self, ms: float, waiting: Notices) -> None:
        # With more to come, each gives way sooner.
        self._left_ms -= ms * (1.5 if waiting else 1)
        if self._left_ms <= 0:
            self._shown = waiting.popleft() if waiting else None
            self._left_ms = TOAST_MS if self._shown else 0

    def drawables(self, canvas: Canvas, say: Translator, at_top: bool) -> list[Drawable]:
        if not self._shown:
            return []
        area = Rect(32, 3 if canvas.wide or at_top else 46, canvas.whole.width - 40, 0)
        below = round(TOAST_RISE * max(0, 1 - (TOAST_MS - self._left_ms) / RISE_MS))
        return [_notice(say(self._shown), area._replace(y=area.y + below))]


@lru_cache(maxsize=4)
def _notice(text: str, area: Rect) -> Group:
    """Returns a bubble with Nyango's face on a badge beside it."""
    said = bubble(text, area, TOAST_LINES)
    plate = said.members[0]
    assert isinstance(plate, Panel)
    badge = Panel("menu_plate.sign", plate.x - 26, plate.y - 2, 28, 27)
    shadow = plate._replace(x=plate.x + 2, y=plate.y + 2, alpha=0.4, tint="ink")
    return Group([shadow, said, badge, Sprite("icon.cat", badge.x + 6, badge.y + 5)])
