"""Sand: one mound a cell, on a bed that joins its neighbours' into dunes."""

from collections.abc import Sequence
from itertools import cycle

from assets.source.art.things.parts import CELL, Motion, Part, block, grid, strip, write

SIZE, ORIGIN = (22, 20), (2, 2)
NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8
SIDES = {NORTH: (0, -1), EAST: (1, 0), SOUTH: (0, 1), WEST: (-1, 0)}
CORNERS = {16: NORTH | EAST, 32: SOUTH | EAST, 64: SOUTH | WEST, 128: NORTH | WEST}
MASKS = [
    mask
    for mask in range(256)
    if all(mask & sides == sides for corner, sides in CORNERS.items() if mask & corner)
]

# The skirt of loose sand under a mound. It spills a pixel over the cell's sides.
SKIRT = grid(
    """
    ..aaaaaaaaaaaaaa..
    .aaaaaaaaaaaaaaaa.
    .aaaaaaaaaaaaaaaaa
    .aaaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaaaa
    .aaaaaaaaaaaaaaaa.
    ....aaaaaaaaaaa...
    """,
    x=-1,
    y=6,
)
MOUNDS = strip(
    """
    ................ ................ ................
    ......llla...... .....llll....... .......llla.....
    .....lcclaA..... ....lcccllA..... .....llcclaA....
    ....lcclaaAA.... ...llcclllaA.... ....lccllaAAA...
    ...lcllllaaAAA.. ..llcllllaaAAA.. ..llclllaaaAAA..
    .lllllllllaaAAA. .lllllallaaAAAA. .lllllllaaaAAAA.
    .lllalllllaaAAA. .lllllllaaAAaAAA .llallllalaaAAAA
    lllllllalaaAaAAA llallllaaaaAAAAA llllllalaaaaAaAA
    llllalaaaaaAAAAA llllalaalaaaAAAA lllalaaaaaaAAAAA
    alalaaaaaaAaAAAa alalaaaaaaaAaAAa alaaaaalaaaaAAAa
    aaaaaalaaaaAAAaa aaaaaaaaaaaaAAaa aaaaaaaaaaAaAAaa
    aalaaaaaaAaAaaaa aaalaaaAaaAaAaaa aalaaAaaaaaAaaaa
    aaaaaAaaaaaaaaaa aaaaaaaaaaaaaaaa aaaaaaaaaAaaaaaa
    """
)
GRAINS = (
    grid("a............... ..............a.", 0, 15),
    grid("..a............a", 0, 16),
    grid("...............a .a..............", 0, 15),
)


def bed(mask: int) -> Part:
    """The dune's shape in this cell, and a little beyond wherever it carries on."""
    half = CELL // 2
    bridges = {
        NORTH: block("a", 2, -half, 13, CELL),
        SOUTH: block("a", 2, half, 13, CELL),
        EAST: block("a", half, 5, CELL, 10),
        WEST: block("a", -half, 5, CELL, 10),
    }
    shape = SKIRT
    for side, (x, y) in SIDES.items():
        if mask & side:
            shape += bridges[side] + SKIRT.at(x * CELL, y * CELL)
    for corner, sides in CORNERS.items():
        if mask & corner:
            x, y = (half if sides & EAST else -half), (half if sides & SOUTH else -half)
            shape += block("a", x, y, CELL, CELL)
    return shape


def share(mask: int) -> Part:
    """Where this cell paints: up to a neighbour's border, and a little past an open one."""
    left, right = (0 if mask & WEST else -2), (CELL if mask & EAST else CELL + 3)
    top, bottom = (0 if mask & NORTH else -2), (CELL if mask & SOUTH else CELL + 2)
    return block("a", left, top, right - left, bottom - top)


def heap(mask: int, mound: Part, grains: Part, litter: Part) -> Part:
    ground = bed(mask)
    ground += litter.within(ground)
    # A line along the crest stands each mound in front of the one behind, so cells can be counted.
    crest = mound.at(0, -1).filled("A").where(lambda _, y: y < 5).within(ground)
    shape = ground + crest + mound
    foot = (shape.edge(0, 2) + shape.edge(2, 0)).filled("A")
    # Softer than the actors' ink, but dark enough to show on brown planks.
    rim = (shape.edge(0, 1) + shape.edge(1, 0)).filled("B")
    lit_rim = (shape.at(0, -1) + shape.at(-1, 0)).filled("b")
    cast = shape.at(1, 1).filled("_")
    return (cast + lit_rim + grains + shape + foot + rim).within(share(mask))


def clips(mounds: Sequence[Part], litter: Part) -> dict[str, Motion]:
    """Each mound with every set of neighbours. `litter` patterns the bed between the mounds."""
    heaps = [
        heap(mask, mound, grains, litter)
        for mound, grains in zip(mounds, cycle(GRAINS))
        for mask in MASKS
    ]
    return {"heap": Motion(heaps, pick="blob"), "lone": Motion(heaps[:1])}


def bake() -> None:
    write("sand", clips(MOUNDS, Part()), SIZE, ORIGIN)
