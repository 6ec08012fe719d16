"""A recipe for each sound effect, named as its id."""

from collections.abc import Callable

import numpy as np

from .instruments import INSTRUMENTS, Tone, block, hiss, thump
from .mastering import write_effect
from .score import midi
from .synth import (
    Signal,
    Timbre,
    curve,
    decay,
    edges,
    layer,
    noise,
    oscillator,
    pulse,
    saw,
    sine,
    throat,
    times,
    triangle,
    wobble,
)

Recipe = Callable[[], Signal]
RECIPES: dict[str, tuple[Recipe, float]] = {}


def bake() -> None:
    for name, (recipe, level) in RECIPES.items():
        write_effect(name, edges(recipe(), attack=0.0005), level)


def effect(level: float = 0.0) -> Callable[[Recipe], Recipe]:
    """Lists a recipe. Sounds that are heard all the time get a `level` of a few decibels less."""

    def register(recipe: Recipe) -> Recipe:
        RECIPES[recipe.__name__] = recipe, level
        return recipe

    return register


def run(instrument: str, notes: str, step: float, last: float = 0.0) -> Signal:
    """Notes `step` seconds apart, with the final one held for `last`. A dot is a rest."""
    names = notes.split()
    lengths = [step] * (len(names) - 1) + [last or step]
    played = [
        (index * step, INSTRUMENTS[instrument](Tone(midi(name), seconds)))
        for index, (name, seconds) in enumerate(zip(names, lengths, strict=True))
        if name != "."
    ]
    return layer(*played)


def slide(timbre: Timbre, seconds: float, *pitches: float, cutoff: float = 3500) -> Signal:
    """A tone that glides through the pitches as it dies away."""
    t = times(seconds)
    pitch = np.exp(curve(t, *np.log(pitches)))
    return edges(oscillator(timbre, pitch, cutoff) * curve(t, 1, 0.8, 0.5, 0))


def whoosh(seconds: float, *centres: float) -> Signal:
    """Noise that swells while its band moves through the centres."""
    t = times(seconds)
    shares = np.eye(len(centres))
    bands = [
        noise(t, centre * 0.7, centre * 1.4, seed=round(centre * seconds)) * curve(t, *share)
        for share, centre in zip(shares, centres, strict=True)
    ]
    return edges(np.sum(bands, axis=0) * curve(t, 0.5, 1, 0.7, 0.3, 0), attack=0.008)


def grains(seconds: float, count: int, low: float, high: float) -> Signal:
    """Small things scattering, thickly at first."""
    moments = np.sort(np.random.default_rng(count).random(count)) ** 1.6
    return layer(
        *[
            (moment * seconds, (1 - 0.85 * moment) * hiss(low, high, 0.005, seed))
            for seed, moment in enumerate(moments)
        ]
    )


# Animals


@effect(2)
def meow() -> Signal:
    """Nya-a-ow: a closed nasal start, the mouth wide at the top of the pitch, then rounding."""
    t = times(0.72)
    pitch = curve(t, 500, 650, 770, 815, 820, 795, 750, 680, 590, 490)
    # No throat is steady. Without the jitter it is a synthesizer's sweep.
    pitch *= 1 + 0.008 * wobble(t, 7) + 0.012 * noise(t, 12, 70)
    first = curve(t, 450, 750, 1250, 1550, 1600, 1500, 1300, 1000, 760, 600)
    second = curve(t, 3000, 3300, 3000, 2700, 2450, 2300, 2000, 1650, 1350, 1150)
    third = curve(t, 4400, 4600, 4300, 4000, 3700)
    opening = curve(t, 0, 0.6, 1, 1, 1, 1, 0.85, 0.6, 0.3, 0.1)
    mouth = throat(pitch, (first, 330, 1.0), (second, 360, 1.0), (third, 500, 0.45), tilt=0.7)
    nose = 0.22 * sine(pitch)
    breath = 0.02 * noise(t, 1800, 6000, seed=1)
    rasp = 1 + 0.12 * noise(t, 40, 160, seed=2)
    sound = ((mouth + breath) * opening + nose) * rasp
    return edges(sound, attack=0.025, release=0.13)


