"""What the opponents throw and wear, and the rocket that is dropped against a boss."""

import math

from assets.source.art.mods.giant_crow import oval
from assets.source.art.mods.patrol_opponents import FOLDER, SMALL
from assets.source.art.things.fx import CLOUDS, TWINKLES
from assets.source.art.things.parts import (
    Motion,
    Part,
    block,
    disc,
    each_facing,
    grid,
    shadow,
    stack,
    strip,
    write,
)

SIZE, ORIGIN = (72, 64), (28, 32)
# From largest to smallest.
FLAMES = strip(
    """
    .....u...... .......u.... ............ ............
    .....uu..... ......uu.... ............ ............
    ....uSu..u.. ..u..uSu.... ............ ............
    ...uSSu..u.. ..u.uSSuu... ............ ............
    .u.uSqSuuu.. ..uuSqSSu... ............ ............
    .uuSSqqSSu.. .uuSSqqSSu.. .....S...... ......S.....
    .uSSqqqqSSu. .uSSqqqqSSu. .....SS..... .....SS.....
    uSSqqwwqqSu. uSSqqwwqqSSu ....SqS..... ....SSqS....
    uSqqwwwqqSSu uSqqwwwwqqSu ...SqwqS.... ...SqwqS....
    uSqwwwwwwqSu uSqwwwwwwqSu ...SwwwS.... ...SwwwS....
    uSqwwwwwwqSu uSqwwwwwwqSu ...SqwqS.... ...SqwqS....
    .uSqwwwwqSu. .uSqwwwwqSu. ....SSS..... ....SSS.....
    ..uuSSSSuu.. ..uuSSSSuu.. ............ ............
    """,
    x=2,
    y=2,
)
LEAF = grid(
    """
    ......iiii.
    ....iiiggg.
    ..iiiggGgg.
    .iigggGggG.
    .iggGGgggG.
    .igGggggG..
    .gGgGGGG...
    GG.........
    """,
    x=3,
    y=-21,
)
ROCKET = grid(
    """
    ...pR...
    ..ppRR..
    .ppRRRW.
    pRRRRRWW
    .wwwwwm.
    .wYYYLm.
    .wYRRLm.
    .wYYYLm.
    .wwwwwm.
    .pRRRWW.
    ...aA...
    ...aA...
    ...aA...
    """,
    x=4,
    y=0,
).outlined()


def around(stamp: Part, count: int, reach: float, y: float = 8, turn: float = 0) -> Part:
    angles = (math.tau * (n + turn) / count for n in range(count))
    return stack(stamp.centred(8 + reach * math.cos(a), y + reach * math.sin(a)) for a in angles)


def tongue(facing: str, is_tip: bool) -> Motion:
    shaft = block("p", -4, 7, 14 if is_tip else 16, 3)
    shape = shaft + disc("p", 10, 8.5, 3.6) if is_tip else shaft
    lit = shape + shape.edge(0, 1).filled("R") + shape.edge(0, -1).filled("P")
    rimmed = lit.outlined().where(lambda x, y: x >= -4 and (is_tip or x < 12))
    return Motion([rimmed.pointing(facing)])


def guard(facing: str) -> Motion:
    """A curved wall on the side from which yarn is stopped."""
    arc = (disc("q", 8, 8, 20) - disc("q", 6, 8, 19)).where(lambda x, y: x > 8 and abs(y - 7.5) < 9)
    lit = arc + arc.edge(1, 0).filled("w")
    beyond_the_picture = {"up": 17, "down": -5}.get(facing, 7)
    return Motion([lit.at(beyond_the_picture, 0).outlined().pointing(facing)])


def salt(beat: int) -> Part:
    heap = CLOUDS[min(beat, 4)].centred(8, 9)
    return heap + around(grid("w"), 7, 5 + 1.5 * beat, 7 - beat, beat / 3)


def firework(beat: int) -> Part:
    spark = TWINKLES[min(1 + beat // 2, 3)]
    outer = around(spark, 10, 8 + 3 * beat, 0)
    return outer + around(spark.swapped("Y", "p"), 6, 3 + 2 * beat, 0, turn=0.5)


def smoke(beat: int) -> Part:
    return around(CLOUDS[beat], 7, 9 + 2 * beat, -beat) + around(CLOUDS[beat], 3, 3 + beat, -beat)


def shield(beat: int) -> Part:
    ring = disc("Y", 8, 6, 12.5) - disc("Y", 8, 6, 11.4)
    return ring + around(TWINKLES[2], 3, 12, 6, beat / 4)


def light() -> Part:
    """Nine parts of eight pixels, to be stretched over the lit cells."""
    pool = block("~", 0, 0, 24, 24).where(lambda x, y: min(x, 23 - x) + min(y, 23 - y) >= 3)
    rim = pool - block("~", 1, 1, 22, 22).where(lambda x, y: min(x, 23 - x) + min(y, 23 - y) >= 4)
    inner = block("*", 3, 3, 18, 18)
    return (pool - inner).filled("*") + rim.filled("Y")


def wisp(beat: int) -> Part:
    """A white flame with a face, unlike the blue ones that only flare up."""
    flame = FLAMES[beat % 2].swapped("Sq", "ww").swapped("u", "q") + grid("kk. .kk", 4, 9).paired()
    return shadow(10) + flame.outlined().at(0, -2 - beat // 2)


def bake() -> None:
    write(
        "patrol_wisp", {"idle": Motion([wisp(beat) for beat in range(4)], ms=120)}, *SMALL, FOLDER
    )
    flames = [FLAMES[2], FLAMES[0].stretched(7, 9, 0, 5), FLAMES[1], FLAMES[0], *FLAMES[2:]]
    small: dict[str, Motion | Part] = {
        "fire": Motion([flame.outlined("U") for flame in flames], ms=60, loop=False),
        "salt": Motion([salt(beat) for beat in range(5)], ms=60, loop=False),
        "shield": Motion([shield(beat) for beat in range(4)], ms=110),
        **each_facing("tongue", lambda facing: tongue(facing, False)),
        **each_facing("tongue_tip", lambda facing: tongue(facing, True)),
        "smoke": Motion([smoke(beat) for beat in range(5)], ms=70, loop=False),
        "firework": Motion([firework(beat) for beat in range(6)], ms=70, loop=False),
        "leaf": Motion([LEAF.outlined().at(0, bob) for bob in (0, 1)], ms=260),
        "shadow": oval("=", 8, 15, 17, 4.5),
        **each_facing("guard", guard),
    }
    write("patrol_fx", small, SIZE, ORIGIN, FOLDER)
    write("patrol_light", {"idle": light()}, (24, 24), folder=FOLDER)
    sparks = (TWINKLES[n].centred(12, 12) for n in (1, 2))
    lying = Motion([shadow(10) + ROCKET + spark for spark in sparks], ms=140)
    write("patrol_rocket", {"idle": lying}, *SMALL, FOLDER)
    rising = [
        (TWINKLES[n % 2].centred(8, 17) + ROCKET).at(0, -2 * n * n)
        + CLOUDS[n * 2 // 3].centred(8, 12)
        for n in range(7)
    ]
    flight = Motion(rising, ms=60, loop=False)
    write("patrol_rocket_flight", {"idle": flight}, (16, 96), (0, 74), FOLDER)
