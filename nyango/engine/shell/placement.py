"""Where the window opens on the desktop, and how large."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from nyango.engine.shell.render.canvas import LANDSCAPE, PORTRAIT, Rect, Viewport
from nyango.engine.storage.options import Options

MOST_OF_HEIGHT = 0.9
SMALLEST = PORTRAIT.whole.width, LANDSCAPE.whole.height


class Monitor(NamedTuple):
    """One display, in the desktop's coordinates."""

    name: str
    bounds: Rect
    room: Rect
    """Where a window's inside may lie: clear of the system's bars, and with room for its own."""


def fresh_place(options: Options, monitor: Monitor) -> Rect:
    """Returns the largest place that suits the layout, in the middle of a monitor."""
    bounds, room = monitor.bounds, monitor.room
    wide = options.layout == "landscape" or (
        options.layout == "auto" and bounds.width > bounds.height
    )
    canvas = LANDSCAPE if wide else PORTRAIT
    height = min(room.height, int(bounds.height * MOST_OF_HEIGHT))
    zoom = Viewport.fitting(canvas, room.width, height, options.whole_pixels).zoom
    return room.centred(round(canvas.whole.width * zoom), round(canvas.whole.height * zoom))


def opening_place(options: Options, monitors: Sequence[Monitor]) -> Rect:
    """Returns the place that the window was left in, as far as that is still to be had.

    The first of the monitors is the primary one, which stands in for one that has gone.
    """
    known = next((each for each in monitors if each.name == options.monitor), None)
    monitor, stored = known or monitors[0], options.window
    width, height = stored.get("width", 0), stored.get("height", 0)
    shape = "landscape" if width > height else "portrait"
    if width < SMALLEST[0] or height < SMALLEST[1] or options.layout not in ("auto", shape):
        return fresh_place(options, monitor)
    room = monitor.room
    if width > room.width:
        width, height = room.width, max(SMALLEST[1], height * room.width // width)
    if height > room.height:
        width, height = max(SMALLEST[0], width * room.height // height), room.height
    if not (known and "x" in stored and "y" in stored):
        return room.centred(width, height)
    x = max(room.x, min(monitor.bounds.x + stored["x"], room.right - width))
    y = max(room.y, min(monitor.bounds.y + stored["y"], room.bottom - height))
    return Rect(x, y, width, height)


def remembered(place: Rect, monitor: Monitor) -> Mapping[str, object]:
    """Returns the options from which `opening_place` finds this place again."""
    within = place._replace(x=place.x - monitor.bounds.x, y=place.y - monitor.bounds.y)
    return {"monitor": monitor.name, "window": within._asdict()}


def monitor_under(place: Rect, monitors: Sequence[Monitor]) -> Monitor:
    """Returns the monitor that shows the most of a window."""

    def area(monitor: Monitor) -> int:
        _, _, width, height = overlap(place, monitor.bounds)
        return width * height

    return max(monitors, key=area)


def overlap(first: Rect, second: Rect) -> Rect:
    x, y = max(first.x, second.x), max(first.y, second.y)
    right, bottom = min(first.right, second.right), min(first.bottom, second.bottom)
    return Rect(x, y, max(0, right - x), max(0, bottom - y))
