"""The king of the crows, whose plumage heats up with each phase."""

import math
from functools import cache
from typing import NamedTuple

import attrs

from assets.source.art.mods import sprites_of
from assets.source.art.things.fx import TWINKLES
from assets.source.art.things.mark import all_round
from assets.source.art.things.parts import (
    CELL,
    STEPS,
    Motion,
    Part,
    block,
    disc,
    each_facing,
    grid,
    stack,
    strip,
    write,
)

CROWN = grid(
    """
    w.....w....ww....Y.....Y
    cY...cY....cY....YL...YL
    cYY..cYY..cYYL..YYL..YLo
    cYYYcYYYYcYpRYLYYYYLYYLo
    .cYYSYYYYYpRRWYYYYYuYLo.
    .cYYuYYYYYYRWYYYYYYULLo.
    ..YYYYYYYYYYYYYYYLLLLo..
    ..LLLLLLLLLLLLLooooooo..
    """,
    x=-4,
    y=-28,
)
SCOWL, GLARE, DIZZY = strip(
    """
    sss.......... sss.......... .............
    kkkss........ kkkss........ ..ww....ww...
    .kkkkss...... .kkkkss...... ...ww..ww....
    .kwwkkkss.... .kRRkkkss.... ....wwww.....
    .kwwwwkkkss.. .kRRRRkkkss.. .....ww......
    .kwwwwwkkkkk. .kRRRRwYkkkk. ....wwww.....
    .kmwwwwkkwwk. .kWRRRYYYRRk. ...ww..ww....
    ..kmwwwkkwwk. ..kWRRYYYRRk. ..ww....ww...
    ...kmmwwwwk.. ...kWWRRRRk.. .............
    ....kkkkkk... ....kkkkkk... .............
    """,
    x=-6,
    y=-19,
)
BEAK, BEAK_OPEN = strip(
    """
    ......ccYL...... .....ccYYYL.....
    ....ccYYYYLL.... ...ccYoYYoYLL...
    ..ccYYYYYYYYLL.. .ccYYYYYYYYYLLo.
    .cYYYoYYYYoYYLo. cYYYYYYYYYYYLLoo
    cYYYYYYYYYYYLLoo oLLYYYYYYYLLLoor
    oLYYYcYYYYYLLLor rkkkLLYYYLLokkkr
    rkoLYcYYYYLLoorr oWkkkkLYLokkkkWr
    .LkoLYYYYLLookr. oWWkkkkLokkkkWWr
    ..LkoLYYLLookr.. oWWkkkkkkkkkkWWr
    ...okoLYLookr... LoWWWRRppRRWWWor
    ....okoLLokr.... .LoWWRppppRWWor.
    .....rkLokr..... ..LLoRRppRRoor..
    .......or....... ....LLLLooor....
    """,
    y=-11,
)
# It lies on the one cell where the king can be hit.
BROOCH = grid(
    """
    ...ccYL...
    .ccYYYYLL.
    .cYpwRRLo.
    cYpwRRRWLo
    YYpRRRRWLo
    .YRRRRWWo.
    .LLRWWWoo.
    ...Looo...
    """,
    x=3,
    y=4,
)
FOOT = grid(
    """
    ....LLo....
    ....Loo....
    ..LLLLooo..
    LLo.LLo.oor
    w...Lo....m
    ....w......
    """,
    x=-7,
    y=13,
)
SCALLOP = grid("d.....d .d...d. ..ddd..")
ICON = grid(
    """
    ...c..cY..L...
    ...cYcYYLYL...
    ...YYYRRYLo...
    ...LLLLLooo...
    ..mtssddddds..
    .mtsddddddnnv.
    .twkddddnnkwv.
    .twwwknnkwwwv.
    .twwkwnnwkwwv.
    .tdwwcYYLwwnv.
    .sddYYYYLonnv.
    .sdddkYLoknVv.
    ..sdddLonnVv..
    ...ddVVVVVv...
    """
)
FEATHER = grid(
    """
    mmtt......
    .ttssttm..
    wwwwwwwwww
    .sdddVvv..
    vvVV......
    """
)
BANG = grid("ww ww ww ww .. ww", 7, 5)
SIZE, ORIGIN = (64, 56), (24, 32)
WIDE_SIZE, WIDE_ORIGIN = (120, 72), (52, 48)


