"""The count before a saved run goes on, during which the player can study the board."""

import math
from collections.abc import Iterator

from nyango.app.widgets.lettering import label
from nyango.engine.assets.text import Translator
from nyango.engine.core.stage import Stage
from nyango.engine.grid.geometry import TILE_PIXELS
from nyango.engine.grid.world import World
from nyango.engine.shell.render.canvas import Canvas
from nyango.engine.view.drawables import Drawable, Panel, Sprite, Text, words

BEATS = 3
BEAT_MS = 700
HOP_MS = 140


class Countdown:
    def __init__(self) -> None:
        self._age_ms = 0.0
        self._sounded = 0

    @property
    def number(self) -> int:
        """The number that shows, which is 0 once the count is over."""
        return max(0, math.ceil(BEATS - self._age_ms / BEAT_MS))

    def advance(self, ms: float) -> bool:
        """Lets time pass, and returns whether a new number has come up."""
        self._age_ms += ms
        before, self._sounded = self._sounded, self.number
        return self.number not in (before, 0)

    def drawables(self, canvas: Canvas, say: Translator) -> Iterator[Drawable]:
        """Draws the number beside the field, where a stage's title shows."""
        area, hop = canvas.stage_title, round(4 * max(0, 1 - self._age_ms % BEAT_MS / HOP_MS))
        if canvas.wide:
            plate = area._replace(height=66)
            (x, y), number_at = (plate.centre[0], plate.y + 7), (plate.centre[0], plate.y + 23)
        else:
            plate = area.centred(150, area.height)
            (x, y), number_at = (plate.x + 56, plate.y + 15), (plate.right - 30, plate.y + 6)
        yield Panel("panel.window", *plate)
        yield from label(say, words("countdown.ready"), x, y, 90, align="centre")
        x, y = number_at
        yield Text(str(self.number), x, y - hop, "yellow", "digits", "centre", scale=3)

    @staticmethod
    def marks(stage: Stage) -> list[Drawable]:
        """Points out the cat."""
        if not isinstance(stage, World) or stage.lead_in:
            return []
        x, y = stage.cat.position(stage.tick)
        return [Sprite("mark.arrow_down", x * TILE_PIXELS, y * TILE_PIXELS - 22)]
