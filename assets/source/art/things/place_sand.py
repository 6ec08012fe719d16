"""What is heaped up in each place. They differ in shape and grain, so that grey tells them too."""

from itertools import cycle

from assets.source.art.things import sand
from assets.source.art.things.parts import CELL, Motion, Part, block, grid, stack, strip, write

BED = block("a", -2, -2, CELL + 5, CELL + 4)


def tiled(stamp: Part) -> Part:
    """A pattern that goes on unbroken into the next cells."""
    return stack(stamp.at(x, y) for x in (-CELL, 0, CELL) for y in (-CELL, 0, CELL))


# The rooftops: sweepings, thatched with dry leaves that bristle at the top.
LEAF_LEFT, LEAF_UP, LEAF_RIGHT = strip(
    """
    ccl.... ..c.... ....lla
    clllaa. .ccl... ..lllAa
    .lAllaa ccAla.. .llAAaa
    .llAAaa clAla.. llAAaa.
    ..laaA. llAaa.. .Aaaa..
    ......b .lAa... b......
    ....... ..b.... .......
    """
)
DRY, FRESH, RUSSET = "ccla", "iigG", "LLor"
LEAF_PILES = (
    ((LEAF_UP, 6, -1, DRY), (LEAF_LEFT, 1, 5, FRESH), (LEAF_RIGHT, 9, 6, DRY)),
    ((LEAF_RIGHT, 7, 0, FRESH), (LEAF_LEFT, 1, 3, DRY)),
    ((LEAF_LEFT, 3, -1, RUSSET), (LEAF_RIGHT, 8, 4, DRY)),
    ((LEAF_UP, 4, -1, DRY), (LEAF_RIGHT, 9, 3, DRY), (LEAF_LEFT, 2, 7, DRY)),
    ((LEAF_UP, 7, -1, FRESH), (LEAF_LEFT, 1, 4, DRY)),
)


# The harbour: low, bleached dunes that the tide has rippled and left things on.
DUNE = grid(
    """
    ....cccccccl....
    ..ccwwwccccclla.
    .cwwcccccclllaa.
    ccccllaacccllaaA
    cclaaccclaalaaAA
    laacccccccllaAAa
    cccccllaaclllaAa
    lcllaalllaaaaaaa
    """,
    y=3,
)
FLOTSAM = (
    grid("..AAAA.. .AwwwwA. AwawawcA AwawawcA .AwawcA. ..AwcA.. ..AAAA..", 4, 1),
    Part(),
    grid("...o... ...o... ooLLoor .oLorr. ..orr.. .or.rr. .r...r.", 6, 5),
    Part(),
    grid("..AAA... .AwwwAA. AwAAwcwA AwcAcwcA .AwwAAA. ..AA....", 2, 6),
    Part(),
    Part(),
)
RIPPLES = grid("aa....aaaa....aa ..aaaa....aaaa..", 0, 13)

# The sandbox: castles, turned out of a bucket.
CASTLES = strip(
    """
    ................ .......kuu...... ................
    ................ .......kSuuu.... ................
    ..cc..cl..la.... .......kuu...... ....cccclla.....
    ..cl..ll..aA.... .......k........ ...cccllllaa....
    ..ccllllllaA.... ....cc.cl.la.... ...AllllaaaA....
    ..AaaaaaaAAA.... ....cllllaaA.... ...cAAAAAAAA....
    ...cllllaaA..... ....AaaaaAAA.... ...clalalaAA....
    ...clllaaaA..... .cc.clllaaAA.la. ..cclalalaAAA...
    ...cllbbaaA..... .clAcllBaaAAlaA. ..cllalalaAAA...
    ..cllbBBaaAA.... .clllllaaaaaaAA. ..cllalalaAAA...
    ..cllbBBaaAAla.. .cllllbBBaaaaAA. .ccllalalaAAAA..
    .llllbBBaAAAlaA. .clallbBBaaAaAA. .cllllllaaaAAA..
    .AllllaaaaAaaAA. .llllabBBaaaAAA. .AllllaaaaAAAA..
    ..AAAAAAAAAAAA.. ..AAAAAAAAAAAA.. ..AAAAAAAAAAA...
    """,
    x=1,
    y=-1,
)

