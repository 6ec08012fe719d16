"""Measures loudness, sets levels and writes Ogg files."""

import io
from pathlib import Path

import numpy as np
import soundfile

from .synth import RATE, Signal, decibels

ASSETS = Path(__file__).parents[2]
MUSIC_LUFS = -16.0
EFFECT_LUFS = -12.0  # over its loudest moment
MOMENT_SECONDS = 0.15
PEAK = 0.8  # leaves room for what encoding adds


def _weighted_power(sound: Signal) -> Signal:
    """Power at each sample, K-weighted closely after ITU-R BS.1770. Mono plays on both sides."""
    stereo = np.broadcast_to(sound.reshape(len(sound), -1), (len(sound), 2))
    size = 1 << len(sound).bit_length()
    f = np.fft.rfftfreq(size, 1 / RATE)
    shelf = np.sqrt((1 + decibels(8) * (f / 1682) ** 4) / (1 + (f / 1682) ** 4))
    response = shelf * f**2 / (f**2 + 38**2)
    weighted = np.fft.irfft(np.fft.rfft(stereo.T, size) * response, size)[:, : len(sound)]
    return np.asarray((weighted**2).sum(axis=0))


def loudness(sound: Signal) -> float:
    return float(10 * np.log10(_weighted_power(sound).mean()) - 0.691)


def loudest_moment(sound: Signal) -> float:
    window = round(MOMENT_SECONDS * RATE)
    energy = np.cumsum(np.pad(_weighted_power(sound), window))
    return float(10 * np.log10((energy[window:] - energy[:-window]).max() / window) - 0.691)


def round_peaks(sound: Signal) -> Signal:
    """Bends the few samples above a knee to stay under `PEAK`, and leaves the rest alone."""
    knee = PEAK * 0.7
    over = np.maximum(np.abs(sound) - knee, 0)
    bent = (PEAK - knee) * np.tanh(over / (PEAK - knee))
    return np.asarray(sound + np.sign(sound) * (bent - over))


def write_music(name: str, sound: Signal, pack: Path = ASSETS) -> None:
    levelled = sound * decibels(MUSIC_LUFS - loudness(sound))
    _write(pack / "music" / f"{name}.ogg", round_peaks(levelled), compression=0.86)


def write_effect(name: str, sound: Signal, level: float = 0.0, pack: Path = ASSETS) -> None:
    """`level` is in decibels from the usual one."""
    gain = decibels(EFFECT_LUFS + level - loudest_moment(sound))
    gain = min(gain, 1.0 / np.abs(sound).max())  # a click stays a little quiet, but undistorted
    (pack / "sounds").mkdir(exist_ok=True)
    _write(pack / "sounds" / f"{name}.ogg", round_peaks(sound * gain), compression=0.4)


def _write(path: Path, sound: Signal, compression: float) -> None:
    encoded = io.BytesIO()
    with soundfile.SoundFile(
        encoded, "w", RATE, sound.ndim, format="OGG", compression_level=compression
    ) as file:
        for start in range(0, len(sound), RATE):  # one long write overflows the encoder's stack
            file.write(sound[start : start + RATE])
    encoded.seek(0)
    # Every encoding gets a random serial number, which is no reason to change a committed file.
    if not path.exists() or not np.array_equal(soundfile.read(path)[0], soundfile.read(encoded)[0]):
        path.write_bytes(encoded.getvalue())
