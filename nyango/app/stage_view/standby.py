"""Keeps play on the grid still until the player presses: as a stage opens, and at a tip."""

import math
from collections.abc import Iterator
from typing import Literal

from nyango.engine.assets.text import Translator
from nyango.engine.assets.typeface import typeface
from nyango.engine.core.stage import Stage
from nyango.engine.grid.world import World
from nyango.engine.replay.session import Session
from nyango.engine.shell.input.bindings import Device
from nyango.engine.shell.render.canvas import Canvas, Rect
from nyango.engine.view.drawables import Drawable, Panel, Text, words

WAITS_AT = 11
"""The ticks of the lead-in that are left as it waits. After this the stage's title fades."""
DEAF_MS = {"": 300, "start": 0, "tip": 600}
"""A press that comes sooner was meant for what went before: a menu, or play."""
PULSE_MS = 1400


class Standby:
    """Says when the rules get no ticks. So waiting leaves no trace in a recording."""

    def __init__(self) -> None:
        self.reason: Literal["", "start", "tip"] = ""
        self._age_ms = 0.0
        self._opening: int | None = None
        self._is_ready = False
        self._was_pressed = False

    def will_wait(self, session: Session) -> bool:
        """Returns whether the stage has yet to get its first press."""
        # A stage is known by its opening, as a reload or a mod's fault builds it again.
        if (opening := session.tape.opening_before(session.ticks)) != self._opening:
            self._opening, self._is_ready, self.reason, self._age_ms = opening, False, "", 0
            self._was_pressed = False
        stage = session.stage
        return isinstance(stage, World) and stage.lead_in > 0 and not self._is_ready

    def holds(self, session: Session, is_steering: bool) -> bool:
        """Returns whether the next tick has to wait. A direction that is held starts a stage."""
        if self.will_wait(session) and session.stage.lead_in <= WAITS_AT and not is_steering:
            self.reason = "start"
        elif self.reason == "start":
            self.reason = ""
        return bool(self.reason)

    def skips(self, stage: Stage) -> bool:
        """Returns whether the stage is in a lead-in that the player's press has cut short."""
        is_leading_in = isinstance(stage, World) and stage.lead_in > 0
        return self._was_pressed and is_leading_in and stage.outcome == "playing"

    def stop_for_tip(self) -> None:
        self.reason, self._age_ms = "tip", 0

    def advance(self, ms: float) -> None:
        self._age_ms += ms

    def press(self) -> None:
        if self._age_ms >= DEAF_MS[self.reason]:
            self._was_pressed = True
            self.go_on()

    def go_on(self) -> None:
        self.reason, self._is_ready = "", True

    def drawables(self, canvas: Canvas, say: Translator, device: Device) -> Iterator[Drawable]:
        """Draws what to do to go on, clear of the field."""
        if not self.reason or self._age_ms < DEAF_MS[self.reason]:
            return
        text = say(words(f"standby.{self.reason}{'_click' * (device == 'pointer')}"))
        face, title = typeface("small"), canvas.stage_title
        if canvas.wide:
            lines = len(face.wrap(text, title.width - 8, 2).lines)
            height = lines * face.line_height + 4
            top = title.y
            if self.reason == "start":  # The pointer's buttons reach up to the stage's title.
                top = title.y - height + 1 if device == "pointer" else title.bottom + 1
            plate = Rect(title.x, top, title.width, height)
        else:
            # It covers the stage's number and the best score, as there is no room between them.
            plate = canvas.field._replace(y=canvas.field.bottom + 2, height=17)
        colour = "yellow" if math.sin(self._age_ms / PULSE_MS * math.tau) > 0 else "white"
        yield Panel("menu_plate.chip", *plate)
        yield Text(
            text, plate.centre[0], plate.y + 3, colour, "small", "centre", plate.width - 8, 2
        )
