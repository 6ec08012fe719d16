"""Shows the player the stage's note, one-time tips and hints."""

import time
from collections.abc import Iterator

from nyango.app.toasts import bubble
from nyango.app.ui import Ui
from nyango.engine.assets.typeface import typeface
from nyango.engine.core.stage import Stage
from nyango.engine.core.time import ticks
from nyango.engine.grid.actors import Actor
from nyango.engine.grid.world import World
from nyango.engine.view.drawables import Drawable, Words, words
from nyango.launcher.profiles.profile import Profile

CAPTION_MS = 4500
GLANCE_MS, READING_MS_A_PIXEL = 700, 8
PLAY_BETWEEN_TIPS_MS = 4000
FIRST_STOP_TICKS = ticks(3000)
SAFE_GRACE_TICKS = ticks(1200)
LOOK_EVERY_MS = 200
HINT_MS = 6000
SEARCH_SECONDS_A_FRAME = 0.003
SAFE_CELLS, SAFE_CELLS_IN_LINE = 3, 6


class Coach:
    """The caption beside the field, and the hint's marks on it."""

    def __init__(self, ui: Ui, profile: Profile) -> None:
        self._ui, self._profile = ui, profile
        self._stage: Stage | None = None
        self._caption: str | Words = ""
        self._caption_ms = 0.0
        self._unread_ms = 0.0
        """How much longer the caption, if it is a tip, has to show before it counts as seen."""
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

    def update(self, stage: Stage, ms: float, is_held: bool, is_hidden: bool) -> bool:
        """Lets time pass, and returns whether play should stop for a tip that has come up.

        A caption stays for as long as play `is_held`, and is not read while it `is_hidden`.
        """
        if stage is not self._stage:
            self._stage, self._hint_ms, self._look_ms = stage, 0, 0
            self._say(stage.note)
        if stage.outcome != "playing":
            self._say("")
            self.marks = []
            return False
        self._update_hint(stage, ms)
        if is_hidden:
            return False
        self._read(ms)
        self._caption_ms -= ms
        if self._caption_ms > 0 or (self._caption and (is_held or stage.lead_in)):
            return False
        self._say("")
        return self._look_for_tip(stage, ms)

    def drawables(self, stage: Stage) -> list[Drawable]:
        if not self._caption:
            return []
        canvas = self._ui.canvas
        area = canvas.caption
        if stage.lead_in and not canvas.wide:  # The stage's title has this place for now.
            area = area._replace(y=canvas.field.bottom + 20)
        return [bubble(self._ui.say(self._caption), area, 6 if canvas.wide else 2)]

    def _say(self, caption: str | Words, ms: float = CAPTION_MS) -> None:
        self._caption, self._caption_ms, self._unread_ms = caption, ms if caption else 0, 0

    def _read(self, ms: float) -> None:
        if self._unread_ms > 0 and isinstance(self._caption, Words):
            self._unread_ms -= ms
            if self._unread_ms <= 0:
                self._profile.tips_seen.add(self._caption.key)
                self._profile.remember()

    def _look_for_tip(self, stage: Stage, ms: float) -> bool:
        """Shows the next tip that is due, and returns whether play is dangerous meanwhile."""
        self._look_ms -= ms
        if self._look_ms > 0 or (stage.lead_in and not isinstance(stage, World)):
            return False
        self._look_ms = LOOK_EVERY_MS
        clicks = self._ui.device == "pointer" and isinstance(stage, World)
        tips = [*stage.tips(), *[words("tip.click")] * clicks]
        tip = next((tip for tip in tips if tip.key not in self._profile.tips_seen), None)
        if not tip:
            return False
        is_dangerous = isinstance(stage, World) and not stage.lead_in and bool(_threats(stage))
        if is_dangerous and isinstance(stage, World) and not _can_stop(stage):
            return False
        reading_ms = GLANCE_MS + READING_MS_A_PIXEL * typeface("small").measure(self._ui.say(tip))
        is_waited_for = is_dangerous or stage.lead_in
        self._say(tip, reading_ms if is_waited_for else max(reading_ms, CAPTION_MS))
        self._unread_ms = reading_ms
        self._look_ms = PLAY_BETWEEN_TIPS_MS if is_dangerous else 0
        return is_dangerous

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


def _threats(world: World) -> list[Actor]:
    return [enemy for enemy in world.enemies if "harmless" not in enemy.tags]


def _can_stop(world: World) -> bool:
    """Returns whether play is under way, and no enemy can hurt the cat in the next moment.

    To stop in the middle of a dodge would cost the life that stopping is meant to save.
    """
    if world.tick < FIRST_STOP_TICKS:
        return False
    if world.grace_until - world.tick >= SAFE_GRACE_TICKS:
        return True
    cat = world.cat.cell
    for cell in (enemy.cell for enemy in _threats(world)):
        distance, is_in_line = cell.distance(cat), cell.x == cat.x or cell.y == cat.y
        if distance <= SAFE_CELLS:
            return False
        between = (cell.step(cell.facing(cat), count) for count in range(1, distance))
        if is_in_line and distance <= SAFE_CELLS_IN_LINE and not any(map(world.is_solid, between)):
            return False
    return True
