"""The trees on the rim: a crown of leafy tufts on a short trunk."""

from assets.source.art.things.parts import Motion, Part, grid, shadow, stack, write

TUFT = grid(
    """
    ...iiigg...
    .iiiiiiggg.
    .iiiiigggg.
    iiigiggiggG
    gigggigggGG
    ggggggggGGG
    GgggGgggGGG
    .GgGGGgGGG.
    ..GG.GGG...
    """
)
LIMP_TUFT = grid(
    """
    ...gggG...
    .ggggggGG.
    .gggGgGGG.
    ggGgGgGGGM
    gGGgGGGMGM
    gGMgGMGMGM
    gG.GGMGM.M
    G..GM.GM.M
    G..G...M..
    ...G......
    """
)
TRUNK = grid(
    """
    ..AbbB..
    ..AbbB..
    ..AbbB..
    ..AbBB..
    .AAbbBB.
    AAbbbBBB
    """,
    x=4,
    y=9,
)
LEAF = grid("ii. igG .GG").outlined("M")
SNORE = grid("SSSSS ...S. ..S.. .S... SSSSS", 12, -5).outlined()


def crown(sway: int = 0) -> Part:
    shaded = TUFT.swapped("igG", "gGM")
    tufts = (
        shaded.at(3, 0),
        shaded.at(7 + sway // 2, 0),
        TUFT.at(-2 + sway // 2, 0),
        TUFT.at(6 + sway, -3),
        TUFT.at(-1 + sway, -4),
        TUFT.at(3 + sway, -6),
    )
    # Each tuft shades the ones under it, or they would melt into one dome.
    return stack(tuft.at(0, 1).filled("M") + tuft for tuft in tufts).outlined()


def bake() -> None:
    foot = shadow(16) + TRUNK.outlined()
    shake = [
        foot + crown(sway) + LEAF.at(-4, 4 + 2 * beat) + LEAF.at(17, 1 + 2 * beat)
        for beat, sway in enumerate((3, -3, 2, -2, 1))
    ]
    limp = stack(LIMP_TUFT.at(x, y) for x, y in ((7, 3), (-1, 3), (3, -1))).outlined()
    clips = {
        "idle": Motion([foot + crown()]),
        "shake": Motion([*shake, foot + crown()], ms=50, loop=False),
        "rest": Motion([foot + limp + SNORE]),
    }
    write("tree", clips, (28, 24), (6, 7))
