"""The crow: a scowling ball of feathers, kept dark so that it stands out on every floor."""

from collections.abc import Callable

import attrs

from assets.source.art.things.parts import (
    SIDEWAYS,
    STEPS,
    Motion,
    Part,
    each_facing,
    grid,
    shadow,
    side_lit,
    strip,
    toward,
    write,
)

FRONT, BACK, SIDE = strip(
    """
    .....s..d..... .....s..d..... ....s..d......
    .....dndn..... .....dndn..... ....ddndn.....
    ...ssdnnnnn... ...ssdnnnnn... ....nssddnn...
    ..sddnnnnnnn.. ..stdnnnnnnn.. ...nddnnnnnn..
    .sdnnnnnnnnnV. .sddnnnnnnnnV. ...nnnnnnnnnn.
    .dnnnnnnnnnnV. .dnnnnnnnnnnV. ...nnnnnnnnnn.
    .dnnnnnnnnnnV. .mnnnnnnnnnnt. ...nnnnnnnnnn.
    .dnnnnnnnnnnV. .nmmnnnnnnttn. ...nnnnnnnnnn.
    .nnnnnnnnnnnV. .nkmmmnnmttkn. ..nnnnnnnnnnn.
    .nnnnnnnnnnnn. .nnkkmmmtkknn. .nnnnnnnnnnnn.
    .nnnnnnnnnnnn. .ntnnkmtknnsn. .nnnnnnnnndnd.
    .ndndnnnndndn. .nntnnkknnsnn. .nnnnnnnnnndn.
    ..ndnnnnnndn.. ..nnnnnnnnnn.. ..nnnnnndndn..
    ...nnnnnnnn... ...nnnnnnnn... ....nnnnnd....
    """,
    x=1,
    y=-1,
)
SCOWL, GLARE, DIZZY, WIDE = strip(
    """
    wk.. Rk.. .... .ww.
    wwwk RRRk w.w. wwww
    wwkw RRwR .w.. wwkw
    .www .RRR w.w. .ww.
    """,
    x=3,
    y=3,
)
BEAK_FRONT, BEAK_FRONT_OPEN = strip(
    """
    .kcYk. kcYYLk
    kcYYLk YYYYLo
    YYYYLo oWkkWo
    koYLok oWRRWo
    .kLok. kLppLk
    ..kk.. .kLok.
    """,
    x=5,
    y=7,
)
BEAK_SIDE, BEAK_SIDE_OPEN = strip(
    """
    ...... ...cYY
    ...... .cYYLL
    ccYY.. YYYL..
    YYYYL. WW....
    LLLLLL WRp...
    oooo.. LLLL..
    ...... .ooooo
    """,
    x=12,
    y=4,
)
WING_FOLDED, WING_RAISED, WING_SPREAD, WING_SWEPT = strip(
    """
    ...... t..... ...... t.....
    ...... ds.... ...... ds....
    ...... nnd... ...... nnd...
    ...... snnd.. ...... nnnd..
    ...... nnnnd. ..ssdd .vnnd.
    ....sd .vnnnn sdnnnn .nnnnn
    ...snn ..nnnn .nvnnn ..Vnnn
    ...nvn ...Vnn dnnnnn ...nnn
    ...nnn ...... ..nVn. ....nn
    ....V. ...... ...... ......
    """,
    x=-3,
    y=2,
)
SIDE_WING, SIDE_WING_RAISED = strip(
    """
    ........ t..s....
    ........ dn.nd...
    ........ nnnnnd..
    ........ .nnnnnd.
    ........ snvnnnn.
    ...ssdd. .nnvnnn.
    .sdnnnnn ..nnnnn.
    dnvnvnnn ....nnn.
    .nnnnnn. ........
    """,
    x=1,
    y=2,
)
TAIL_SIDE = grid("sd.. nnnd .nnn dnnn ..nn", -2, 5)
TAIL_BACK = grid(".nn. nvnV nvnV mtts", 6, 11)
FOOT = grid(".o. LLo", y=13)
DART = grid(
    """
    .........s..d.....
    ..........ddssdd..
    sd....dddnnnnnnnn.
    nnnddnnnnnnnnnnnnn
    .nnnnnnnnnnnnnnnnn
    dnnnnnnnnnnnnnnnnn
    ...nnnnnnnnnnnnnnn
    .....nnnnnnnndndn.
    ...LLo.nnnnnnd....
    """,
    x=-4,
    y=3,
)
SHUT = grid("m..m .mm.", 3, 5)
CRY = grid("..Y .YY YY. ... ... YYY ... ... YY. .YY ..Y")


def plumage(part: Part, facing: str) -> Part:
    return side_lit(part, facing, "nds", "dst", "nVV")


def feet(facing: str, stride: int) -> Part:
    left, right = (5 - stride, 9 + stride) if facing in SIDEWAYS else (4, 9)
    pair = FOOT.at(left, -(stride == 1)) + FOOT.at(right, -(stride == -1))
    return toward(pair, facing).outlined()


