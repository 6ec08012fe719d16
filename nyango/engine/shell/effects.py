"""Plays out a stage's cues: sounds, puffs, popups, banners, shakes and flashes."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from nyango.engine.kernel.cues import Banner, Cue, Effect, Flash, Freeze, Popup, Shake, Sound
from nyango.engine.kernel.view import Box, Drawable, Sprite, Text
from nyango.engine.shell.canvas import Rect

POPUP_MS = 800
FLASH_MS = 220
FLASH_GAP_MS = 400  # Nothing large may flash more than three times a second.
MOST_LIVE = 600


class Comfort(NamedTuple):
    reduce_flash: bool = False
    reduce_shake: bool = False


class Effects:
    """`length_ms(sprite)` says how long a clip is, and `play(id, volume)` makes a sound."""

    def __init__(
        self, length_ms: Callable[[str], int], play: Callable[[str, float], None] | None = None
    ) -> None:
        self._length_ms = length_ms
        self._play = play
        self._live: list[tuple[float, float, Cue]] = []
        self._last_flash = -math.inf
        self.clock_ms = 0.0
        self.frozen_ms = 0.0
        self.comfort = Comfort()

    def add(self, cue: Cue) -> None:
        start = self.clock_ms + getattr(cue, "delay_ms", 0)
        match cue:
            case Freeze():
                self.frozen_ms = max(self.frozen_ms, cue.ms)
                return
            case Flash():
                if self.comfort.reduce_flash or start - self._last_flash < FLASH_GAP_MS:
                    return
                self._last_flash, length = start, FLASH_MS
            case Banner():
                self._live = [entry for entry in self._live if not isinstance(entry[2], Banner)]
                length = cue.ms
            case Effect():
                length = cue.ms or self._length_ms(cue.sprite)
            case Shake():
                length = 0 if self.comfort.reduce_shake else cue.ms
            case Popup():
                length = POPUP_MS
            case Sound():
                length = 0
        self._live.append((start, start + length, cue))
        del self._live[:-MOST_LIVE]

    def clear(self) -> None:
        self._live, self.frozen_ms = [], 0

    def advance(self, ms: float) -> None:
        self.clock_ms += ms
        over = [cue for _, end, cue in self._live if end <= self.clock_ms]
        if over:
            self._live = [entry for entry in self._live if entry[1] > self.clock_ms]
        # Many things may make one sound on one frame, which would only be louder.
        for cue in dict.fromkeys(cue for cue in over if isinstance(cue, Sound)):
            if self._play:
                self._play(cue.id, cue.volume)

    def shake(self) -> tuple[float, float]:
        reach = max(
            (cue.pixels * (1 - done) for _, done, cue in self._now() if isinstance(cue, Shake)),
            default=0,
        )
        return reach * math.sin(self.clock_ms / 11), reach * math.cos(self.clock_ms / 17)

    def on_field(self, shown: Rect) -> Iterator[Drawable]:
        """In the field's units. `shown` is the part that is on screen."""
        for age, done, cue in self._now():
            if isinstance(cue, Effect):
                yield Sprite(cue.sprite, cue.x, cue.y, age, alpha=1 - done if cue.fade else 1)
            elif isinstance(cue, Popup):
                x = min(max(cue.x, shown.x + 22), shown.right - 22)
                y = max(shown.y, round(cue.y - 14 * (1 - (1 - done) ** 3)))
                small = isinstance(cue.text, str) and len(cue.text) <= 3
                font = "digits_small" if small else "digits"
                alpha = 1 if done < 0.75 else 0.5
                yield Text(cue.text, x, y + 6 * small, cue.colour, font, "centre", alpha=alpha)  # type: ignore[arg-type]

    def on_canvas(self, whole: Rect, field: Rect) -> Iterator[Drawable]:
        for age, done, cue in self._now():
            if isinstance(cue, Flash):
                yield Box(*whole, cue.colour, round(cue.strength * (1 - done), 2))
            elif isinstance(cue, Banner):
                # It sits high and has no plate, so that it hides little of a game in play.
                x, y = field.centre[0], field.y + 24 - round(8 * max(0, 1 - age / 100))
                alpha = 1 if done < 0.85 else 0.5
                yield Text(
                    cue.text, x, y, cue.colour, "large", "centre", field.width, 2, "ink", 2, alpha
                )

    def _now(self) -> Iterator[tuple[float, float, Cue]]:
        """What has begun, with its age and the share of it that has passed."""
        for start, end, cue in self._live:
            if start <= self.clock_ms < end:
                yield self.clock_ms - start, (self.clock_ms - start) / (end - start), cue
