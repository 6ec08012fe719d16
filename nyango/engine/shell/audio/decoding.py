"""Decodes sound files into 16-bit stereo samples. It needs no device, so any thread may use it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import numpy as np
from numpy.typing import NDArray

from nyango.engine.assets.loops import LoopingTune
from nyango.engine.assets.sounds import READ_ERRORS, UnplayableError, open_effect
from nyango.engine.files.messages import tr

PEAKS_PER_SECOND = 100
FRAME_BYTES = 4  # 16-bit stereo, which every driver takes and none places in 3D


def as_stereo(samples: NDArray[np.float32]) -> NDArray[np.int16]:
    # Files are read as floats, as libsndfile wraps samples beyond full scale in making integers.
    scaled = np.nan_to_num(samples).clip(-1, 1) * 32767
    return np.broadcast_to(scaled, (len(scaled), 2)).astype(np.int16, order="C")


class Clip:
    """A decoded effect."""

    def __init__(self, encoded: bytes) -> None:
        with open_effect(encoded) as decoder:
            self.rate: int = decoder.samplerate
            samples = as_stereo(decoder.read(decoder.frames, "float32", always_2d=True))
        if not len(samples):
            raise UnplayableError(tr("it holds no sound"))
        self.data = samples.tobytes()
        self.seconds = len(samples) / self.rate
        starts = np.arange(0, len(samples), self.rate / PEAKS_PER_SECOND).astype(int)
        peaks = np.maximum.reduceat(np.abs(samples).ravel(), starts[starts < len(samples)] * 2)
        self._peaks_to_come = np.maximum.accumulate(peaks[::-1])[::-1] / 32767

    def peak_after(self, seconds: float) -> float:
        index = max(0, int(seconds * PEAKS_PER_SECOND))
        return float(self._peaks_to_come[index]) if index < len(self._peaks_to_come) else 0.0


class Tune:
    """Decodes music as it plays and wraps round by itself, as `Player.loop` leaves a gap."""

    def __init__(self, encoded: bytes, on_error: Callable[[Exception], None]) -> None:
        self.encoded = encoded
        self._looping = LoopingTune(encoded)
        self._decoder = self._looping.decoder
        self._on_error = on_error
        self.rate: int = self._decoder.samplerate
        self.shape = self.rate, self._looping.loop
        """Tunes of one shape are taken for arrangements of one piece."""
        # A player takes almost a second of it as it starts, which would hold up a frame.
        self._ahead = b""
        self._ahead = self.read(self.rate * FRAME_BYTES)

    def read(self, size: int) -> bytes:
        data, self._ahead = self._ahead[:size], self._ahead[size:]
        with self._decoding():
            while len(data) < size and not self._decoder.closed:
                data += self._next_piece((size - len(data)) // FRAME_BYTES)
        return data

    def seek(self, played: int) -> None:
        self._ahead = b""
        with self._decoding():
            if not self._decoder.closed:
                self._looping.seek(played)

    @contextmanager
    def _decoding(self) -> Iterator[None]:
        try:
            yield
        except READ_ERRORS as error:  # it would end pyglet's one worker thread, and all sound
            self._decoder.close()
            self._on_error(error)

    def _next_piece(self, frames: int) -> bytes:
        samples = as_stereo(self._looping.read(frames))
        if not len(samples):
            raise UnplayableError(tr("it holds no sound"))
        return samples.tobytes()


class Piece:
    """A tune, which another of its shape can take over at the same sample.

    Set `tune` from any thread. The change is made as the player next reads.
    """

    def __init__(self, tune: Tune) -> None:
        self.tune = self._heard = tune
        self._played = 0

    def read(self, size: int) -> bytes:
        data, wanted = self._heard.read(size), self.tune
        if wanted is not self._heard:
            self._heard = wanted
            wanted.seek(self._played)
            data = _blended(data.ljust(size, b"\0"), wanted.read(size).ljust(size, b"\0"))
        self._played += size // FRAME_BYTES
        return data


def _blended(old: bytes, new: bytes) -> bytes:
    """Fades from one stretch of sound to the other, as a cut would click."""
    leaving, coming = (np.frombuffer(data, np.int16).reshape(-1, 2) for data in (old, new))
    share = np.linspace(0, 1, len(coming))[:, None]
    return bytes((leaving * (1 - share) + coming * share).astype(np.int16))
