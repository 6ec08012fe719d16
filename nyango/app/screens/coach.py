"""Shows the player the stage's note, one-time lessons and hints."""

import time
from collections.abc import Iterator

from nyango.app.toasts import bubble
from nyango.app.ui import Ui
from nyango.engine.core.stage import Stage
from nyango.engine.grid.world import World
from nyango.engine.storage.profile import Profile
from nyango.engine.view.drawables import Drawable, Words, words

LESSON_MS = 4500
LOOK_EVERY_MS = 200
HINT_MS = 6000
SEARCH_SECONDS_A_FRAME = 0.003


class Coach:
    def __init__(self, ui: Ui, profile: Profile) -> None:
        self._ui, self._profile = ui, profile
        self._stage: Stage | None = None
        self._caption: str | Words = ""
        self._caption_ms = 0.0
        self._look_ms = 0.0
        self._hint_ms = 0.0
        self._search: Iterator[list[Drawable] | None] | None = None
        self._situation: object = None
        self.marks: list[Drawable] = []

    def ask_for_hint(self) -> None:
        self._hint_ms, self._situation = HINT_MS, None

    def refuse_walk(self) -> None:
        self._ui.audio.play("menu_deny")
        self._say(words("walk.no_way"), 1500)

    def update(self, stage: Stage, ms: float) -> None:
        if stage is not self._stage:
            self._stage, self._hint_ms = stage, 0
            self._say(stage.note)
        if stage.outcome != "playing":
            self._caption, self.marks = "", []
            return
        self._update_hint(stage, ms)
        if not stage.lead_in:
            self._update_lesson(stage, ms)

    def drawables(self, stage: Stage) -> list[Drawable]:
        if not self._caption:
            return []
        canvas = self._ui.canvas
        area = canvas.caption
        if stage.lead_in and not canvas.wide:  # The stage's title has this place for now.
            area = area._replace(y=canvas.field.bottom + 4)
        return [bubble(self._ui.say(self._caption), area, 6 if canvas.wide else 2)]

    def _say(self, caption: str | Words, ms: float = LESSON_MS) -> None:
        self._caption, self._caption_ms = caption, ms if caption else 0

    def _update_lesson(self, stage: Stage, ms: float) -> None:
        profile = self._profile
        self._caption_ms -= ms
        self._look_ms -= ms
        if self._caption_ms <= 0 and self._look_ms <= 0:
            self._look_ms = LOOK_EVERY_MS
            clicks = self._ui.device == "pointer" and isinstance(stage, World)
            tips = [*stage.tips(), *[words("tip.click")] * clicks]
            lesson = next((tip for tip in tips if tip.key not in profile.tips_seen), "")
            self._say(lesson)
            if isinstance(lesson, Words):
                profile.tips_seen.add(lesson.key)
                profile.remember()

    def _update_hint(self, stage: Stage, ms: float) -> None:
        """Searches for the hint that is wanted, and again whenever the board changes."""
        if self._hint_ms <= 0:
            self._search, self.marks = None, []
            return
        if stage.situation() != self._situation:
            self._situation, self._search, self.marks = stage.situation(), stage.hint(), []
        if self._search is None:
            self._hint_ms -= ms
            return
        deadline = time.perf_counter() + SEARCH_SECONDS_A_FRAME
        for marks in self._search:
            if marks:
                if self._hint_ms == HINT_MS:
                    self._ui.audio.play("hint")
                self._search, self.marks = None, marks
                return
            if time.perf_counter() > deadline:
                return
        if self._hint_ms == HINT_MS:
            self._ui.audio.play("menu_deny")
            self._say(words("hint.none"), 2500)
        self._hint_ms = 0
