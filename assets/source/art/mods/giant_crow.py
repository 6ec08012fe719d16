"""The king of the crows, whose plumage heats up with each phase."""

import math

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
    shadow,
    stack,
    strip,
    write,
)

CROWN = grid(
    """
    w.....ww.....Y
    cY....cY....YL
    cYY..cYYL..YYL
    cYYYcYYYYLYYLo
    cYYYYYpRYYYYLo
    cYSYYYRWYYYuLo
    .YYYYYYYYYLLo.
    .LLLLLLLooooo.
    """,
    x=1,
    y=-19,
)
SCOWL, GLARE, DIZZY = strip(
    """
    kkk...... kkk...... .........
    .kkkk.... .kkkk.... .ww...ww.
    .wwkkkk.. .RRkkkk.. ..ww.ww..
    .wwwwkkkk .RRRRkkkk ...www...
    .wwwwkkw. .RRRwYRR. ..ww.ww..
    .mwwwkkw. .WRRYYRR. .ww...ww.
    ..mmwww.. ..WWRRR.. .........
    """,
    x=-2,
    y=-8,
)
BEAK, BEAK_OPEN = strip(
    """
    ...ccYYYL... ...ccYYYL...
    .ccYYYYYYLL. .ccYoYYoYLL.
    cYYYoYYoYYLo cYYYYYYYYLLo
    YYYYYYYYYLLo oYYYYYYYLLoo
    oLYYYYYYLLoo rkkLYYLLokkr
    .roLYYYLLor. oWkkkLokkkWr
    ..LrLYLLro.. oWWkkkkkkWWr
    ...oroLrr... LoWWRppRWWor
    ....orrr.... .LoWRppRWor.
    .....oo..... ..LLLLLoor..
    ............ ....oooo....
    """,
    x=2,
    y=-2,
)
FOOT = grid("..Lo... ..Lo... LLLLooo L.Lo..o", 0, 12)
SCALLOP = grid("t...t .ttt.")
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
# The angle of each wing's longest feather above the level, and how far the rest fan out below it.
FOLDED, RUFFLED, SPREAD, RAISED = (-62, 9), (-35, 14), (25, 22), (62, 22)


def wing(angle: float, fan: float) -> Part:
    """The left one."""

    def quill(number: int) -> Part:
        turn, length = math.radians(angle - number * fan), (15 if angle > 0 else 11) - number
        shape = stack(
            disc("d", -2 - along * math.cos(turn), -along * math.sin(turn), 3 - along / 9)
            for along in range(length)
        )
        lit = shape + shape.edge(0, 2).filled("V") + shape.edge(0, -2).filled("s")
        return (lit + shape.edge(0, -1).filled("t")).outlined()

    return stack(quill(number) for number in (3, 2, 1, 0))


def trunk() -> Part:
    shape = disc("n", 8, -2, 11.5) + disc("n", 8, 3, 10.6) + disc("n", 3, 3, 8.5).paired()
    gloss = disc("d", 4, -5, 10) + disc("s", 2, -10, 6.5)
    breast = disc("d", 7, 12, 7.5)
    ruff = stack(SCALLOP.filled("s").at(x, y) for x, y in ((-2, 5), (13, 5), (1, 9), (10, 9)))
    shade = shape.edge(2, 2).filled("V") + shape.edge(1, 1).filled("v")
    light = shape.edge(-1, -1).filled("t") + shape.edge(-1, -1).within(disc("k", 0, -12, 7)).filled(
        "m"
    )
    return shape + (gloss + breast + ruff).within(shape) + shade + light


