"""Lays out a view's readings, and the on-screen stick and buttons."""

from collections.abc import Collection, Iterator, Sequence
from itertools import chain, repeat
from typing import NamedTuple

from nyango.engine.assets.typeface import typeface
from nyango.engine.core.command import Direction
from nyango.engine.core.mode import Mode
from nyango.engine.core.plugin import Control
from nyango.engine.shell.input.bindings import HINT, PAUSE
from nyango.engine.shell.render.canvas import Canvas, Point, Rect
from nyango.engine.shell.render.packer import DIGITS
from nyango.engine.view.drawables import Box, Drawable, HudItem, Panel, Sprite, Text

PLATE_HEIGHT = 20
BAR_WIDTH = 22
LIFT = 3
STICK_REACH = 46
STICK_DEAD_ZONE = 6


class Button(NamedTuple):
    action: str
    icon: str
    centre: Point
    size: str

    def holds(self, x: float, y: float) -> bool:
        radius = {"big": 25, "small": 19, "tool": 12}[self.size]
        return (x - self.centre[0]) ** 2 + (y - self.centre[1]) ** 2 <= radius**2


def buttons(canvas: Canvas, mode: Mode, controls: Sequence[Control]) -> list[Button]:
    """Returns the on-screen buttons: the mode's controls, then pause and hint."""
    shown = [] if mode.hides_buttons else [control for control in controls if control.icon]
    placed = [
        Button(control.id, control.icon, centre, "small" if number else "big")
        for number, (control, centre) in enumerate(zip(shown, canvas.buttons, strict=False))
    ]
    placed.append(Button(PAUSE, "icon.pause", canvas.tools[0], "tool"))
    if not mode.hides_hints:
        placed.append(Button(HINT, "icon.hint", canvas.tools[1], "tool"))
    return placed


def readings(canvas: Canvas, items: Sequence[HudItem], dimmed: bool) -> Iterator[Drawable]:
    """Draws the HUD's items. `dimmed` is the dark half of an urgent item's blink."""
    area = canvas.slots["status"]
    x, y = area.x, area.y
    taken = set()
    for item in items:
        width = _width(item)
        if item.slot != "status" and item.slot not in taken:
            taken.add(item.slot)
            slot = canvas.slots[item.slot]
            width = max(width, slot.width) if item.slot != "left" else width
            left = slot.x if item.slot == "left" else slot.centre[0] - width // 2
            plate = Rect(min(left, canvas.whole.right - 4 - width), slot.y, width, PLATE_HEIGHT)
        else:
            if x > area.x and x + width > area.right:
                x, y = area.x, y + PLATE_HEIGHT + 2
            plate = Rect(x, y, width, PLATE_HEIGHT)
            x += width + 2
        yield from _reading(item, plate, dimmed and item.urgent)


def controls(
    canvas: Canvas,
    placed: Sequence[Button],
    badges: Sequence[HudItem],
    held: Collection[str],
    direction: Direction | None,
    dimmed: bool,
    stick: bool,
    hovered: str = "",
) -> Iterator[Drawable]:
    if stick:
        x, y = canvas.stick
        yield Sprite("stick.base", x, y)
        dx, dy = (direction.dx, direction.dy) if direction else (0, 0)
        yield Sprite("stick.knob", x + 12 * dx, y + 12 * dy)
    by_control = {badge.control: badge for badge in badges}
    for button in placed:
        (x, y), down = button.centre, button.action in held
        badge = by_control.get(button.action, HudItem("button"))
        if button.size == "tool":
            plate = "panel.button" if button.action == hovered else "panel.bar"
            yield Panel(plate, x - 10, y - 10, 21, PLATE_HEIGHT)
        else:
            yield Sprite(
                f"pad.{button.size}{'_down' if down else ''}",
                x,
                y,
                flash=0.2 * (button.action == hovered),
            )
        icon = badge.icons[0] if badge.icons else button.icon
        faint = badge.fraction is not None or (badge.urgent and dimmed)
        lift = 0 if button.size == "tool" else -1 if down else 2
        yield Sprite(icon, x - 8, y - 8 - lift, age_ms=0, alpha=0.35 if faint else 1)
        if badge.fraction is not None:
            yield from _bar(x - BAR_WIDTH // 2, y - 20, badge.fraction, "aqua")


def stick_direction(canvas: Canvas, x: float, y: float) -> Direction | None:
    dx, dy = x - canvas.stick[0], y - canvas.stick[1]
    if max(abs(dx), abs(dy)) < STICK_DEAD_ZONE:
        return None
    if abs(dx) > abs(dy):
        return Direction.RIGHT if dx > 0 else Direction.LEFT
    return Direction.DOWN if dy > 0 else Direction.UP


def on_stick(canvas: Canvas, x: float, y: float) -> bool:
    return (x - canvas.stick[0]) ** 2 + (y - canvas.stick[1]) ** 2 <= STICK_REACH**2


def _icon_width(icon: str) -> int:
    return 13 if icon.startswith("heart") else 17


def _text_width(item: HudItem) -> int:
    text = str(item.text)
    return 8 * len(text) + 1 if set(text) <= set(DIGITS) else typeface("small").measure(text) + 2


def _width(item: HudItem) -> int:
    bar = 0 if item.fraction is None else BAR_WIDTH + 2
    return 7 + sum(map(_icon_width, item.icons)) + (_text_width(item) if item.text else 0) + bar


def _reading(item: HudItem, plate: Rect, dimmed: bool) -> Iterator[Drawable]:
    yield Panel("panel.bar", *plate)
    x = plate.x + (plate.width - _width(item)) // 2 + 4
    flashes, gauges = chain(item.flashes, repeat(0)), chain(item.gauges, repeat(None))
    for icon, flash, gauge in zip(item.icons, flashes, gauges, strict=False):
        lit = max(flash, 0)
        top = plate.y + (PLATE_HEIGHT - _icon_width(icon) + 1) // 2 - round(LIFT * lit)
        alpha = 0.45 if dimmed or flash < 0 else 1
        yield Sprite(icon, x, top, age_ms=0, alpha=alpha, flash=0.7 * lit)
        if gauge is not None:
            yield from _gauge(x + 1, plate.bottom - 2, _icon_width(icon) - 3, gauge)
        x += _icon_width(icon)
    if item.text:
        yield Text(item.text, x, plate.y + 4, "pink" if item.urgent else "white", "digits")
        x += _text_width(item)
    if item.fraction is not None:
        yield from _bar(x, plate.y + 7, item.fraction, "pink" if item.urgent else "yellow")


def _gauge(x: int, y: int, width: int, fraction: float) -> Iterator[Drawable]:
    yield Box(x, y, width, 2, "slate")
    yield Box(x, y, round(width * min(max(fraction, 0), 1)), 2, "aqua")


def _bar(x: int, y: int, fraction: float, colour: str) -> Iterator[Drawable]:
    yield Box(x, y, BAR_WIDTH, 6, "ink")
    yield Box(x + 1, y + 1, round((BAR_WIDTH - 2) * min(max(fraction, 0), 1)), 4, colour)
