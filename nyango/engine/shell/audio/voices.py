"""Streams as they sound on the device.

Importing this module opens the audio device. Without one, pyglet picks its silent driver and
everything here runs as usual.
"""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager

from pyglet.media.player import Player

from nyango.engine.shell.audio.streams import Clip, ClipStream, Stream

LATENCY_SECONDS = 0.05  # how far the driver's mixing may trail the clock

log = logging.getLogger(__name__)


class StreamPlayer(Player):
    """pyglet's player, with two faults fixed through its private attributes."""

    @property
    def time(self) -> float:
        """The device's time. Given the wall clock's, pyglet drops or repeats samples to match."""
        return float(self._audio_player.get_time() or 0) if self._audio_player else 0.0

    def free_buffers(self) -> None:
        """Frees the queued buffers, which `delete` leaks on OpenAL: 160 KB for every effect."""
        if self._audio_player and hasattr(self._audio_player, "alsource"):
            self._audio_player.clear()


class Voice:
    """One stream on the device. If the device fails or is unplugged, it just goes quiet."""

    # XAudio2 calls on the players that it lost when a device returns, so they must stay alive.
    _stranded: tuple[Player, ...] = ()

    def __init__(self, stream: Stream) -> None:
        self._player = StreamPlayer()
        self._player.queue(stream)

    def sound(self, gain: float, playing: bool = True) -> None:
        with self._device():
            if gain != self._player.volume:
                self._player.volume = gain
            if playing and not self._player.playing:
                self._player.play()
            elif self._player.playing and not playing:
                self._player.pause()

    def stop(self) -> None:
        with self._device():
            self._player.pause()
            self._player.free_buffers()
        try:
            self._player.delete()
        except Exception:
            Voice._stranded += (self._player,)

    @contextmanager
    def _device(self) -> Iterator[None]:
        try:
            yield
        except Exception:  # each driver has errors of its own
            log.debug("The audio device refused a voice", exc_info=True)


class Effect(Voice):
    def __init__(self, clip: Clip, volume: float) -> None:
        super().__init__(ClipStream(clip))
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
