"""The bomb: a ball of black and orange yarn whose loose end is a fuse, and its blast."""

import math

from assets.source.art.mods import sprites_of
from assets.source.art.things import yarn
from assets.source.art.things.fx import CLOUDS
from assets.source.art.things.mark import all_round
from assets.source.art.things.parts import (
    Motion,
    Part,
    block,
    disc,
    grid,
    shadow,
    stack,
    strip,
    write,
)

CAP = grid(".YL. YYLo LLoo", 8, -1)
FUSE = grid("..cl. .c..l c.... ", 10, -4)
STUMP = grid("t", 10, -2)
SPARKS = strip(
    """
    Y..o..Y ...Y... .o...o.
    ...Y... .o.w.o. ..Y.Y..
    ..YwY.. ..YwY.. ...w...
    oYwwwYo YwwwwwY .YwwwY.
    ..YwY.. ..YwY.. ...w...
    ....... .o...o. ..Y.Y..
    """,
    x=10,
    y=-7,
)
BLACK, HOT, ASHEN = "Yonk", "wwYo", "mmts"


def bomb(tones: str, fuse: Part = FUSE, quarters: int = 0) -> Part:
    return (yarn.ball(quarters).swapped("PpRW", tones) + CAP + fuse).outlined()


def clips(looks: list[tuple[str, Part]], ms: int) -> dict[str, Motion]:
    """Each look is the ball's tones and what tops it."""

    def look(beat: int, quarters: int = 0) -> Part:
        tones, top = looks[beat % len(looks)]
        return bomb(tones, STUMP if tones == ASHEN else FUSE, quarters) + top

    sways = [shadow() + look(beat).at(x, 0) for beat, x in enumerate((1, -2, 2, -1, 0))]
    return {
        "idle": Motion([shadow() + look(beat) for beat in range(len(looks))], ms),
        "roll": Motion([shadow() + look(beat, beat) for beat in range(4)], ms=45),
        "wobble": Motion(sways, ms=50, loop=False),
        "hop": Motion([look(beat, beat) for beat in range(4)], ms=80),
    }


def fire() -> Motion:
    def ball(radius: float, inks: str) -> Part:
        """Rings of fire from the outside in, on a lumpy outline."""
        lumps = [
            (8 + 4 * math.cos(turn * 1.26), 8 + 4 * math.sin(turn * 1.26)) for turn in range(5)
        ]
        return stack(
            disc(ink, x - ring / 2, y - ring / 2, radius - 1.7 * ring)
            for ring, ink in enumerate(inks)
            for x, y in lumps
        )

    def smoke(size: int) -> Part:
        puff = CLOUDS[size].swapped("wmt", "mts").centred(0, 0)
        return stack(puff.at(x, y - 2 * size) for x, y in ((3, 7), (13, 5), (9, 13)))

    frames = [
        ball(4, "Yw"),
        ball(7, "oYww"),
        ball(7.5, "RoLY"),
        ball(6, "WRo") - disc("k", 8, 9, 3),
    ]
    return Motion([*frames, *map(smoke, range(4))], ms=55, loop=False)


def bake() -> None:
    folder = sprites_of("bomb_yarn")
    wisps = [grid("m. .m m.", 10, -6), grid(".m m. .m", 10, -7)]
    sheets = {
        "bomb_yarn": clips([(BLACK, Part())], 100),
        "bomb_yarn_lit": clips([((BLACK, HOT)[n // 3], SPARKS[n % 3]) for n in range(6)], 70),
        "bomb_yarn_spent": clips([(ASHEN, wisp) for wisp in wisps], 300),
    }
    for name, sheet in sheets.items():
        write(name, sheet, (32, 32), (8, 10), folder)
    corner = grid("oo o.", 1, 1)
    zone = Motion([block("*", 1, 1, 14, 14) + all_round(corner.filled(ink)) for ink in "oR"], 200)
    write("blast", {"fire": fire(), "zone": zone}, (32, 32), (8, 8), folder)
