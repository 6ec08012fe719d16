"""A backdrop: the sprites behind the field, for each shape of screen."""

import attrs


@attrs.frozen
class Prop:
    """A sprite of a backdrop."""

    sprite: str
    """As `SHEET` or `SHEET.CLIP`."""
    at: tuple[int, int] = (0, 0)
    """Its place on the screen."""
    drift: float = 0.0
    """Pixels a second to the right, wrapping round the screen."""
    delay_ms: int = 0
    """Puts its animation out of step with others."""


@attrs.frozen
class Weather:
    """A sprite that is repeated over the whole screen, in front of the field and behind the HUD."""

    sprite: str
    """As `SHEET` or `SHEET.CLIP`."""
    drift: float = 0.0
    """Pixels a second to the right."""
    fall: float = 0.0
    """Pixels a second downward."""


@attrs.frozen
class Scene:
    """A backdrop. It replaces an earlier one of the same name whole."""

    portrait: list[Prop] = attrs.Factory(list)
    """Back to front, on the screen of 270×480."""
    landscape: list[Prop] = attrs.Factory(list)
    """Back to front, on the screen of 480×270."""
    weather: list[Weather] = attrs.Factory(list)
    """What falls or drifts in front of the field."""
