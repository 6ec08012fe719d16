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
class Weather:
    """A sprite that is repeated over the whole screen, in front of the field and behind the HUD."""

    sprite: str
    drift: float = 0.0
    """Pixels a second to the right."""
    fall: float = 0.0
    """Pixels a second downward."""


@attrs.frozen
class Scene:
    portrait: list[Prop] = attrs.Factory(list)
    landscape: list[Prop] = attrs.Factory(list)
    weather: list[Weather] = attrs.Factory(list)
