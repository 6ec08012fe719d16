"""Gets the next stage ready a little on each frame, so that no single frame has to."""

import copy
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress

from nyango.app.stage_view import hud
from nyango.app.stage_view.presenter import Presenter
from nyango.app.ui import Ui
from nyango.engine.assets.library import Library
from nyango.engine.core.faults import CONTAINED
from nyango.engine.core.mode import begin_stage
from nyango.engine.core.stage import Stage
from nyango.engine.core.steps import Steps
from nyango.engine.core.storage import StorageReads
from nyango.engine.grid.generation.stepwise import beginning, stepwise
from nyango.engine.replay.opening import Opening
from nyango.engine.replay.session import Session
from nyango.engine.shell.render.canvas import Layer, Rect
from nyango.engine.view.drawables import Drawable, Ground, Group, Panel, Sprite

WORK_SECONDS = 0.0015
"""No step is begun later than this into a frame's share of the work."""
MENU_SPRITES = (
    *("menu_roof.tile", "menu_plate.sign", "menu_lantern", "menu_cursor", "menu_icon.play"),
    *("postcard.cheer", "postcard.gloom", "postcard.nap"),
    *("title_nyango", "title_crow", "ending_nyango"),
)
"""The larger pictures of the menus that open over a stage."""


class Preloader:
    """Prepares one stage at a time: the one that is likely to be played next."""

    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._job: _Job | None = None

    def prepare(self, session: Session, library: Library | None = None) -> None:
        """Starts on the stage that a session is to begin next, or on the pictures of its own.

        `library` is that of the run's screen, if it has one yet.
        """
        library = (library or self._ui.library_for(session.rules)).on_stage(session.run.stage)
        job = self._job
        if not (job and job.is_for(session) and job.library is library):
            self._job = _Job(session, library, self._ui)

    def work(self) -> None:
        """Does one frame's share."""
        due = time.perf_counter() + WORK_SECONDS
        for _ in self._job.steps if self._job else ():
            if time.perf_counter() > due:
                break

    def wait_for(self, session: Session, library: Library) -> Steps[None]:
        """Yields a frame at a time, while nothing shows, until the session's stage is ready."""
        self.prepare(session, library)
        job = self._job
        assert job
        if self._ui.host.make_room():  # Or the atlas might fill up, and be emptied, in play.
            job.unpacked = job.pieces[:]
        while job is self._job and job.is_working:
            yield True
        for _ in range(len(job.unpacked) if job.library is self._ui.library else 0):
            yield True  # Each frame draws one.
        if job.reads_storage and session.between_stages:
            yield from beginning(session)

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

    def __init__(self, session: Session, library: Library, ui: Ui) -> None:
        self._mode, self._run, self._ui = session.mode, session.run, ui
        self._wanted = _next_stage(session)
        self._begun = None if session.between_stages else session.stage
        self._stage: Stage | None = None
        self.is_working, self.reads_storage = True, False
        self.pieces: list[Drawable] = []
        self.unpacked: list[Drawable] = []
        self.place = ""
        self.library = library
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
            stage = self._begun or (yield from stepwise(self._begin))
            yield
            yield from self._load_pictures(stage)
            if not self._begun:
                # The copy of the run has no storage to read, so such a stage is built again.
                self.reads_storage = bool(stage.run.reads.states)
                self._stage = None if self.reads_storage else stage
        self.is_working = False

    def _begin(self) -> Stage:
        run = copy.deepcopy(self._run, {id(self._run.reads): StorageReads()})
        return begin_stage(self._mode, run)

    def _load_pictures(self, stage: Stage) -> Iterator[None]:
        ui, view = self._ui, stage.view(stage.tick)
        yield
        scene, self.place = self.library.scene(view.scene), view.scene
        props = scene.landscape if ui.window_shape.wide else scene.portrait
        pieces = [*_pieces(view.field), *(Sprite(prop.sprite, 0, 0) for prop in props)]
        yield from self._decode(pieces)
        if self.library is ui.library:
            yield
            presenter = Presenter(ui, self._mode)
            presenter.device, presenter.key_names = ui.device, ui.say.common
            buttons = hud.buttons(ui.canvas, self._mode, self._mode.controls(stage.run.allowed))
            front = presenter.layers(stage, view, buttons)[-1].drawables
            front = [*front, *(Sprite(each, 0, 0) for each in MENU_SPRITES)]
            yield from self._decode(front)
            pieces = [*front, *pieces]
        # One sprite of each kind brings its clip into the atlas.
        once = {each.id if isinstance(each, Sprite) else id(each): each for each in pieces}
        self.pieces, self.unpacked = [*once.values()], [*once.values()]

    def _decode(self, pieces: Iterable[Drawable]) -> Iterator[None]:
        for sprite_id in {sprite.id for sprite in sprites_in(pieces)}:
            yield
            self.library.sprite(sprite_id, self.place)


def _next_stage(session: Session) -> object:
    """Returns all that a session's next stage follows from."""
    return session.mode, session.run.allowed, session.between_stages, Opening.of(session.run)


def _pieces(drawables: Iterable[Drawable]) -> Iterator[Drawable]:
    for drawable in drawables:
        yield from drawable.members if isinstance(drawable, Ground) else [drawable]


def sprites_in(drawables: Iterable[Drawable]) -> Iterator[Sprite | Panel]:
    for drawable in drawables:
        if isinstance(drawable, Group):
            yield from sprites_in(drawable.members)
        elif isinstance(drawable, Sprite | Panel):
            yield drawable
