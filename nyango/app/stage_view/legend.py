"""Names the keys or pad buttons of play, in place of the on-screen stick and buttons."""

from collections.abc import Iterator, Mapping, Sequence

from nyango.app.stage_view.hud import PLATE_HEIGHT, Button
from nyango.app.widgets.glyphs import draw_keys, keys_width
from nyango.engine.shell.input.bindings import Device
from nyango.engine.shell.render.canvas import Canvas
from nyango.engine.view.drawables import Box, Drawable, HudItem, Panel, Sprite

WAYS = "left", "up", "down", "right"
MARGIN = 4
ICON_ROOM = 25
WIDEST_PLATE = 104


def legend(
    canvas: Canvas,
    device: Device,
    names: Mapping[str, str],
    placed: Sequence[Button],
    badges: Sequence[HudItem],
    dimmed: bool,
    walks: bool,
) -> Iterator[Drawable]:
    """Draws a small plate for each control in the bottom corners, and a key under each tool."""
    if not names:
        return
    named = [button for button in placed if button.action in names]
    for button in named:
        if button.size == "tool":
            (x, y), keys = button.centre, [names[button.action]]
            # The two tools are close, so a long name grows away from the other.
            width, is_last = keys_width(device, keys), x == canvas.tools[0][0]
            left = min(x - width // 2, (canvas.whole.right - 1 if is_last else x + 8) - width)
            yield from draw_keys(device, keys, left, y + 9)
    bottom = canvas.whole.bottom - MARGIN - PLATE_HEIGHT
    for row, (icon, keys) in enumerate(_walking(device, names) if walks else []):
        yield from _plate(
            device, keys, HudItem("button", (icon,)), MARGIN, bottom - 22 * row, False
        )
    by_control = {badge.control: badge for badge in badges}
    for row, button in enumerate(each for each in named if each.size != "tool"):
        badge, keys = by_control.get(button.action, HudItem("button")), [names[button.action]]
        badge = badge._replace(icons=badge.icons or (button.icon,))
        x = canvas.whole.right - MARGIN - ICON_ROOM - keys_width(device, keys)
        yield from _plate(device, keys, badge, x, bottom - 22 * row, dimmed)


def _walking(device: Device, names: Mapping[str, str]) -> list[tuple[str, list[str]]]:
    """Returns the icons and keys for walking: one plate, or one a way where the names are long."""
    keys = [names[way] for way in WAYS]
    if keys_width(device, keys) + ICON_ROOM <= WIDEST_PLATE:
        return [("icon.cat", keys)]
    return [(f"mark.arrow_{way}", [names[way]]) for way in reversed(WAYS)]


def _plate(
    device: Device, keys: Sequence[str], badge: HudItem, x: int, y: int, dimmed: bool
) -> Iterator[Drawable]:
    faint = badge.fraction is not None or (badge.urgent and dimmed)
    yield Panel("panel.bar", x, y, ICON_ROOM + keys_width(device, keys), PLATE_HEIGHT)
    yield Sprite(badge.icons[0], x + 3, y + 2, age_ms=0, alpha=0.35 if faint else 1)
    if badge.fraction is not None:
        yield Box(x + 3, y + 15, round(16 * min(max(badge.fraction, 0), 1)), 3, "aqua")
    yield from draw_keys(device, keys, x + ICON_ROOM - 3, y + 3)
