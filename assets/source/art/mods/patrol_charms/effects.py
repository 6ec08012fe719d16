"""What charms send over the board, and what they leave on its floor."""

import math

from assets.source.art.mods import sprites_of
from assets.source.art.things import yarn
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

SPARKS = strip(
    """
    ...YY.. .Y..... ...w... .......
    ..YwY.. .YwY.Y. ..Y.... ...Y...
    .YwwYY. ..wwwY. ..wYY.. ..Y....
    YYwwwYY .Ywwww. ...w... ....Y..
    .YYwwY. .Y.YwY. ..YY... .......
    ..YwY.. ....YY. ..Y.... .......
    ..YY... .....Y. ....... .......
    """,
    4,
    4,
)
ACORN = grid("..b.. AAAAb bbbbb Loorr .Lor. ..r..").outlined().centred()
SPIKE = grid("..w.. ..w.. .wmt. .wmt. wmmts").outlined()
STAR = grid("..Y.. ..Y.. YYwYY .YYY. .Y.Y.").outlined("r").centred()
PAW = grid(".P.P.P. ....... ..PPP.. .PPPPp. ..ppp..", 4, -12).outlined()
COIN = grid(".YY. YwYo YYYo YYYo YYYo .oo.").outlined()
STUDS = stack(grid("wm mt", x, y).outlined() for x, y in ((7, 1), (1, 7), (13, 7), (7, 12), (7, 6)))
THREAD = grid(
    """
    w.....w.....w
    .w..wwwww..w.
    ..ww..w..ww..
    ..ww..w..ww..
    .w..wwwww..w.
    .w..w.w.w..w.
    wwwwwwwwwwwww
    .w..w.w.w..w.
    .w..wwwww..w.
    ..ww..w..ww..
    ..ww..w..ww..
    .w..wwwww..w.
    w.....w.....w
    """,
    1,
    1,
)
DECOY = grid(
    """
    .l......l.
    .ll....la.
    .llllllla.
    llkllllkaa
    llllkklaaa
    .lllllaaa.
    ..RRRRRW..
    lllalalaaA
    ..lalaaA..
    ....lb....
    ....lb....
    """,
    3,
    2,
).outlined()
ROPE = grid("llalallalallalal aAaAaaAaAaaAaAaA ...ww......ww... ....wm......wm..", 0, 7)
SNAIL = grid("....w.w .qqq.w. qqMqqw. qqqMqw. wwwwww.", 5, -6).outlined()


def fading(inks: str, radii: tuple[float, ...], ms: int) -> Motion:
    frames = [disc(inks[0], 8, 8, r) + disc(inks[1], 8, 8, r - 1) for r in radii]
    return Motion(frames, ms, loop=False)


def bubble(radius: float) -> Part:
    return disc("q", 8, 7, radius) - disc("q", 8, 7, radius - 1) + grid("..ww .w.. w...", 1, 0)


def ring(ink: str, radius: float, width: float) -> Part:
    return disc(ink, 8, 8, radius) - disc(ink, 8, 8, radius - width)


def jagged(ink: str, radius: float, turn: float) -> Part:
    """A star of seven points."""

    def is_inside(x: int, y: int) -> bool:
        edge = 0.78 + 0.22 * math.cos(7 * math.atan2(y - 7.5, x - 7.5) + turn)
        return math.hypot(x - 7.5, y - 7.5) <= radius * edge

    return disc(ink, 8, 8, radius).where(is_inside)


def burst() -> Motion:
    """It is soon over, to hide no enemy, and has no smoke, unlike a bomb that hurts the cat."""
    frames = [
        jagged("Y", 6, 0) + disc("w", 8, 8, 2.5),
        jagged("o", 10, 0) + jagged("Y", 7.5, 0) + disc("w", 8, 8, 3),
        jagged("R", 10, 3) + jagged("o", 8, 3) + jagged("Y", 4.5, 3),
        jagged("L", 11, 3) - disc("L", 8, 8, 8),
    ]
    return Motion(frames, 55, loop=False)


def daze() -> Motion:
    dot = grid(".Y. YwY .Y.").centred()
    return Motion([dot, STAR, STAR.at(0, -1), dot.at(0, -3)], 65, loop=False)


def gust(facing: str) -> Motion:
    arrow = grid("qw... .qw.. ..qw. ...qw ..qw. .qw.. qw...", 0, 4).outlined("U")
    return Motion([arrow.at(x, 0).pointing(facing) for x in (0, 4, 8, 11)], 55, loop=False)


def sweep(facing: str) -> Motion:
    lines = ((2, 3), (5, 7), (1, 11))
    frames = [stack(grid("llcwwww", x + lag, y).outlined("b") for x, y in lines) for lag in (0, 2)]
    return Motion([frame.pointing(facing) for frame in frames], 70)


def gong() -> Motion:
    radii = (14, 28, 44, 60, 76)
    frames = [ring("Y", r, 3 - r // 30) + ring("w", r * 0.75, 1) for r in radii]
    return Motion(frames, 65, loop=False)


def bake() -> None:
    ghosts = [yarn.ball(turn).swapped("PpRW", "wqSu").outlined("U") for turn in range(4)]
    clips: dict[str, Motion | Part] = {
        "link": fading("qw", (1.6, 2.4, 2.4, 1.6, 1), 55),
        "spark": Motion([spark.outlined("o") for spark in SPARKS], 55, loop=False),
        "acorn": Motion([ACORN, ACORN.turned(), grid("o", 8, 8)], 45, loop=False),
        "rocket": fading("pw", (3.5, 3, 2.4, 1.6, 1), 60),
        "fire": burst(),
        "daze": daze(),
        **each_facing("gust", gust),
        **each_facing("sweep", sweep),
        "ghost": Motion(ghosts, 45),
        "spikes": stack(SPIKE.at(x, y) for x, y in ((5, 1), (1, 9), (10, 8))),
        "thread": THREAD.at(0, 1).filled("_") + THREAD,
        "decoy": Motion([shadow(10) + DECOY.at(x, 0) for x in (0, 1, 0, -1)], 140),
        "rope_right": ROPE.at(0, 1).filled("k") + ROPE,
        "rope_down": ROPE.turned().at(1, 0).filled("k") + ROPE.turned(),
        "shield": Motion([bubble(11), bubble(12)], 160),
        "slow": SNAIL,
        "paw": Motion([PAW, PAW.at(0, 1)], 200),
        "coin": COIN,
        "studs": STUDS,
    }
    write("patrol_charm_fx", clips, (32, 40), (8, 16), sprites_of("patrol"))
    write("patrol_gong", {"ring": gong()}, (160, 160), (72, 72), sprites_of("patrol"))
