"""Gets the next stage ready a little on each frame, so that no single frame has to."""

import copy
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress

from nyango.app.stage_view import hud
from nyango.app.ui import Ui
from nyango.engine.core.faults import CONTAINED
from nyango.engine.core.mode import begin_stage
from nyango.engine.core.stage import Stage
from nyango.engine.core.storage import StorageReads
from nyango.engine.grid.generation.stepwise import stepwise
from nyango.engine.replay.opening import Opening
from nyango.engine.replay.session import Session
from nyango.engine.shell.render.canvas import Layer, Rect
from nyango.engine.view.drawables import Drawable, Ground, Group, Sprite, Text

WORK_SECONDS = 0.0015
"""No step is begun later than this into a frame's share of the work."""


class Preloader:
    """Prepares one stage at a time: the one that is likely to be played next."""

    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._job: _Job | None = None

    def prepare(self, session: Session) -> None:
        """Starts on the stage that a session is to begin next."""
        if not (self._job and self._job.is_for(session)):
            self._job = _Job(session, self._ui)

    def work(self) -> None:
        """Does one frame's share."""
        due = time.perf_counter() + WORK_SECONDS
        for _ in self._job.steps if self._job else ():
            if time.perf_counter() > due:
                break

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
        if not (job and job.unpacked and job.library is self._ui.library):
            return []
        return [Layer([job.unpacked.pop()], clip=Rect(0, 0, 0, 0), place=job.place)]


class _Job:
    """Builds a stage from a copy of the run, and decodes its pictures.

    It works on the main thread, where a mod's hang can be interrupted. It reports no error, as that
    comes again when the stage is really begun.
    """

    def __init__(self, session: Session, ui: Ui) -> None:
        self._mode, self._run, self._canvas = session.mode, session.run, ui.window_shape
        self._wanted = _next_stage(session)
        self._stage: Stage | None = None
        self.unpacked: list[Drawable] = []
        self.place = ""
        self.library = ui.library_for(session.rules).on_stage(session.run.stage)
        self.steps = self._prepare()

    def is_for(self, session: Session) -> bool:
        return self._wanted == _next_stage(session)

    def result(self, session: Session) -> Stage | None:
        """Finishes the stage, and returns it if it is the one that this session would begin."""
        if not self.is_for(session):
            return None
        for _ in self.steps:
            pass
        return self._stage

    def _prepare(self) -> Iterator[None]:
        with suppress(*CONTAINED):
            stage = yield from stepwise(self._begin)
            if not stage.run.reads.states:  # The copy of the run has no storage to read.
                yield
                yield from self._load_pictures(stage)
                self._stage = stage

    def _begin(self) -> Stage:
        run = copy.deepcopy(self._run, {id(self._run.reads): StorageReads()})
        return begin_stage(self._mode, run)

    def _load_pictures(self, stage: Stage) -> Iterator[None]:
        canvas, view = self._canvas, stage.view(0)
        yield
        scene, self.place = self.library.scene(view.scene), view.scene
        buttons = hud.buttons(canvas, self._mode, self._mode.controls(stage.run.allowed))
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
            yield
            self.library.sprite(sprite_id, view.scene)
        self.unpacked = pieces


def _next_stage(session: Session) -> object:
    """Returns all that a session's next stage follows from."""
    return session.mode, session.run.allowed, Opening.of(session.run)


def _pieces(drawables: Iterable[Drawable]) -> Iterator[Drawable]:
    for drawable in drawables:
        yield from drawable.members if isinstance(drawable, Ground) else [drawable]


def _sprites(drawables: Iterable[Drawable]) -> Iterator[Sprite]:
    for drawable in drawables:
        if isinstance(drawable, Group):
            yield from _sprites(drawable.members)
        elif isinstance(drawable, Sprite):
            yield drawable
