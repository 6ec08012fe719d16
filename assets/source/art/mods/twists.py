"""What the twists bring: a golden mouse, bells, crackers, crates, presents and banana peels."""

import math

from assets.source.art.mods import sprites_of
from assets.source.art.things.fx import TWINKLES
from assets.source.art.things.items import floating
from assets.source.art.things.parts import (
    SIDEWAYS,
    Motion,
    Part,
    block,
    each_facing,
    grid,
    shadow,
    stack,
    strip,
    toward,
    write,
)

MOUSE_FRONT, MOUSE_BACK, MOUSE_SIDE = strip(
    """
    .cYY......YYL. .cYY......YYL. ......cYY.....
    cPPPY....YPPPL cYYYL....YYYLo .....cPPPY....
    YPppYccYYYppPL YYYLLccYYYYLLo .....YPppY....
    .YPYcYYYYYYPL. .YLYcYYYYYLLo. ...ccYYPpYYY..
    ..YYYYYYYYLL.. ..YYYYYYYYLL.. .ccYYYYYYYYYY.
    ..YYkYYYYkLL.. ..YYYYYYYYLL.. cYYYYYYYYYkYYY
    ..YYkYccYkLo.. ..YYYYYYYLLo.. YYYYYYYYYYkYYp
    ..LYYcppcYLo.. ..LYYYYYLLLo.. YYYYYYYYYYYcc.
    ...LLccccLo... ..LLYYYLLLoo.. LYYYYYYLLccc..
    ...LYccccLo... ...LLLLLLoo... .LLLLLLLLo....
    ....ooooooo... ....oooooo.... ..oooooo......
    """,
    x=1,
    y=2,
)
TAILS = strip(
    """
    .pp.. p....
    p.... p....
    p.... .p...
    .p... .p...
    ..ppp ..ppp
    """,
    x=-4,
    y=6,
)
BELL = grid(
    """
    .pRR..RRW...
    .pRRpRRRW...
    ..RWRWRW....
    ...ccYYYL...
    ..cwcYYYLL..
    .cwcYYYYYLo.
    .YYYYYYYLLo.
    oLLLLLLLLoor
    .YYYYYYYLLo.
    .LYYkkkYLoo.
    ..LLLkLLoo..
    ...ookooo...
    """
)
CRACKER = grid(
    """
    ........wY..
    .......c.Yo.
    ......c.....
    ..cYYYYLo...
    ..ppRRRRW...
    ..pRRYRRW...
    ..pRYYYRW...
    ..pRRYRRW...
    ..pRYRYRW...
    ..pRRRRRW...
    ..pRRRRWW...
    ..YYYLLLo...
    """
)
PRESENT = grid(
    """
    ..pp....pR..
    .pPRp..pRRW.
    ..RRRpRRWW..
    wqqqqpRqqqqS
    qqqqqpRqqqSu
    SSSSSRWSSSuu
    .uuuuRWuuUU.
    .qqqqpRqqSu.
    .qqqqpRqqSu.
    .qqqqpRqSSu.
    .SSSSRWSuuu.
    """
)
CRATE = grid(
    """
    llllllllllllla
    laaaaaaaaaaaaA
    lAAAAAAAAAAAAA
    laaaaaaaaaaaaA
    bbbbbbbbbbbbbb
    lwllllllllllwA
    laBBBBBBBBlaaA
    lablAlAlAlaAbA
    labAbAbAlaAbaA
    labAbAlaaAAbaA
    labAlaaAbAAbaA
    lablaAbAbAAbaA
    laaaABBBBBBBaA
    lwaaaaaaaaaawA
    AAAAAAAAAAAAAb
    """,
    x=1,
)
PEEL = grid(
    """
    ......bB......
    ......YL......
    .....cYYL.....
    .....cYYL.....
    ....cYYYLo....
    b..cYYccYLo..b
    YYcYYLccLYLLLo
    .LYYLocclooLo.
    ..oo..cYl.....
    ......YL......
    """,
    x=1,
    y=3,
)


def mouse(facing: str, beat: int = 0) -> Part:
    if facing in SIDEWAYS:
        feet = grid("pp", 3 + 2 * beat, 13) + grid("pp", 9 - beat, 13)
        return toward((TAILS[beat] + feet + MOUSE_SIDE).outlined(), facing)
    feet = grid("pp", 4, 13 - beat) + grid("pp", 10, 12 + beat)
    if facing == "up":
        tail = grid(("p. p. .p .p", ".p .p p. p.")[beat], 7, 12)
        return (feet + MOUSE_BACK + tail).outlined()
    return (TAILS[beat].mirrored().at(-3, 1) + feet + MOUSE_FRONT).outlined()


def scurry(facing: str) -> Motion:
    glints = (TWINKLES[2].at(-5, -4), TWINKLES[1].at(-5, -5), TWINKLES[2].at(11, -3), Part())
    frames = [shadow(12) + mouse(facing, n % 2).at(0, -(n % 2)) + glints[n] for n in range(4)]
    return Motion(frames, ms=80)


def burst(beat: int) -> Part:
    """Confetti, which flies as far as a cracker reaches."""
    reach, scraps = 56 * (1 - 0.62 ** (beat + 1)), []
    for number in range(72):
        turn, out = number * 2.4, reach * math.sqrt((number + 6) / 78)
        shape = ("RR RR", "RRR", "R R R", "R. .R")[(number + beat) % 4] if beat < 6 else "R"
        scrap = grid(shape).filled("RYqpwi"[number % 6])
        scraps.append(
            scrap.at(8 + round(out * math.cos(turn)), 6 + round(out * math.sin(turn)) + beat)
        )
    return stack(scraps) + (TWINKLES[beat].centred() if beat < len(TWINKLES) else Part())


def bake() -> None:
    folder = sprites_of("twists")
    clips: dict[str, Motion | Part] = {"idle": shadow(12) + mouse("down")}
    write("gold_mouse", clips | each_facing("walk", scurry), (32, 32), (8, 8), folder)
    for name, item in {"bell": BELL, "cracker": CRACKER, "present": PRESENT}.items():
        write(name, {"idle": floating(item)}, (20, 22), (2, 4), folder)
    crate = block("_", 2, 3, 15, 14) + CRATE.boxed("B")
    write("crate", {"idle": crate}, (20, 22), (2, 4), folder)
    write("peel", {"idle": PEEL.outlined("B")}, (16, 16), folder=folder)
    confetti = Motion([burst(beat) for beat in range(8)], ms=60, loop=False)
    write("cracker_burst", {"idle": confetti}, (128, 128), (56, 56), folder)
