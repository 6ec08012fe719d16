"""The audio thread's side of `Audio`: which voices sound, and how loud."""

import time
from collections.abc import Callable
from pathlib import Path

from nyango.engine.assets.sounds import READ_ERRORS, describe_error, read_file
from nyango.engine.shell.audio.streams import Clip, LoopStream
from nyango.engine.shell.audio.voices import Effect, Voice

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
LINGER_SECONDS = 0.3  # a voice outlives its sound by this, so a slow device never cuts it short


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
        self._report(path, describe_error(error))
