"""A menu's frame, which is a little shop front, and what goes with it."""

from collections.abc import Iterator

from nyango.app.widgets.lettering import LINE, fitted, label
from nyango.engine.assets.text import Translator
from nyango.engine.assets.typeface import typeface
from nyango.engine.shell.render.canvas import Point, Rect
from nyango.engine.view.drawables import Box, Drawable, Panel, Sprite, Text, Words

PADDING = 9
ROOF_HEIGHT = 25
"""From the top of a frame to its contents."""
FOOTER_HEIGHT = 12
EAVES = 8
LANTERN_ROOM = 20
PEEK_HEIGHT = 70
ARROW = 12
OPENING_MS = 160
OPENING_DROP = 14
POSTCARD = Rect(0, 0, 170, 172)
SPEECH_PADDING = 7


def shop_front(say: Translator, frame: Rect, heading: str | Words) -> Iterator[Drawable]:
    """Draws a wooden frame under a tiled roof, with its heading on a signboard."""
    x, y, width, height = frame
    yield Box(x + 3, y + 16, width, height - 13, "ink", 0.35)
    yield Panel("panel.window", x, y + 12, width, height - 12)
    yield from (Sprite("menu_roof.tile", left, y) for left in range(x + 8, frame.right - 8, 8))
    yield Sprite("menu_roof.left", x - EAVES, y)
    yield Sprite("menu_roof.right", frame.right + EAVES - 16, y)
    if heading:
        room, middle = width - 84, frame.centre[0]
        half = max(fitted(say(heading), room)[1] // 2 + 12, 40)
        yield Panel("menu_plate.sign", middle - half, y - 3, 2 * half, 25)
        yield from label(say, heading, middle, y + 2, room, "cream", align="centre")


def lanterns(frame: Rect) -> list[Drawable]:
    return [Sprite("menu_lantern", x, frame.y + 17) for x in (frame.x - 15, frame.right - 1)]


def peeking_cat(frame: Rect) -> list[Drawable]:
    """Returns Nyango's head, to be drawn behind the roof, if there is room above that."""
    return [Sprite("menu_peek", frame.right - 52, frame.y + 18)] if frame.y >= PEEK_HEIGHT else []


def footer_top(frame: Rect) -> int:
    return frame.bottom - PADDING - FOOTER_HEIGHT + 1


def back_place(frame: Rect) -> Rect:
    return Rect(frame.x + 6, frame.y + 1, 22, 19)


def arrow_button(place: Rect, way: str, lit: bool) -> list[Drawable]:
    x, y = place.centre
    plate = Panel("panel.button_focus" if lit else "panel.button", *place)
    return [plate, Sprite(f"widget.{way}", x - 10, y - 6)]


def cursor(point: Point) -> Sprite:
    """Returns the paw, which taps at this point from the left."""
    return Sprite("menu_cursor", *point)


def scroll_bar(bar: Rect, first: int, shown: int, count: int, lit: bool) -> Iterator[Drawable]:
    """Draws an upright bar for `shown` things of `count`, with an arrow at each end."""
    track, x = scroll_track(bar), bar.centre[0] - 10
    length = max(12, track.height * shown // count)
    top = track.y + (track.height - length) * first // max(1, count - shown)
    yield Panel("menu_bar.trough", *track)
    yield Panel("menu_bar.fill" if lit else "menu_bar.thumb", track.x, top, track.width, length)
    yield Sprite("widget.up", x, bar.y - 1, alpha=1 if first else 0.3)
    yield Sprite("widget.down", x, track.bottom, alpha=1 if first + shown < count else 0.3)


def scroll_track(bar: Rect) -> Rect:
    return Rect(bar.centre[0] - 3, bar.y + ARROW - 2, 7, bar.height - 2 * ARROW + 2)


def speech_lines(text: str, width: int, most: int) -> int:
    return len(typeface("small").wrap(text, width - 2 * SPEECH_PADDING, most).lines)


def speech(say: Translator, text: str | Words, place: Rect) -> list[Drawable]:
    """Draws a bubble, with as many lines as its height holds."""
    lines, width = (place.height - 8) // LINE, place.width - 2 * SPEECH_PADDING
    spare = lines - speech_lines(say(text), place.width, lines)
    top = place.y + 5 + spare * LINE // 2
    said = Text(text, place.centre[0], top, "ink", "small", "centre", width, lines)
    return [Panel("panel.bubble", *place), said]


def postcard(picture: str, place: Rect) -> list[Drawable]:
    scenery = Sprite(f"postcard.{picture}", place.centre[0], place.bottom - 1)
    return [Box(*place.inset(-1), "ink"), Box(*place, "cream"), scenery]


def opening_offset(age_ms: float) -> tuple[int, int]:
    """Returns how far from its place a frame is drawn, as it rises, overshoots and settles."""
    left = 1 - min(max(age_ms / OPENING_MS, 0), 1)
    return 0, round(OPENING_DROP * left**2 * (3.4 * left - 2.4))
