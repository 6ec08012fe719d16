"""The raccoon: a masked bandit with a ringed tail and a green neckerchief."""

from assets.source.art.mods import sprites_of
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

HEAD_FRONT, HEAD_BACK, HEAD_SIDE = strip(
    """
    ..ww........ww.. ..ww........ww.. ...ww.....ww....
    .wnnw......wnnw. .wssw......wssw. ..wnnw...wnnw...
    .wnnmmmddmssnnw. .mssmmmddmssssd. ..wnnmmmmddnw...
    ..mmmmsddssssd.. ..mmmmsddssssd.. .mmmmssssddss...
    .mswwwwddwwwwsd. .mmssssddsssssd. .ssswwwwwdwwww..
    .swnnnnssnnnnwd. .msssssddsssssd. ssswnnnnnsnnnn..
    ssnnnnnssnnnnnsd mssssssddsssssdd ssnnnnnnnsnnnn..
    wnnnnnnwwnnnnnnw wnssssssssssddnw wnnnnnnnwwwwwwkk
    wwnnnnwkkwnnnnww wwsssssssssdddww wwnnnnnwwwwwwwkk
    .wwnnwwwwwwnnwm. .wmsssssddddddm. .wwnnwwwwwwwwww.
    ..mwwwwdddwwmm.. ..mmddddddddss.. ..mwwwwwwdddmm..
    ....mmmmmmms.... ....dddddddd.... ....mmmmmmmm....
    """,
    y=-4,
)
SLY, KEEN, DIZZY = strip(
    """
    ... Y.. w.w
    www YYY .w.
    wwk .Yk w.w
    """,
    x=3,
    y=1,
)
BODY_FRONT, BODY_BACK, BODY_SIDE = strip(
    """
    .iiggggGG. .iigiggGG. ..iigggGG.
    .msgigGsd. .msgGgGsd. .sssssggG.
    mmtwgGwtss mmtttttsss tttttttGw.
    msswwwwsdd msssssdddd sssssswww.
    .ssmmmmdd. .ssdddddd. .dddddmm..
    """,
    x=3,
    y=8,
)
TAIL = grid(
    """
    ...nn..
    ..nnnn.
    ..mmmms
    ..mmmss
    ..ddnnn
    ..dnnnn
    .mmmms.
    nmmss..
    nns....
    """
)
FOOT = grid("dnn nnn", y=13)
PAW = grid(".tt. tddn tdnn .nn.").outlined()
TONGUE = grid("pp pR", 7, 7).outlined()
SWEAT = grid(".S SS Su").outlined()


def head(facing: str, eye: Part = SLY) -> Part:
    if facing == "up":
        return HEAD_BACK.outlined()
    if facing == "down":
        return (HEAD_FRONT + eye.paired()).outlined()
    eyes = eye.at(2, 0) + eye.at(7, 0)
    return side_lit(HEAD_SIDE + eyes, facing, "s", "m", "d").at(STEPS[facing][0], 0).outlined()


def body(facing: str, stride: int = 0) -> Part:
    if facing in SIDEWAYS:
        feet = FOOT.at(4 - stride, -(stride == 1)) + FOOT.at(9 + stride, -(stride == -1))
        tail = TAIL.at(13, 4 - abs(stride)).mirrored()
        return toward(tail.outlined() + (BODY_SIDE + feet).outlined(), facing)
    trunk = (BODY_BACK if facing == "up" else BODY_FRONT) + FOOT.at(4, -(stride == 1))
    trunk = (trunk + FOOT.at(9, -(stride == -1))).outlined()
    if facing == "up":
        return trunk + TAIL.at(9 + stride, 6).outlined()
    return TAIL.at(13, 5 - abs(stride)).outlined() + trunk


def idle(facing: str) -> Motion:
    return Motion([shadow() + body(facing) + head(facing).at(0, bob) for bob in (0, 1)], ms=400)


def walk(facing: str) -> Motion:
    frames = [
        shadow() + (body(facing, stride) + head(facing)).at(0, -abs(stride))
        for stride in (1, 0, -1, 0)
    ]
    return Motion(frames, ms=110)


def lean(facing: str, ahead: int) -> Part:
    """Both paws out, and the head `ahead` pixels the way that it faces."""
    x, y = STEPS[facing]
    skull = head(facing, KEEN).at(x * ahead, y * ahead + 1)
    if facing == "up":
        return PAW.at(-1, -3 - ahead).paired() + body(facing, 1) + skull
    if facing == "down":
        return body(facing) + skull + PAW.at(2, 11 + ahead).paired()
    return body(facing, 1) + skull + toward(PAW.at(12 + 2 * ahead, 8), facing)


def brace(facing: str) -> Motion:
    return Motion([shadow() + lean(facing, back).outlined("Y") for back in (-1, 0)], ms=90)


def push(facing: str) -> Motion:
    return Motion([shadow() + lean(facing, ahead) for ahead in (3, 2, 1)], ms=80, loop=False)


def bake() -> None:
    clips: dict[str, Motion | Part] = {}
    for motion in (idle, walk, brace, push):
        clips |= each_facing(motion.__name__, motion)
    spent = head("down", DIZZY) + TONGUE
    pants = [
        shadow() + body("down") + spent.at(0, sag) + SWEAT.at(-4, 2 * sag - 4) for sag in (2, 3)
    ]
    clips["stunned"] = Motion(pants, ms=160)
    clips["hit"] = shadow() + (body("down", 1) + spent + PAW.at(-2, 7).paired()).at(0, -2)
    clips["icon"] = head("down").at(0, 6)
    write("raccoon", clips, (32, 32), (8, 10), sprites_of("raccoon"))
