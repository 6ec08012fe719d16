"""Each place's tree. All have a crown that sways on a stem, and that droops while it rests."""

import attrs

from assets.source.art.things import tree
from assets.source.art.things.parts import Motion, Part, block, grid, shadow, stack, write

SIZE, ORIGIN = (34, 26), (9, 8)


@attrs.frozen
class Tree:
    foot: Part
    """What stays still."""
    crown: Part
    leaf: Part = tree.LEAF
    """What falls from it when it is shaken."""

    def bent(self, sway: int) -> Part:
        pixels = {(x + sway * (10 - y) // 16, y): ink for (x, y), ink in self.crown.pixels.items()}
        return shadow(16) + self.foot.outlined() + Part(pixels).outlined()

    def limp(self) -> Part:
        """Lower, narrower and darker, with its ends hanging."""
        pixels = {
            (round(7.5 + (x - 7.5) * 0.85), round(3.6 + y * 0.75 + (x - 7.5) ** 2 / 22)): ink
            for (x, y), ink in self.crown.swapped("igGY", "gGMA").pixels.items()
        }
        return shadow(16) + self.foot.outlined() + Part(pixels).outlined() + tree.SNORE

    def clips(self) -> dict[str, Motion]:
        shake = [
            self.bent(sway) + self.leaf.at(-4, 4 + 2 * beat) + self.leaf.at(17, 1 + 2 * beat)
            for beat, sway in enumerate((3, -3, 2, -2, 1))
        ]
        return {
            "idle": Motion([self.bent(0)]),
            "shake": Motion([*shake, self.bent(0)], ms=50, loop=False),
            "rest": Motion([self.limp()]),
        }


# The rooftops: a clipped ball in a glazed planter.
PLANTER = grid(
    """
    ......Ab......
    ......Ab......
    ......AB......
    ......AB......
    wwwwwwwwwwwwmm
    mmmmmmmmmmmmtt
    .wwuwwuuwwumt.
    .wuwuuwwuuwUt.
    ..wwwwwwwmmt..
    ..mmmmmmmttt..
    """,
    x=1,
    y=5,
)
TOPIARY = grid(
    """
    ....iiiig.....
    ..iiiiiiggg...
    .iiwPiigiggG..
    .iiPpiggggwPG.
    iiiigiggggPpG.
    iigiggggggGGG.
    igggggwPgGgGM.
    .gggggPpGGGM..
    .GgGggGGGGGM..
    ..GGGGGGGMM...
    ....GMMMM.....
    """,
    x=2,
    y=-6,
)

# The harbour: a palm.
PALM_TRUNK = grid(
    """
    ....aA..
    ....bb..
    ...laA..
    ...Abb..
    ..laA...
    ..Abb...
    ..laA...
    .AAbb...
    .laaA...
    .AAbbB..
    llaaAAb.
    AAAbbBB.
    """,
    x=3,
    y=3,
)
FRONDS = grid(
    """
    .....iii......iig.......
    ...iiiggi...iiggggg.....
    ..igg.Gggi.iggGG.GGg....
    ..g.....GgigGG.....G....
    ....iiiiigggGiiiggg.....
    ..iiigggggGGigggggggg...
    .iggGgGGMGggGMGGgGGggG..
    iggG.G..iggMGgg..G.GGgG.
    gG.....iggGbAGggG....GG.
    g.....iggGAAbBMGgG....G.
    ......igG.bBAb.MGG......
    ......gG....bB..MG......
    ......g..........G......
    """,
    x=-3,
    y=-6,
)

# The sandbox: a broad orange tree.
FRUIT = grid(".Lo Loo oor")
ORCHARD_TRUNK = grid("Ab....bB .Ab..bB. ..AbbB..", 4, 6) + tree.TRUNK
ORCHARD = stack(
    tuft.at(0, 1).filled("M") + tuft
    for tuft in (tree.TUFT.at(x, y) for x, y in ((-3, -3), (8, -3), (0, -6), (5, -6)))
) + stack(FRUIT.at(x, y) for x, y in ((-1, 0), (4, -4), (7, 1), (11, -3), (15, 1)))

# The alley: bamboo in a tub.
TUB = grid("laaaaaaaaaAA .aAaAaAaAAb. .tttttttsss. .aAaAaAaAbb.", 2, 11)
BAMBOO = grid(
    """
    .......ii...ii........
    ..iii...ig.igg..iig...
    ...iggi..gig...iggG...
    .....Ggi.ig..iggG.....
    iiig...iggGgiig...igg.
    .iggggiggMigGMggiiggGG
    ....GGig..ig..igGG....
    ..iig.igg.cc.gig.ggg..
    .iggG.ig.Gig.Gig..GgG.
    igG...cc..ig..ig....GG
    ......ig..ig..cc......
    ......ig..ig..ig......
    ......ig..cc..ig......
    ......ig..ig..ig......
    ......cc..ig..ig......
    ......ig..ig..cc......
    ......gG..gG..gG......
    """,
    x=-3,
    y=-6,
)

# The night: a pine pruned into clouds, with a lantern on its bough.
PINE_TRUNK = grid(
    """
    ......Ab....
    .......Ab...
    ........Ab..
    ........Abbb
    .......AbB..
    bb...AAbB...
    .bbAAbBB....
    ...AbB......
    ...AbB......
    ...AbbB.....
    ....AbbB....
    ....AbbB....
    ...AAbbBB...
    ..AAbbbBBB..
    """,
    x=1,
    y=1,
)
PAD = grid("...iiiig.... .iiiiigggg.. iiigigggggG. igggggGgGGGG .GGgGGGGGMM.")
LANTERN = grid("..B.. .cYL. cwYYL cYYYL .YLo. ..B..", 13, 5)
PINE = stack(PAD.at(x, y) for x, y in ((2, -6), (8, -1), (-4, 1))) + LANTERN

TREES = {
    "rooftops": Tree(PLANTER, TOPIARY),
    "harbour": Tree(PALM_TRUNK, FRONDS),
    "sandbox": Tree(ORCHARD_TRUNK, ORCHARD, FRUIT.outlined("B")),
    "alley": Tree(TUB, BAMBOO),
    "night": Tree(PINE_TRUNK + block("b", 7, -2, 2, 3), PINE),
}


def bake() -> None:
    for place, kind in TREES.items():
        write(f"tree@{place}", kind.clips(), SIZE, ORIGIN)
