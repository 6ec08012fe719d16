"""The ball of yarn. Its winding turns while its light stays put."""

from assets.source.art.things.parts import (
    Motion,
    Part,
    each_facing,
    shadow,
    strip,
    write,
)

# In the winding, 0 is a strand, 1 the gap beside it and 2 the crease where bands cross.
# In the light, 0 is brightest.
WINDING, LIGHT = strip(
    """
    ....001001.... ....000011....
    ..0010010022.. ..0000000111..
    .010010022000. .000000001111.
    .001002200000. .000000011111.
    01001220001110 00000011111112
    00102200011000 00000111111112
    10022001100002 00001111111112
    01020011000221 10011111111112
    00200010002100 11111111111122
    10200100020010 11111111111222
    .200110020100. .111111111222.
    .200100210010. .211111122222.
    ..0010020100.. ..2222222222..
    ....002100.... ....222222....
    """,
    x=1,
    y=1,
)
TONES = {"0": "PpR", "1": "PRW", "2": "pRW"}
LOOSE_ENDS = strip(
    """
    .....p ...... ......
    .....p ....pp ......
    RpppR. RppR.. RppRpp
    """,
    x=11,
    y=13,
)
TRAILS = strip(
    """
    ..pp... .......
    pR..p.. p....pp
    .....pp .Rppp..
    """,
    x=-6,
    y=8,
)


def ball(quarters: int = 0) -> Part:
    winding = WINDING.turned(quarters).pixels
    return Part({at: TONES[tone][int(winding.get(at, "0"))] for at, tone in LIGHT.pixels.items()})


def resting(end: int = 0) -> Part:
    return (LOOSE_ENDS[end] + ball()).outlined()


def roll(facing: str) -> Motion:
    spin = 1 if facing in ("right", "down") else -1
    frames = [
        shadow() + TRAILS[beat % 2].pointing(facing).outlined() + ball(spin * beat).outlined()
        for beat in range(4)
    ]
    return Motion(frames, ms=45)


def squashed(part: Part) -> Part:
    """Two rows shorter and two columns wider, still on the ground."""
    low = part.where(lambda _, y: y < 7).at(0, 2) + part.where(lambda _, y: y > 8)
    return low + low.where(lambda x, _: x < 8).at(-1, 0) + low.where(lambda x, _: x > 7).at(1, 0)


def bake() -> None:
    still = shadow() + resting()
    wobble = [
        squashed(resting(2)),
        resting(1).at(-2, -1),
        resting(2).at(2, 0),
        resting(1).at(-1, 0),
    ]
    bright = resting().swapped("PpRW", "wPpR")
    glows = [
        resting().outlined("Y"),
        bright.outlined("Y").outlined("*"),
        bright.outlined("w").outlined("Y").outlined("*"),
        bright.outlined("Y").outlined("*"),
    ]
    clips = {
        "idle": Motion([still] * 8 + [shadow() + resting(end) for end in (1, 2, 1)], ms=160),
        **each_facing("roll", roll),
        "wobble": Motion([*(shadow() + frame for frame in wobble), still], ms=50, loop=False),
        # No shadow: the game leaves that on the ground.
        "hop": Motion([resting().turned(beat) + ball(beat) for beat in range(4)], ms=80),
        "held": Motion([shadow() + glow for glow in glows], ms=125),
    }
    write("yarn", clips, (32, 32), (8, 8))
