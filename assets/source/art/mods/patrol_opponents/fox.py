"""The white fox, who shows two more of her nine tails with each phase."""

import math
from functools import cache

import attrs

from assets.source.art.mods.giant_crow import oval
from assets.source.art.mods.patrol_opponents import FOLDER, shaded
from assets.source.art.mods.patrol_opponents.effects import FLAMES
from assets.source.art.things.parts import (
    CELL,
    STEPS,
    Motion,
    Part,
    disc,
    grid,
    stack,
    strip,
    write,
)

SIZE, ORIGIN = (68, 56), (26, 34)
HEAD = grid(
    """
    .ww.........
    .www........
    .wRww.......
    .wRRww......
    .wRRRww.....
    .wRWRRww....
    .wRWWRwwwwww
    .wwRRwwwwwww
    .wwwwwwwwwwR
    ..wwwwwwwwwR
    ..wwwwwwwwww
    .wwwwwwwwwww
    .wwwwwwwwwww
    wwwwwwwwwwww
    .wwwwwwwwwww
    wwRRRwwwwwww
    .wwwwwwwwwww
    ..wwRRwwwwww
    ....wwwwwwww
    ......mwwwwk
    ........mwww
    ..........mm
    """,
    x=-4,
    y=-22,
).paired()
SLY, GLOWING, DIZZY = strip(
    """
    RR..... RR..... .......
    .kkR... .kkR... ..k.k..
    .RkkkR. .kqqkR. ...k...
    ..kYkk. .kqwqk. ..k.k..
    ....kkk ..kkkkk .......
    """,
    x=-1,
    y=-13,
)
BIB = grid(
    """
    pRRRRRRRRRRRRW
    pRRRRRRRRRRRWW
    .RRRRRcYRRRWW.
    ..RRRcYYLRWW..
    ...RRYkkLWW...
    .....WLoW.....
    """,
    x=1,
    y=-1,
)
PAW = grid("wwm wwm wwm wwm RRW RRW", 4, 9)
ICON = grid(
    """
    ww..........wm
    wRw........wRm
    wRRw......wRRm
    wRWRwwwwwwRWRm
    wwRwwwRRwwwRmm
    .wwwwwRRwwwwm.
    wRkkwwwwwwkkRm
    wwwYkwwwwkYwmm
    wRRwwwwwwwwRRm
    .wwwwwwwwwwmm.
    ...wwwkkwwm...
    ...RRmwwmRW...
    ....RRYLWW....
    ......Lo......
    """
)


@cache
def tail(degrees: float, tip: str) -> Part:
    """One brush, which leaves the haunches at this angle from upright and curls upward."""
    x, y, spine = 8.0, 6.0, []
    for step in range(27):
        turn = math.radians(degrees * (1.12 - step / 85))
        x, y = x + math.sin(turn), y - math.cos(turn) * 1.15
        spine.append((x, y, 0.9 + 4.1 * math.sin(math.pi * (step / 27) ** 1.9)))
    shape = shaded(stack(disc("w", *ball) for ball in spine), "c", depth=2)
    end = shape.within(disc("w", x, y, 5.5)).swapped("wc", tip)
    return (shape + end).outlined("t")


@attrs.frozen
class Fox:
    tails: int
    tip: str
    """The two tones of her tails' tips."""

    def figure(self, sway: int = 0, eyes: Part = SLY, spread: float = 1.0, sink: int = 0) -> Part:
        gap = {5: 38, 7: 28, 9: 22}[self.tails] * spread
        angles = [(n - (self.tails - 1) / 2) * gap for n in range(self.tails)]
        fan = stack(tail(a + sway, self.tip) for a in sorted(angles, key=abs, reverse=True))
        haunches = shaded(oval("w", 8, 10, 10.5, 5), "m", 1).outlined()
        chest = shaded(oval("w", 8, 4, 7, 8), "m", 1).outlined()
        head = (HEAD + HEAD.edge(1, 1).swapped("w", "m") + eyes.paired()).outlined()
        body = (
            fan
            + stack(fan.edge(*step) for step in STEPS.values()).filled("k")
            + haunches
            + chest
            + PAW.paired().outlined()
        )
        return body + (BIB.outlined() + head).at(0, sink)

    def clips(self) -> dict[str, Motion]:
        def casting(beat: int) -> Part:
            turns = (math.tau * (n + beat / 4) / 3 for n in range(3))
            flame = FLAMES[2 + beat % 2].outlined("U")
            ring = stack(flame.centred(8 + 20 * math.cos(t), 4 + 8 * math.sin(t)) for t in turns)
            return self.figure(0, GLOWING, 1.06).outlined("q") + ring

        def fading(beat: int) -> Part:
            return self.figure().where(lambda x, y: (x + 2 * y) % 4 >= beat).at(0, -beat)

        return {
            "idle": Motion([self.figure(s, sink=s == 0) for s in (-4, 0, 4, 0)], ms=260),
            "cast": Motion([casting(beat) for beat in range(4)], ms=100),
            "vanish": Motion([fading(beat) for beat in (1, 2, 3)], ms=130, loop=False),
            "hit": Motion([self.figure(0, DIZZY, 1.1, -1)]),
            "stunned": Motion([self.figure(s, DIZZY, 1.15, 2) for s in (-3, 3)], ms=200),
        }


def bake() -> None:
    foxes = {"patrol_fox": Fox(5, "Lo"), "patrol_fox_2": Fox(7, "pR"), "patrol_fox_3": Fox(9, "qu")}
    for name, fox in foxes.items():
        write(name, fox.clips(), SIZE, ORIGIN, FOLDER)
    write("patrol_fox_icon", {"idle": ICON.centred().outlined()}, (CELL, CELL), folder=FOLDER)