class Wings(NamedTuple):
    angle: float
    """Of the longest feather, in degrees above the level."""
    fan: float
    """How far each feather lies below the last."""
    length: int


FOLDED, RUFFLED, HUNCHED = Wings(-62, 9, 22), Wings(-54, 11, 20), Wings(62, 34, 15)
SPREAD, RAISED = Wings(18, 13, 42), Wings(52, 15, 42)


def oval(ink: str, x: float, y: float, across: float, down: float) -> Part:
    box = block(ink, int(x - across) - 1, int(y - down) - 1, int(2 * across) + 4, int(2 * down) + 4)
    return box.where(lambda u, v: math.hypot((u + 0.5 - x) / across, (v + 0.5 - y) / down) <= 1)


@cache
def wing(pose: Wings) -> Part:
    """The left one: long quills, and over their roots a row of short ones."""

    def quill(number: float, length: float) -> Part:
        turn = math.radians(pose.angle - number * pose.fan)
        across, up, girth = math.cos(turn), math.sin(turn), 3.4 + pose.length / 40
        shape = stack(
            disc("n", -8 - at * across, -9 - at * up, girth - 2.6 * (at / length) ** 3)
            for at in range(round(length))
        )
        lit = shape + shape.edge(0, 2).filled("V") + shape.edge(0, -2).filled("d")
        return (lit + shape.edge(0, -1).filled("s")).outlined()

    count = 6 if pose.length > 30 else 4
    quills = [quill(n, pose.length * (1 - 0.07 * n)) for n in reversed(range(count))]
    coverts = [quill(n, pose.length * 0.5).swapped("nds", "dst") for n in range(count - 2, -1, -2)]
    return stack(quills + coverts)


@cache
def trunk() -> Part:
    head, body = oval("n", 8, -12, 16.5, 11.5), oval("n", 8, 1, 20.5, 14.5)
    cheeks = grid("nn.... .nnnn. ..nnnn nnnnnn .nnnnn ...nnn", -13, -13).paired()
    shape = head + body + cheeks
    gloss = (oval("d", 3, -17, 11, 6) + oval("s", -1, -20, 6, 3)).within(head)
    rows = ((-9, 3), (-4, 7), (-10, 8), (-3, 11))
    breast = stack(SCALLOP.at(x, y) for x, y in rows).paired().within(body)
    shade = shape.edge(3, 2).filled("V") + shape.edge(1, 1).filled("v")
    return shape + gloss + breast + shade + shape.edge(-1, -1).filled("s")


def ermine() -> Part:
    """A collar of white fur, which parts the head from the body."""
    tufts = [disc("w", x, 1.5 - (x - 8) ** 2 / 42, 3.4) for x in (-10, 26, -6, 22, -1, 17, 4, 12)]
    fur = stack(tuft + tuft.edge(1, 2).filled("m") for tuft in tufts)
    return (fur + (grid("k k", -7, -4) + grid("k k", -2, -1)).paired()).outlined()


