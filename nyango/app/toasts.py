"""Shows notices and lessons in a bubble, without taking the input."""

from collections import deque
from functools import lru_cache

from nyango.engine.assets.text import Translator
from nyango.engine.assets.typeface import typeface
from nyango.engine.shell.render.canvas import Canvas, Rect
from nyango.engine.view.drawables import Drawable, Group, Panel, Text, Words

Notices = deque[Words]
"""The messages that are waiting to be shown."""

TOAST_MS = 6000
TOAST_LINES = 6
PADDING = 7


@lru_cache(maxsize=16)
def bubble(text: str, area: Rect, lines: int, panel: str = "bubble") -> Group:
    """Returns a bubble of text that hangs from the top of `area`."""
    face, room = typeface("small"), area.width - 2 * PADDING
    wrapped = face.wrap(text, room, lines, balanced=True).lines
    width = max(map(face.measure, wrapped)) + 2 * PADDING
    x, colour = area.centre[0], "ink" if panel == "bubble" else "white"
    plate = Panel(
        f"panel.{panel}", x - width // 2, area.y, width, len(wrapped) * face.line_height + 10
    )
    return Group(
        [plate, Text(text, x, area.y + 6, colour, align="centre", width=room, lines=lines)]
    )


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

    def drawables(self, canvas: Canvas, say: Translator) -> list[Drawable]:
        if not self._shown:
            return []
        area = Rect(8, 2 if canvas.wide else 46, canvas.whole.width - 16, 0)
        return [bubble(say(self._shown), area, TOAST_LINES)]
