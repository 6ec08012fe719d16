"""The sounds of the chain, of a stage without a hit, and of a rank's stamp."""

from .effects import run, slide
from .instruments import thump
from .mastering import write_effect
from .synth import Signal, edges, layer, triangle

# A pentatonic scale, so that any stretch of it sits on each stage's music.
SCALE = ("g4", "a4", "c5", "d5", "e5", "g5", "a5", "c6", "d6", "e6", "g6")


def link(step: int) -> Signal:
    """Three notes up the scale. Each link starts a step higher, and rings for longer."""
    low, middle, _, high = SCALE[step : step + 4]
    return layer(
        (0, 0.7 * run("pulse", f"{low} {middle} {high}", 0.04, 0.07)),
        (0.08, (0.4 + 0.06 * step) * run("bell", high, 0.08 + 0.02 * step)),
    )


def bake() -> None:
    sounds = {f"chain_{step + 1}": (link(step), -1.0) for step in range(8)}
    sounds["chain_end"] = slide(triangle, 0.22, 520, 390, 200), -6.0
    sounds["no_hit"] = run("bell", "e6 g6 c7", 0.07, 0.25), -2.0
    sounds["rank"] = (
        layer((0, thump(190, 60, 0.06)), (0.03, 0.5 * run("bell", "g5 d6", 0.05, 0.2))),
        0,
    )
    for name, (signal, level) in sounds.items():
        write_effect(name, edges(signal, attack=0.0005), level)
