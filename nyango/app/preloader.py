"""Gets the next stage ready while a menu shows, so that no single frame has to."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import suppress

from nyango.app.stage_view import hud
from nyango.app.ui import Ui
from nyango.engine.assets.library import Library
from nyango.engine.core.mode import Mode, begin_stage
from nyango.engine.core.rules import Rules
from nyango.engine.core.stage import Stage
from nyango.engine.replay.opening import Opening
from nyango.engine.replay.session import Session
from nyango.engine.shell.render.canvas import Canvas, Layer, Rect
from nyango.engine.view.drawables import Drawable, Ground, Group, Sprite, Text


class Preloader:
    """Prepares one stage at a time: the one that is likely to be played next."""

    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._job: _Job | None = None

    def prepare(self, session: Session) -> None:
        """Starts on the stage that a session is to begin next."""
        if not (self._job and self._job.is_for(session)):
            opening, library = Opening.of(session.run), self._ui.library_for(session.rules)
            self._job = _Job(
                session.mode, session.run.allowed, opening, library, self._ui.window_shape
            )

    def hand_over(self, session: Session) -> None:
        """Begins the session's next stage, with the prepared one if that is the same."""
        job, self._job = self._job, None
        if job and session.between_stages:
            session.begin_stage(job.result(session))

    def discard(self) -> None:
        self._job = None

    def hidden_layers(self) -> list[Layer]:
        """Returns one more piece of the stage, drawn out of sight so that the renderer packs it."""
        job = self._job
        if not job or job.library is not self._ui.library:
            return []
        piece = [job.unpacked.pop()] if job.unpacked else []
        return [Layer(piece, clip=Rect(0, 0, 0, 0), place=job.place)]


class _Job:
    """Builds a stage on a thread of its own, from a copy of the run, and decodes its pictures.

    Mods' code stays on the main thread, where a hang can be interrupted, so with any such mod on
    it does nothing. Nor does it report an error: that comes again when the stage is really begun.
    """

    def __init__(
        self, mode: Mode, rules: Rules, opening: Opening, library: Library, canvas: Canvas
    ) -> None:
        self._wanted = mode, rules, opening
        self._stage: Stage | None = None
        self.unpacked: list[Drawable] = []
        self.place = ""
        self.library = library.on_stage(opening.stage)
        self._thread = threading.Thread(target=self._prepare, args=(canvas,), daemon=True)
        if not rules.has_code:
            self._thread.start()

    def is_for(self, session: Session) -> bool:
        return self._wanted == (session.mode, session.run.allowed, Opening.of(session.run))

    def result(self, session: Session) -> Stage | None:
        """Waits for the stage, and returns it if it is the one that this session would begin."""
        if not self._thread.ident or not self.is_for(session):
            return None
        self._thread.join()
        return self._stage

    def _prepare(self, canvas: Canvas) -> None:
        mode, rules, opening = self._wanted
        with suppress(Exception):
            stage = begin_stage(mode, opening.run(rules))
            if stage.run.reads.states:  # The copy of the run has no storage to read.
                return
            view = stage.view(0)
            scene = self.library.scene(view.scene)
            buttons = hud.buttons(canvas, mode, mode.controls(rules))
            pieces: list[Drawable] = [
                *hud.controls(canvas, buttons, (), (), None, dimmed=False, stick=True),
                Text("0", 0, 0, font="digits"),
                *_pieces(view.field),
                *(
                    Sprite(prop.sprite, 0, 0)
                    for prop in (scene.landscape if canvas.wide else scene.portrait)
                ),
                *(Sprite(icon, 0, 0) for item in view.hud for icon in item.icons),
                Text(stage.title, 0, 0, font="bold", outline="ink"),
                Text(stage.subtitle, 0, 0),
            ]
            for sprite_id in {sprite.id for sprite in _sprites(pieces)}:
                self.library.sprite(sprite_id, view.scene)
            self._stage, self.place, self.unpacked = stage, view.scene, pieces


def _pieces(drawables: Iterable[Drawable]) -> Iterator[Drawable]:
    for drawable in drawables:
        yield from drawable.members if isinstance(drawable, Ground) else [drawable]


def _sprites(drawables: Iterable[Drawable]) -> Iterator[Sprite]:
    for drawable in drawables:
        if isinstance(drawable, Group):
            yield from _sprites(drawable.members)
        elif isinstance(drawable, Sprite):
            yield drawable
