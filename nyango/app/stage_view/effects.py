"""Plays out a stage's cues: sounds, puffs, popups, banners, shakes and flashes."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

from nyango.engine.shell.render.canvas import Canvas, Rect
from nyango.engine.view.cues import Banner, Cue, Effect, Flash, Freeze, Popup, Shake, Sound
from nyango.engine.view.drawables import Box, Drawable, Font, Sprite, Text

POPUP_MS = 800
FLASH_MS = 220
FLASH_GAP_MS = 400  # Nothing large may flash more than three times a second.
MOST_LIVE = 600
LONGEST_FREEZE_MS = 2000  # Any longer would be a hang.


class Comfort(NamedTuple):
    reduce_flash: bool = False
    reduce_shake: bool = False


class Effects:
    """The cues that are playing or waiting to.

    `length_ms(sprite)` says how long a clip is, and `play(id, volume)` makes a sound.
    """

    def __init__(
        self, length_ms: Callable[[str], int], play: Callable[[str, float], None] | None = None
    ) -> None:
        self._length_ms = length_ms
        self._play = play
        self._live: list[tuple[float, float, Cue]] = []
        self._showing: dict[type, list[tuple[float, float, Any]]] = {}
        """By type, what has begun, with its age and the share of it that has passed."""
        self._last_flash = -math.inf
        self.clock_ms = 0.0
        self.frozen_ms = 0.0
        self.comfort = Comfort()

    def add(self, cue: Cue) -> None:
        start = self.clock_ms + getattr(cue, "delay_ms", 0)
        match cue:
            case Freeze():
                self.frozen_ms = max(self.frozen_ms, min(cue.ms, LONGEST_FREEZE_MS))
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
                self._end_series(cue.series)
                cue, length = self._clear_of_others(cue), POPUP_MS
            case Sound():
                length = 0
        self._live.append((start, start + length, cue))
        del self._live[:-MOST_LIVE]

    def clear(self) -> None:
        self._live, self._showing, self.frozen_ms = [], {}, 0

    def advance(self, ms: float) -> None:
        now = self.clock_ms = self.clock_ms + ms
        self._showing, going_on = {}, []
        sounds: dict[Sound, None] = {}  # One sound made twice on a frame would only be louder.
        for entry in self._live:
            start, end, cue = entry
            if now < end:
                going_on.append(entry)
                if start <= now:
                    shown = now - start, (now - start) / (end - start), cue
                    self._showing.setdefault(type(cue), []).append(shown)
            elif type(cue) is Sound:
                sounds[cue] = None
        self._live = going_on
        for sound in sounds if self._play else ():
            self._play(sound.id, sound.volume)  # type: ignore[misc]

    @property
    def announcing(self) -> bool:
        return Banner in self._showing

    @property
    def banners(self) -> list[Banner]:
        return [cue for _, _, cue in self._showing.get(Banner, ())]

    def shake(self) -> tuple[float, float]:
        if Shake not in self._showing:
            return 0, 0
        reach = max(cue.pixels * (1 - done) for _, done, cue in self._showing[Shake])
        return reach * math.sin(self.clock_ms / 11), reach * math.cos(self.clock_ms / 17)

    def on_field(self, shown: Rect) -> list[Drawable]:
        """Returns the effects and popups, in the field's units. `shown` is the part on screen."""
        drawn: list[Drawable] = [
            Sprite(cue.sprite, cue.x, cue.y, age, 1 - done if cue.fade else 1)
            for age, done, cue in self._showing.get(Effect, ())
        ]
        for _, done, cue in self._showing.get(Popup, ()):
            x = min(max(cue.x, shown.x + 22), shown.right - 22)
            y = max(shown.y, round(cue.y - 6 - 14 * (1 - (1 - done) ** 3)))
            small = isinstance(cue.text, str) and len(cue.text) <= 3
            font: Font = "digits_small" if small else "digits"
            alpha = 1 if done < 0.75 else 0.5
            drawn.append(Text(cue.text, x, y + 6 * small, cue.colour, font, "centre", alpha=alpha))
        return drawn

    def on_canvas(self, canvas: Canvas) -> list[Drawable]:
        drawn: list[Drawable] = [
            Box(*canvas.whole, cue.colour, round(cue.strength * (1 - done), 2))
            for _, done, cue in self._showing.get(Flash, ())
        ]
        for age, done, cue in self._showing.get(Banner, ()):
            # It has no plate, and is above the field where there is room, to hide little of play.
            field, drop = canvas.field, round(8 * max(0, 1 - age / 100))
            x, y = field.centre[0], (field.y if canvas.wide else field.y - 40) - drop
            alpha = 1 if done < 0.85 else 0.5
            drawn.append(
                Text(cue.text, x, y, cue.colour, "bold", "centre", field.width, 2, "ink", 2, alpha)
            )
        return drawn

    def _end_series(self, series: str) -> None:
        if series:
            self._live = [each for each in self._live if getattr(each[2], "series", "") != series]

    def _clear_of_others(self, popup: Popup) -> Popup:
        """Returns the popup, moved above any recent ones that it would overlap."""
        for start, _, other in self._live:
            if not isinstance(other, Popup) or self.clock_ms - start > POPUP_MS / 3:
                continue
            if abs(other.x - popup.x) < 36 and abs(other.y - popup.y) < 11:
                popup = popup._replace(y=other.y - 11)
        return popup
