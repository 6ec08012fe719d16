"""Decides which voices sound, and how loud."""

import time

from nyango.engine.shell.audio.decoding import Clip, Piece, Tune
from nyango.engine.shell.audio.voices import Effect, Voice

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

    def __init__(self) -> None:
        self._effects: list[Effect] = []
        self._tune: Voice | None = None
        self._piece: Piece | None = None
        self._fading: Voice | None = None
        self._fade = 0.0
        self._music_volume = self._effects_volume = 1.0
        self._paused = False
        self._duck = 1.0
        self._stepped = time.perf_counter()

    def play(self, clip: Clip | None, volume: float) -> None:
        if clip is None or not self._effects_volume:
            return
        for effect in self._effects:
            if effect.clip is clip and effect.age < REPEAT_SECONDS:
                effect.volume = max(effect.volume, volume)
                return
        if len(self._effects) >= MAX_VOICES:
            self._drop(min(self._effects, key=lambda effect: effect.clip.seconds - effect.age))
        self._effects.append(Effect(clip, volume))

    def music(self, tune: Tune | None) -> None:
        if tune and self._piece and tune.shape == self._piece.tune.shape:
            if tune.encoded != self._piece.tune.encoded:
                self._piece.tune = tune
            return
        if self._tune:
            self._end_fade()
            self._fading, self._fade = self._tune, 1.0
            self._stepped = time.perf_counter()
        self._piece = Piece(tune) if tune else None
        self._tune = Voice(self._piece.tune.rate, self._piece.read) if self._piece else None

    def set_volumes(self, music: float, effects: float) -> None:
        self._music_volume, self._effects_volume = music, effects

    def pause(self, paused: bool) -> None:
        self._paused = paused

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
