"""One-off sounds and visual effects, which change no rule."""

from typing import NamedTuple

from nyango.engine.view.drawables import Words


class Sound(NamedTuple):
    """Plays a sound effect."""

    id: str
    volume: float = 1.0
    delay_ms: int = 0


class Effect(NamedTuple):
    """Plays a clip on the field, once or for `ms`."""

    sprite: str
    x: float
    y: float
    ms: int = 0
    fade: bool = False
    delay_ms: int = 0


class Popup(NamedTuple):
    """Text that rises from a point of the field."""

    text: str | Words
    x: float
    y: float
    colour: str = "white"
    series: str = ""
    """It takes the place of an earlier popup of the same series, as a running count should."""


class Banner(NamedTuple):
    """An announcement across the field."""

    text: str | Words
    ms: int = 1200
    colour: str = "yellow"


class Shake(NamedTuple):
    """Shakes the field, within the player's settings."""

    pixels: float
    ms: int = 200


class Flash(NamedTuple):
    """Lights the whole screen for a moment, within the player's settings."""

    colour: str = "white"
    strength: float = 0.3


class Freeze(NamedTuple):
    """Holds the picture. The rules wait too, so it costs no tick."""

    ms: int


Cue = Sound | Effect | Popup | Banner | Shake | Flash | Freeze
