"""Keeps a ground's still tiles as one picture in the atlas, which is quick to paint from."""

from collections.abc import Iterator
from functools import lru_cache

from nyango.engine.shell.render.atlas import Atlas, Region
from nyango.engine.shell.render.damage import around, size_of, span
from nyango.engine.shell.render.painter import Painter
from nyango.engine.shell.render.picture import Picture
from nyango.engine.shell.render.pieces import Area, Bounds, PackedLayer, Piece, covered, quad
from nyango.engine.view.drawables import Ground

LARGEST_SIDE = 1100


class FlatGround:
    """The picture of one ground at a time. A change to a tile repaints only that tile."""

    def __init__(self, painter: Painter) -> None:
        self._painter, self._picture = painter, Picture()
        self._pieces: list[Piece] = []
        self.forget()

    def forget(self) -> None:
        self._shape: object = None
        self._tiles: Piece | None = None

    def flatten(self, ground: Ground, layer: PackedLayer, atlas: Atlas) -> list[Area]:
        """Puts the picture in place of a layer's first piece, which holds the ground's tiles.

        Returns the areas of the frame in which the picture has changed.
        """
        tiles, areas = layer.pieces[0], []
        if max(ground.size) + 2 * ground.tile > LARGEST_SIDE:
            return []
        if tiles is not self._tiles:
            self._tiles = tiles
            areas = [layer.area(each) for each in self._repaint(ground, tiles, atlas)]
        layer.pieces[:1] = self._pieces
        return [area for area in areas if size_of(area)]

    def _repaint(self, ground: Ground, tiles: Piece, atlas: Atlas) -> list[Bounds]:
        margin, size = (
            ground.tile,
            (ground.size[0] + 2 * ground.tile, ground.size[1] + 2 * ground.tile),
        )
        region, picture = atlas.scratch(*size), self._picture
        layers = [PackedLayer([tiles], (margin, margin, 1), (0, 0, *size))]
        if (shape := (region, margin)) != self._shape:
            self._shape = shape
            picture.reset(size)
            areas = [layers[0].clip, *picture.change_to(layers)]
        elif not (areas := picture.change_to(layers)):
            return []
        area = span(areas)
        picture.clear()  # Only the atlas needs to keep the rest.
        self._painter.paint(picture, layers, [area])
        self._painter.copy(picture, area, *region[:2])
        is_opaque = _cells(ground.size, ground.tile) <= covered(tiles)
        self._pieces = list(_parts(region, margin, is_opaque))
        # At an uneven scale a texel may reach a little past its own bounds.
        left, top, right, bottom = (edge - margin for edge in area)
        return [(left - 1, top - 1, right + 1, bottom + 1)]


@lru_cache(maxsize=2)
def _cells(size: tuple[int, int], tile: int) -> frozenset[Bounds]:
    lefts, tops = (range(0, side, tile) for side in size)
    return frozenset((x, y, x + tile, y + tile) for x in lefts for y in tops)


def _parts(region: Region, margin: int, is_opaque: bool) -> Iterator[Piece]:
    """Cuts the picture into the field, which can spare painting what is behind, and its margins."""
    u, v, width, height = region
    field = margin, margin, width - margin, height - margin
    for part in (field, *around(field, (0, 0, width, height))):
        x, y, across, down = part[0], part[1], part[2] - part[0], part[3] - part[1]
        source = u + x, v + y, across, down
        yield quad(x - margin, y - margin, across, down, source, opaque=is_opaque and part is field)