def bird(facing: str, wing: Part = WING_FOLDED, eye: Part = SCOWL, cawing: bool = False) -> Part:
    if facing in SIDEWAYS:
        beak = BEAK_SIDE_OPEN if cawing else BEAK_SIDE
        side_wing = (
            SIDE_WING if wing is WING_FOLDED else SIDE_WING_RAISED.at(-2, wing is WING_SPREAD)
        )
        figure = plumage(TAIL_SIDE + SIDE + eye.at(4, -1), facing).outlined()
        return figure + toward(side_wing.at(-1, 1).outlined() + beak.outlined(), facing)
    wings = (wing + wing.mirrored().swapped("tsd", "sdn")).outlined()
    if facing == "up":
        beak = grid("Y..L YRRL YWWo", 6, -3).outlined() if cawing else Part()
        return beak + BACK.outlined() + wings + TAIL_BACK.outlined()
    beak = BEAK_FRONT_OPEN if cawing else BEAK_FRONT
    return wings + (FRONT + eye.paired() + beak).outlined()


def dart(facing: str, beat: int) -> Part:
    """Stretched out in a sideways charge."""
    wing = (SIDE_WING_RAISED.at(0, -2), SIDE_WING)[beat].outlined()
    details = wing.at(-2, 0) + GLARE.at(5, 2) + BEAK_SIDE.at(2, 1).outlined()
    return plumage(DART, facing).outlined() + toward(details, facing)


@attrs.frozen
class Crow:
    """The moves of a crow, for any figure that is drawn as `bird` and `dart` are."""

    bird: Callable[..., Part] = bird
    dart: Callable[[str, int], Part] = dart
    shadow: Part = attrs.field(factory=shadow)

    def walk(self, facing: str) -> Motion:
        wing = WING_FOLDED if facing in SIDEWAYS else WING_SPREAD
        frames = [
            self.shadow + feet(facing, 1) + self.bird(facing).at(0, -1),
            self.shadow + feet(facing, -1) + self.bird(facing, wing),
        ]
        return Motion(frames, ms=125)

    def idle(self, facing: str) -> Motion:
        standing = self.shadow + feet(facing, 0)
        return Motion([standing + self.bird(facing).at(0, -bob) for bob in (1, 0)], 380)

    def caw(self, facing: str) -> Motion:
        def shriek(beat: int, wing: Part) -> Part:
            figure = feet(facing, 0) + self.bird(facing, wing, GLARE, True).at(0, -1 - beat)
            cry = CRY.at(20 + beat - 3 * (facing == "down"), 2).pointing(facing)
            # The red halo sets it apart in a crowd; the wings and beak say the same by shape.
            return self.shadow + figure.outlined("R") + cry

        return Motion([shriek(0, WING_SPREAD), shriek(1, WING_RAISED)], ms=100)

    def charge(self, facing: str) -> Motion:
        def swoop(beat: int) -> Part:
            if facing in SIDEWAYS:
                streaks = grid("~www", -7 + beat, 2) + grid("~ww", -6 - beat, 12)
                return self.shadow + self.dart(facing, beat) + toward(streaks, facing)
            ahead = STEPS[facing][1]
            streaks = grid("w w w ~", 3, 15 + beat) if ahead < 0 else grid("~ w w w", 3, -7 + beat)
            figure = self.bird(facing, (WING_SWEPT, WING_SPREAD)[beat], GLARE)
            if facing == "up":
                figure = grid(".cY. .YL. YYLo", 6, -3).outlined() + figure
            return self.shadow + streaks.paired() + figure.at(0, ahead)

        return Motion([swoop(0), swoop(1)], ms=70)

    def sleep(self) -> Motion:
        """It sits on its feet, and its wings lift with each breath."""
        breaths = [self.bird("down", WING_FOLDED.at(-n, 0), SHUT).at(0, 3 - n) for n in (0, 1)]
        return Motion([self.shadow + breath.where(lambda _, y: y < 16) for breath in breaths], 700)

    def clips(self) -> dict[str, Motion]:
        clips: dict[str, Motion] = {}
        for motion in (self.walk, self.idle, self.caw, self.charge):
            clips |= each_facing(motion.__name__, motion)
        struck = feet("down", 1) + self.bird("down", WING_RAISED, WIDE, True)
        clips["hit"] = Motion([self.shadow + struck.at(0, -2)])
        slumped = self.bird("down", WING_SPREAD.at(0, 2), DIZZY)
        soles = grid("L.L LLo .o.", 2, 12).outlined().paired()
        sways = [self.shadow + slumped.at(x, 1) + soles for x in (0, 1, 0, -1)]
        return clips | {"stunned": Motion(sways, 150)}


def bake() -> None:
    write("crow", Crow().clips(), (32, 32), (8, 8))
    write("crow+sleep", {"sleep": Crow().sleep()}, (32, 32), (8, 8))
