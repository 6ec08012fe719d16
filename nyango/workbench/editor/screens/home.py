"""The editor's first menu, and the page of a stage that has been pasted."""

from collections.abc import Iterator, Sequence
from functools import partial

from nyango.app.game import Game
from nyango.app.screens.menu import Menu
from nyango.app.stage_view.presenter import backdrop
from nyango.engine.assets.library import Library
from nyango.engine.grid.geometry import TILE_PIXELS
from nyango.engine.modding.discovery.mod import Mod
from nyango.engine.replay.session import Session
from nyango.engine.shell.render.canvas import Layer, Rect
from nyango.engine.view.drawables import Box, Drawable, Words, words
from nyango.engine.view.menu import Row
from nyango.workbench.editor import opening
from nyango.workbench.editor.clears import Result
from nyango.workbench.editor.clipping import clipped
from nyango.workbench.editor.desk import Desk
from nyango.workbench.editor.judge import Judge, result_words
from nyango.workbench.editor.line import Shared, read_line
from nyango.workbench.editor.project import Project
from nyango.workbench.editor.screens import panels
from nyango.workbench.editor.screens.drawing import DrawingScreen
from nyango.workbench.editor.screens.trial import SolutionScreen, TrialScreen
from nyango.workbench.editor.studio import Studio

VERDICT_HEIGHT = 64


def draw(studio: Studio, project: Project) -> None:
    studio.screens.push(DrawingScreen(Desk(studio, project)))


class EditorScreen(Menu):
    def __init__(self, game: Game) -> None:
        super().__init__(game.ui, game.screens)
        self._studio = Studio(game)

    def heading(self) -> Words:
        return words("title.editor")

    def on_open(self) -> None:
        if self._studio.launcher.catalogue.is_stale():
            self._studio.rescan()
        self.ui.audio.music("title")
        super().on_open()

    def on_close(self) -> None:
        self._studio.mods.needs_reload = True

    def rows(self) -> Sequence[Row]:
        studio = self._studio
        mods = [mod for mod in studio.launcher.catalogue.mods.values() if opening.has_stages(mod)]
        paste = Row(
            words("editor.paste"),
            partial(studio.attempt, self._paste),
            icon="menu_icon.share",
            about=words("editor.paste_about"),
        )
        return [
            *(self._mod_row(mod) for mod in mods if opening.is_editable(mod)),
            *studio.start_rows(lambda stage: draw(studio, opening.begun(studio, stage))),
            paste,
            *(self._mod_row(mod) for mod in mods if not opening.is_editable(mod)),
        ]

    def open(self, mod: Mod) -> None:
        self._studio.attempt(lambda: draw(self._studio, opening.opened(self._studio, mod)))

    def _mod_row(self, mod: Mod) -> Row:
        is_own = opening.is_editable(mod)
        return Row(
            self._studio.name_of(mod),
            partial(self.open, mod),
            "" if is_own else words("editor.as_copy"),
            icon="editor_icon.stages" if is_own else "icon.mod",
            about=words("editor.open_about" if is_own else "editor.as_copy_about", mod=mod.id),
        )

    def _paste(self) -> None:
        self.screens.push(PastedScreen(self._studio, read_line(self.ui.host.get_clipboard_text())))


class PastedScreen(Menu):
    """Shows a friend's board. What it says of the stage has been worked out here, not read."""

    overlay = False

    def __init__(self, studio: Studio, shared: Shared) -> None:
        super().__init__(studio.ui, studio.screens)
        self._studio, self._playable = studio, studio.loader.load(shared.stage)
        self._world = self._playable.world()
        self._field = self._world.view(0).field
        self._library = studio.library_for(self._playable.rules)
        self.judge = Judge(self._playable, shared.best)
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
        before = self.judge.mark, self.judge.best, self.judge.is_done
        self.judge.work()
        if before != (self.judge.mark, self.judge.best, self.judge.is_done):
            self.refresh()

    def rows(self) -> Sequence[Row]:
        studio, judge = self._studio, self.judge
        play = self.opener(lambda: TrialScreen(studio, self._playable, self._record))
        watch = self.opener(lambda: SolutionScreen(studio, judge, authors=bool(judge.best)))
        label = words("editor.watch_author" if judge.best else "editor.button.watch")
        return [
            Row(words("title.play"), play, icon="menu_icon.play"),
            Row(
                words("editor.keep"), partial(studio.attempt, self._keep), icon="editor_icon.paint"
            ),
            *[Row(label, watch, icon="icon.hint")] * judge.can_be_watched,
        ]

    def preface_height(self) -> int:
        return VERDICT_HEIGHT + 4

    def preface(self, area: Rect) -> Iterator[Drawable]:
        judge = self.judge
        results = (("editor.authors_best", judge.best), ("editor.your_best", self.best))
        details = [words(key, result=result_words(best)) for key, best in results if best]
        place = area._replace(height=VERDICT_HEIGHT)
        shown = ["\n".join(map(self.ui.say, details))] if details else [judge.reason]
        return panels.verdict(self.ui.say, place, judge.mark, judge.headline, judge.par, shown)

    def layers(self) -> list[Layer]:
        ui, grid, place = self.ui, self._world.grid, self._world.plan.place
        room = Rect(6, 31, 208, 208) if ui.canvas.wide else Rect(39, 8, 192, 192)
        scale = room.width / TILE_PIXELS / max(grid.width, grid.height)
        scale = min(int(scale), 2) or scale
        shown = room.centred(*(round(n * TILE_PIXELS * scale) for n in (grid.width, grid.height)))
        behind = [*backdrop(ui, place, ui.clock_ms), Box(*ui.canvas.whole, "ink", 0.25)]
        behind.append(Box(*shown.inset(-2), "ink"))
        board = Layer(self._field, (shown.x, shown.y), scale, shown, place)
        return [Layer(behind), board, *super().layers()[1:]]

    @property
    def _is_beside_cat(self) -> bool:
        return False

    def _record(self, session: Session) -> None:
        if (result := Result.of(session)) and result.beats(self.best):
            self.best = result
            if self.judge.best and result.beats(self.judge.best):
                self._studio.tell(words("editor.beaten"))
            self.refresh()

    def _keep(self) -> None:
        stage = self._playable.excerpt
        desk = Desk(self._studio, opening.begun(self._studio, stage))
        desk.save()
        self.screens.replace(DrawingScreen(desk))
