"""The half of the drawing screen that is seen."""

from collections.abc import Sequence
from functools import cache

from nyango.app.screen import Screen
from nyango.app.toasts import PADDING, bubble
from nyango.app.widgets import glyphs
from nyango.app.widgets.glyphs import Prompt
from nyango.app.widgets.group_cache import GroupCache
from nyango.engine.assets.library import Library
from nyango.engine.assets.typeface import typeface
from nyango.engine.core.faults import CONTAINED
from nyango.engine.grid.geometry import TILE_PIXELS
from nyango.engine.grid.kinds import CAT
from nyango.engine.shell.render.canvas import LANDSCAPE, PORTRAIT, Layer, Rect
from nyango.engine.view.drawables import Drawable, Sprite, Words, words
from nyango.solver.position import SHORTEST_LINE
from nyango.workbench.editor.board import Board
from nyango.workbench.editor.brush import Brush
from nyango.workbench.editor.excerpt import Playable
from nyango.workbench.editor.palette import Piece
from nyango.workbench.editor.project_editor import ProjectEditor
from nyango.workbench.editor.screens import panels
from nyango.workbench.editor.screens.board_picture import BoardPicture
from nyango.workbench.editor.screens.layout import BUTTONS, MORE, Camera, Places, places_on
from nyango.workbench.editor.screens.shortcuts import key_for
from nyango.workbench.editor.stage_check import problem_of, result_words


@cache
def _places(is_wide: bool) -> Places:
    return places_on(LANDSCAPE if is_wide else PORTRAIT)


