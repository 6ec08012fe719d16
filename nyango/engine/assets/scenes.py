"""A backdrop: the sprites behind the field, for each shape of screen."""

import attrs


@attrs.frozen
class Prop:
    sprite: str
    at: tuple[int, int] = (0, 0)
    drift: float = 0.0
    """Pixels a second to the right, wrapping round the screen."""
    delay_ms: int = 0


@attrs.frozen
class Scene:
    portrait: list[Prop] = attrs.Factory(list)
    landscape: list[Prop] = attrs.Factory(list)
