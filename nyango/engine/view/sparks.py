"""Glowing particles by the ten thousand. They are drawn from a formula, so they have no state."""

from typing import Any, Literal, NamedTuple

import attrs

from nyango.engine.files.messages import tr

MOST_POINTS = 200_000
MOST_COLOURS = 8


def _within(default: Any, least: float, most: float) -> Any:
    def check(_: object, field: Any, value: float) -> None:
        if not least <= value <= most:
            raise ValueError(
                tr(
                    "needs a {name} from {least} to {most}, not {value}",
                    name=field.name,
                    least=f"{least:g}",
                    most=f"{most:g}",
                    value=f"{value:g}",
                )
            )

    return attrs.field(default=default, validator=check)


@attrs.frozen(kw_only=True, cache_hash=True)
class Spray:
    """How sparks fly from a point, and how they look. Lengths are in the view's units."""

    count: int = _within(100, 1, MOST_POINTS)
    form: Literal["ring", "sphere", "disc"] = "sphere"
    """Where they end up: on a circle, on a ball seen from the side, or all over a disc."""
    reach: float = 50.0
    """How far they fly before the air stops them."""
    scatter: float = _within(0.0, 0, 1)
    """How far each may stray from its even place, as a share of `reach`."""
    squash: float = 1.0
    """The form's height over its width."""
    open_ms: float = _within(300.0, 1, 60_000)
    """They cover 63% of the way that is left in this time."""
    rise: float = 0.0
    """How far the whole form is thrown upward as it opens."""
    fall: float = 0.0
    """The speed at which they end up sinking, in units a second."""
    delay_ms: float = _within(0.0, 0, 60_000)
    """They fly unlit for this long."""
    life_ms: tuple[float, float] = (1000.0, 1000.0)
    """Each goes out at a time between these two."""
    size: float = _within(1.5, 0, 16)
    glow: float = _within(0.4, 0, 4)
    """The strength of the halo around each."""
    twinkle: float = _within(0.0, 0, 1)
    """How much they glitter as they burn down."""
    colours: tuple[str, ...] = ()
    """Each takes one of these or of the colours of the `Sparks`."""
    tip: str = ""
    """A colour for the sparks themselves, which leaves their own to their trails."""
    trail: int = _within(0, 0, 1000)
    """How many grains each trails behind it. Those that would overlap are drawn as one."""
    trail_ms: float = _within(400.0, 1, 60_000)
    """How long a grain glows."""
    trail_size: float = _within(0.75, 0, 16)
    trail_spread: float = 0.0
    """How far a grain drifts before it goes dark."""
    tail: str = ""
    """A colour for the trails, which leaves the sparks their own."""
    trail_light: float = _within(0.6, 0, 4)
    ember: str = ""
    """The colour that grains cool to."""

    def __attrs_post_init__(self) -> None:
        if self.count * (self.trail + 1) > MOST_POINTS:
            raise ValueError(
                tr(
                    "has over {most_points} sparks and grains; lower count or trail",
                    most_points=f"{MOST_POINTS:,}",
                )
            )
        if not 0 < self.life_ms[0] <= self.life_ms[1]:
            raise ValueError(tr("needs a life_ms of two times above 0, the shorter first"))

    @property
    def length_ms(self) -> float:
        """When the last of it has gone dark."""
        return self.life_ms[1] + (self.trail_ms if self.trail else 0)


class Sparks(NamedTuple):
    """A spray that went off at (x, y), `age_ms` ago. Its light adds to what is drawn before it.

    It costs the same few calls however many sparks it has. Put it straight into a view's field or
    overlay: a `Group` is for what stays still, and does not show it.
    """

    spray: Spray
    x: float
    y: float
    age_ms: float
    colours: tuple[str, ...] = ()
    scale: float = 1.0
    """Stretches its flight, and leaves the size of each spark alone."""
    seed: int = 0
    alpha: float = 1.0
