"""The street plans of places. Each sketches the open cells of a board, of any size.

A sketch need not meet the guarantees: the best of several is taken, and then fitted to them.
"""

from collections.abc import Callable
from itertools import pairwise

from nyango import Random
from nyango.plugins.sand.shapes import Shapes


def terraces(shapes: Shapes) -> int:
    """Rows of broad flat roofs, with a narrow bridge from each to its neighbours."""
    random, cells = shapes.random, 0
    rows = []
    for top, height in shapes.spans(shapes.height, sizes=(3, 3, 4), gaps=(2, 2, 3), margin=1):
        spans = shapes.spans(shapes.width, sizes=(4, 4, 5, 6, 7), gaps=(2, 3, 3), margin=3)
        rows.append((top, height, spans))
        for left, width in spans:
            cells |= shapes.box(left, top, width, height)
        for (left, _), (following, _) in pairwise(spans):
            cells |= shapes.box(left, top + random.between(1, height - 2), following - left, 1)
    for (top, _, upper), (bottom, _, lower) in pairwise(rows):
        for left, width in upper:
            # A bridge at a corner would blur the roof's outline.
            below = (x for start, size in lower for x in range(start + 1, start + size - 1))
            shared = [x for x in below if left < x < left + width - 1]
            if shared:
                cells |= shapes.box(random.choice(shared), top, 1, bottom - top)
    return cells


def piers(shapes: Shapes) -> int:
    """A quay along one side, long piers that run out from it, and gangplanks between them."""
    random = shapes.random
    spans = shapes.spans(shapes.width, sizes=(2,), gaps=(2, 3, 3, 3), margin=3)
    lengths = [shapes.height - random.choice((0, 0, 1, 2, 3)) for _ in spans]
    cells = shapes.box(0, 0, shapes.width, 2)
    for (left, width), length in zip(spans, lengths, strict=True):
        cells |= shapes.box(left, 0, width, length)
    for ((left, _), one), ((right, _), other) in pairwise(zip(spans, lengths, strict=True)):
        for y in range(min(one, other) - random.between(3, 7), 4, -9):
            cells |= shapes.box(left, y, right - left, 1)
    return cells


def rings(shapes: Shapes) -> int:
    """A heap in the middle, round paths about it, and cuts from each path to the next."""
    random = shapes.random
    width, height = random.choice(((4, 4), (4, 4), (5, 4), (5, 5), (6, 4)))
    heap = shapes.oval(
        (shapes.width - width + random.below(2)) // 2,
        (shapes.height - height + random.below(2)) // 2,
        width,
        height,
        cut=1,
    )
    # The outermost path comes first. It touches the rim on one side at least, for the trees.
    left, right, bottom = (random.below(2) for _ in range(3))
    x, y, width, height = left, 0, shapes.width - left - right, shapes.height - bottom
    cells, inset = 0, 3
    while min(width, height) >= 10:
        cut = min(width, height) // 6
        cells |= shapes.outline(shapes.oval(x, y, width, height, cut))
        for side in range(4):
            length = (width, height)[side % 2]
            for along in range(random.between(4, 7), length - 4, 6):
                cells |= shapes.spoke(x, y, width, height, side, along, 4)
        x, y = inset, inset
        width, height = shapes.width - 2 * inset, shapes.height - 2 * inset
        inset += 3
    return (cells | shapes.oval(x, y, width, height, cut=random.between(1, 2))) & ~heap


def blocks(shapes: Shapes) -> int:
    """Tight blocks, laid so that the lanes between them seldom run straight for long."""
    random, cells = shapes.random, 0
    right, bottom = shapes.width - 1, shapes.height - 1
    skyline = [0] * right
    while (top := min(skyline)) < bottom:
        left = skyline.index(top)
        room = next((x for x in range(left, right) if skyline[x] != top), right) - left
        width, height = _frontage(random, room), _frontage(random, bottom - top)
        skyline[left : left + width] = [top + height] * width
        cells |= shapes.box(left, top, width + 1, height + 1)
        # A block at the edge may lean on the rim, which turns the lane there inward.
        lean = int(random.chance(0.5))
        x, y = left + 1 - lean * (left == 0), top + 1 - lean * (top == 0)
        far_x = left + width + lean * (left + width == right)
        far_y = top + height + lean * (top + height == bottom)
        cells &= ~shapes.box(x, y, far_x - x, far_y - y)
    return cells


def _frontage(random: Random, room: int) -> int:
    """Returns the side of a block with its lane, leaving no strip too thin for another."""
    sizes = [size for size in (3, 4, 4, 4, 5) if size == room or size <= room - 3]
    return random.choice(sizes or [room])


def plaza(shapes: Shapes) -> int:
    """A street along the rim, and avenues from it to a square. A large board has several."""
    random, width, height = shapes.random, shapes.width, shapes.height
    across, down = max(1, round(width / 13)), max(1, round(height / 13))
    columns = [(width - 1) * n // across for n in range(across + 1)]
    rows = [(height - 1) * n // down for n in range(down + 1)]
    cells = 0
    for left, right in pairwise(columns):
        for top, bottom in pairwise(rows):
            wide, high = random.choice(((5, 4), (5, 4), (6, 4)))
            x = (left + right + 1 - wide + random.below(2)) // 2
            y = (top + bottom + 1 - high + random.below(2)) // 2
            cells |= shapes.outline(shapes.box(left, top, right - left + 1, bottom - top + 1))
            cells |= shapes.box(x, y, wide, high)
            cells |= shapes.box(left, y + random.below(high), x - left, 1)
            cells |= shapes.box(x, y + random.below(high), right - x, 1)
            # The routes often bring a fourth avenue, and need the room that is left.
            cells |= shapes.box(x + random.below(wide), top, 1, y - top)
    return cells


PLANS: dict[str, Callable[[Shapes], int]] = {
    plan.__name__: plan for plan in (terraces, piers, rings, blocks, plaza)
}
