"""The crow: a scowling ball of feathers, rimmed with light so that it shows on dark floors."""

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
    .....m..t..... .....m..t..... ....m..t......
    .....tstt..... .....tstt..... ....ttstt.....
    ...mmtsssst... ...mmtsssst... ....tmmmttt...
    ..mtssddddds.. ..mtssddddds.. ...dsssssssd..
    .mtsddddddnnv. .mtsddddddnnv. ...nddddddddn.
    .tsddddddnnnv. .tsddddddnnnv. ...nnddddddnn.
    .tddnnnnnnnnv. .tdddddnnnnnv. ...nnnnnnnnnn.
    .tdnnnnnnnnnv. .tdnddnnnnnnv. ...dnnnnnnnnn.
    .tdnnnnnnnnnv. .tdnnnnnnnnnv. ..ddnnnnnnnnn.
    .sddnnnnnnnnv. .sddnnnnnnnnv. .nnnnnnnnnndd.
    .sdddnnnnnnnv. .sdddnnnnnnnv. .nnnnnnnnddsd.
    .sdsdsddndnVv. .sddddnnnnnVv. .nnnnnnnddssn.
    ..sddddnnnVv.. ..sdnnnnnnVv.. ..nnnnnddssn..
    ...ddVVVVVv... ...ddVVVVVv... ....ssssss....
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
    ...... m..... ...... m.....
    ...... tm.... ...... tt....
    ...... dtt... ...... sst...
    ...... tsst.. ...... dsst..
    ...... ddsst. ..mmtt .vdst.
    ....tt .vddss mtssss .Vddss
    ...tsd ..Vddd .dvddd ..Vddd
    ...svd ...Vnn tsVdnn ...Vnn
    ...sVn ...... ..dVn. ....nn
    ....V. ...... ...... ......
    """,
    x=-3,
    y=2,
)
SIDE_WING, SIDE_WING_RAISED = strip(
    """
    ........ m..t....
    ........ tt.st...
    ........ sstsst..
    ........ .dssdst.
    ........ tsvddds.
    ...ttts. .dVvddd.
    .ttssssd ..VVddn.
    ssvvvddd ....nnn.
    .VVVVdd. ........
    """,
    x=1,
    y=2,
)
TAIL_SIDE = grid("tt.. sstt .dds sddn ..nn", -2, 5)
TAIL_BACK = grid(".mtts. mtsvsd tvsVdV", 5, 10)
FOOT = grid(".o. LLo", y=13)
DART = grid(
    """
    .........t..t.....
    ..........ttmmtt..
    tt....tttssssssdd.
    sstttssdddddddddnn
    .dddddnnnnnnnnnnnn
    ssddnnnnnnnnnnnnnn
    ...nnnnnnnnnnnnnnn
    .....nnnnnnnddddn.
    ...LLo.ddddddd....
    """,
    x=-4,
    y=3,
)
CRY = grid("..Y .YY YY. ... ... YYY ... ... YY. .YY ..Y")


def plumage(part: Part, facing: str) -> Part:
    return side_lit(part, facing, "nds", "ttm", "vvv")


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
    wings = (wing + wing.mirrored().swapped("mts", "tsd")).outlined()
    if facing == "up":
        beak = grid("Y..L YRRL YWWo", 6, -3).outlined() if cawing else Part()
        return beak + BACK.outlined() + wings + TAIL_BACK.outlined()
    beak = BEAK_FRONT_OPEN if cawing else BEAK_FRONT
    return wings + (FRONT + eye.paired() + beak).outlined()


def walk(facing: str) -> Motion:
    sway = facing not in SIDEWAYS
    frames = [
        shadow() + feet(facing, 1) + bird(facing).at(0, -1),
        shadow() + feet(facing, -1) + bird(facing, WING_SPREAD if sway else WING_FOLDED),
    ]
    return Motion(frames, ms=125)


def idle(facing: str) -> Motion:
    return Motion([shadow() + feet(facing, 0) + bird(facing).at(0, -bob) for bob in (1, 0)], 380)


def caw(facing: str) -> Motion:
    def shriek(beat: int, wing: Part) -> Part:
        figure = feet(facing, 0) + bird(facing, wing, GLARE, cawing=True).at(0, -1 - beat)
        cry = CRY.at(20 + beat - 3 * (facing == "down"), 2).pointing(facing)
        # The red halo sets it apart in a crowd; the wings and beak say the same by shape.
        return shadow() + figure.outlined("R") + cry

    return Motion([shriek(0, WING_SPREAD), shriek(1, WING_RAISED)], ms=100)


def charge(facing: str) -> Motion:
    def swoop(beat: int) -> Part:
        if facing in SIDEWAYS:
            wing = (SIDE_WING_RAISED.at(0, -2), SIDE_WING.at(0, 0))[beat].outlined()
            details = wing.at(-2, 0) + GLARE.at(5, 2) + BEAK_SIDE.at(2, 1).outlined()
            streaks = grid("~www", -7 + beat, 2) + grid("~ww", -6 - beat, 12)
            return shadow() + plumage(DART, facing).outlined() + toward(details + streaks, facing)
        ahead = STEPS[facing][1]
        streaks = grid("w w w ~", 3, 15 + beat) if ahead < 0 else grid("~ w w w", 3, -7 + beat)
        figure = bird(facing, (WING_SWEPT, WING_SPREAD)[beat], GLARE)
        if facing == "up":
            figure = grid(".cY. .YL. YYLo", 6, -3).outlined() + figure
        return shadow() + streaks.paired() + figure.at(0, ahead)

    return Motion([swoop(0), swoop(1)], ms=70)


def bake() -> None:
    clips: dict[str, Motion] = {}
    for motion in (walk, idle, caw, charge):
        clips |= each_facing(motion.__name__, motion)
    struck = feet("down", 1) + bird("down", WING_RAISED, WIDE, cawing=True)
    clips["hit"] = Motion([shadow() + struck.at(0, -2)])
    slumped = bird("down", WING_SPREAD.at(0, 2), DIZZY)
    soles = grid("L.L LLo .o.", 2, 12).outlined().paired()
    clips["stunned"] = Motion([shadow() + slumped.at(x, 1) + soles for x in (0, 1, 0, -1)], 150)
    write("crow", clips, (32, 32), (8, 8))
