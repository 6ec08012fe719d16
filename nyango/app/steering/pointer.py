"""Sends the pointer to the stick, to the board, or to a mode that takes it."""

from collections.abc import Callable, Sequence
from typing import Literal

from nyango.app.stage_view import hud
from nyango.app.stage_view.presenter import Presenter
from nyango.app.steering.board_pointer import BoardPointer, cell_at
from nyango.app.ui import Ui
from nyango.engine.core.command import Command
from nyango.engine.core.plugin import Control
from nyango.engine.core.stage import Stage
from nyango.engine.grid.world import World
from nyango.engine.shell.input.bindings import Input
from nyango.engine.view.drawables import Drawable


class PointerSteering:
    """Follows one press of the pointer, and merges what it asks for with the keys' input."""

    def __init__(self, ui: Ui, given: Input, on_refusal: Callable[[], None]) -> None:
        self._ui, self._given = ui, given
        self._board = BoardPointer(on_refusal)
        self._on: Literal["", "mode", "stick", "board", "dragged"] = ""

    def press(self, stage: Stage, presenter: Presenter) -> None:
        x, y = self._ui.pointer
        if presenter.mode.takes_pointer:
            self._on = "mode"
        elif isinstance(stage, World) and (cell := cell_at(stage, presenter.on_field(x, y))):
            self._on = "board"
            self._board.click(stage, cell)
        elif hud.on_stick(self._ui.canvas, x, y):
            self._on = "stick"
            self._board.stop()
        self.move(stage, presenter, is_drag=False)

    def move(self, stage: Stage, presenter: Presenter, is_drag: bool = True) -> None:
        (x, y), given = self._ui.pointer, self._given
        if self._on == "mode":
            given.point(presenter.pointer_at(x, y))
        elif self._on == "stick":
            if (way := hud.stick_direction(self._ui.canvas, x, y)) != given.direction:
                given.press("pointer", [way] if way else [])
        elif self._on == "board" and is_drag:
            self._on = "dragged"
        self.follow(stage, presenter)

    def follow(self, stage: Stage, presenter: Presenter) -> None:
        """Steers toward a dragged pointer, under which a large board scrolls even at rest."""
        if self._on != "dragged" or not isinstance(stage, World):
            return
        if cell := cell_at(stage, presenter.on_field(*self._ui.pointer)):
            self._board.drag(stage, cell)

    def release(self) -> None:
        self._given.release("pointer")
        if self._on == "mode":
            self._given.point(None)
        self._on = ""

    def stop_walking(self) -> None:
        self._board.stop()
        if self._on in ("board", "dragged"):
            self._on = ""

    def reset(self) -> None:
        self._board.stop()
        self._on = ""

    def command(self, stage: Stage, controls: Sequence[Control]) -> Command:
        """Returns the next tick's command. Any other input ends a walk."""
        command = self._given.command(controls)
        if command.direction or command.pressed:
            self.stop_walking()
        elif isinstance(stage, World) and not command.pointer:
            walk = self._board.command(stage)
            return walk._replace(held=command.held) if command.held else walk
        return command

    def marks(self, stage: Stage, presenter: Presenter) -> list[Drawable]:
        if not isinstance(stage, World) or presenter.mode.takes_pointer:
            return []
        hovers = self._ui.device == "pointer" and self._on != "stick"
        point = presenter.on_field(*self._ui.pointer) if hovers else None
        return list(self._board.marks(stage, cell_at(stage, point)))
