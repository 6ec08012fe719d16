"""Sand: one mound a cell, on a bed that joins its neighbours' into dunes."""

from assets.source.art.things.parts import CELL, Motion, Part, block, grid, stack, strip, write

NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8
SIDES = {NORTH: (0, -1), EAST: (1, 0), SOUTH: (0, 1), WEST: (-1, 0)}
CORNERS = {16: NORTH | EAST, 32: SOUTH | EAST, 64: SOUTH | WEST, 128: NORTH | WEST}
MASKS = [
    mask
    for mask in range(256)
    if all(mask & sides == sides for corner, sides in CORNERS.items() if mask & corner)
]

FOOTPRINT = grid(
    """
    ......aaaa......
    .....aaaaaa.....
    ....aaaaaaaa....
    ...aaaaaaaaaa...
    ..aaaaaaaaaaaa..
    ..aaaaaaaaaaaa..
    .aaaaaaaaaaaaaa.
    .aaaaaaaaaaaaaa.
    aaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaa
    .aaaaaaaaaaaaaa.
    ..aaaaaaaaaaaa..
    ....aaaaaaaa....
    """
)
MOUNDS = strip(
    """
    ................ ................ ................
    ......lll....... ......lll....... ......llll......
    .....lccll...... .....lccl....... .....lccll......
    ....lcclll.A.... ....lccll..A.... ....lcllll.A....
    ...llclll...A... ...llcllll..A... ...llllll...A...
    ...llllll...A... ...lllllll..A... ...lclll....A...
    ..llllll....AA.. ..lllllll...AA.. ..llllll....AA..
    ..lllll.l...AA.. ..ll.lll.....A.. ..lllllll..A.A..
    .llll.l....A.AA. .llllll.l...AAA. .lll.ll.....AAA.
    .l.l........AAA. .ll.l......A.AA. .l.ll..l....AAA.
    ..........AAAA.. ..l.........AA.. ..........A.AA..
    .....A..AAAAA... .......A.AAAA... ........AAAAA...
    .......AAAA..... ........AAA..... ....A..AAA......
    """
)


def bed(mask: int) -> Part:
    """The dune's shape in this cell, and a little beyond wherever it carries on."""
    half = CELL // 2
    bridges = {
        NORTH: block("a", 2, -half, 12, CELL),
        SOUTH: block("a", 2, half, 12, CELL),
        EAST: block("a", half, 5, CELL, 10),
        WEST: block("a", -half, 5, CELL, 10),
    }
    shape = FOOTPRINT
    for side, (x, y) in SIDES.items():
        if mask & side:
            shape += bridges[side] + FOOTPRINT.at(x * CELL, y * CELL)
    for corner, sides in CORNERS.items():
        if mask & corner:
            x, y = (half if sides & EAST else -half), (half if sides & SOUTH else -half)
            shape += block("a", x, y, CELL, CELL)
    return shape


def heap(mask: int, mound: Part) -> Part:
    shape = bed(mask)
    slope = (shape.edge(0, 2) + shape.edge(2, 0)).filled("A")
    rim = stack(shape.edge(x, y).filled("b") for x, y in SIDES.values())
    own = (shape + mound + slope + rim).within(block("a", 0, 0, CELL, CELL))
    return (own.at(1, 2).filled("_") - shape) + own


def bake() -> None:
    heaps = [heap(mask, mound) for mound in MOUNDS for mask in MASKS]
    write("sand", {"heap": Motion(heaps, pick="blob"), "lone": heaps[0]}, (18, 18))
