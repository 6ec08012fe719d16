"""The patrol's tunes, and the sounds of its enemies and bosses."""

from collections.abc import Callable

from .effects import grains, run, slide, whoosh
from .instruments import block, hiss, thump
from .mastering import write_effect, write_music
from .mods import MODS, rumble
from .music import SCORES, loop
from .score import read_score
from .synth import Signal, curve, edges, layer, noise, pulse, throat, times, triangle, wobble

TUNES = ("patrol", "patrol_sumo", "patrol_fox")


def bake() -> None:
    folder = MODS / "patrol"
    (folder / "music").mkdir(exist_ok=True)
    for name in TUNES:
        write_music(name, loop(read_score(SCORES / f"{name}.txt")), folder)
    for name, (recipe, level) in RECIPES.items():
        write_effect(f"patrol_{name}", edges(recipe(), attack=0.0005), level, folder)


def voice(seconds: float, pitches: list[float], mouth: list[float], rattle: float) -> Signal:
    """A call whose pitch and first formant pass through these, and that rattles at this rate."""
    t = times(seconds)
    pitch = curve(t, *pitches) * (1 + 0.04 * noise(t, 40, 300))
    first = curve(t, *mouth)
    sound = throat(pitch, (first, 200, 1.0), (first * 2.1, 280, 0.7), tilt=0.4)
    return edges(sound * (1 + 0.7 * wobble(t, rattle)) * curve(t, 0.7, 1, 0.8, 0.3), 0.008, 0.04)


def croak() -> Signal:
    first, second = voice(0.1, [150, 190], [500, 800], 48), voice(0.16, [170, 130], [750, 450], 42)
    return layer((0, first), (0.14, second))


def grunt() -> Signal:
    """Two clappers, as before a bout, and a deep woof."""
    woof = voice(0.36, [110, 150, 135, 85], [380, 720, 600, 350], 31)
    return layer((0, 0.6 * block(1900)), (0.09, 0.6 * block(1900)), (0.14, woof))


def yelp() -> Signal:
    """Kon-kon, over shrine bells."""
    kon = voice(0.13, [700, 980, 820], [900, 1150, 700], 9)
    return layer((0, kon), (0.17, kon), (0, 0.35 * run("bell", "e6 f6 a6 b6", 0.06, 0.3)))


def fire() -> Signal:
    return layer((0, whoosh(0.4, 400, 1300, 700)), (0.05, 0.4 * grains(0.35, 22, 1500, 5000)))


def rocket() -> Signal:
    bang = layer((0, thump(180, 60, 0.07)), (0, hiss(600, 6000, 0.05)))
    crackle = 0.4 * grains(0.35, 26, 2000, 7000)
    return layer((0, 0.4 * slide(triangle, 0.5, 900, 1900, 2500)), (0.5, bang), (0.56, crackle))


RECIPES: dict[str, tuple[Callable[[], Signal], float]] = {
    "croak": (croak, -2),
    "lash": (lambda: layer((0, slide(pulse(0.4), 0.14, 300, 1400, 500)), (0.07, block(700))), -3),
    "clack": (lambda: layer(*((0.11 * n, block((880, 660)[n % 2])) for n in range(4))), -5),
    "rumble": (lambda: layer((0, rumble(0.6, 420)), (0, 0.3 * grains(0.55, 28, 400, 1800))), -3),
    "pop": (
        lambda: layer((0, slide(triangle, 0.14, 220, 760)), (0, grains(0.2, 24, 600, 2800))),
        -2,
    ),
    "sumo": (grunt, 0),
    "crash": (lambda: layer((0, thump(150, 48, 0.12)), (0, rumble(0.5, 900))), 0),
    "salt": (lambda: layer((0, hiss(2500, 8000, 0.06)), (0, grains(0.35, 70, 3000, 8000))), -4),
    "fox": (yelp, -2),
    "fire": (fire, -2),
    "vanish": (lambda: layer((0, run("vibes", "b5 a5 f5 e5", 0.06)), (0.2, block(420, 0.05))), -4),
    "rocket": (rocket, -1),
}
