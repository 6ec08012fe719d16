"""Streams as they sound on the device.

Importing this module opens the audio device. Without one, pyglet picks its silent driver and
everything here runs as usual.
"""

import io
import logging
import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from pyglet.media.codecs.base import AudioData, AudioFormat, Source
from pyglet.media.drivers import get_audio_driver
from pyglet.media.drivers.base import AbstractAudioPlayer
from pyglet.media.player import Player

from nyango.engine.shell.audio.decoding import FRAME_BYTES, Clip

LATENCY_SECONDS = 0.05  # how far the driver's mixing may trail the clock
# pyglet gives DirectSound 10 dB for each halving of the volume, where 6 is right.
_DRIVER = type(get_audio_driver()).__name__  # type: ignore[no-untyped-call]
VOLUME_POWER = 2 * math.log10(2) if _DRIVER == "DirectSoundDriver" else 1

log = logging.getLogger(__name__)

# Past these, pyglet drops or repeats samples to keep to the wall clock, which only a video needs.
AbstractAudioPlayer.audio_desync_time_minor = AbstractAudioPlayer.audio_desync_time_critical = 1e9


class Stream(Source):
    """A source that never ends: silence follows whatever `read` gives.

    PulseAudio never starts a source that is shorter than its buffer.
    """

    def __init__(self, rate: int, read: Callable[[int], bytes]) -> None:
        self.audio_format = AudioFormat(2, 16, rate)  # type: ignore[assignment]
        self._read = read

    def is_precise(self) -> bool:
        return True

    def seek(self, timestamp: float) -> None:
        pass

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData:
        size = num_bytes - num_bytes % FRAME_BYTES
        return AudioData(self._read(size).ljust(size, b"\0"), size)


class Voice:
    """One stream on the device. If the device fails or is unplugged, it just goes quiet."""

    def __init__(self, rate: int, read: Callable[[int], bytes]) -> None:
        self._player = Player()
        self._player.queue(Stream(rate, read))
        self._asked: tuple[float, bool] | None = None

    def sound(self, gain: float, playing: bool = True) -> None:
        if (gain, playing) == self._asked:
            return
        with self._device():
            self._player.volume = gain**VOLUME_POWER
            if playing and not self._player.playing:
                self._player.play()
            elif self._player.playing and not playing:
                self._player.pause()
            self._asked = gain, playing

    def stop(self) -> None:
        with self._device():
            self._player.pause()
            self._player.seek(0)  # Frees its buffers, which `delete` leaks on OpenAL.
        with self._device():
            self._player.delete()

    @contextmanager
    def _device(self) -> Iterator[None]:
        try:
            yield
        except Exception:  # each driver has errors of its own
            log.debug("The audio device refused a voice", exc_info=True)


class Effect(Voice):
    def __init__(self, clip: Clip, volume: float) -> None:
        super().__init__(clip.rate, io.BytesIO(clip.data).read)
        self.clip = clip
        self.volume = volume
        self._started: float | None = None

    @property
    def age(self) -> float:
        return 0.0 if self._started is None else time.perf_counter() - self._started

    @property
    def peak(self) -> float:
        """The highest level that it will still reach."""
        return self.volume * self.clip.peak_after(self.age - LATENCY_SECONDS)

    def sound(self, gain: float, playing: bool = True) -> None:
        super().sound(gain, playing)
        if self._started is None:
            self._started = time.perf_counter()
