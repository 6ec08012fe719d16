"""The audio thread's side of `audio`: files become streams, and streams become voices.

Importing this module opens the audio device. Without one, pyglet picks its silent driver and
everything here runs as usual.
"""

import io
import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray
from pyglet.media.codecs.base import AudioData, AudioFormat, Source
from pyglet.media.player import Player

from nyango.engine.assets.sounds import (
    MAX_EFFECT_SECONDS,
    MAX_MUSIC_SECONDS,
    MIN_MUSIC_SECONDS,
    READ_ERRORS,
    UnplayableError,
    open_decoder,
    read_file,
)

MAX_CACHE_BYTES = 32 * 2**20  # of decoded effects; music is decoded as it plays
MAX_VOICES = 16

# The driver adds the voices up, so their peaks must fit under the ceiling together. Music has a
# fixed share of it, and effects are turned down whenever they would need more than the rest.
CEILING = 0.95
MUSIC_GAIN = 0.38
EFFECT_GAIN = 0.57
RECOVERY_PER_SECOND = 3.0

FADE_SECONDS = 0.25
REPEAT_SECONDS = 0.025  # the same effect twice within this is heard as one, only louder
LATENCY_SECONDS = 0.05  # how far the driver's mixing may trail the clock
LINGER_SECONDS = 0.3  # a voice outlives its sound by this, so a slow device never cuts it short
PEAKS_PER_SECOND = 100
FRAME_BYTES = 4  # 16-bit stereo, which every driver takes and none places in 3D

log = logging.getLogger(__name__)


def decode(decoder: soundfile.SoundFile, frames: int) -> NDArray[np.int16]:
    # Read as floats, because libsndfile wraps samples beyond full scale when it makes integers.
    samples = decoder.read(frames, dtype="float32", always_2d=True)
    scaled = np.nan_to_num(samples).clip(-1, 1) * 32767
    return np.broadcast_to(scaled, (len(scaled), 2)).astype(np.int16, order="C")


class Clip:
    """A decoded effect."""

    def __init__(self, encoded: bytes) -> None:
        with open_decoder(encoded, MAX_EFFECT_SECONDS) as decoder:
            self.rate: int = decoder.samplerate
            samples = decode(decoder, decoder.frames)
        if not len(samples):
            raise UnplayableError("it holds no sound")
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
        self._decoder = open_decoder(encoded, MAX_MUSIC_SECONDS)
        if self._decoder.frames < MIN_MUSIC_SECONDS * self._decoder.samplerate:
            raise UnplayableError(f"it is shorter than {MIN_MUSIC_SECONDS} seconds")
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
            raise UnplayableError("it holds no sound")
        return samples.tobytes()


class StreamPlayer(Player):
    """Mends two habits of pyglet's player, both of which need its private side."""

    @property
    def time(self) -> float:
        """The device's time. Given the wall clock's, pyglet drops or repeats samples to match."""
        return float(self._audio_player.get_time() or 0) if self._audio_player else 0.0

    def free_buffers(self) -> None:
        """On OpenAL, `delete` leaks whatever is still queued: 160 KB for every effect."""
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
        """The highest that it will still reach."""
        return self.volume * self.clip.peak_after(self.age - LATENCY_SECONDS)

    def sound(self, gain: float, playing: bool = True) -> None:
        super().sound(gain, playing)
        if self._started is None:
            self._started = time.perf_counter()