def croak(seconds: float, top: float) -> Signal:
    t = times(seconds)
    pitch = top * curve(t, 0.85, 1, 0.98, 0.92, 0.76) * (1 + 0.05 * noise(t, 60, 400))
    formants = (curve(t, 1050, 1400, 1150), 260, 1.0), (curve(t, 1900, 1750), 300, 0.7)
    voice = throat(pitch, *formants, (curve(t, 3000, 2800), 400, 0.2), tilt=0.2)
    rattle = 1 + 0.65 * wobble(t, 78)
    return edges((voice + 0.3 * noise(t, 1000, 2600, seed=1)) * rattle, 0.012, 0.06)


@effect()
def caw() -> Signal:
    return layer((0, croak(0.15, 470)), (0.19, croak(0.21, 440)))


def _woof(seconds: float, top: float) -> Signal:
    t = times(seconds)
    pitch = top * curve(t, 0.7, 1, 0.9, 0.7, 0.52) * (1 + 0.06 * noise(t, 40, 300))
    formants = (curve(t, 400, 780, 620, 380), 170, 1.0), (curve(t, 900, 1450, 1150, 800), 250, 0.8)
    voice = throat(pitch, *formants, (curve(t, 2500, 2400), 400, 0.25), tilt=0.5)
    breath = 0.3 * noise(t, 400, 1900, seed=1)
    return edges((voice + breath) * curve(t, 0.7, 1, 0.6, 0.25, 0), 0.006)


@effect()
def bark() -> Signal:
    return layer((0, _woof(0.14, 340)), (0.18, _woof(0.17, 300)))


@effect(1)
def finale() -> Signal:
    """The swarm arrives: wings and far cries gather over a drum roll, and the brass lands on it."""
    wings = [(0.06 * n, (0.1 + 0.02 * n) * whoosh(0.09, 500, 1100 + 40 * n)) for n in range(14)]
    roll = [(0.07 * n, (0.15 + 0.04 * n) * thump(130, 98, 0.05)) for n in range(12)]
    cries = [(0.1 + 0.17 * n, 0.3 * croak(0.14, top)) for n, top in enumerate((520, 430, 560, 470))]
    chord = [
        (0.55, 0.5 * run("brass", notes, 0.16, 0.9))
        for notes in ("g3 ab3 c4", "b3 c4 eb4", "d4 eb4 f#4", "g4 ab4 c5")
    ]
    landing = layer(
        (0, thump(140, 49, 0.16)),
        (0, 0.7 * run("growl", "c2", 0.9)),
        (0, 0.2 * hiss(3500, 9500, 0.25)),
        (0.3, 0.6 * croak(0.42, 330)),
    )
    return layer(*wings, *roll, *cries, *chord, (0.87, landing))


# Yarn, trees and sand


@effect(-2)
def yarn_push() -> Signal:
    return layer(
        (0, 0.7 * thump(300, 150, 0.025)),
        (0, 0.7 * slide(triangle, 0.15, 280, 520, 640)),
        (0.01, 0.35 * whoosh(0.2, 900, 1800, 1400)),
    )


@effect()
def yarn_hit() -> Signal:
    return layer(
        (0, 0.8 * thump(420, 120, 0.045)),
        (0, 0.7 * hiss(700, 4500, 0.022)),
        (0.005, 0.6 * slide(pulse(0.5), 0.14, 900, 420, 260)),
    )


@effect(-5)
def yarn_stop() -> Signal:
    return layer((0, thump(480, 230, 0.035)), (0, 0.45 * hiss(400, 1600, 0.02)))


@effect(-4)
def yarn_wobble() -> Signal:
    t = times(0.3)
    pitch = 310 * 2 ** (0.28 * wobble(t, 15) * decay(t, 0.2))
    return oscillator(triangle, pitch) * curve(t, 1, 0.7, 0.35, 0)


@effect(-2)
def yarn_hop() -> Signal:
    t = times(0.3)
    pitch = curve(t, 220, 480, 700, 860, 920) * (1 + 0.06 * wobble(t, 28))
    return oscillator(pulse(0.5), pitch, 1600) * curve(t, 1, 0.9, 0.5, 0)


