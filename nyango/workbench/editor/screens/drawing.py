"""The screen on which a stage is drawn."""

from collections.abc import Callable
from functools import partial

from nyango.app.screen import Screen
from nyango.engine.core.collector import collect_young
from nyango.engine.core.command import Direction
from nyango.engine.grid.geometry import Cell
from nyango.engine.grid.world import World
from nyango.engine.shell.application import Phase
from nyango.engine.shell.input.bindings import BACK, CONFIRM, Device
from nyango.engine.view.drawables import words
from nyango.workbench.editor.brush import TOOLS, Tool
from nyango.workbench.editor.project_editor import ProjectEditor
from nyango.workbench.editor.screens.drawing_picture import DrawingPicture
from nyango.workbench.editor.screens.layout import MORE, neighbour
from nyango.workbench.editor.screens.share import ShareScreen, copy_line
from nyango.workbench.editor.screens.shortcuts import shortcuts
from nyango.workbench.editor.screens.stage import StageScreen
from nyango.workbench.editor.screens.stages import StagesScreen
from nyango.workbench.editor.screens.trial import SolutionScreen, TrialScreen

HELD = "brush"
PAN_EVERY_MS = 90


class DrawingScreen(DrawingPicture):
    """Keys and the pad move a cursor over the board, or a focus among the buttons and pieces."""

    needs_steady_frames = True

    def __init__(self, editor: ProjectEditor) -> None:
        super().__init__(editor)
        # A large board in play needs half of the atlas. To empty it then would lose what is packed.
        self.ui.host.make_room(always=True)
        self._controls = editor.context.controls
        self._is_dragging, self._checked = False, editor.check
        self._unpanned_ms = 0.0
        brush, push = self.brush, self._open
        self._actions: dict[str, Callable[[], object]] = {
            **{tool: partial(brush.take_tool, tool) for tool in TOOLS},
            "undo": editor.undo,
            "redo": editor.redo,
            "play": partial(editor.context.attempt, self._play),
            "watch": self._watch,
            "stage": partial(push, partial(StageScreen, editor)),
            "stages": partial(push, partial(StagesScreen, editor)),
            "share": partial(push, partial(ShareScreen, editor)),
            "copy_line": partial(copy_line, editor),
            "leave": self._leave,
            "palette": self._toggle_palette,
            "pick": lambda: self._take_piece(editor.board[brush.cell]),
            "previous_piece": partial(self._next_piece, -1),
            "next_piece": partial(self._next_piece, 1),
            "previous_stage": partial(self._next_stage, -1),
            "next_stage": partial(self._next_stage, 1),
            MORE: self._turn_page,
        }

    def on_open(self) -> None:
        self.brush.cancel()
        self.focus, self._is_dragging = "", False
        mods = self.editor.context.mods
        self._controls.use_mode(mods.main_mode, mods.rules)
        self.ui.audio.music(self.editor.plan.place)

    def on_close(self) -> None:
        self.brush.release()
        self.editor.close()

    def on_focus_lost(self) -> None:
        self._end_stroke()

    def update(self, ms: float) -> None:
        brush, editor = self.brush, self.editor
        if brush.is_down and not self._is_dragging and HELD not in self._controls.input.held:
            self._end_stroke()
        if not (brush.is_down or brush.lifted):  # A stroke is made on the board that it began on.
            editor.update(ms)
        if self._checked is editor.check and not brush.is_down:  # An edit's frame has enough to do.
            editor.check.work()
            collect_young()
        self._checked = editor.check
        self._unpanned_ms += ms
        if self._unpanned_ms >= PAN_EVERY_MS and self.ui.device == "pointer" and self.is_on_board:
            # A large board moves under a mouse that rests at its edge.
            self._unpanned_ms = 0
            if self.camera.shown.holds(*self.ui.pointer):
                self._go_to(self.camera.cell_at(*self.ui.pointer))

    def on_press(self, device: Device, name: str) -> bool:
        self.is_on_board = True
        action = shortcuts(device, self._controls.layout).get(name, "")
        meaning = self._controls.bindings.menu_meaning(device, name)
        if action == "rub_out" or (not action and meaning == CONFIRM and not self.focus):
            self.focus = ""
            self._begin_stroke("erase" if action else None)
            self._controls.input.press((device, name), [HELD])
            return True
        if action:
            self._do(action)
        return bool(action)

    def on_menu(self, meaning: str) -> None:
        brush, targets = self.brush, self.targets()
        if meaning == CONFIRM:
            self._choose()
        elif meaning == BACK and (brush.lifted or brush.is_down):
            brush.cancel()
        elif meaning == BACK:
            self.ui.audio.play("menu_back")
            self.focus = "" if self.focus else "leave"
        elif self.focus in targets:
            self.ui.audio.play("menu_move")
            self.focus = neighbour(targets, self.focus, Direction(meaning))
        else:
            self.focus = ""
            self._go_to(brush.cell.step(Direction(meaning)))

    def on_pointer(self, phase: Phase, x: float, y: float) -> None:
        self.ui.pointer = x, y
        self.is_on_board = self._is_dragging or self.camera.shown.holds(x, y)
        if self.is_on_board:
            self.focus = ""
            self._go_to(self.camera.cell_at(x, y))
        else:
            self.focus = next((n for n, place in self.targets().items() if place.holds(x, y)), "")
        if phase == "up":
            self._end_stroke()
        elif phase == "down" and self.is_on_board:
            self._begin_stroke()
            self._is_dragging = True
        elif phase == "down":
            self._choose()

    def on_scroll(self, rows: int) -> None:
        self._do("next_piece" if rows > 0 else "previous_piece")

    def _go_to(self, cell: Cell) -> None:
        if cell != self.brush.cell:
            before = self.brush.board
            self.brush.go_to(cell)
            if self.brush.board != before:
                self.ui.audio.play("menu_move")

    def _begin_stroke(self, tool: Tool | None = None) -> None:
        self._end_stroke()
        self.brush.press(tool)
        self.ui.audio.play("menu_move")

    def _end_stroke(self) -> None:
        self._is_dragging = False
        self._controls.input.clear()
        self.brush.release()

    def _choose(self) -> None:
        """Uses what has the focus. Keys then go back to the board, unless there is more to do."""
        focus = self.focus
        if self.ui.device != "pointer" and focus not in ("undo", "redo", MORE):
            self.focus = ""
        if focus in self._actions:
            self._do(focus)
        elif focus:
            self.ui.audio.play("menu_select")
            self._take_piece(focus)

    def _do(self, action: str) -> None:
        self._end_stroke()
        self.brush.cancel()
        if action not in ("undo", "redo"):
            self.ui.audio.play("menu_select")
        self._actions[action]()

    def _open(self, make: Callable[[], Screen]) -> None:
        self.editor.context.attempt(lambda: self.screens.push(make()))

    def _play(self) -> None:
        trial = TrialScreen(self.editor.context, self.editor.playable, self.editor.record)
        self.screens.push(trial)
        if self.screens.top is trial and isinstance(world := trial.session.stage, World):
            self.board_picture.lend_ground(world)

    def _watch(self) -> None:
        if self.editor.check.can_be_watched:
            self._open(partial(SolutionScreen, self.editor.context, self.editor.check))
        else:
            self.editor.context.tell(words("editor.nothing_to_watch"))

    def _leave(self) -> None:
        editor = self.editor
        if editor.flush():
            self.screens.pop()
        elif self.screens.top is self:
            choices = editor.ways_to_settle() if editor.trouble == "outside" else []
            choices.append((words("editor.leave_anyway"), self.screens.pop))
            editor.context.ask(
                words("editor.unsaved"), words(f"editor.trouble.{editor.trouble}"), *choices
            )

    def _toggle_palette(self) -> None:
        self._show_piece()
        self.focus = "" if self.focus else self.brush.piece.kind.glyph

    def _take_piece(self, glyph: str) -> None:
        self.brush.take_piece(glyph)
        self._show_piece()

    def _next_piece(self, step: int) -> None:
        self.brush.next_piece(step)
        self._show_piece()

    def _show_piece(self) -> None:
        self.page = next(n for n, page in enumerate(self.pages()) if self.brush.piece in page)

    def _turn_page(self) -> None:
        self.page += 1

    def _next_stage(self, step: int) -> None:
        spots = self.editor.state.spots
        self.editor.go_to(spots[(spots.index(self.editor.state.spot) + step) % len(spots)])
