"""Sound files as streams of samples."""

import io
from collections.abc import Callable

import numpy as np
import soundfile
from numpy.typing import NDArray
from pyglet.media.codecs.base import AudioData, AudioFormat, Source

from nyango.engine.assets.sounds import READ_ERRORS, UnplayableError, open_effect, open_tune
from nyango.engine.files.messages import tr

PEAKS_PER_SECOND = 100
FRAME_BYTES = 4  # 16-bit stereo, which every driver takes and none places in 3D


def decode(decoder: soundfile.SoundFile, frames: int) -> NDArray[np.int16]:
    # Read as floats, because libsndfile wraps samples beyond full scale when it makes integers.
    samples = decoder.read(frames, dtype="float32", always_2d=True)
    scaled = np.nan_to_num(samples).clip(-1, 1) * 32767
    return np.broadcast_to(scaled, (len(scaled), 2)).astype(np.int16, order="C")


class Clip:
    """A decoded effect."""

    def __init__(self, encoded: bytes) -> None:
        with open_effect(encoded) as decoder:
            self.rate: int = decoder.samplerate
            samples = decode(decoder, decoder.frames)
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


class Stream(Source):
    """A source that never ends: silence follows whatever `read` gives.

    An end would have pyglet drive the player from the main thread, and PulseAudio never starts
    a source that is shorter than its buffer.
    """

    def __init__(self, rate: int) -> None:
        self.audio_format = AudioFormat(2, 16, rate)  # type: ignore[assignment]

    def read(self, size: int) -> bytes:
        raise NotImplementedError

    def is_precise(self) -> bool:
        return True

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData:
        size = num_bytes - num_bytes % FRAME_BYTES
        return AudioData(self.read(size).ljust(size, b"\0"), size)


class ClipStream(Stream):
    def __init__(self, clip: Clip) -> None:
        super().__init__(clip.rate)
        self._data = io.BytesIO(clip.data)

    def read(self, size: int) -> bytes:
        return self._data.read(size)


class LoopStream(Stream):
    """Decodes a tune as it plays and wraps round by itself, as `Player.loop` leaves a gap."""

    def __init__(self, encoded: bytes, on_error: Callable[[Exception], None]) -> None:
        self._decoder = open_tune(encoded)
        super().__init__(self._decoder.samplerate)
        self._on_error = on_error

    def read(self, size: int) -> bytes:
        data = b""
        try:
            while len(data) < size and not self._decoder.closed:
                data += self._next_piece((size - len(data)) // FRAME_BYTES)
        except READ_ERRORS as error:  # it would end pyglet's one worker thread, and all sound
            self._decoder.close()
            self._on_error(error)
        return data

    def _next_piece(self, frames: int) -> bytes:
        samples = decode(self._decoder, frames)
        if not len(samples):
            self._decoder.seek(0)
            samples = decode(self._decoder, frames)
        if not len(samples):
            raise UnplayableError(tr("it holds no sound"))
        return samples.tobytes()
