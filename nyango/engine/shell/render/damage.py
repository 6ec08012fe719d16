"""Finds the areas in which two frames may differ."""

from collections.abc import Collection, Sequence
from itertools import zip_longest

from nyango.engine.shell.render.pieces import Area, Bundle, PackedLayer, Piece, hull

SPARE_PIXELS = 600
"""Two areas become one if that repaints no more than this, which costs what an area does."""
MOST_AREAS = 48
MOST_CHANGES = 160
"""With more of either, sorting them out would take longer than repainting all that they span."""
_NO_LAYER = PackedLayer([], (0, 0, 0), (0, 0, 0, 0))


def damage(before: Sequence[PackedLayer], after: Sequence[PackedLayer]) -> list[Area]:
    areas: list[Area] = []
    for old, new in zip_longest(before, after, fillvalue=_NO_LAYER):
        if old == new:
            continue
        if old.placement == new.placement and old.clip == new.clip:
            areas += _areas(new, _changed(old.pieces, new.pieces))
        else:
            areas += _areas(old, old.pieces) + _areas(new, new.pieces)
    return areas


def merged(areas: Sequence[Area]) -> list[Area]:
    """Returns fewer areas that cover these. They may overlap."""
    kept: list[Area] = []
    for left, top, right, bottom in areas:
        for index, (x0, y0, x1, y1) in enumerate(kept):
            if x0 > right + 8 or x1 < left - 8 or y0 > bottom + 8 or y1 < top - 8:
                continue
            both = min(left, x0), min(top, y0), max(right, x1), max(bottom, y1)
            apart = (right - left) * (bottom - top) + (x1 - x0) * (y1 - y0)
            if (both[2] - both[0]) * (both[3] - both[1]) <= apart + SPARE_PIXELS:
                kept[index] = both
                break
        else:
            if len(kept) == MOST_AREAS:
                return [span(areas)]
            kept.append((left, top, right, bottom))
    if len(kept) > 1 and sum(map(size_of, kept)) >= size_of(whole := span(kept)):
        return [whole]
    return kept


def span(areas: Sequence[Area]) -> Area:
    lefts, tops, rights, bottoms = zip(*areas, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def around(inner: Area, outer: Area) -> list[Area]:
    """Returns the strips that make up an area without a part of it."""
    (x0, y0, x1, y1), (left, top, right, bottom) = inner, outer
    strips = (
        (left, top, right, y0),
        (left, y1, right, bottom),
        (left, y0, x0, y1),
        (x1, y0, right, y1),
    )
    return [strip for strip in strips if size_of(strip)]


def size_of(area: Area) -> int:
    return (area[2] - area[0]) * (area[3] - area[1])


def _areas(layer: PackedLayer, pieces: Collection[Piece]) -> list[Area]:
    areas = map(layer.area, pieces if len(pieces) <= MOST_CHANGES else [hull(list(pieces))])
    return [area for area in areas if area[0] < area[2] and area[1] < area[3]]


def _changed(old: list[Piece], new: list[Piece]) -> set[Piece]:
    """Returns the pieces without which the two lists are the same, in the same order."""
    changed = set(old) ^ set(new)
    # A bundle that has been made anew mostly holds what the last one did.
    if any(type(piece[4]) is Bundle for piece in changed):
        return _changed(_opened(old, changed), _opened(new, changed))
    old, new = ([piece for piece in each if piece not in changed] for each in (old, new))
    if old != new:
        pairs = (pair for pair in zip_longest(old, new) if pair[0] != pair[1])
        changed.update(piece for pair in pairs for piece in pair if piece)
    return changed


def _opened(pieces: list[Piece], chosen: set[Piece]) -> list[Piece]:
    opened: list[Piece] = []
    for piece in pieces:
        if type(content := piece[4]) is Bundle and piece in chosen:
            opened += content.pieces
        else:
            opened.append(piece)
    return opened
