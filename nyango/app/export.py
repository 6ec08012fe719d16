"""Pictures of a stage or a replay, as the player sees them."""

from collections.abc import Callable, Iterable, Iterator
from typing import BinaryIO

from PIL import GifImagePlugin, Image, ImageChops

from nyango.app.stage_view import hud
from nyango.app.stage_view.presenter import Presenter
from nyango.engine.assets.library import Library
from nyango.engine.core.stage import Stage
from nyango.engine.core.time import millis, ticks
from nyango.engine.replay.session import Session
from nyango.engine.shell.render.atlas import Clip
from nyango.engine.shell.render.canvas import PORTRAIT
from nyango.engine.shell.render.offscreen import OffscreenTarget

GIF_TICKS_A_FRAME = 3
GIF_FRAME_MS = millis(GIF_TICKS_A_FRAME)
GIF_CURTAIN_TICKS = ticks(1200)
_CLEAR = 255


class Snapshotter:
    """Draws a session into pictures, in portrait."""

    canvas = PORTRAIT

    def __init__(self, session: Session, language: str, zoom: int) -> None:
        self._run_library = self.library = Library.of(session.rules)
        self.say = self.library.translator(language)
        self._target = OffscreenTarget(self.library, self.say, self.canvas, zoom)
        self._presenter = Presenter(self, session.mode)

    def clip(self, sprite_id: str) -> Clip:
        return self._target.renderer.clip(sprite_id)

    def picture(self, session: Session, passed_ms: float = 0) -> Image.Image:
        return self._draw(session, session.stage, session.stage.tick, passed_ms)

    def end_frames(self, session: Session, ended: Stage) -> Iterator[Image.Image]:
        """Yields the moments after a stage's last tick, which the tape does not hold."""
        for since in range(0, GIF_CURTAIN_TICKS, GIF_TICKS_A_FRAME):
            yield self._draw(session, ended, ended.tick + since, GIF_FRAME_MS)

    def _draw(self, session: Session, stage: Stage, now: int, passed_ms: float) -> Image.Image:
        presenter, mode = self._presenter, session.mode
        self.library = self._run_library.on_stage(stage.number)
        self.say = self.library.translator(self.say.language)
        self._target.renderer.use(self.library, self.say)
        presenter.take_cues(stage)
        presenter.effects.advance(passed_ms)
        buttons = hud.buttons(self.canvas, mode, mode.controls(stage.rules))
        layers = presenter.layers(
            stage, stage.view(now), buttons, direction=session.command.direction
        )
        return self._target.capture(layers, presenter.effects.clock_ms)


def frames_of(
    session: Session, advance: Callable[[int], bool], last_tick: int, language: str
) -> Iterator[Image.Image]:
    """Yields a picture every few ticks.

    `advance` plays on to a tick, and says whether it got there.
    """
    snapshotter = Snapshotter(session, language, zoom=1)
    yield snapshotter.picture(session)
    while session.ticks < last_tick:
        stage = session.stage
        if not advance(min(last_tick, session.ticks + GIF_TICKS_A_FRAME)):
            return
        if stage.outcome == "playing":
            yield snapshotter.picture(session, GIF_FRAME_MS)
        else:
            yield from snapshotter.end_frames(session, stage)


def write_gif(frames: Iterable[Image.Image], file: BinaryIO) -> None:
    """Writes the frames as a looping GIF.

    It writes a frame at a time, and only what has changed, so a long run needs little memory.
    """
    previous = None
    for frame in frames:
        change = ImageChops.difference(frame, previous) if previous else frame.point(lambda _: 1)
        box = change.getbbox() or (0, 0, 1, 1)
        changed = change.crop(box).point(lambda level: 255 * bool(level)).convert("L")
        same = changed.point(lambda level: 255 * (not level))
        # Pixels that stay as they were take up no colours, and become clear.
        part = frame.crop(box)
        part.paste(0, mask=same)
        part = part.quantize(_CLEAR, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
        part.paste(_CLEAR, mask=same)
        part.putpalette([*(part.getpalette() or []), *[0] * 768][:768])
        if previous is None:
            file.writelines(GifImagePlugin.getheader(part, info={"loop": 0, "optimize": False})[0])
        options = {"duration": GIF_FRAME_MS, "transparency": _CLEAR, "disposal": 1}
        file.writelines(GifImagePlugin.getdata(part, box[:2], include_color_table=True, **options))
        previous = frame
    file.write(b";")
