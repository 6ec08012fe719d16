"""Works out where the parts of a menu lie."""

from collections.abc import Sequence
from typing import NamedTuple

from nyango.engine.shell.render.canvas import Rect

SCROLL_BAR_WIDTH = 10


class Margins(NamedTuple):
    """The room between a menu's frame and its rows."""

    left: int
    top: int
    right: int
    bottom: int


class MenuLayout(NamedTuple):
    """A menu as it is laid out."""

    frame: Rect
    body: Rect
    places: dict[int, Rect]
    """Where each row that shows lies."""
    scroll_bar: Rect | None

    def row_at(self, x: float, y: float) -> int | None:
        """Returns the row at a point. The gap under a row counts as its own."""
        rows = self.places.items()
        return next((n for n, at in rows if at._replace(height=at.height + 2).holds(x, y)), None)


def first_shown(heights: Sequence[int], room: int, first: int, focus: int) -> int:
    """Returns the top row that is nearest to `first`, shows the focus and wastes no room."""
    first = min(first, focus)
    while first < focus and sum(heights[first : focus + 1]) > room:
        first += 1
    while first and sum(heights[first - 1 :]) <= room:
        first -= 1
    return first


def lay_out(
    area: Rect, margins: Margins, heights: Sequence[int], first: int, least_room: int
) -> MenuLayout:
    """Centres a frame in `area`, with rows of these heights from the `first` on.

    Where they do not all fit, the frame takes the whole area and has a scroll bar.
    """
    left, top, right, bottom = margins
    most_room = area.height - top - bottom
    scrolls = sum(heights) > most_room
    room = min(max(sum(heights), least_room), most_room)
    frame = area.centred(area.width, top + room + bottom)
    body = Rect(frame.x + left, frame.y + top, area.width - left - right, room)
    width = body.width - SCROLL_BAR_WIDTH * scrolls
    places: dict[int, Rect] = {}
    y = body.y
    for index in range(first, len(heights)):
        if places and y + heights[index] > body.bottom:
            break
        places[index] = Rect(body.x, y, width, heights[index] - 2)
        y += heights[index]
    bar = Rect(body.x + width + 1, body.y, SCROLL_BAR_WIDTH, room) if scrolls else None
    return MenuLayout(frame, body, places, bar)
