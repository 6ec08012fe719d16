"""Draws a medal."""

from nyango.engine.view.drawables import Drawable, Sprite

WIDTH, HEIGHT = 28, 32


def badge(icon: str, tier: str, x: int, y: int, earned: bool = True) -> list[Drawable]:
    """Returns a medal with its top left here. One that is yet to be earned is an empty mount."""
    if earned:
        return [Sprite(f"medal.{tier}", x, y), Sprite(icon, x + 6, y + 10, age_ms=0)]
    return [Sprite(f"medal.{tier}_mount", x, y), Sprite(icon, x + 6, y + 10, 0, tint="steel")]
