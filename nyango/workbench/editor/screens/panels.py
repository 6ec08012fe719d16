"""Draws the parts of the drawing screen, each from plain values."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from nyango.app.stage_view.presenter import backdrop
from nyango.app.ui import Ui
from nyango.app.widgets import glyphs
from nyango.app.widgets.lettering import LINE, label
from nyango.engine.assets.text import Translator
from nyango.engine.assets.typeface import typeface
from nyango.engine.grid.geometry import TILE_PIXELS
from nyango.engine.shell.input.bindings import Device
from nyango.engine.shell.render.canvas import Rect
from nyango.engine.view.drawables import Box, Drawable, Panel, Sprite, Text, Words
from nyango.workbench.editor.clipping import clipped
from nyango.workbench.editor.screens.layout import MORE, Places

ICONS = {
    "play": "menu_icon.play",
    "watch": "icon.hint",
    "stage": "menu_icon.gear",
    "share": "menu_icon.share",
    "leave": "menu_icon.door",
}
EAST_AND_WEST = 10
"""As `Sprite.joins`, so that a wall is shown as a stretch of one."""
MARK_COLOURS = {"proved": "lime", "cleared": "lime", "likely": "yellow", "impossible": "pink"}


def buttons(
    places: Mapping[str, Rect], in_hand: str, focus: str, idle: Collection[str]
) -> Iterator[Drawable]:
    for name, place in places.items():
        x, y = place.centre
        yield Panel("panel.button_focus" if name == in_hand else "panel.button", *place)
        icon, alpha = ICONS.get(name, f"editor_icon.{name}"), 0.35 if name in idle else 1
        yield Sprite(icon, x - 8, y - 8, None if name == focus else 0, alpha)


def palette(
    ui: Ui, places: Places, swatches: Sequence[tuple[str, Rect]], in_hand: Rect | None
) -> Iterator[Drawable]:
    yield Panel("panel.field", *places.palette)
    for place in places.swatches:
        yield Box(*place.inset(1), "night", 0.35)
    for _, place in swatches:
        if place == in_hand:
            yield Panel("panel.button_focus", *place)
        else:
            yield Box(*place.inset(1), "slate_light")
    for sprite, place in swatches:
        yield piece(ui, "editor_icon.redo" if sprite == MORE else sprite, place.inset(2))


def piece(ui: Ui, sprite: str, cell: Rect, alpha: float = 1) -> Sprite:
    """Returns a piece's picture as it stands in a cell. One of several cells is shrunk to fit."""
    clip, scale = ui.clip(sprite), cell.width / TILE_PIXELS
    if (side := max(clip.width, clip.height)) <= 2 * TILE_PIXELS:
        return Sprite(sprite, cell.x, cell.y, 0, alpha, scale=scale, joins=EAST_AND_WEST)
    scale, (x, y) = 1.25 * cell.width / side, cell.centre
    left = x + (clip.origin[0] - clip.width // 2) * scale
    top = y + (clip.origin[1] - clip.height // 2) * scale
    return Sprite(sprite, left, top, 0, alpha, scale=scale)


def behind_board(ui: Ui, scene: str, board: Rect) -> list[Drawable]:
    dimming, border = Box(*ui.canvas.whole, "ink", 0.25), Box(*board.inset(-2), "ink")
    return [*backdrop(ui, scene, ui.clock_ms), dimming, border]


def title(say: Translator, text: str | Words, place: Rect) -> Iterator[Drawable]:
    return _plate(say, text, place, "white")


def caption(say: Translator, text: str | Words, place: Rect) -> Iterator[Drawable]:
    return _plate(say, text, place, "yellow")


def _plate(say: Translator, text: str | Words, place: Rect, colour: str) -> Iterator[Drawable]:
    """Draws words in the middle of a bar, on as many lines as it holds."""
    lines, width = max(1, (place.height - 6) // LINE), place.width - 8
    shown = clipped(say(text), width, lines)
    used = len(typeface("small").wrap(shown, width, lines).lines)
    yield Panel("panel.bar", *place)
    top = place.centre[1] - used * LINE // 2 + 1
    yield Text(shown, place.centre[0], top, colour, "small", "centre", width, lines)


def verdict(
    say: Translator,
    place: Rect,
    mark: str,
    headline: Words,
    par: str | Words,
    details: Sequence[str | Words],
) -> Iterator[Drawable]:
    """Draws the verdict. A panel that is taller than wide is only as tall as its words."""
    inner, is_tall = place.inset(6), place.height > place.width
    top = inner.y + 16 + (19 if par and is_tall else 0)
    lines = (inner.bottom + 4 - top) // LINE
    said = ("\n" if is_tall else " ").join(filter(None, map(say, details)))
    said = clipped(said, inner.width, lines)
    if is_tall:
        used = len(typeface("small").wrap(said, inner.width, lines).lines)
        place = place._replace(height=top + used * LINE + 6 - place.y)
    yield Panel("panel.window", *place)
    yield Sprite(f"editor_icon.{mark}", inner.x, inner.y - 1)
    room = inner.width - 19 if is_tall else inner.width // 2
    yield from label(say, headline, inner.x + 19, inner.y, room, MARK_COLOURS.get(mark, "white"))
    if par and is_tall:
        yield from label(say, par, inner.centre[0], top - 17, inner.width, "yellow", align="centre")
    elif par:
        yield from label(say, par, inner.right, inner.y, room - 24, "yellow", align="right")
    yield Text(said, inner.x, top, "cream", width=inner.width, lines=lines)


def prompts(
    say: Translator, device: Device, places: Places, shown: Sequence[glyphs.Prompt]
) -> Iterator[Drawable]:
    """Draws what the keys do, in a column or a line, as far as there is room."""
    place = places.prompts
    if place.width < 2 * place.height:
        place = place._replace(y=place.bottom - 15 * len(shown) - 5, height=15 * len(shown) + 5)
        yield Panel("panel.bar", *place)
        for row, prompt in enumerate(shown):
            yield from glyphs.draw_prompts(
                say, device, [prompt], place.x + 5, place.y + 3 + 15 * row
            )
        return
    while glyphs.prompts_width(say, device, shown) > place.width - 6:
        shown = shown[:-1]
    yield Box(*place, "ink", 0.8)
    yield from glyphs.centred_prompts(say, device, shown, place.centre[0], place.y + 3)


def grid_lines(shown: Rect, side: int) -> Iterator[Drawable]:
    for x in range(shown.x + side, shown.right, side):
        yield Box(x, shown.y, 1, shown.height, "ink", 0.12)
    for y in range(shown.y + side, shown.bottom, side):
        yield Box(shown.x, y, shown.width, 1, "ink", 0.12)


def corners(place: Rect, colour: str) -> Iterator[Drawable]:
    """Draws the cursor: a bracket at each corner of a place."""
    arm = max(3, place.width // 3)
    for shade, grow in (("ink", 1), (colour, 0)):
        for x, y in ((0, 0), (1, 0), (0, 1), (1, 1)):
            for width, height in ((arm, 2), (2, arm)):
                left = place.right + 1 - width if x else place.x - 1
                top = place.bottom + 1 - height if y else place.y - 1
                yield Box(*Rect(left, top, width, height).inset(-grow), shade)
