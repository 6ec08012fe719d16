"""The sounds and the tune of the Hanabi mod. They are baked into the mod's own folder."""

from collections.abc import Callable

import numpy as np

from .effects import run, slide, whoosh
from .instruments import block, hiss, thump
from .mastering import ASSETS, write_effect, write_music
from .music import SCORES, loop
from .score import read_score
from .synth import (
    Signal,
    curve,
    decay,
    edges,
    layer,
    noise,
    sine,
    throat,
    times,
    triangle,
    wobble,
)

MOD = ASSETS.parent / "mods" / "hanabi"
CROWN_ECHO_SECONDS = 0.26
WILLOW_HISS_SECONDS = 0.85
AH, OO = (800.0, 1250.0), (450.0, 820.0)


def bake() -> None:
    for folder in ("music", "sounds"):
        (MOD / folder).mkdir(exist_ok=True)
    write_music("hanabi", loop(read_score(SCORES / "hanabi.txt")), MOD)
    for name, (recipe, level) in RECIPES.items():
        write_effect(f"hanabi_{name}", edges(recipe(), attack=0.0005), level, MOD)


def boom(pitch: float, seconds: float, seed: int) -> Signal:
    """A crack, a body that small speakers can carry, and a rumble that comes back off the hills."""
    t = times(seconds * 6)
    rumble = noise(t, pitch * 0.6, pitch * 5, seed) * decay(t, seconds * 1.3)
    body = layer(
        (0, thump(pitch * 2.6, pitch, seconds * 0.6)),
        (0, 0.9 * hiss(180, 1100, seconds * 0.3, seed)),
        (0, 0.5 * hiss(900, 5000, 0.014, seed)),
        (0, 0.6 * edges(rumble, 0.01, seconds * 2)),
    )
    return np.tanh(1.3 * body)


def crackle(seed: int) -> Signal:
    """A handful of tiny reports, close together."""
    random = np.random.default_rng(seed)
    starts = [0.0, *random.uniform(0.004, 0.075, 7)]
    return layer(
        *((at, (1 - 9 * at) * hiss(1300, 7000, 0.006, seed + n)) for n, at in enumerate(starts))
    )


def sizzle(seconds: float, seed: int) -> Signal:
    t = times(seconds)
    grain = 1 + 0.6 * noise(t, 20, 90, seed + 1)
    return edges(noise(t, 2800, 9000, seed) * grain * curve(t, 0.5, 1, 0.8, 0.5, 0), 0.03)


def peony() -> Signal:
    return layer((0, 0.5 * boom(110, 0.07, 2)), *((0.03 + 0.15 * n, crackle(n)) for n in range(3)))


def willow() -> Signal:
    """The crackles wait for the hiss to end, which would drown them."""
    hush = WILLOW_HISS_SECONDS
    crackles = ((hush + 0.06 + 0.2 * n, (0.9 - 0.1 * n) * crackle(10 + n)) for n in range(4))
    return layer((0, 0.8 * boom(44, 0.26, 6)), (0, 0.4 * sizzle(hush, 7)), *crackles)


def launch() -> Signal:
    t = times(0.95)
    pitch = curve(t, 1100, 1750, 2050, 2150) * (1 + 0.012 * wobble(t, 23))
    whistle = (sine(pitch) + 0.5 * noise(t, 1400, 2600)) * curve(t, 0.4, 1, 0.7, 0.3, 0)
    return layer((0, thump(210, 75, 0.05)), (0, hiss(300, 1800, 0.04)), (0.05, edges(whistle) / 6))


def voices(count: int, seconds: float, vowel: tuple[float, float], seed: int) -> Signal:
    """Grown-ups and children, each with a pitch and a start of their own, over their breath."""
    random, parts = np.random.default_rng(seed), []
    for _ in range(count):
        t = times(seconds * random.uniform(0.55, 0.9))
        base, size = random.uniform(150, 440), random.uniform(0.88, 1.2)
        pitch = base * curve(t, 0.85, random.uniform(1.1, 1.3), 1.1, 1.0, 0.8)
        pitch *= 1 + 0.025 * noise(t, 3, 14, int(base))
        mouth = [(curve(t, 0.7, 1, 1, 0.95) * centre * size, 130.0, 1.0) for centre in vowel]
        voice = throat(pitch, *mouth) * curve(t, 0, 1, 0.9, 0.5, 0)
        parts.append((random.uniform(0, seconds * 0.2), voice / voice.std() / count**0.5))
    t = times(seconds)
    breath = noise(t, vowel[0] * 0.7, vowel[1] * 1.6, seed) * curve(t, 0, 1, 0.8, 0.4, 0)
    return layer(*parts, (0, 1.2 * breath))


def applause(claps: int, seconds: float) -> Signal:
    random = np.random.default_rng(claps)
    starts = random.triangular(0.1, seconds * 0.3, seconds, claps)
    lows = random.uniform(700, 1500, claps)
    return layer(
        *(
            (at, random.uniform(0.4, 1.5) * hiss(low, 3 * low, 0.008, int(low)))
            for at, low in zip(starts, lows, strict=True)
        )
    )


def ovation() -> Signal:
    whistle = 0.5 * slide(triangle, 0.5, 1500, 2300, 2350, 1700)
    return layer((0, voices(30, 2.2, AH, 3)), (0, 1.4 * applause(240, 2.8)), (0.45, whistle))


def clear() -> Signal:
    drums = ((at, thump(170, 80, 0.09)) for at in (0, 0.26, 0.78))
    tune = run("whistle", "d5 f5 g5 a5 c6 a5 d6", 0.13, 0.7)
    return layer((0, tune), (0.78, 0.5 * run("bell", "d6 f6 a6 d7", 0.06, 0.4)), *drums)


RECIPES: dict[str, tuple[Callable[[], Signal], float]] = {
    "ring": (lambda: boom(72, 0.17, 1), 0),
    "peony": (peony, -1),
    "chrysanthemum": (lambda: layer((0, boom(60, 0.2, 3)), (0.08, 0.3 * sizzle(1.3, 3))), 0),
    "crown": (
        lambda: layer((0, 0.8 * boom(98, 0.1, 4)), (CROWN_ECHO_SECONDS, boom(46, 0.28, 5))),
        0,
    ),
    "willow": (willow, 0),
    "launch": (launch, -3),
    "land": (lambda: layer((0, thump(150, 70, 0.05)), (0, 0.3 * hiss(400, 2000, 0.05))), -5),
    "ooh": (lambda: voices(12, 1.2, OO, 1), -7),
    "cheer": (lambda: layer((0, voices(20, 1.6, AH, 2)), (0, applause(70, 1.9))), -5),
    "ovation": (ovation, -3),
    "deal": (lambda: layer(*((0.055 * n, hiss(1800, 6000, 0.012, n)) for n in range(5))), -10),
    "discard": (lambda: whoosh(0.25, 3200, 1600, 700), -8),
    "select": (lambda: block(1250, 0.015), -10),
    "pick": (lambda: run("marimba", "a5 d6", 0.06), -6),
    "upgrade": (lambda: run("bell", "d5 g5 a5 d6 g6", 0.06, 0.3), -4),
    "clear": (clear, -1),
    "goodnight": (lambda: run("vibes", "a5 g5 f5 d5 . c5 f5", 0.2, 0.9), -4),
}
