"""Hears what a process plays, through OpenAL Soft's wave writer.

Run the process with `recording_environment(wav)` added to its environment, then ask
`occurrences(read_recording(wav), sound_file)` when a sound was played.
"""

import ctypes.util
import os
import sys
from pathlib import Path

import numpy as np
import pytest
import soundfile

RATE = 44100


def require_recorder():
    """Skips the test where nothing can record, except in CI, which must not pass unheard."""
    if sys.platform != "linux" or not ctypes.util.find_library("openal"):
        reason = "recording needs OpenAL Soft on Linux (the libopenal1 package)"
        if os.environ.get("CI"):
            pytest.fail(reason)
        pytest.skip(reason)


def recording_environment(wav):
    """Returns the variables that send a process's sound to `wav` instead of the speakers."""
    require_recorder()
    config = Path(wav).with_suffix(".conf")
    # Floats and no limiter, so that a mix that would clip shows as samples beyond 1.
    config.write_text(
        f"[general]\nfrequency = {RATE}\nchannels = stereo\nsample-type = float32\n"
        f"output-limiter = false\n[wave]\nfile = {wav}\n",
        encoding="utf-8",
    )
    return {"ALSOFT_CONF": str(config), "ALSOFT_DRIVERS": "wave", "PYGLET_AUDIO": "openal"}


def read_recording(wav):
    """Returns the samples, as frames × 2. Time starts when the process opened the device."""
    # The header's sizes are filled in only on a clean exit, so they are not relied on.
    raw = Path(wav).read_bytes()
    start = raw.index(b"data") + 8
    return np.frombuffer(raw, "<f4", (len(raw) - start) // 8 * 2, start).reshape(-1, 2)


def read_sound(path):
    """Returns a sound file as mono samples at the recording's rate."""
    samples, rate = soundfile.read(path, always_2d=True)
    positions = np.arange(0, len(samples), rate / RATE)
    return np.interp(positions, np.arange(len(samples)), samples.mean(axis=1))


def likeness(recording, sound):
    """Returns how like `sound` the recording is from each start: 1 is the same, 0 unrelated."""
    # Differencing keeps the bass, in which most sounds look alike, from deciding.
    heard = np.diff(np.pad(recording.mean(axis=1, dtype=float), (1, len(sound))))
    wanted = np.diff(sound, prepend=0)
    size = 1 << len(heard).bit_length()
    spectrum = np.fft.rfft(heard, size) * np.fft.rfft(wanted, size).conj()
    products = np.fft.irfft(spectrum, size)[: len(recording)]
    running = np.concatenate([[0], np.cumsum(heard**2)])
    energy = (running[len(wanted) :] - running[: -len(wanted)])[: len(recording)]
    return products / np.sqrt(np.maximum(energy, 1e-7) * np.sum(wanted**2))


def occurrences(recording, path, threshold=0.6, seconds=1.0):
    """Returns the times in seconds at which the file's first `seconds` are heard.

    A sound by itself scores nearly 1. Whatever plays over it lowers that, so turn the music
    down to find effects. Repeats that overlap by more than half count as one. A bare blip, such
    as `menu_move`, can also match the same note in another sound.
    """
    sound = read_sound(path)[: int(seconds * RATE)]
    scores = likeness(recording, sound)
    apart = len(sound) // 2 + 1
    found = []
    while len(scores) and scores[best := int(scores.argmax())] >= threshold:
        found.append(best / RATE)
        scores[max(0, best - apart) : best + apart] = 0
    return sorted(found)
