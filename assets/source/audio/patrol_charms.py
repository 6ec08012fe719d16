"""The sounds of the night patrol's charms."""

from collections.abc import Callable
from functools import partial

from .effects import grains, run, slide, whoosh
from .instruments import block, hiss, thump
from .mastering import write_effect
from .mods import MODS, rumble
from .synth import Signal, edges, layer, saw, struck, times, triangle

# Each link of a cascade rings one step further up a pentatonic scale.
CHIMES = ("d5 a5", "f5 c6", "g5 d6", "a5 f6", "c6 g6", "d6 a6")


def crack() -> Signal:
    return layer(
        (0, hiss(1500, 7000, 0.02)),
        (0, 0.6 * slide(saw, 0.14, 1900, 500, 1300, 220)),
        (0.02, 0.5 * grains(0.14, 24, 1500, 6000)),
    )


def gong() -> Signal:
    """A temple bell: two low partials that beat against each other, under a few that clash."""
    modes = (1, 1, 0.3), (1.02, 0.6, 0.3), (2.4, 0.7, 0.2), (3.9, 0.4, 0.12), (5.6, 0.2, 0.06)
    return layer((0, struck(times(1.2), 196, *modes)), (0, 0.3 * block(700)))


RECIPES: dict[str, tuple[Callable[[], Signal], float]] = {
    **{
        str(depth): (partial(run, "bell", notes, 0.04, 0.16), -8 + depth / 2)
        for depth, notes in enumerate(CHIMES, 1)
    },
    "blast": (lambda: layer((0, thump(190, 60, 0.06)), (0, rumble(0.28, 2200))), -4),
    "strike": (crack, -5),
    "ghost": (
        lambda: layer((0, slide(triangle, 0.2, 420, 900, 760)), (0, whoosh(0.2, 900, 2600) / 3)),
        -8,
    ),
    "gong": (gong, -5),
    "gust": (lambda: whoosh(0.3, 500, 1800, 900), -7),
    "trap": (lambda: layer((0, block(1500)), (0.04, block(950)), (0, hiss(2500, 7000, 0.012))), -6),
}


def bake() -> None:
    for name, (recipe, level) in RECIPES.items():
        sound = edges(recipe(), attack=0.0005)
        write_effect(f"patrol_charm_{name}", sound, level, MODS / "patrol")
