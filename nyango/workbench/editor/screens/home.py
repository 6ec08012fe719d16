"""The editor's first menu, and the page of a stage that has been pasted."""

from collections.abc import Iterator, Sequence
from functools import partial

from nyango.app.screens.menu import Menu
from nyango.engine.assets.library import Library
from nyango.engine.grid.geometry import TILE_PIXELS
from nyango.engine.modding.discovery.mod import Mod
from nyango.engine.replay.session import Session
from nyango.engine.shell.render.canvas import Layer, Rect
from nyango.engine.view.drawables import Drawable, Words, words
from nyango.engine.view.menu import Row
from nyango.workbench.editor import opening
from nyango.workbench.editor.clears import Result
from nyango.workbench.editor.clipping import clipped
from nyango.workbench.editor.context import Context
from nyango.workbench.editor.line import Shared, read_line
from nyango.workbench.editor.project import Project
from nyango.workbench.editor.project_editor import ProjectEditor
from nyango.workbench.editor.screens import panels
from nyango.workbench.editor.screens.drawing import DrawingScreen
from nyango.workbench.editor.screens.trial import SolutionScreen, TrialScreen
from nyango.workbench.editor.stage_check import StageCheck, result_words

VERDICT_HEIGHT = 64


def draw(context: Context, project: Project) -> None:
    context.screens.push(DrawingScreen(ProjectEditor(context, project)))


class EditorScreen(Menu):
    def __init__(self, context: Context) -> None:
        super().__init__(context.ui, context.screens)
        self._context = context

    def heading(self) -> Words:
        return words("title.editor")

    def on_open(self) -> None:
        if self._context.launcher.catalogue.is_stale():
            self._context.rescan()
        self.ui.audio.music("title")
        super().on_open()

    def on_close(self) -> None:
        self._context.mods.needs_reload = True

    def rows(self) -> Sequence[Row]:
        context = self._context
        mods = [mod for mod in context.launcher.catalogue.mods.values() if opening.has_stages(mod)]
        paste = Row(
            words("editor.paste"),
            partial(context.attempt, self._paste),
            icon="menu_icon.share",
            about=words("editor.paste_about"),
        )
        return [
            *(self._mod_row(mod) for mod in mods if opening.is_editable(mod)),
            *context.start_rows(lambda stage: draw(context, opening.begun(context, stage))),
            paste,
            *(self._mod_row(mod) for mod in mods if not opening.is_editable(mod)),
        ]

    def open(self, mod: Mod) -> None:
        self._context.attempt(lambda: draw(self._context, opening.opened(self._context, mod)))

    def _mod_row(self, mod: Mod) -> Row:
        is_own = opening.is_editable(mod)
        return Row(
            self._context.name_of(mod),
            partial(self.open, mod),
            "" if is_own else words("editor.as_copy"),
            icon="editor_icon.stages" if is_own else "icon.mod",
            about=words("editor.open_about" if is_own else "editor.as_copy_about", mod=mod.id),
        )

    def _paste(self) -> None:
        self.screens.push(PastedScreen(self._context, read_line(self.ui.host.get_clipboard_text())))


class PastedScreen(Menu):
    """Shows a friend's board. What it says of the stage has been worked out here, not read."""

    overlay = False

    def __init__(self, context: Context, shared: Shared) -> None:
        super().__init__(context.ui, context.screens)
        self._context, self._playable = context, context.loader.load(shared.stage)
        self._world = self._playable.world()
        self._field = self._world.view(0).field
        self._library = context.library_for(self._playable.rules)
        self.check = StageCheck(self._playable, shared.best)
        self.best: Result | None = None
        """The player's own."""

    def heading(self) -> str | Words:
        return clipped(self.ui.say(self._world.subtitle), self.area().width - 90)

    def library(self) -> Library:
        return self._library

    def area(self) -> Rect:
        return Rect(234, 4, 226, 262) if self.ui.canvas.wide else Rect(10, 226, 250, 252)

    def on_open(self) -> None:
        self.ui.audio.music(self._world.plan.place)
        super().on_open()

    def update(self, ms: float) -> None:
        before = self.check.mark, self.check.best, self.check.is_done
        self.check.work()
        if before != (self.check.mark, self.check.best, self.check.is_done):
            self.refresh()

    def rows(self) -> Sequence[Row]:
        context, check = self._context, self.check
        play = self.opener(lambda: TrialScreen(context, self._playable, self._record))
        watch = self.opener(lambda: SolutionScreen(context, check, authors=bool(check.best)))
        label = words("editor.watch_author" if check.best else "editor.button.watch")
        return [
            Row(words("title.play"), play, icon="menu_icon.play"),
            Row(
                words("editor.keep"), partial(context.attempt, self._keep), icon="editor_icon.paint"
            ),
            *[Row(label, watch, icon="icon.hint")] * check.can_be_watched,
        ]

    def preface_height(self) -> int:
        return VERDICT_HEIGHT + 4

    def preface(self, area: Rect) -> Iterator[Drawable]:
        check = self.check
        results = (("editor.authors_best", check.best), ("editor.your_best", self.best))
        details = [words(key, result=result_words(best)) for key, best in results if best]
        place = area._replace(height=VERDICT_HEIGHT)
        shown = ["\n".join(map(self.ui.say, details))] if details else [check.reason]
        return panels.verdict(self.ui.say, place, check.mark, check.headline, check.par, shown)

    def layers(self) -> list[Layer]:
        ui, grid, place = self.ui, self._world.grid, self._world.plan.place
        room = Rect(6, 31, 208, 208) if ui.canvas.wide else Rect(39, 8, 192, 192)
        scale = room.width / TILE_PIXELS / max(grid.width, grid.height)
        scale = min(int(scale), 2) or scale
        shown = room.centred(*(round(n * TILE_PIXELS * scale) for n in (grid.width, grid.height)))
        board = Layer(self._field, (shown.x, shown.y), scale, shown, place)
        return [Layer(panels.behind_board(ui, place, shown)), board, *super().layers()[1:]]

    @property
    def _is_beside_cat(self) -> bool:
        return False

    def _record(self, session: Session) -> None:
        if (result := Result.of(session)) and result.beats(self.best):
            self.best = result
            if self.check.best and result.beats(self.check.best):
                self._context.tell(words("editor.beaten"))
            self.refresh()

    def _keep(self) -> None:
        stage = self._playable.excerpt
        editor = ProjectEditor(self._context, opening.begun(self._context, stage))
        editor.save()
        self.screens.replace(DrawingScreen(editor))
