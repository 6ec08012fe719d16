"""The sound of a medal."""

from .effects import run
from .mastering import write_effect
from .synth import edges, layer


def bake() -> None:
    fanfare = layer(
        (0, 0.6 * run("pulse", "g5 c6 e6", 0.07, 0.08)),
        (0.21, 0.7 * run("bell", "g6 e6 g6 c7", 0.08, 0.35)),
    )
    write_effect("medal", edges(fanfare, attack=0.0005), -1.0)