# The alley: the road menders' gravel, with their things left in it.
LEFT_BEHIND = (
    grid("...mmt. ...m.t. ...mtt. ...Ab.. ..Ab... ..Ab... wwmmt.. wmmtt.. .mtt...", 7, -1),
    Part(),
    grid("Loooor orrrrW orrrWW", 6, 7),
    Part(),
    grid("..o... ..or.. .wwmm. .oorr. .oorr. wwwmmt ooorrr", 5, -1),
    Part(),
    Part(),
)
PEBBLE = grid(".cll. cllla lllaa .aaA.")
PEBBLES = ((6, 0), (3, 3), (8, 3), (1, 6), (11, 6), (6, 6), (3, 9), (9, 9), (-1, 10), (12, 11))
GRIT = grid("A....lA......... ..........b..... .....A.......lA. ..b.....A.......", 0, 12)

# The night: silver sand, raked into rings as in a temple's garden.
RAKED_MOUND = grid(
    """
    ......cccl......
    ....ccclllaa....
    ...cAccllaaAa...
    ..cccAAAAAAaaA..
    ..Acccllllaaab..
    .ccAAcllaaaAbaA.
    .cclcAAAAAAbaaA.
    cAcllllllaaaaabA
    clAAlllaaaaaAbAA
    lllaAAAAAAAAbaAA
    .alaaaaaaaaaaAA.
    ...aaaaaaAAAA...
    """,
    y=1,
)
GLINTS = (Part(), grid(".c. ccc .c.", 12, 0), Part(), grid("c", 12, 14), Part())


def dyed(clips: dict[str, Motion], tones: str) -> dict[str, Motion]:
    """Gives other inks for the sand's own, from the lightest to the darkest."""
    return {
        name: Motion([frame.swapped("claAbB", tones) for frame in clip.frames], pick=clip.pick)
        for name, clip in clips.items()
    }


def rooftops() -> dict[str, Motion]:
    piles = [
        mound
        + stack(leaf.swapped("claA", tones).outlined("b").at(x, y) for leaf, x, y, tones in leaves)
        for mound, leaves in zip(cycle(sand.MOUNDS), LEAF_PILES)
    ]
    return sand.clips(piles, BED.filled("l") + tiled(grid("aa...... ..a...aa", 9, 13)))


def harbour() -> dict[str, Motion]:
    bed = BED.filled("l") + tiled(RIPPLES + RIPPLES.at(4, -12))
    return sand.clips([DUNE + thing for thing in FLOTSAM], bed)


def sandbox() -> dict[str, Motion]:
    castles = [castle.outlined("b").where(lambda _, y: y < 12) + castle for castle in CASTLES]
    return sand.clips(castles, tiled(grid("l......A...l...", 1, 13)))


def alley() -> dict[str, Motion]:
    def pile(number: int) -> Part:
        stones = (
            (PEBBLE if (order + 3 * number) % 13 else PEBBLE.swapped("claA", "wmmt")).at(x, y)
            for order, (x, y) in enumerate(PEBBLES)
        )
        return stack(stone.at(0, -1).filled("A") + stone for stone in stones)

    piles = [pile(n) + thing.outlined("B") for n, thing in enumerate(LEFT_BEHIND)]
    return sand.clips(piles, tiled(GRIT))


def night() -> dict[str, Motion]:
    return dyed(sand.clips([RAKED_MOUND + glint for glint in GLINTS], Part()), "wmmtsd")


HEAPS = {heaps.__name__: heaps for heaps in (rooftops, harbour, sandbox, alley, night)}


def bake() -> None:
    for place, heaps in HEAPS.items():
        write(f"sand@{place}", heaps(), sand.SIZE, sand.ORIGIN)
