"""Turns keys, pad and pointer into the commands of a `MenuStage`."""

from collections import deque

from nyango.app.stage_view.choices import ChoiceLayout
from nyango.engine.core.command import IDLE, Command
from nyango.engine.core.menu_stage import CHOOSE, FOCUS, MenuStage
from nyango.engine.core.time import ticks
from nyango.engine.shell.application import Phase
from nyango.engine.shell.input.bindings import CONFIRM

DEAF_TICKS = ticks(300)
"""A player who is still pressing on through the tally should not buy the first thing."""
DOUBLE_CLICK_TICKS = ticks(400)


class MenuInput:
    """Queues what the player does, and gives one command a tick."""

    def __init__(self, menu: MenuStage) -> None:
        self.menu = menu
        self._queue: deque[tuple[str, int]] = deque()
        self._held: int | None = None
        self._clicked: tuple[int, object, int] = 0, None, 0
        """The place and the label that were last clicked, and until when that click may double."""

    def press(self, meaning: str, columns: int = 1) -> None:
        if meaning == CONFIRM:
            self._add(CHOOSE, self._focus)
        elif meaning in ("up", "down"):
            column = range(self._focus % columns, len(self.menu.offered), columns)
            row = self._focus // columns + (1 if meaning == "down" else -1)
            self._add(FOCUS, column[row % len(column)])
        else:
            step = 1 if meaning == "right" else -1
            self._add(FOCUS, (self._focus + step) % len(self.menu.offered))

    def scroll(self, rows: int) -> None:
        self._add(FOCUS, min(max(self._focus + rows, 0), len(self.menu.offered) - 1))

    def point(self, phase: Phase, x: float, y: float, layout: ChoiceLayout) -> None:
        under = layout.parts.row_at(x, y)
        if under is not None and phase in ("hover", "down"):
            self._add(FOCUS, under)
        if phase == "down":
            self._held = under
            for index in (index for index, at in layout.arrows.items() if at.holds(x, y)):
                self._add(FOCUS, index)
        elif phase == "up":
            if under is not None and under == self._held:
                self._click(under)
            self._held = None

    def _click(self, index: int) -> None:
        """Chooses, unless this has only moved under the pointer since the click before."""
        label, (place, last, until) = self.menu.offered[index].label, self._clicked
        if index != place or label == last or self.menu.tick >= until:
            self._clicked = index, label, self.menu.tick + DOUBLE_CLICK_TICKS
            self._add(CHOOSE, index)

    def command(self) -> Command:
        if not self._queue:
            return IDLE
        verb, index = self._queue.popleft()
        if verb == CHOOSE:  # The choices may now change, and what is queued was meant for these.
            self._queue.clear()
        return Command(pressed=(verb, self.menu.offered[index].id))

    @property
    def _focus(self) -> int:
        return self._queue[-1][1] if self._queue else self.menu.focus

    def _add(self, verb: str, index: int) -> None:
        is_due = self.menu.tick >= DEAF_TICKS if verb == CHOOSE else index != self._focus
        if is_due and index < len(self.menu.offered):
            self._queue.append((verb, index))
