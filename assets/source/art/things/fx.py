"""Effects: small stamps, thrown outward from the middle of a cell."""

import math
from collections.abc import Sequence

from assets.source.art.things.parts import (
    Motion,
    Part,
    disc,
    each_facing,
    grid,
    shadow,
    stack,
    strip,
    write,
)

# From largest to smallest.
CLOUDS = strip(
    """
    ...wwww... .......... .......... .......... ..........
    .wwwwwwww. ...wwww... .......... .......... ..........
    .wwwwwwwm. ..wwwwww.. ....ww.... .......... ..........
    wwwwwwwwwm .wwwwwwwm. ...wwww... ....ww.... ..........
    wwwwwwwwmm .wwwwwwwm. ..wwwwwm.. ...wwwm... ....wm....
    wwwwwwwwmm .wwwwwwmm. ..wwwwmm.. ...wwmm... ....mt....
    mwwwwwwmmt .mwwwwmmt. ...mmmt... ....mt.... ..........
    .mmwwmmmt. ..mmmmmt.. ....tt.... .......... ..........
    .mmmmmmtt. ...tttt... .......... .......... ..........
    ...tttt... .......... .......... .......... ..........
    """
)
TWINKLES = strip(
    """
    ....Y.... ......... ......... .........
    ....w.... ....Y.... ......... .........
    ....w.... ....w.... ......... .........
    ...YwY... ...YwY... ....Y.... .........
    YwwwwwwwY .YwwwwwY. ...YwY... ....w....
    ...YwY... ...YwY... ....Y.... .........
    ....w.... ....w.... ......... .........
    ....w.... ....Y.... ......... .........
    ....Y.... ......... ......... .........
    """
)
FEATHERS = strip(
    """
    ...tm ..... mt... .....
    ..tsd .tttm dst.. mttt.
    .tsd. tssdd .dst. ddsst
    .sd.. w.dd. ..ds. .dd.w
    w.... ..... ....w .....
    """
)
LEAVES = strip(
    """
    ..ii .... ii.. .ig.
    .igg iiig igg. .ig.
    igG. .gGG .gGG .gG.
    G... .... .... ..G.
    """
)
STAR = grid("..c.. .cYY. YYYYL .YYL. .Y.L.").outlined()
FAR_STAR = grid(".Y. YYL .L.").outlined()
BANG = grid(
    """
    .......w........
    ..w....ww....w..
    ..ww..wYw...ww..
    ...wwwwYYwwww...
    ...wYYYYYYYYw...
    ....wYYwwYYw....
    ..wwYYwwwwYYwww.
    wwYYYwwwwwwYYYww
    .wwwYwwwwwwYww..
    ....wYwwwwYYw...
    ....wYYwwYYw....
    ...wYYYYYYYYw...
    ...wwwwYYwwww...
    ..ww...wYw..ww..
    ..w....ww....w..
    ........w.......
    """
)
EXCLAMATION = grid("wYYY wYYY .YY. .YY. .... .wY. .YY.", 6, -7)
SNORES = strip(
    """
    ...... ...... wwwwww
    ...... wwwww. ....ww
    wwww.. ...w.. ...ww.
    ..w... ..w... ..ww..
    .w.... .w.... .ww...
    SSSS.. SSSSS. SSSSSS
    """
)
CLAW_MARK = grid(
    """
    ww......
    .www....
    ..Swww..
    ...Swww.
    ....Swww
    ....Swww
    .....Sww
    .....Sww
    ......w.
    ......w.
    """
)


def ring(stamp: Part, count: int, radius: float, turn: float = 0, flatten: float = 1) -> Part:
    """Copies of a stamp around the cell, the nearer in front; `turn` is in gaps between them."""
    angles = sorted((math.tau * (index + turn) / count for index in range(count)), key=math.sin)
    return stack(
        stamp.centred(8.5 + radius * math.cos(angle), 8.5 + radius * flatten * math.sin(angle))
        for angle in angles
    )


def once(frames: Sequence[Part], ms: int) -> Motion:
    return Motion(list(frames), ms, loop=False)


