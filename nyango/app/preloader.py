"""Gets the next stage ready while a menu shows, so that no single frame has to."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import suppress

from nyango.app.stage_view import hud
from nyango.engine.assets.library import Library
from nyango.engine.core.mode import Mode
from nyango.engine.core.rules import Rules
from nyango.engine.core.stage import Stage
from nyango.engine.replay.opening import Opening
from nyango.engine.replay.session import Session
from nyango.engine.shell.render.canvas import Canvas
from nyango.engine.view.drawables import Drawable, Ground, Group, Sprite, Text


class Preloader:
    """Builds a stage on a thread of its own, from a copy of the run, and decodes its pictures.

    Mods' code stays on the main thread, where a hang can be interrupted, so with any such mod on
    it does nothing. Nor does it report an error: that comes again when the stage is really begun.
    """

    def __init__(
        self, mode: Mode, rules: Rules, opening: Opening, shelf: Library, canvas: Canvas
    ) -> None:
        self._wanted = mode, rules, opening
        self._stage: Stage | None = None
        self._cast: list[Drawable] = []
        self.library = shelf.on_stage(opening.stage)
        self._thread = threading.Thread(target=self._prepare, args=(canvas,), daemon=True)
        if not rules.has_code:
            self._thread.start()

    def is_for(self, session: Session) -> bool:
        return self._wanted == (session.mode, session.run.rules, Opening.of(session.run))

    def next_to_warm(self) -> list[Drawable]:
        """One more thing for the renderer to pack ahead of its first showing, if any is left."""
        return [self._cast.pop()] if self._cast else []

    def take(self, session: Session) -> Stage | None:
        """The stage, if it is the one that this session would begin now. It is given only once."""
        if not self._thread.ident or not self.is_for(session):
            return None
        self._thread.join()
        stage, self._stage, self._cast = self._stage, None, []
        return stage

    def _prepare(self, canvas: Canvas) -> None:
        mode, rules, opening = self._wanted
        with suppress(Exception):
            stage = mode.begin(opening.run(rules))
            view = stage.view(0)
            scene = self.library.scene(view.scene)
            buttons = hud.buttons(canvas, mode.controls(rules), mode.whole_screen)
            cast: list[Drawable] = [
                *hud.controls(canvas, buttons, (), (), None, dimmed=False, stick=True),
                Text("0", 0, 0, font="digits"),
                *_pieces(view.field),
                *(
                    Sprite(prop.sprite, 0, 0)
                    for prop in (scene.landscape if canvas.wide else scene.portrait)
                ),
                *(Sprite(icon, 0, 0) for item in view.hud for icon in item.icons),
                Text(stage.title, 0, 0, font="large", outline="ink"),
                Text(stage.subtitle, 0, 0),
            ]
            for sheet in {sprite.id.partition(".")[0] for sprite in _sprites(cast)}:
                self.library.sheet(sheet)
            self._stage, self._cast = stage, cast


def _pieces(drawables: Iterable[Drawable]) -> Iterator[Drawable]:
    for drawable in drawables:
        yield from drawable.members if isinstance(drawable, Ground) else [drawable]


def _sprites(drawables: Iterable[Drawable]) -> Iterator[Sprite]:
    for drawable in drawables:
        if isinstance(drawable, Group):
            yield from _sprites(drawable.members)
        elif isinstance(drawable, Sprite):
            yield drawable
