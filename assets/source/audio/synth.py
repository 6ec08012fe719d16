"""Oscillators, envelopes and filters. A signal is an array of floats at `RATE`."""

from collections.abc import Callable
from functools import cache

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]
Timbre = Callable[[Signal], Signal]  # from the numbers of harmonics to their strengths

RATE = 44100
TOP_HZ = 12000  # no oscillator goes above this: nothing aliases, and nothing is shrill
TABLE_SIZE = 4096


def times(seconds: float) -> Signal:
    return np.asarray(np.arange(round(seconds * RATE), dtype=float) / RATE)


def hertz(midi: float) -> float:
    return float(440 * 2 ** ((midi - 69) / 12))


def decibels(level: float) -> float:
    return float(10 ** (level / 20))


def curve(t: Signal, *values: float) -> Signal:
    """Passes through the values at even steps, from the start of `t` to its end."""
    return np.interp(t, np.linspace(0, t[-1], len(values)), values)


def decay(t: Signal, seconds: float) -> Signal:
    return np.exp(-t / seconds)


def wobble(t: Signal, rate: float) -> Signal:
    return np.sin(2 * np.pi * rate * t)


def edges(signal: Signal, attack: float = 0.002, release: float = 0.01) -> Signal:
    """Fades both ends, so that they do not click."""
    t = np.arange(len(signal)) / RATE
    ramp = np.minimum(t / attack, 1) * np.minimum(t[::-1] / release, 1)
    return np.asarray(signal * np.sin(ramp * np.pi / 2) ** 2)


@cache
def pulse(duty: float) -> Timbre:
    return lambda n: np.sin(np.pi * n * duty) / n


def saw(n: Signal) -> Signal:
    return 1 / n


def triangle(n: Signal) -> Signal:
    return np.sin(np.pi * n / 2) / n**2


@cache
def _table(timbre: Timbre, harmonics: int, soften: float) -> Signal:
    n = np.arange(1.0, harmonics + 1)
    strengths = timbre(n) / np.sqrt(1 + (n / soften) ** 4)
    # Sine phase: the narrow pulses would be all peak in cosine phase.
    table = np.fft.irfft(np.concatenate([[0], strengths]) * -1j, TABLE_SIZE)
    return np.asarray(np.append(table, table[0]) / table.std() / np.sqrt(2))


def oscillator(timbre: Timbre, pitch: Signal, cutoff: float = 5000) -> Signal:
    """A band-limited wave following `pitch` in hertz, rolled off above about `cutoff`."""
    harmonics = max(1, min(96, int(TOP_HZ / pitch.max())))
    table = _table(timbre, harmonics, round(max(0.5, cutoff / float(pitch.mean())), 1))
    position = np.cumsum(pitch) / RATE % 1 * TABLE_SIZE
    index = position.astype(int)
    return np.asarray(table[index] + (table[index + 1] - table[index]) * (position - index))


def sine(pitch: Signal) -> Signal:
    return np.sin(2 * np.pi * np.cumsum(pitch) / RATE)


def struck(t: Signal, pitch: float, *modes: tuple[float, float, float]) -> Signal:
    """A bar, bell or block. Each mode is its ratio to the pitch, its strength and its decay."""
    sound = np.zeros_like(t)
    for ratio, strength, seconds in modes:
        if pitch * ratio < TOP_HZ:
            sound += strength * wobble(t, pitch * ratio) * decay(t, seconds)
    return sound


def band(signal: Signal, low: float, high: float) -> Signal:
    """Keeps what lies between two frequencies. It wraps round, which suits noise and loops."""
    f = np.maximum(np.fft.rfftfreq(len(signal), 1 / RATE), 1e-3)
    response = 1 / np.sqrt((1 + (low / f) ** 6) * (1 + (f / high) ** 6))
    return np.fft.irfft(np.fft.rfft(signal) * response, len(signal))


def noise(t: Signal, low: float, high: float, seed: int = 0) -> Signal:
    """Noise in a band, the same at every bake."""
    shaped = band(np.random.default_rng(seed).standard_normal(len(t)), low, high)
    return np.asarray(shaped / shaped.std() / 2)


def throat(pitch: Signal, *formants: tuple[Signal, float, float], tilt: float = 1.0) -> Signal:
    """A voice: harmonics of `pitch` through resonances, each a moving centre, width and gain."""
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    sound = np.zeros_like(pitch)
    for n in range(1, int(TOP_HZ / pitch.max()) + 1):
        resonance = sum(
            gain / (1 + ((n * pitch - centre) / width) ** 2) for centre, width, gain in formants
        )
        sound += resonance / n**tilt * np.sin(n * phase + n * n * 0.4)
    return sound


def layer(*parts: tuple[float, Signal]) -> Signal:
    """Adds up sounds, each given with its start in seconds."""
    starts = [round(start * RATE) for start, _ in parts]
    total = np.zeros(max(at + len(sound) for at, (_, sound) in zip(starts, parts, strict=True)))
    for at, (_, sound) in zip(starts, parts, strict=True):
        total[at : at + len(sound)] += sound
    return total