@effect()
def tree_stun() -> Signal:
    t = times(0.5)
    dizzy = oscillator(triangle, curve(t, 1250, 880) * (1 + 0.09 * wobble(t, 13)))
    return layer(
        (0, block(260, 0.05)),
        (0, 0.6 * thump(200, 85, 0.07)),
        (0.02, 0.3 * grains(0.35, 36, 2500, 7000)),
        (0.05, edges(0.4 * dizzy * curve(t, 1, 0.7, 0), 0.02)),
    )


@effect(-5)
def tree_rest() -> Signal:
    return layer((0, block(280, 0.03)), (0, 0.4 * hiss(300, 1100, 0.012)))


@effect(-3)
def sand_crumble() -> Signal:
    return layer(
        (0, 0.45 * thump(210, 100, 0.03)),
        (0, 0.7 * whoosh(0.28, 2200, 1200, 700)),
        (0, 0.45 * grains(0.28, 44, 1200, 5500)),
    )


@effect(-5)
def dig() -> Signal:
    scrapes = [(0.11 * paw, whoosh(0.09, 700 + 200 * (paw % 2), 1800)) for paw in range(3)]
    return layer(*scrapes, (0.02, 0.35 * grains(0.33, 24, 900, 3500)))


# Fighting


@effect(-1)
def nail_pickup() -> Signal:
    return layer((0, 0.5 * whoosh(0.09, 2500, 6000)), (0.04, run("bell", "b5 f#6 b6", 0.045)))


@effect()
def nail_attack() -> Signal:
    claw = layer((0, whoosh(0.085, 5200, 3200, 1700)), (0, 0.3 * slide(saw, 0.07, 1900, 700)))
    return layer((0, 0.8 * claw), (0.055, 0.9 * claw), (0.115, claw))


@effect(-3)
def bump() -> Signal:
    return layer((0, thump(330, 130, 0.035)), (0, 0.5 * slide(pulse(0.5), 0.1, 240, 150)))


@effect(-1)
def enemy_down() -> Signal:
    return layer(
        (0, 0.5 * hiss(500, 3000, 0.04)),
        (0, 0.7 * slide(pulse(0.25), 0.2, 1100, 620, 240)),
        (0.12, 0.6 * run("square", "g5 d6", 0.055, 0.1)),
    )


@effect()
def combo() -> Signal:
    return layer(
        (0, run("pulse", "c5 g5 c6 e6 g6", 0.045, 0.14)), (0.18, 0.4 * run("bell", "c7", 0.1))
    )


@effect(1)
def hurt() -> Signal:
    t = times(0.36)
    pitch = curve(t, 760, 1080, 940, 740, 540, 400) * (1 + 0.035 * wobble(t, 34))
    yelp = throat(pitch, (curve(t, 1700, 1500, 800), 400, 1), (curve(t, 3200, 1700), 450, 0.8))
    return layer(
        (0, 0.5 * thump(280, 80, 0.05)),
        (0, 0.4 * hiss(500, 3500, 0.03)),
        (0.01, edges(yelp, 0.008, 0.12)),
        (0, 0.2 * slide(pulse(0.25), 0.34, 380, 250, 110)),
    )


@effect(-3)
def dash() -> Signal:
    return layer((0, whoosh(0.24, 700, 1900, 3800)), (0, 0.2 * slide(triangle, 0.16, 330, 1100)))


# Items


@effect(-2)
def fishbone() -> Signal:
    return layer((0, 0.4 * block(1300, 0.01)), (0, run("marimba", "e5 a5 c#6", 0.05)))


@effect(-1)
def milk() -> Signal:
    gulps = [(0.085 * n, slide(triangle, 0.075, 270 + 70 * n, 620 + 130 * n)) for n in range(3)]
    return layer(*gulps, (0.26, 0.7 * run("vibes", "f5 a5 c6 f6", 0.06, 0.2)))


@effect(-1)
def matatabi() -> Signal:
    t = times(0.55)
    giddy = oscillator(triangle, curve(t, 390, 620, 990, 1480) * (1 + 0.11 * wobble(t, 12)))
    return layer((0, edges(giddy, 0.005, 0.2)), (0.32, 0.5 * run("bell", "d6 f#6 a6", 0.05)))