class Mixer:
    """Decides what sounds and how loud. Orders change its state, and `step` carries them out."""

    def __init__(self, report: Callable[[Path, str], None]) -> None:
        self._report = report
        self._broken: set[Path] = set()
        self._clips: dict[Path, Clip] = {}  # least recently used first
        self._effects: list[Effect] = []
        self._tune: Voice | None = None
        self._tune_file = b""
        self._fading: Voice | None = None
        self._fade = 0.0
        self._music_volume = self._effects_volume = 1.0
        self._paused = False
        self._duck = 1.0
        self._stepped = time.perf_counter()

    @property
    def busy(self) -> bool:
        """Whether `step` has work to do even without an order."""
        return bool(self._effects or self._fading)

    def preload(self, path: Path) -> None:
        self._clip(path)

    def play(self, path: Path, volume: float) -> None:
        clip = self._clip(path)
        if clip is None or not self._effects_volume:
            return
        for effect in self._effects:
            if effect.clip is clip and effect.age < REPEAT_SECONDS:
                effect.volume = max(effect.volume, volume)
                return
        if len(self._effects) >= MAX_VOICES:
            self._drop(min(self._effects, key=lambda effect: effect.clip.seconds - effect.age))
        self._effects.append(Effect(clip, volume))

    def music(self, path: Path | None) -> None:
        encoded, tune = b"", None
        if path and path not in self._broken:
            try:
                encoded = read_file(path)
                if self._tune and encoded == self._tune_file:
                    return
                tune = Voice(LoopStream(encoded, lambda error: self._reject(path, error)))
            except READ_ERRORS as error:
                self._reject(path, error)
        if self._tune:
            self._end_fade()
            self._fading, self._fade = self._tune, 1.0
            self._stepped = time.perf_counter()
        self._tune, self._tune_file = tune, encoded

    def set_volumes(self, music: float, effects: float) -> None:
        self._music_volume, self._effects_volume = music, effects

    def pause(self, paused: bool) -> None:
        self._paused = paused

    def forget(self) -> None:
        self._clips.clear()
        self._broken.clear()

    def step(self) -> None:
        now = time.perf_counter()
        elapsed, self._stepped = now - self._stepped, now
        self._step_music(elapsed)
        self._step_effects(elapsed)

    def close(self) -> None:
        for voice in (*self._effects, self._tune, self._fading):
            if voice:
                voice.stop()

    def _step_music(self, elapsed: float) -> None:
        gain = MUSIC_GAIN * self._music_volume
        # The old tune makes way quickly for a new one, whose first beat should be heard.
        self._fade -= elapsed / FADE_SECONDS * (6 if self._tune else 1)
        if self._fade <= 0 or self._paused:
            self._end_fade()
        if self._fading:
            self._fading.sound(gain * self._fade)
        elif self._tune:
            self._tune.sound(gain, playing=not self._paused)

    def _step_effects(self, elapsed: float) -> None:
        for effect in self._effects[:]:
            if effect.age > effect.clip.seconds + LINGER_SECONDS:
                self._drop(effect)
        gain = EFFECT_GAIN * self._effects_volume
        room = CEILING - MUSIC_GAIN * self._music_volume
        need = gain * sum(effect.peak for effect in self._effects)
        fits = room / need if need > room else 1.0
        self._duck = min(fits, self._duck + RECOVERY_PER_SECOND * elapsed)
        for effect in self._effects:  # oldest first, so they make room before a new one starts
            effect.sound(gain * self._duck * effect.volume)

    def _end_fade(self) -> None:
        if self._fading:
            self._fading.stop()
        self._fading, self._fade = None, 0.0

    def _drop(self, effect: Effect) -> None:
        self._effects.remove(effect)
        effect.stop()

    def _clip(self, path: Path) -> Clip | None:
        if path in self._broken:
            return None
        try:
            clip = self._clips.pop(path, None) or Clip(read_file(path))
        except READ_ERRORS as error:
            self._reject(path, error)
            return None
        self._clips[path] = clip
        while sum(len(kept.data) for kept in self._clips.values()) > MAX_CACHE_BYTES:
            del self._clips[next(iter(self._clips))]
        return clip

    def _reject(self, path: Path, error: Exception) -> None:
        self._broken.add(path)
        if isinstance(error, soundfile.LibsndfileError):
            self._report(path, f"it cannot be decoded as WAV, Ogg or FLAC ({error.error_string})")
        elif isinstance(error, OSError):
            self._report(path, f"it cannot be read ({error.strerror})")
        else:
            self._report(path, str(error))