@attrs.frozen
class King:
    plumage: str
    """What stands for each of the tones `ndstmVv`."""
    eye: Part
    crown: Part

    def figure(
        self, wings: tuple[int, int], look: int = 0, eye: Part | None = None, cawing: bool = False
    ) -> Part:
        def dyed(part: Part) -> Part:
            return part.swapped("ndstmVv", self.plumage)

        pair = dyed(wing(*wings).paired())
        face = (eye or self.eye).paired() + (BEAK_OPEN if cawing else BEAK).outlined()
        return pair + dyed(trunk()).outlined() + self.crown.outlined() + face.at(look, 0)

    def standing(self, figure: Part, stride: int = 0) -> Part:
        feet = FOOT.at(0, -(stride == 1)) + FOOT.mirrored().at(0, -(stride == -1))
        return shadow(28) + feet.outlined() + figure.at(0, -2)

    def idle(self, facing: str) -> Motion:
        figure = self.figure(FOLDED, 2 * STEPS[facing][0])
        return Motion([self.standing(figure.at(0, bob)) for bob in (0, 1)], ms=420)

    def walk(self, facing: str) -> Motion:
        look = 2 * STEPS[facing][0]
        frames = [
            self.standing(
                self.figure(RUFFLED if stride else FOLDED, look).at(stride, -abs(stride)), stride
            )
            for stride in (1, 0, -1, 0)
        ]
        return Motion(frames, ms=130)

    def clips(self) -> dict[str, Motion]:
        def warning(wings: tuple[int, int], x: int, y: int, cawing: bool) -> Part:
            return self.standing(self.figure(wings, 0, GLARE, cawing).outlined("R").at(x, y))

        soles = FOOT.paired().outlined().at(0, -1)
        dazed = self.figure(RUFFLED, eye=DIZZY)
        return {
            **each_facing("idle", self.idle),
            **each_facing("walk", self.walk),
            "crouch": Motion([warning(RUFFLED, x, 3, cawing=False) for x in (-1, 1)], ms=80),
            "spread": Motion([warning(pose, 0, 0, cawing=True) for pose in (SPREAD, RAISED)], 130),
            "hop": Motion([soles + self.figure(pose).at(0, -2) for pose in (RAISED, SPREAD)], 90),
            "hit": Motion([self.standing(self.figure(RAISED, 0, DIZZY, cawing=True).at(0, -1))]),
            "stunned": Motion([self.standing(dazed.at(x, 3)) for x in (0, 1, 0, -1)], ms=150),
        }


def guard(beat: int) -> Part:
    """A bubble, with twinkles that go round it."""
    ring = disc("~", 8, -2, 20) - disc("~", 8, -2, 18)
    turns = (math.tau * (number + beat / 6) / 4 for number in range(4))
    twinkle = TWINKLES[1].swapped("Y", "q")
    return ring + stack(twinkle.centred(8 + 19 * math.cos(t), 19 * math.sin(t) - 2) for t in turns)


def danger(shift: int) -> Part:
    tile = block("R", 0, 0, CELL, CELL) - all_round(grid("R"))
    inside = block("R", 1, 1, CELL - 2, CELL - 2)
    stripes = inside.where(lambda x, y: (x + y + shift) % 8 < 3)
    return (tile - inside) + stripes + BANG.outlined("W")


def feather(facing: str) -> Motion:
    dart = (grid("~~ww", -5, 2) + FEATHER.outlined()).centred()
    return Motion([dart.at(x, 0).pointing(facing) for x in (-6, -2, 2, 6)], ms=50, loop=False)


def bake() -> None:
    folder, size, origin = sprites_of("giant_crow"), (64, 56), (24, 32)
    askew = Part({(x + 2, y + (x + 2) // 5 - 1): ink for (x, y), ink in CROWN.pixels.items()})
    kings = {
        "giant_crow": King("ndstmVv", SCOWL, CROWN),
        "giant_crow_2": King("nVvPwWp", SCOWL.swapped("wm", "YL"), CROWN),
        "giant_crow_3": King("kBWoYRo", SCOWL.swapped("wm", "YL"), askew),
    }
    for name, king in kings.items():
        write(name, king.clips(), size, origin, folder)
    write(
        "giant_crow_guard", {"idle": Motion([guard(n) for n in range(6)], 70)}, size, origin, folder
    )
    write("giant_crow_icon", {"idle": ICON.centred().outlined()}, (CELL, CELL), folder=folder)
    marks = {"danger": Motion([danger(n) for n in range(0, 8, 2)], 110)}
    write("giant_crow_fx", marks | each_facing("feather", feather), (32, 32), (8, 8), folder)