@effect()
def koban() -> Signal:
    clink = layer((0, block(2350, 0.05)), (0.045, 0.7 * block(2790, 0.06)))
    return layer((0, 0.7 * clink), (0.07, run("bell", "d6 eb6 g6 a6 d7", 0.065, 0.3)))


@effect()
def churu() -> Signal:
    return layer(
        (0, 0.7 * slide(pulse(0.25), 0.16, 330, 1320)),
        (0.08, run("pulse", "a5 c#6 e6 f#6 a6", 0.045, 0.18)),
        (0.26, 0.4 * run("bell", "e6 a6 c#7 e7", 0.05)),
    )


@effect(-1)
def churu_warning() -> Signal:
    return run("square", "e6 b5 . e6 b5", 0.065)


@effect(-3)
def treasure() -> Signal:
    return layer((0, 0.5 * run("square", "g5 eb6", 0.045)), (0.045, run("bell", "eb6 bb6", 0.045)))


@effect(-5)
def item_drop() -> Signal:
    return layer(
        (0, slide(triangle, 0.08, 480, 1150)), (0.11, slide(triangle, 0.06, 800, 1400) / 2)
    )


# Lines and time


@effect()
def line() -> Signal:
    return layer(
        (0, run("square", "f5 a5 c6", 0.09, 0.3)), (0, 0.55 * run("bell", "c6 f6 a6", 0.09, 0.4))
    )


@effect(1)
def four_line() -> Signal:
    return layer(
        (0, run("pulse", "f5 a5 c6 f6", 0.085, 0.42)),
        (0, 0.6 * run("brass", "a4 c5 f5 a5", 0.085, 0.42)),
        (0.255, 0.2 * hiss(4500, 9500, 0.16)),
        (0.34, 0.45 * run("bell", "c6 f6 g6 a6 c7 d7 f7", 0.05)),
    )


@effect(-3)
def countdown() -> Signal:
    return layer((0, run("square", "c6", 0.09)), (0, 0.6 * run("marimba", "c5", 0.1)))


@effect()
def hurry() -> Signal:
    notes = "a5 d#6 a5 d#6 . a#5 e6 a#5 e6 . b5 f6 b5 f6"
    return layer((0, run("pulse", notes, 0.055, 0.14)), (0, 0.5 * run("keys", "a4 a#4 b4", 0.275)))


@effect(-4)
def tick() -> Signal:
    return layer((0, block(1180, 0.028)), (0, 0.5 * block(590, 0.03)))


@effect(-4)
def hint() -> Signal:
    return run("vibes", "g5 d6", 0.1, 0.25)


# Scores and menus


@effect(-7)
def tally() -> Signal:
    return run("square", "g#6", 0.025)


@effect()
def record() -> Signal:
    return layer(
        (0, run("pulse", "c5 f5 a5 c6 . a5 c6 . f6", 0.085, 0.55)),
        (0, 0.6 * run("brass", "a4 c5 f5 a5 . f5 g5 . a5", 0.085, 0.55)),
        (0, 0.7 * run("bass", "f2 c3 f3", 0.34, 0.55)),
        (0.68, 0.2 * hiss(4500, 9500, 0.2)),
        (0.76, 0.4 * run("bell", "f6 a6 c7 d7 f7", 0.06, 0.2)),
    )


@effect(-7)
def menu_move() -> Signal:
    return slide(pulse(0.5), 0.05, 840, 880, 880, cutoff=2400)


@effect(-4)
def menu_select() -> Signal:
    return layer((0, run("square", "c5 a5", 0.06, 0.1)), (0.06, 0.3 * run("bell", "a6", 0.01)))


@effect(-5)
def menu_back() -> Signal:
    return run("keys", "a5 d5", 0.06, 0.1)


@effect(-4)
def menu_deny() -> Signal:
    return layer(
        (0, run("pulse", "eb3 . d3", 0.06, 0.13)), (0, run("square", "a3 . ab3", 0.06) / 2)
    )


@effect(-4)
def pause() -> Signal:
    return run("vibes", "c6 g5 e5", 0.07, 0.14)
