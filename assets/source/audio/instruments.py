"""The band. An instrument turns a note's pitch, length and ornaments into a signal."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from .synth import (
    Signal,
    Timbre,
    curve,
    decay,
    edges,
    hertz,
    layer,
    noise,
    oscillator,
    pulse,
    saw,
    sine,
    struck,
    times,
    triangle,
    wobble,
)


@dataclass(frozen=True)
class Tone:
    midi: int
    seconds: float
    scoop: bool = False
    fall: bool = False

    def pitch(self, t: Signal, vibrato: float = 0.0) -> Signal:
        # As with a player, vibrato only grows on a note that is held.
        semitones = vibrato * wobble(t, 5.6) * np.clip((t - 0.16) / 0.25, 0, 1)
        if self.scoop:
            semitones -= 1.6 * decay(t, 0.04)
        if self.fall:
            semitones -= 5 * np.clip((t / self.seconds - 0.55) / 0.45, 0, None) ** 2
        return np.asarray(hertz(self.midi) * 2 ** (semitones / 12))


Instrument = Callable[[Tone], Signal]


@dataclass(frozen=True)
class Chip:
    """A wave that starts bright and loud, and settles."""

    timbre: Timbre
    bright: float
    dark: float
    settle: float = 0.15
    sustain: float = 0.7
    attack: float = 0.005
    release: float = 0.04
    vibrato: float = 0.0
    detune: float = 0.0  # in semitones, of a second oscillator
    wah: bool = False  # opens up instead

    def __call__(self, tone: Tone) -> Signal:
        t = times(tone.seconds * 0.92 + self.release / 2)
        pitch = tone.pitch(t, self.vibrato)
        fresh = decay(t, self.settle)
        brightness = 1 - fresh if self.wah else fresh
        sound = oscillator(self.timbre, pitch, self.bright) * brightness
        sound += oscillator(self.timbre, pitch, self.dark) * (1 - brightness)
        if self.detune:
            second = oscillator(self.timbre, pitch * 2 ** (self.detune / 12), self.dark)
            sound = 0.9 * sound + 0.4 * second
        loudness = self.sustain + (1 - self.sustain) * fresh
        return edges(sound * loudness, self.attack, self.release)


def _upright(n: Signal) -> Signal:
    """A triangle with enough overtones to carry on a laptop's speakers."""
    return np.asarray(triangle(n) + 0.75 * (n > 1) / n**1.25)


def _drawbars(n: Signal) -> Signal:
    return np.asarray((n == 1) + 0.6 * (n == 2) + 0.45 * (n == 3) + 0.2 * (n == 4) + 0.1 * (n == 6))


def vibes(tone: Tone) -> Signal:
    t = times(tone.seconds + 0.18)
    bar = struck(t, hertz(tone.midi), (1, 1.1, 1.1), (2, 0.12, 0.5), (4, 0.3, 0.16))
    return edges(bar * (1 + 0.18 * wobble(t, 5)), release=0.18)


def marimba(tone: Tone) -> Signal:
    modes = (1, 1.5, 0.2), (2, 0.2, 0.1), (3, 0.25, 0.08), (4, 0.5, 0.035)
    return edges(struck(times(0.55), hertz(tone.midi), *modes), release=0.2)


def bell(tone: Tone) -> Signal:
    t = times(min(tone.seconds + 0.35, 1.2))
    modes = (1, 1.1, 0.35), (2, 0.3, 0.2), (3, 0.18, 0.1), (5.4, 0.12, 0.03)
    return edges(struck(t, hertz(tone.midi), *modes), release=0.3)


