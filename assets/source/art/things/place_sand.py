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
LEAF_PILES = (
    ((LEAF_UP, 6, -1, "claA"), (LEAF_LEFT, 0, 4, "iigG"), (LEAF_RIGHT, 9, 5, "claA")),
    ((LEAF_RIGHT, 7, 0, "iigG"), (LEAF_LEFT, 1, 2, "claA"), (LEAF_RIGHT, 7, 7, "claA")),
    ((LEAF_LEFT, 3, -1, "claA"), (LEAF_UP, 10, 3, "claA"), (LEAF_LEFT, 2, 7, "cYaA")),
    ((LEAF_UP, 4, -1, "iigG"), (LEAF_RIGHT, 9, 2, "claA"), (LEAF_LEFT, 1, 7, "claA")),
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

# The alley: the road menders' coarse grit, with their things left in it.
LEFT_BEHIND = (
    grid("...ttt. ...t.s. ...tss. ...Ab.. ..Ab... ..Ab... wmmmt.. wmmts.. .mts...", 6, -1),
    grid("...Loooor ...orrrrW ......... Loooor... orrrWW...", 3, 4),
    grid("..o... ..or.. .wwmm. .oorr. .oorr. wwwmmt ooorrr", 5, -1),
    grid("......wm ......mt ........ wmt..... mts.....", 3, 4),
    grid("Loo orW rWW", 8, 3),
)
GRIT = grid(
    """
    ................ .........c...... ....c....bA..... ....bA.......... ................
    ...........c.... ..c....c...bA... ..bA...b........ ................ .....c.......b..
    .b...bA...c..... ..........bA.... ................ ...b...c......b. .......bA.......
    """,
    y=1,
)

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
        mound.swapped("cl", "aa")
        + stack(leaf.swapped("claA", tones).outlined("b").at(x, y) for leaf, x, y, tones in leaves)
        for mound, leaves in zip(cycle(sand.MOUNDS), LEAF_PILES)
    ]
    return sand.clips(piles, tiled(grid("AA...... ..A...AA", 9, 13)))


def harbour() -> dict[str, Motion]:
    bed = BED.filled("l") + tiled(RIPPLES + RIPPLES.at(4, -12))
    return sand.clips([DUNE + thing for thing in FLOTSAM], bed)


def sandbox() -> dict[str, Motion]:
    castles = [castle.outlined("b").where(lambda _, y: y < 12) + castle for castle in CASTLES]
    return sand.clips(castles, tiled(grid("l......A...l...", 1, 13)))


def alley() -> dict[str, Motion]:
    piles = [
        mound.swapped("cl", "la") + GRIT.within(mound) + thing.outlined("B")
        for mound, thing in zip(cycle(sand.MOUNDS), LEFT_BEHIND)
    ]
    return sand.clips(piles, tiled(GRIT))


def night() -> dict[str, Motion]:
    return dyed(sand.clips([RAKED_MOUND + glint for glint in GLINTS], Part()), "wwmtsd")


HEAPS = {heaps.__name__: heaps for heaps in (rooftops, harbour, sandbox, alley, night)}


def bake() -> None:
    for place, heaps in HEAPS.items():
        write(f"sand@{place}", heaps(), sand.SIZE, sand.ORIGIN)