@attrs.frozen
class King:
    plumage: str
    """What stands for each of the tones `ndstVv`."""
    eye: Part
    crown: Part

    def figure(
        self, wings: Wings, facing: str = "down", eye: Part | None = None, cawing: bool = False
    ) -> Part:
        def dyed(part: Part) -> Part:
            return part.swapped("ndstVv", self.plumage)

        x, y = STEPS[facing]
        pair, body = dyed(wing(wings).paired()), dyed(trunk()).outlined()
        eyes = dyed(eye or self.eye).paired().at(3 * x, min(0, y))
        beak = (BEAK_OPEN if cawing else BEAK).outlined().at(5 * x, min(0, y))
        bird = body + pair if wings.angle < 0 else pair + body
        return bird + ermine() + BROOCH.outlined() + eyes + self.crown.outlined() + beak

    def standing(self, figure: Part, stride: int = 0) -> Part:
        feet = FOOT.at(0, -2 * (stride == 1)) + FOOT.mirrored().at(0, -2 * (stride == -1))
        return oval("_", 8, 16, 25, 5.5) + feet.outlined() + figure.at(0, -1)

    def idle(self, facing: str) -> Motion:
        figure = self.figure(FOLDED, facing)
        return Motion([self.standing(figure.at(0, bob)) for bob in (0, 1)], ms=420)

    def walk(self, facing: str) -> Motion:
        frames = [
            self.standing(
                self.figure(RUFFLED if stride else FOLDED, facing).at(stride, 1 - abs(stride)),
                stride,
            )
            for stride in (1, 0, -1, 0)
        ]
        return Motion(frames, ms=130)

    def warning(self, wings: Wings, x: int, y: int, cawing: bool) -> Part:
        return self.standing(self.figure(wings, "down", GLARE, cawing).outlined("R").at(x, y))

    def flapping(self, low: Wings, high: Wings) -> dict[str, Motion]:
        soles = FOOT.paired().outlined()
        return {
            "spread": Motion([self.warning(pose, 0, 1, True) for pose in (low, high)], 130),
            "hop": Motion([soles + self.figure(pose).at(0, -1) for pose in (high, low)], 90),
            "hit": Motion([self.standing(self.figure(high, "down", DIZZY, cawing=True))]),
        }

    def clips(self) -> dict[str, Motion]:
        dazed = self.figure(RUFFLED, eye=DIZZY)
        return {
            **each_facing("idle", self.idle),
            **each_facing("walk", self.walk),
            "crouch": Motion([self.warning(RUFFLED, x, 4, cawing=False) for x in (-1, 1)], ms=80),
            **self.flapping(RUFFLED, HUNCHED),
            "stunned": Motion([self.standing(dazed.at(x, 4)) for x in (0, 1, 0, -1)], ms=150),
        }


def guard(beat: int) -> Part:
    """A bubble, with twinkles that go round it."""
    ring = oval("~", 8, -4, 31, 27) - oval("~", 8, -4, 29, 25)
    turns = (math.tau * (number + beat / 6) / 4 for number in range(4))
    twinkle = TWINKLES[1].swapped("Y", "q")
    return ring + stack(twinkle.centred(8 + 28 * math.cos(t), 24 * math.sin(t) - 4) for t in turns)


def footing() -> Motion:
    """Corners round the king's own cell, which is all of it that touches or can be hit."""
    corner = grid("wwww w... w... w...")
    return Motion([all_round(corner.filled(ink)).outlined() for ink in "wY"], ms=400)


def danger(shift: int) -> Part:
    tile = block("R", 0, 0, CELL, CELL) - all_round(grid("R"))
    inside = block("R", 1, 1, CELL - 2, CELL - 2)
    stripes = inside.where(lambda x, y: (x + y + shift) % 8 < 3)
    return (tile - inside) + stripes + BANG.outlined("W")


def feather(facing: str) -> Motion:
    dart = (grid("~~ww", -5, 2) + FEATHER.outlined()).centred()
    return Motion([dart.at(x, 0).pointing(facing) for x in (-6, -2, 2, 6)], ms=50, loop=False)


def bake() -> None:
    folder = sprites_of("giant_crow")
    askew = Part({(x + 3, y + (x + 4) // 6): ink for (x, y), ink in CROWN.pixels.items()})
    kings = {
        "giant_crow": King("ndstVv", SCOWL, CROWN),
        "giant_crow_2": King("nVvPWp", SCOWL.swapped("wm", "YL"), CROWN),
        "giant_crow_3": King("kWRoBr", SCOWL.swapped("wm", "YL"), askew),
    }
    for name, king in kings.items():
        write(name, king.clips(), SIZE, ORIGIN, folder)
        write(f"{name}+wings", king.flapping(SPREAD, RAISED), WIDE_SIZE, WIDE_ORIGIN, folder)
    bubble = Motion([guard(n) for n in range(6)], 70)
    write("giant_crow_guard", {"idle": bubble}, SIZE, ORIGIN, folder)
    write("giant_crow_cell", {"idle": footing()}, (18, 18), (1, 1), folder)
    write("giant_crow_icon", {"idle": ICON.centred().outlined()}, (CELL, CELL), folder=folder)
    marks = {"danger": Motion([danger(n) for n in range(0, 8, 2)], 110)}
    write("giant_crow_fx", marks | each_facing("feather", feather), (32, 32), (8, 8), folder)
