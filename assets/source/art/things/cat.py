"""Nyango. Side views are drawn facing right."""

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
    .LL..........oo. .LL..........oo. ..LL.......LL...
    .LPL........LPo. .LLL........Loo. ..oPL.....LLLo..
    .LpPL......LPpo. .LLoo......Loor. ..opPL...LLLoo..
    .LppLLLrrLLoppo. .LLooLLrrLLooor. ..oppLLLLrrLLoo.
    .LLLLLLrroooooo. .LLLLLLrroooooo. .oLLLLLLLrroooo.
    .LLoooooooooooo. .LLorLorroorooo. .oooooooooooooo.
    LLooooooooooooor LLoorooorooroooo oooooooooooooooo
    Looooooccoooooor Looorooooooroooo rrrooooooccooooo
    oooooocwwcoooooo rrooooooooooorrr oooooooowwcooooo
    occcwwwwwwwwccco Looooooooooooorr rrocccwwwwwwwwwc
    ccwwwwwwwwwwwwcc ccooooooooooorll ooccwwwwwwwwwwww
    .cwwwwwwwwwwwwc. .cooooooooorrrl. .oocwwwwwwwwwwc.
    ...cccccccccl... ...rrrrrrrrrr... ...rlcccccccc...
    """,
    y=-5,
)
EYE_OPEN, EYE_SHUT, EYE_HAPPY, EYE_SQUEEZED, EYE_KEEN, EYE_OUT = strip(
    """
    ..kk .... .... .... .k.. ....
    .kwk .... .kk. .kk. .kkk .k.k
    .kkk k..k k..k ...k .kwk ..k.
    ..kk .kk. .... .kk. ..kk .k.k
    """,
    x=2,
    y=1,
)
SMILE, SHOUT = strip(
    """
    .pp. .pp.
    A..A ....
    .bb. .WW.
    .... .RR.
    """,
    x=6,
    y=4,
)
EYE_SHOCKED = grid(".kkk. kwwwk kwkwk kwwwk .kkk.", 1, 0)
CHEEK = grid("PP", 1, 5)

BODY_FRONT, BODY_BACK, BODY_SIDE = strip(
    """
    .RRRYYRRW. .RRRRRRWW. ..RRRRRYY.
    .LowYLwor. .Loooooor. .ooooowYL.
    .Lowwwwor. .Loooooor. .ooooowww.
    .oocccclr. .ooooooor. .ooooocc..
    """,
    x=3,
    y=9,
)
BODY_LEAPING = grid(
    """
    ...LLrLrLoo.....
    ..LLorooooo.....
    .ooooooooooo....
    wwoorlcccccooww.
    wc...........wc.
    """,
    x=-2,
    y=7,
)
FOOT = grid("oor wwc", y=13)
BIG_PAW = grid(".ww. wwww wwwc .cc.").outlined()
OPEN_PAW = grid(".ww. wppw wppc .cc.").outlined()
RAISED_ARM = grid(
    ".ww... wwww.. wwwc.. .Loo.. .Loo.. .rrr.. ..Loo. ..Looo ...ooo ...ooo ....oo"
).outlined()
CLAWS = grid("ww. ... www ... ww.")
TAILS = strip(
    """
    ...ww. ....ww ...ww.
    ...wc. ....wc ...wc.
    ...Lo. ...Loo ...Loo
    ...rr. ...rr. ....rr
    ..Loo. ..Loo. ..Looo
    ooor.. ooor.. ooor..
    """,
    x=13,
    y=8,
)


def face(facing: str, eye: Part, shout: bool) -> Part:
    mouth = SHOUT if shout else SMILE
    if facing == "down":
        return eye.paired() + CHEEK.paired() + mouth
    # The far eye is foreshortened, which keeps it clear of the outline.
    far_eye = eye.mirrored().where(lambda x, _: x < 12).at(2, 0)
    return eye.at(2, 0) + far_eye + CHEEK.at(2, 0) + mouth.at(2, 0)


def fur(part: Part, facing: str) -> Part:
    return side_lit(part, facing, "o", "L", "r")


def head(facing: str, eye: Part = EYE_OPEN, shout: bool = False) -> Part:
    if facing == "up":
        return HEAD_BACK.outlined()
    if facing == "down":
        return (HEAD_FRONT + face(facing, eye, shout)).outlined()
    return fur(HEAD_SIDE + face(facing, eye, shout), facing).outlined()


def body(facing: str, stride: int = 0, wag: int = 0) -> Part:
    """Trunk, feet and tail. `stride` is -1, 0 or 1: which foot leads."""
    if facing in SIDEWAYS:
        back, front = {0: (4, 9), 1: (2, 10), -1: (6, 7)}[stride]
        feet = FOOT.at(back, -(stride == 1)) + FOOT.at(front, 0)
        tail = TAILS[wag].mirrored().at(1, -1)
        return fur(tail, facing).outlined() + fur(BODY_SIDE + feet, facing).outlined()
    feet = FOOT.at(4, -(stride == 1)) + FOOT.at(9, -(stride == -1))
    if facing == "up":
        return (BODY_BACK + feet + TAILS[wag].at(-1, 0)).outlined()
    return TAILS[wag].at(-1, 0).outlined() + (BODY_FRONT + feet).outlined()


def arms(facing: str, swing: int = 0) -> Part:
    if facing in SIDEWAYS:
        return toward(grid("rr wc", 6 - 2 * swing, 11), facing)
    if facing == "up":
        return Part()
    left = grid(".L wL wc", 2, 9 + max(swing, 0))
    right = grid("r. rw cc", 12, 9 + max(-swing, 0))
    return (left + right).outlined() - BODY_FRONT - FOOT.at(4, 0).paired()


def stand(facing: str, bob: int = 0, wag: int = 0, eye: Part = EYE_OPEN) -> Part:
    trunk = body(facing, wag=wag)
    # The collar sinks with the head, or it would vanish at every breath.
    collar = trunk.where(lambda x, y: y == 9 and trunk.pixels[x, y] in "RWY")
    return shadow() + trunk + arms(facing) + (collar + head(facing, eye)).at(0, bob)


def idle(facing: str) -> Motion:
    breath = [(0, 0), (0, 1), (0, 1), (1, 0), (1, 2), (1, 2)]
    frames = [stand(facing, bob, wag) for bob, wag in breath * 2]
    frames[-2] = stand(facing, 1, 2, EYE_SHUT)
    return Motion(frames, ms=170)


def walk(facing: str) -> Motion:
    frames = [
        shadow()
        + (body(facing, stride, wag) + arms(facing, stride)).at(0, -abs(stride))
        + head(facing).at(0, -abs(stride))
        for stride, wag in ((1, 1), (0, 0), (-1, 2), (0, 0))
    ]
    return Motion(frames, ms=90)


def lunge(facing: str, lean: int, paws: Part, eye: Part, shout: bool = False) -> Part:
    """Leans the head `lean` pixels ahead, with the paws behind it when seen from the back."""
    x, y = STEPS[facing]
    trunk = body(facing, stride=abs(x) * (lean > 0), wag=1).at(x * (lean // 2), min(0, y * lean))
    skull = head(facing, eye, shout).at(x * lean, y * lean + (y < 0 < lean))
    if facing == "up":
        return shadow() + paws + trunk + skull
    return shadow() + trunk + skull + paws


def pushing_paws(facing: str, reach: int) -> Part:
    if facing == "down":
        return BIG_PAW.at(3, 9 + reach).paired()
    if facing == "up":
        return RAISED_ARM.at(-2, -1 - 2 * reach).paired()
    arm = grid("ooooww oorrwc", 7 + reach * 2, 10).outlined()
    return toward(arm + BIG_PAW.at(10 + 2 * reach, 8), facing)


def push(facing: str) -> Motion:
    # The ball leaves on the first tick, so the thrust comes first and the rest is follow-through.
    beats = ((1, 2, EYE_KEEN), (2, 3, EYE_SQUEEZED), (2, 2, EYE_SQUEEZED), (0, 1, EYE_OPEN))
    frames = [
        lunge(facing, lean, pushing_paws(facing, reach), eye, lean == 2)
        for lean, reach, eye in beats
    ]
    return Motion(frames, ms=50, loop=False)


def scratch(facing: str) -> Motion:
    swipes = {
        "down": ((-3, 2), (0, 10), (7, 12), (11, 11)),
        "up": ((15, 4), (14, -4), (6, -7), (-2, -3)),
    }.get(facing, ((1, 7), (15, 1), (16, 7), (13, 11)))
    claws = CLAWS.pointing("right" if facing == "left" else facing).centred(2, 2)
    x, y = STEPS[facing]
    paw = claws.at(abs(x) * 4, y * 4) + OPEN_PAW
    frames = [
        lunge(facing, lean, toward(paw.at(*place), facing), EYE_KEEN, shout=True)
        for lean, place in zip((-1, 1, 2, 1), swipes, strict=True)
    ]
    return Motion(frames, ms=50, loop=False)


def dash(facing: str) -> Motion:
    def leap(beat: int) -> Part:
        if facing in SIDEWAYS:
            tail = grid(("wwro.. wcroor", "..rooo wwro.. wc....")[beat], -5, 7)
            trunk = fur(tail + BODY_LEAPING.at(0, 1), facing).outlined()
            streaks = grid("..wwww ...... ...... www~..", -6 + beat, 1)
            skull = head(facing, EYE_KEEN).at(3 * STEPS[facing][0], 1)
            return shadow() + toward(streaks, facing) + (trunk + skull).at(0, -beat)
        streaks = grid("~ w w w", -2, 0).paired().at(0, (-5 if facing == "down" else 11) + beat)
        if facing == "down":
            tail = grid("ww wc rr oo oo", 7 + beat, -8).outlined()
            paws = BIG_PAW.at(3, 11 - beat) + BIG_PAW.at(9, 10 + beat)
            back = grid("..LLLo.. .LLoooo. Lorrrror Loooooor Lorrrror", 4, -4).outlined()
            return shadow() + streaks + tail + back + head(facing, EYE_KEEN).at(0, 3) + paws
        paws = OPEN_PAW.at(2, 11 - beat) + OPEN_PAW.at(10, 10 + beat)
        tail = grid("oo oo rr ww wc", 7, 11 + beat).outlined()
        trunk = BODY_BACK.at(0, -1).outlined()
        return shadow() + streaks + trunk + head(facing).at(0, -1) + paws + tail

    return Motion([leap(0), leap(1)], ms=60)


def hurt(facing: str) -> Motion:
    eye = EYE_SQUEEZED if facing in SIDEWAYS else EYE_SHOCKED

    def flinch(beat: int) -> Part:
        paws = BIG_PAW.at(-2, 6 + beat) + BIG_PAW.at(14, 7 - beat)
        skull = head(facing, eye, shout=True).at(beat - STEPS[facing][0], 0)
        sweat = grid(".S SS Su", 18, -4 + beat).outlined()
        return shadow() + (body(facing, 1 - 2 * beat, 1) + skull + paws + sweat).at(0, -2 + beat)

    return Motion([flinch(0), flinch(1)], ms=90)


def victory() -> Motion:
    def cheer(height: int, stride: int, wag: int) -> Part:
        paws = OPEN_PAW.at(-2, 5 if height else 8).paired()
        skull = head("down", EYE_HAPPY, shout=True).at(0, 0 if height else 1)
        figure = body("down", stride, wag) + skull + paws
        return shadow(10 if height > 2 else 14) + figure.at(0, -height)

    beats = ((0, 0, 0), (3, 1, 1), (5, 1, 1), (4, -1, 0), (1, 0, 2), (0, 0, 2))
    return Motion([cheer(*beat) for beat in beats], ms=100)


def defeat() -> Motion:
    def slump(drop: int, eye: Part) -> Part:
        return shadow() + body("down", wag=2) + head("down", eye, shout=True).at(0, drop)

    def flat(bounce: int) -> Part:
        tail = grid("..ww ..wc ..Lo .Lor oor. or..", 16, 6).outlined()
        paws = BIG_PAW.at(-4, 12).paired()
        return shadow(18) + tail + head("down", EYE_OUT, shout=True).at(0, 7 - bounce) + paws

    frames = [slump(-1, EYE_SHOCKED), slump(1, EYE_SQUEEZED), slump(3, EYE_OUT)]
    return Motion([*frames, flat(0), flat(1), flat(0)], ms=110, loop=False)


def bake() -> None:
    clips: dict[str, Motion] = {}
    for motion in (idle, walk, push, scratch, dash, hurt):
        clips |= each_facing(motion.__name__, motion)
    write("cat", clips | {"victory": victory(), "defeat": defeat()}, (32, 32), (8, 12))