def dust() -> Motion:
    frames = []
    for beat, (size, radius) in enumerate(((0, 4), (0, 6), (1, 8), (2, 10), (3, 11), (4, 12))):
        clouds = ring(CLOUDS[size], 6, radius, 0.2, 0.65).swapped("wmt", "cla").at(0, 2 - beat // 2)
        grains = ring(grid("ll la"), 5, 9 + beat, 0.75, 0.6).at(0, (beat - 2) ** 2 - 6)
        frames.append(grains + clouds)
    return once(frames, 55)


def poof() -> Motion:
    core = CLOUDS[0].centred()
    frames = [(ring(CLOUDS[1], 5, 4) + core).filled("w"), ring(CLOUDS[0], 6, 7, 0.5) + core]
    frames += [
        ring(TWINKLES[min(3, size + 1)], 6, 12 + size / 2) + ring(CLOUDS[size], 6, 9 + size, 0.5)
        for size in range(5)
    ]
    return once(frames, 55)


def impact() -> Motion:
    shock = disc("w", 8, 8, 11) - disc("w", 8, 8, 9.5)
    return once(
        [
            BANG.filled("w").outlined("w"),
            BANG.outlined("o").outlined("r"),
            shock + ring(TWINKLES[1], 4, 11, 0.5),
            ring(TWINKLES[2], 8, 13),
            ring(TWINKLES[3], 8, 14),
        ],
        45,
    )


def sparkle() -> Motion:
    frames = [TWINKLES[0].centred().outlined("*")]
    frames += [
        ring(TWINKLES[size], 5, 5 + 1.6 * beat, 0.75 + beat / 12).at(0, -beat // 2)
        for beat, size in enumerate((1, 1, 2, 2, 3))
    ]
    return once(frames, 60)


def flutter(shapes: Sequence[Part], outline: str) -> Motion:
    """Bursts out, then rocks down."""
    frames = []
    for beat, (radius, fall) in enumerate(
        ((4, -1), (8, -3), (10, -3), (11, -2), (11, 0), (11, 1), (11, 3), (11, 5))
    ):
        pieces = [
            ring(
                shapes[(index + beat // 2) % 4].outlined(outline), 1, radius, index / 5 + 0.13, 0.6
            )
            for index in range(min(5, 9 - beat))
        ]
        frames.append(stack(pieces).at(beat // 2 % 2, fall))
    return once(frames, 75)


def slash(facing: str) -> Motion:
    marks = stack(CLAW_MARK.at(x, y) for x, y in ((-1, 6), (4, 3), (9, 0)))
    spans = ((-1, 5), (-1, 11), (-1, 17), (7, 17), (12, 17))

    def swept(top: int, bottom: int) -> Part:
        return marks.where(lambda _, y: top <= y <= bottom).outlined("U").pointing(facing)

    return once([swept(*span) for span in spans], 40)


def stars() -> Motion:
    def orbit(turn: float) -> Part:
        # Stars on the far side are smaller, which turns a flat ring into a halo.
        angles = sorted((math.tau * (index + turn) / 3 for index in range(3)), key=math.sin)
        return stack(
            (STAR if math.sin(angle) > -0.3 else FAR_STAR).centred(
                8.5 + 8 * math.cos(angle), -2 + 2.5 * math.sin(angle)
            )
            for angle in angles
        )

    return Motion([orbit(beat / 6) for beat in range(6)], ms=70)


def burst() -> Motion:
    frames = [
        ring(TWINKLES[size], 4, 8 + beat * 0.8, 0.5)
        + ring(TWINKLES[(3, 3, 2, 1, 2, 3)[beat]], 4, 11)
        for beat, size in enumerate((2, 1, 0, 1, 2, 3))
    ]
    return Motion(frames, ms=90)


def zzz() -> Motion:
    """Letters that grow as they drift up and away from a sleeper's head."""

    def letter(age: int) -> Part:
        return SNORES[age // 4].outlined().at(12 + age * 3 // 4, 3 - age - age // 3)

    return Motion([letter(beat) + letter(beat + 6) for beat in range(6)], ms=200)


def howl() -> Motion:
    """Waves of sound that spread to both sides."""

    def wave(radius: float) -> Part:
        band = disc("w", 8, 4, radius) - disc("w", 8, 4, radius - (2 if radius < 19 else 1.2))
        arcs = band.where(lambda x, y: abs(y - 3) < abs(x - 7.5) * 0.7)
        return (arcs if radius < 16 else arcs.filled("Y")).outlined()

    return Motion([wave(11 + 1.5 * beat) + wave(17 + 1.5 * beat) for beat in range(4)], ms=90)


def bake() -> None:
    puffs = [
        ring(CLOUDS[size], 3, 2 + 1.4 * size, 0.75, 0.4).at(0, 6 - size) for size in (1, 2, 3, 4)
    ]
    alert = EXCLAMATION.boxed()
    clips: dict[str, Motion | Part] = {
        "dust": dust(),
        "sparkle": sparkle(),
        "impact": impact(),
        "poof": poof(),
        "feathers": flutter(FEATHERS, "k"),
        "leaves": flutter(LEAVES, "M"),
        **each_facing("slash", slash),
        "puff": once(puffs, 60),
        "stars": stars(),
        "alert": Motion([alert, alert.swapped("Y", "w").at(0, 1)], ms=100),
        "shadow": shadow(12),
        "burst": burst(),
    }
    write("fx", clips, (32, 32), (8, 8))
    write("fx+voices", {"zzz": zzz(), "howl": howl()}, (48, 40), (16, 16))
