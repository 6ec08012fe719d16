"""Draws frames with OpenGL 3.3. It keeps the last one, and repaints only what differs from it."""

from collections.abc import Callable, Sequence
from functools import cached_property
from math import ceil

from PIL import Image

from nyango.engine.assets.library import Library
from nyango.engine.assets.text import Translator
from nyango.engine.files.messages import tr
from nyango.engine.shell.render.atlas import Atlas, AtlasFull, Clip
from nyango.engine.shell.render.canvas import Canvas, Layer, Rect, Viewport
from nyango.engine.shell.render.damage import merged
from nyango.engine.shell.render.gl_objects import is_software
from nyango.engine.shell.render.ground import FlatGround
from nyango.engine.shell.render.packer import Packer
from nyango.engine.shell.render.painter import Painter
from nyango.engine.shell.render.picture import Picture
from nyango.engine.shell.render.pieces import Area, PackedLayer
from nyango.engine.shell.render.scaler import Scaler
from nyango.engine.view.drawables import Box, Ground

WIDEST_BLEED = 1024
Shape = tuple[Canvas, tuple[int, int], bool, bool]
"""The canvas, the window's size, and whether the zoom is to be whole and the frame coarse."""


class Renderer:
    """Draws layers into a picture of its own, in the current OpenGL context."""

    def __init__(self, library: Library, translator: Translator) -> None:
        self._painter = Painter(lambda name: self.packer.atlas.library.colour(name))
        self.frame, self._ground = Picture(), FlatGround(self._painter)
        self._shown = self.frame
        # A frame that will be rescaled gains only finer motion from being drawn large, and a
        # software driver pays for every pixel.
        self._finest_zoom = 2 if is_software() else 8
        self._text_key: object = None
        self._start_afresh(library, translator)

    def use(self, library: Library, translator: Translator) -> None:
        """Draws with these assets and this text from now on."""
        if library is not self.packer.atlas.library:
            self._start_afresh(library, translator)
        if self._text_key != (translator, translator.common):
            self._text_key = translator, dict(translator.common)
            self.packer.translate = translator
            self.packer.forget_text()

    def clip(self, sprite_id: str) -> Clip:
        try:
            return self.packer.atlas.clip(sprite_id)
        except AtlasFull:
            self._empty_atlas()
            return self.packer.atlas.clip(sprite_id)

    def make_room(self, always: bool = False) -> bool:
        """Empties the atlas, `always` or if little of it is free. Returns whether it has."""
        if empties := always or self.packer.atlas.is_crowded:
            self._empty_atlas()
        return empties

    def draw(
        self,
        layers: Sequence[Layer],
        canvas: Canvas,
        size: tuple[int, int],
        clock_ms: float,
        whole: bool = False,
        coarse: bool = False,
    ) -> bool:
        """Draws a frame as large as fits `size`, or with `whole` at the largest whole zoom.

        A `coarse` frame is the canvas alone, painted at its own size and then enlarged.
        Returns whether any of it has changed.
        """
        shape = canvas, size, whole, coarse
        for is_retry in (False, True):
            try:
                return self._draw(layers, shape, clock_ms)
            except AtlasFull:
                self._empty_atlas()
                if is_retry:
                    problem = tr("the sprite sheets in use are too large together; shrink some")
                    self.packer.atlas.library.report(problem)
            except BaseException:  # The ground may have been repainted, and the frame not.
                self.forget()
                raise
        return self._draw([], shape, clock_ms)

    def forget(self) -> None:
        """Has the next frame painted from nothing."""
        self._shape: object = None

    def show(self) -> None:
        """Puts the last frame in the window's back buffer."""
        self._shown.show()

    def capture(self) -> Image.Image:
        """Returns the last frame."""
        return self._shown.capture()

    @cached_property
    def _scaler(self) -> Scaler:
        return Scaler(self.frame)

    def _draw(self, layers: Sequence[Layer], shape: Shape, clock_ms: float) -> bool:
        if shape != self._shape:
            self._shape = shape
            self._lay_out(*shape)
        layers = [self._blank, *layers]
        packed = [self._pack(layer, shape[0], clock_ms) for layer in layers]
        regrounded = self._flatten_ground(layers, packed)
        areas = merged(regrounded + self.frame.change_to(packed))
        if areas:
            if areas == [(0, 0, *self.frame.size)]:  # Clearing is far quicker than painting.
                self.frame.clear(self._ink)
                packed = packed[1:]
            self._painter.paint(self.frame, packed, areas)
            if self._shown is not self.frame:
                self._scaler.enlarge(areas)
        return bool(areas)

    def _lay_out(self, canvas: Canvas, size: tuple[int, int], whole: bool, coarse: bool) -> None:
        """Starts on blank pictures, with the canvas where it fits."""
        size = max(1, size[0]), max(1, size[1])
        view = Viewport.fitting(canvas, *size, whole)
        self._ink = (*self.packer.atlas.library.colour("ink"), 255)
        # The frame reaches the window's sides, for a field that bleeds past the canvas.
        side = 0 if coarse else min(ceil(view.x / view.zoom), WIDEST_BLEED)
        _, _, width, height = canvas.whole
        room = Rect(-side, 0, width + 2 * side, height)
        self._blank = Layer([Box(*room, "ink")], clip=room)
        if view.zoom % 1 or coarse:
            zoom = 1 if coarse else max(1, min(int(view.zoom), self._finest_zoom))
            self.frame.reset((room.width * zoom, room.height * zoom), self._ink, coarse)
            left = view.x - side * (size[0] - 2 * view.x) / width
            self._scaler.reset(size, (left, view.y), self._ink)
            self._view, self._shown = (side * zoom, 0, zoom), self._scaler.picture
        else:
            self.frame.reset(size, self._ink)
            self._view, self._shown = (view.x, view.y, int(view.zoom)), self.frame
        self._ground.forget()

    def _pack(self, layer: Layer, canvas: Canvas, clock_ms: float) -> PackedLayer:
        drawables, (x_offset, y_offset), scale, clip, place = layer
        (left, top, zoom), (x, y, width, height) = self._view, clip or canvas.whole
        x, y, (across, down) = left + x * zoom, top + y * zoom, self.frame.size
        return PackedLayer(
            self.packer.pack(drawables, clock_ms, place) if scale > 0 else [],
            (left + x_offset * zoom, top + y_offset * zoom, scale * zoom),
            (max(0, x), max(0, y), min(across, x + width * zoom), min(down, y + height * zoom)),
        )

    def _flatten_ground(self, layers: Sequence[Layer], packed: list[PackedLayer]) -> list[Area]:
        """Flattens the first ground that starts a layer. Returns the areas where it has changed."""
        for layer, field in zip(layers, packed, strict=True):
            if field.pieces and type(ground := layer.drawables[0]) is Ground:
                return self._ground.flatten(ground, field, self.packer.atlas)
        return []

    def _start_afresh(self, library: Library, translate: Callable[[object], str]) -> None:
        self.packer = Packer(Atlas(library, self._painter.upload), translate)
        self.forget()

    def _empty_atlas(self) -> None:
        """Empties the atlas of all that earlier screens left in it."""
        self._start_afresh(self.packer.atlas.library, self.packer.translate)
