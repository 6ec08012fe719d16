"""The viewer of replays."""

import time
from collections.abc import Callable, Iterator

from nyango.app.screens.viewer import Viewer
from nyango.app.stack import ScreenStack
from nyango.app.toasts import Notices
from nyango.app.ui import Ui
from nyango.app.widgets import glyphs
from nyango.app.widgets.rows import slider
from nyango.engine.core.faults import CONTAINED
from nyango.engine.core.menu_stage import MenuStage
from nyango.engine.core.time import clock_text, ticks
from nyango.engine.replay.playback import Playback
from nyango.engine.replay.restoring import Restored, playback_of, trouble
from nyango.engine.replay.session import CHECK_EVERY, Session
from nyango.engine.shell.application import Phase
from nyango.engine.shell.input.bindings import BACK, CONFIRM
from nyango.engine.shell.render.canvas import Layer, Rect
from nyango.engine.view.drawables import Drawable, Panel, Sprite, Text, words

SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
SKIP_TICKS = ticks(5000)
SEEK_SECONDS_A_FRAME = 0.01
MOST_SNAPSHOTS = 200
STAGE_GAP_MS = 1200
LEGEND_MS = 5000
IN_USE_MS = 1500


class ReplayScreen(Viewer):
    """Plays a recording back, with pause, seek and speed.

    Where a stage stops playing out as it was recorded, it says why and goes on to the next.
    """

    def __init__(
        self, ui: Ui, screens: ScreenStack, notices: Notices, restored: Restored, start: int = 0
    ) -> None:
        recording, rules, self._doubts, restoring_notices = restored
        self._notices = notices
        notices += restoring_notices
        self._first, self._last = recording.tape.start, recording.summary.ticks
        every = CHECK_EVERY * (1 + self._last // (CHECK_EVERY * MOST_SNAPSHOTS))
        self.playback: Playback = playback_of(recording, rules, snapshot_every=every)
        super().__init__(ui, screens, self.playback.session)
        self.paused = False
        self.speed: float = 1
        self._target: int | None = start or None
        self._scrubbing = False
        self._legend_until = ui.clock_ms + LEGEND_MS
        self._in_use_until = ui.clock_ms + IN_USE_MS

    @property
    def session(self) -> Session:
        return self.playback.session

    @property
    def position(self) -> int:
        return self.session.ticks if self._target is None else self._target

    def seek(self, tick: int) -> None:
        self._target = min(max(tick, self._first), self._last)

    def on_menu(self, meaning: str) -> None:
        self._in_use_until = self.ui.clock_ms + IN_USE_MS
        if meaning == BACK:
            self.screens.pop()
        elif meaning == CONFIRM and self.position == self._last:
            self.paused = False
            self.seek(self._first)
        elif meaning == CONFIRM:
            self.paused = not self.paused
        elif meaning in ("left", "right"):
            self.seek(self.position + (SKIP_TICKS if meaning == "right" else -SKIP_TICKS))
        else:
            place = SPEEDS.index(self.speed) + (1 if meaning == "up" else -1)
            self.speed = SPEEDS[min(max(place, 0), len(SPEEDS) - 1)]

    def on_pointer(self, phase: Phase, x: float, y: float) -> None:
        self.ui.pointer, self._in_use_until = (x, y), self.ui.clock_ms + IN_USE_MS
        bar = self._bar()
        if phase == "down":
            self._scrubbing = bar.inset(-5).holds(x, y)
            for meaning, place in self._keys().items():
                if place.holds(x, y):
                    self.on_menu(meaning)
        if self._scrubbing:
            self.seek(self._first + round((x - bar.x) / bar.width * (self._last - self._first)))
            self._scrubbing = phase != "up"

    def update(self, ms: float) -> None:
        try:
            self._play(ms)
        except CONTAINED as error:
            self._leave_stage(trouble(error))
        if self.playback.differs or self._has_ended_early():
            self._leave_stage()

    def guarded(self, draw: Callable[[], None]) -> None:
        try:
            draw()
        except CONTAINED as error:
            self._notices.append(words("notice.failed", problem=trouble(error)))
            self.screens.back_to(self)
            self.screens.pop()

    def layers(self) -> list[Layer]:
        # A menu fills the screen, so the controls cover it only while they are in use.
        if isinstance(self.session.stage, MenuStage) and self.ui.clock_ms > self._in_use_until:
            return self.picture()
        panel, bar = self._panel(), self._bar()
        share = (self.position - self._first) / max(1, self._last - self._first)
        stopped = self.paused or self.position == self._last
        status = words(
            "replay.status",
            now=clock_text(self.position),
            end=clock_text(self._last),
            speed=f"{self.speed:g}",
        )
        parts: list[Drawable] = [
            Panel("panel.window", *panel),
            Text(
                status,
                panel.centre[0],
                panel.y + 7,
                "cream",
                align="centre",
                width=panel.width - 12,
            ),
            *slider(Rect(bar.x - 5, bar.y, bar.width + 10, bar.height), share),
        ]
        labels = {BACK: "×", "left": "<<", CONFIRM: ">" if stopped else "||", "right": ">>"}
        for meaning, place in self._keys().items():
            lit = self.ui.device == "pointer" and place.holds(*self.ui.pointer)
            parts.append(Panel("panel.button_focus" if lit else "panel.button", *place))
            (x, y), colour = place.centre, "ink" if lit else "white"
            if meaning in labels:
                parts.append(Text(labels[meaning], x, y - 7, colour, "bold", "centre"))
            else:
                parts.append(Sprite(f"widget.{meaning}", x - 10, y - 6))
        has_room = not isinstance(self.session.stage, MenuStage)
        if has_room and self.ui.device != "pointer" and self.ui.clock_ms < self._legend_until:
            parts += self._legend()
        return [*self.picture(), Layer(parts)]

    def _legend(self) -> Iterator[Drawable]:
        """Draws what each key does, in a column beside the field or in two above it."""
        say, device, area = self.ui.say, self.ui.device, self.ui.canvas.caption
        prompts = (
            glyphs.Prompt((say.common[CONFIRM],), words("control.pause")),
            glyphs.Prompt("←→", words("replay.seek")),
            glyphs.Prompt("↑↓", words("replay.speed")),
            glyphs.Prompt((say.common[BACK],), words("menu.back")),
        )
        columns = 1 if self.ui.canvas.wide else 2
        yield Panel("panel.bar", *area._replace(height=16 * len(prompts) // columns + 6))
        for number, prompt in enumerate(prompts):
            x, y = area.x + 5 + number % columns * area.width // 2, area.y + number // columns * 16
            yield from glyphs.draw_prompts(say, device, [prompt], x, y + 4)

    def _play(self, ms: float) -> None:
        if self._target is not None:
            self._approach(self._target)
        elif not self.paused:
            # A run that was left unfinished stands still at its last tick.
            moving = self.session.ticks < self._last or self.session.stage.outcome != "playing"
            self.pass_time(ms if moving else 0, self.speed, self._step)
            if self.ended_ms > STAGE_GAP_MS / self.speed:
                self._step()

    def _has_ended_early(self) -> bool:
        session = self.session
        ended = session.begun and session.stage.outcome != "playing"
        return (
            ended
            and session.ticks < self._last
            and session.ticks not in self.playback.tape.openings
        )

    def _leave_stage(self, error: str = "") -> None:
        """Goes on from the next stage's opening or, after the last, waits at its own."""
        playback = self.playback
        began = playback.tape.opening_before(
            self.session.tape.opening_before(self.session.ticks - 1)
        )
        since = max(began, playback.agreed)
        following = min((at for at in playback.tape.openings if at > began), default=None)
        why = " ".join(map(self.ui.say, [*self._doubts, error]))
        stage = playback.tape.openings[began].stage
        self._notices.append(
            words("notice.replay_differs", stage=stage, since=clock_text(since), why=why)
        )
        playback.differs, self.paused = None, self.paused or following is None
        playback.open(began if following is None else following)
        wanted = self._target if following is not None and (self._target or 0) > following else None
        self._target, self.owed_ms, self.ended_ms = wanted, 0, 0
        self.presenter.effects.clear()

    def _step(self) -> None:
        self.playback.play_to(min(self.session.ticks + 1, self._last), linger=True)

    def _approach(self, target: int) -> None:
        """Seeks toward a tick, for a limited time each frame so that the screen stays alive."""
        self.playback.jump_toward(target)
        deadline = time.perf_counter() + SEEK_SECONDS_A_FRAME
        while self.session.ticks < target and not self.session.over:
            self.playback.play_to(min(target, self.session.ticks + 30))
            if self.playback.differs or time.perf_counter() > deadline:
                return
        # Nothing that was in the air belongs to this moment.
        self.session.stage.cues.clear()
        self.presenter.effects.clear()
        self._target, self.owed_ms, self.ended_ms = None, 0, 0

    def _panel(self) -> Rect:
        return Rect(372, 178, 106, 88) if self.ui.canvas.wide else Rect(10, 408, 250, 66)

    def _bar(self) -> Rect:
        panel = self._panel()
        return Rect(panel.x + 13, panel.y + 25, panel.width - 26, 5)

    def _keys(self) -> dict[str, Rect]:
        panel = self._panel()
        columns = 3 if self.ui.canvas.wide else 6
        width = (panel.width - 14) // columns
        return {
            meaning: Rect(
                panel.x + 8 + n % columns * width, panel.y + 36 + n // columns * 22, width - 2, 20
            )
            for n, meaning in enumerate(("left", CONFIRM, "right", "down", "up", BACK))
        }