class DrawingPicture(Screen):
    """Draws the board with its tools, palette and verdict. Each part is made again on a change."""

    def __init__(self, editor: ProjectEditor) -> None:
        self.editor, self.ui, self.screens = editor, editor.context.ui, editor.context.screens
        self.brush, self.camera = Brush(editor), Camera()
        self.focus = ""
        """The button, or the glyph of the piece, that has the focus. Without one the board has."""
        self.page = 0
        self.is_on_board = True
        """False while the pointer is elsewhere."""
        self._group = GroupCache()
        self.board_picture = BoardPicture()
        self._drawn: tuple[Playable, Board] | None = None

    @property
    def places(self) -> Places:
        return _places(self.ui.canvas.wide)

    def library(self) -> Library:
        return self.editor.library

    def pages(self) -> list[Sequence[Piece]]:
        pieces, room = self.editor.pieces, len(self.places.swatches)
        room -= len(pieces) > room
        return [pieces[first : first + room] for first in range(0, len(pieces), room)]

    def targets(self) -> dict[str, Rect]:
        """Returns the place of each button, and by its glyph that of each piece that shows."""
        pages, swatches = self.pages(), self.places.swatches
        shown = (piece.kind.glyph for piece in pages[self.page % len(pages)])
        more = {MORE: swatches[-1]} if len(pages) > 1 else {}
        return {**self.places.buttons, **dict(zip(shown, swatches, strict=False)), **more}

    def layers(self) -> list[Layer]:
        ui, camera, place = self.ui, self.camera, self.editor.plan.place
        self._follow_board()
        camera.follow(self.places.field, self.brush.board, self.brush.cell)
        behind = panels.behind_board(ui, place, camera.shown)
        side = round(TILE_PIXELS * camera.scale)
        front: list[Drawable] = [self._group(panels.grid_lines, camera.shown, side)]
        if self.screens.top is self:
            front += [*self._panels(), *self._cursor()]
        field, hidden = self.board_picture.layers(camera)
        return [each._replace(place=place) for each in (Layer(behind), field, Layer(front), hidden)]

    def _follow_board(self) -> None:
        editor, board = self.editor, self.brush.board
        if not self._drawn or self._drawn[0] is not editor.playable or self._drawn[1] != board:
            self._drawn = editor.playable, board
            # A piece of a mod that is not yet required shows once its stroke has ended.
            mod = self.brush.piece.mod if self.brush.tool in ("paint", "fill") else ""
            shown = editor.board if mod and mod not in editor.playable.rules.plugins else board
            try:
                self.board_picture.show(editor.playable.with_board(shown.text).preview())
            except CONTAINED as error:
                editor.check.problem, self.board_picture = problem_of(error), BoardPicture()

    def _cursor(self) -> list[Drawable]:
        brush = self.brush
        if place := self.targets().get(self.focus):
            is_button = self.focus in (*BUTTONS, MORE)
            return [
                *panels.corners(place, "white"),
                *([self._button_name(place)] if is_button else []),
            ]
        if not self.is_on_board:
            return []
        place = self.camera.place_of(brush.cell)
        marks: list[Drawable] = []
        unchanged = brush.piece.kind.glyph, CAT.glyph
        if brush.lifted:
            marks += panels.corners(self.camera.place_of(brush.lifted), "steel")
        elif brush.tool in ("paint", "fill") and brush.board[brush.cell] not in unchanged:
            marks.append(
                panels.piece(self.ui, brush.piece.sprite(self.editor.plan.place), place, 0.6)
            )
        marks += panels.corners(place, "yellow" if brush.is_down or brush.lifted else "white")
        if brush.tool != "paint":
            marks.append(Sprite(f"editor_icon.{brush.tool}", place.right - 4, place.y - 12, 0))
        return marks

    def _panels(self) -> list[Drawable]:
        ui, editor, places, brush = self.ui, self.editor, self.places, self.brush
        say, check, project, targets = ui.say, editor.check, editor.project, self.targets()
        usable = {"undo": project.past, "redo": project.future, "watch": check.can_be_watched}
        idle = [name for name, is_usable in usable.items() if not is_usable]
        sprites = {piece.kind.glyph: piece.sprite(editor.plan.place) for piece in editor.pieces}
        swatches = [
            (sprites.get(n, MORE), place) for n, place in targets.items() if n not in BUTTONS
        ]
        in_hand = targets.get(brush.piece.kind.glyph)
        details = (
            words(f"editor.trouble.{editor.trouble}") if editor.trouble else "",
            words("editor.your_best", result=result_words(check.best)) if check.best else "",
            self._explanation(),
        )
        verdict = check.mark, check.headline, check.par, details
        return [
            self._group(panels.title, say, editor.title(), places.title),
            self._group(panels.buttons, places.buttons, brush.tool, self.focus, idle),
            self._group(panels.verdict, say, places.verdict, *verdict),
            self._group(panels.palette, ui, places, swatches, in_hand, reads=ui.library),
            self._group(panels.caption, say, self._caption(), places.caption),
            self._group(panels.prompts, say, ui.device, places, self._prompts()),
        ]

    def _explanation(self) -> str | Words:
        """Returns what the author can do next or, failing that, the reason for the verdict."""
        check, world = self.editor.check, self.board_picture.world
        if check.mark == "impossible" and world and len(world.actors) < SHORTEST_LINE:
            return words("editor.advice")
        return words("editor.play_to_clear") if check.mark == "likely" else check.reason

    def _button_name(self, place: Rect) -> Drawable:
        """Returns a bubble under the button that has the focus."""
        name, key = words(f"editor.button.{self.focus}"), self._key(self.focus)
        said = self.ui.say(words("editor.with_key", name=name, key_name=key) if key else name)
        width = min(typeface("small").measure(said) + 2 * PADDING, self.ui.canvas.whole.width)
        left = min(max(place.centre[0] - width // 2, 0), self.ui.canvas.whole.width - width)
        return bubble(said, Rect(left, place.bottom + 3, width, 0), 2)

    def _caption(self) -> str | Words:
        say, brush, focus = self.ui.say, self.brush, self.focus
        if piece := next((each for each in self.editor.pieces if each.kind.glyph == focus), None):
            return piece.name(say)
        return words(f"editor.using.{brush.tool}", piece=brush.piece.name(say))

    def _key(self, action: str) -> str:
        controls = self.editor.context.controls
        name = key_for(self.ui.device, action, controls.layout)
        return name and controls.bindings.label(name)

    def _prompts(self) -> list[Prompt]:
        if self.ui.device == "pointer":
            mouse = (glyphs.CLICK, "use"), (glyphs.WHEEL, "piece")
            return [Prompt((key,), words(f"editor.prompt.{does}")) for key, does in mouse]
        common = self.ui.say.common
        if self.focus:
            pairs = ("confirm", words("menu.choose")), ("back", words("editor.prompt.board"))
            return [Prompt((common.get(key, ""),), does) for key, does in pairs]
        named = {"use": common.get("confirm", ""), "tools": common.get("back", "")}
        return [
            Prompt((named.get(action) or self._key(action),), words(f"editor.prompt.{action}"))
            for action in ("use", "palette", "tools", "play", "undo")
        ]
