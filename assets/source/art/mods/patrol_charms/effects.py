"""What charms send over the board, and what they leave on its floor."""

from assets.source.art.mods import sprites_of
from assets.source.art.mods.bomb_yarn import fire
from assets.source.art.things import yarn
from assets.source.art.things.parts import Motion, Part, disc, grid, shadow, stack, strip, write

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
SPIKE = grid("..w.. ..wY. .wYYo wYo.o").outlined()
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


def bake() -> None:
    ghosts = [yarn.ball(turn).swapped("PpRW", "wqSu").outlined("U") for turn in range(4)]
    clips: dict[str, Motion | Part] = {
        "link": fading("qw", (1.6, 2.4, 2.4, 1.6, 1), 55),
        "spark": Motion([spark.outlined("o") for spark in SPARKS], 55, loop=False),
        "acorn": Motion([ACORN, ACORN.turned(), grid("o", 8, 8)], 45, loop=False),
        "rocket": fading("pw", (3.5, 3, 2.4, 1.6, 1), 60),
        "fire": Motion([fire().frames[at] for at in (0, 2, 3, 5, 7)], 50, loop=False),
        "ghost": Motion(ghosts, 45),
        "spikes": stack(SPIKE.at(x, y) for x, y in ((2, 2), (9, 4), (4, 10))),
        "thread": THREAD.at(0, 1).filled("_") + THREAD,
        "decoy": Motion([shadow(10) + DECOY.at(x, 0) for x in (0, 1, 0, -1)], 140),
        "rope_right": ROPE.at(0, 1).filled("k") + ROPE,
        "rope_down": ROPE.turned().at(1, 0).filled("k") + ROPE.turned(),
        "shield": Motion([bubble(11), bubble(12)], 160),
        "slow": SNAIL,
    }
    write("patrol_charm_fx", clips, (32, 32), (8, 8), sprites_of("patrol"))