INSTRUMENTS: dict[str, Instrument] = {
    "pulse": Chip(pulse(0.25), 5500, 3000, vibrato=0.22),
    "square": Chip(pulse(0.5), 5000, 2400, sustain=0.62, vibrato=0.18),
    "muted": Chip(pulse(0.14), 3600, 900, 0.06, 0.9, 0.012, vibrato=0.3, wah=True),
    "accordion": Chip(pulse(0.33), 3800, 3000, 0.2, 0.9, 0.022, 0.06, detune=0.11),
    "whistle": Chip(triangle, 6000, 5000, 0.2, 0.85, 0.02, 0.07, vibrato=0.28),
    "brass": Chip(saw, 4800, 2000, 0.1, 0.68, 0.009, vibrato=0.16, detune=0.07),
    "keys": Chip(pulse(0.4), 2600, 750, 0.16, 0.35, 0.004, 0.07),
    "pluck": Chip(pulse(0.2), 3400, 900, 0.07, 0.15, 0.003),
    "organ": Chip(_drawbars, 4000, 2500, 0.05, 0.8, vibrato=0.07),
    "pad": Chip(saw, 1200, 1000, 0.5, 0.9, 0.12, 0.25, detune=0.09),
    "bass": Chip(_upright, 1100, 420, 0.16, 0.5, 0.005),
    "growl": Chip(pulse(0.3), 1500, 450, 0.09, 0.6, 0.004, 0.025),
    "vibes": vibes,
    "marimba": marimba,
    "bell": bell,
}


def thump(start: float, end: float, seconds: float) -> Signal:
    """A skin, whose pitch drops as it rings."""
    t = times(seconds * 5)
    return edges(sine(end + (start - end) * decay(t, seconds / 3)) * decay(t, seconds), 0.001)


def hiss(low: float, high: float, seconds: float, seed: int = 0, attack: float = 0.001) -> Signal:
    t = times(seconds * 5 + attack)
    return edges(noise(t, low, high, seed) * decay(t, seconds), attack, seconds)


def block(pitch: float, seconds: float = 0.025) -> Signal:
    modes = (1, 1.0, seconds), (1.58, 0.45, seconds * 0.6), (2.7, 0.25, seconds * 0.35)
    return edges(struck(times(seconds * 6), pitch, *modes), 0.0006)


def _cymbal(seconds: float, seed: int) -> Signal:
    wash = hiss(4800, 10000, seconds, seed)
    t = times(seconds * 5)
    ring = struck(t, 3130, (1, 0.1, seconds), (1.37, 0.1, seconds), (1.83, 0.08, seconds / 2))
    return layer((0, wash), (0, edges(ring, release=seconds)), (0, hiss(5000, 10000, 0.012, seed)))


def _sweep(seed: int) -> Signal:
    t = times(0.3)
    return edges(noise(t, 1500, 6000, seed) * curve(t, 0.3, 1, 0.7, 0.3, 0), 0.02)


# Each takes a seed, so that no two neighbouring strokes are the same noise.
DRUMS: dict[str, Callable[[int], Signal]] = {
    "k": lambda seed: 0.9 * thump(150, 54, 0.06),
    "s": lambda seed: layer((0, 0.8 * hiss(900, 7000, 0.05, seed)), (0, thump(260, 185, 0.03) / 2)),
    "b": lambda seed: 0.6 * hiss(1100, 6000, 0.055, seed, attack=0.006),
    "w": lambda seed: 0.16 * _sweep(seed),
    "h": lambda seed: 0.34 * hiss(5500, 10500, 0.016, seed),
    "r": lambda seed: 0.19 * _cymbal(0.13, seed),
    "c": lambda seed: 0.36 * _cymbal(0.36, seed),
    "z": lambda seed: 0.4 * hiss(3800, 9000, 0.025, seed, attack=0.014),
    "n": lambda seed: layer((0, 0.8 * hiss(1500, 3600, 0.014, seed)), (0, 0.3 * block(1900, 0.01))),
    "o": lambda seed: 0.45 * block(880),
    "t": lambda seed: 0.6 * thump(270, 196, 0.06),
    "l": lambda seed: 0.7 * thump(180, 123, 0.08),
}
