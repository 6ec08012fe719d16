"""The toad, the daruma, the mole and the lantern ghost."""

from assets.source.art.mods.patrol_opponents import FOLDER, SMALL
from assets.source.art.things.parts import (
    STEPS,
    Motion,
    Part,
    each_facing,
    grid,
    shadow,
    strip,
    write,
)

TOAD, TOAD_SWOLLEN = strip(
    """
    ..iiig......iigg.. ..iiig......iigg..
    .iwwwwg....iwwwwG. .iwwwwg....iwwwwG.
    .iwwwwgiiiigwwwwG. .iwwwwgiiiigwwwwG.
    .gwwwwgggGggwwwwG. .gwwwwgggGggwwwwG.
    iggggggGggGgggggGG iggggggGggGgggggGG
    gkppgggggggggppGkG gkppgggggggggppGkG
    cckkkkkkkkkkkkkkcl cwkkkkkkkkkkkkkkcl
    .cwwwwccccccccccl. wwwwwwwccccccccccl
    .cwwccccccccccccl. wwPPwccccccccPPccl
    iccccccccccccccccG wcPPcccccccccPPccl
    gccccccccccccccccG cccccccccccccccccl
    gGcccccccccccccclG gccccccccccccccclG
    .Gccccccccccccccl. .gccccccccccccclG.
    iig.ccccccccll.ggG iig.ccccccccll.ggG
    """,
    x=-1,
    y=1,
)
TOAD_LEGS = grid("gg.. .gG. .gG. iigG", -1, 13).paired()
TOAD_MOUTH = grid("kkkkkkkk kWWppWWk .kWppWk. ..kkkk..", 4, 7)
CROSS = grid("k.k .k. k.k")

DARUMA = grid(
    """
    .....pRRRRR.....
    ...ppRRRRRRRW...
    ..pRwwwRRwwwRW..
    .pRwwwwwwwwwwcW.
    .pwwwwwwwwwwwcW.
    .RwwwwwwwwwwwcW.
    pRwwwwwwwwwwwcWW
    pwwwwwwwwwwwwccW
    RwwwwwwwwwwwwccW
    RwwwwwwwwwwwwccW
    RRwwwwwwwwwwwcWW
    RRcwwwwwwwwwccWW
    RcRRccccccccRWcW
    RccRRRRRRRRRWccW
    .ccRccRccRccWcc.
    .RcRccRccRccWcW.
    ..WWWcWccWcWWW..
    ....WWWWWWWW....
    """,
    y=-3,
)
ASLEEP, AWAKE, DAZED = strip(
    """
    ..... kk... .....
    ..... .kkk. .k.k.
    k..k. .wkw. ..k..
    .kk.. .wkk. .k.k.
    """,
    x=3,
    y=1,
)
CALM_MOUTH, GRIN = grid(".RR.", 6, 7), grid("kkkk kRRk .kk.", 6, 6)

MOLE = grid(
    """
    .....cYYYYL.....
    ...cYYYwwYYLL...
    ..cYYYwSSwYYLo..
    ..YYYYYwwYYLLo..
    .LLLLLLLLLLLooo.
    ..dnnnnnnnnnnn..
    .ddnnnnnnnnnnnn.
    .dnnnnnnnnnnnnn.
    .dnnnnnnnnnnnnn.
    .dnnnnPPppnnnnn.
    .dnnnnpppRnnnnn.
    .nnnnnnwwnnnnnn.
    .nnnnnnnnnnnnnn.
    .nnnnnnnnnnnnnn.
    .nnnnnnnnnnnnnn.
    """,
    y=-4,
)
MOLE_EYES = grid("w.w .w. w.w", 3, 2).paired()
CLAW = grid(".PPp. PPppp Ppppp w.w.w", -1, 7).outlined()
BURROW = grid(
    """
    .....BnnnnB.....
    ...BBnnnnnnnB...
    ..BnnnnnnnnnnB..
    .BnnnnnnnnnnnnB.
    BnnnnnnnnnnnnnnB
    nnnnnnnnnnnnnnnn
    nnnnnnnnnnnnnnnn
    """,
    y=8,
)
RIM = grid(".bA..bAb..Ab.bB. bbBbbbBBbbBBbBBn .BBBnBBBnBBnBBn.", 0, 12)
HAT = grid("...cYYL... .cYYwSYLo. LLLLLLLooo", 3, 6)
PEEP = grid("ww wk", 5, 10).paired()
CLOD = grid("Ab bB").outlined()

LANTERN = grid(
    """
    .....t..t.....
    ......tt......
    ...sdddddnn...
    ...dnnnnnnn...
    ..wwwccccccl..
    .wwcccccccccl.
    .lllcccccclla.
    wwwccccccccccl
    wwcccccccccccl
    lllccccccccaaa
    wccccccccccccl
    wcccccccccccll
    llcccccccccaaa
    .cccccccccccl.
    .ccccccccccll.
    ..cccccccllaa.
    ...sdddddnn...
    ...dnnnnnnn...
    """,
    x=1,
    y=-6,
)
BIG_EYE = grid(".kkkk. kwwwwk kwwwwk kwwwwk .kkkk.", 5, -1)
PUPIL = grid("kk kR", 7, 0)
GASH = grid("k........k .kkkkkkkk. ..kWWWWk..", 3, 5)
TONGUES = strip(
    """
    pppR. pppR.
    ppRR. ppRR.
    ppRR. .ppRR
    ppRR. .ppRR
    .RR.. ..RR.
    """,
    x=6,
    y=7,
)


def leaning(part: Part, lean: int) -> Part:
    """Shears a figure about its feet."""
    return Part({(x + lean * ((14 - y) // 6), y): ink for (x, y), ink in part.pixels.items()})


def toad(facing: str, body: Part = TOAD) -> Part:
    x, y = STEPS[facing]
    pupil = grid("kk kk", 2, 3) if y >= 0 else grid("kk kk", 2, 2)
    return body + pupil.paired().at(x, 0)


def toad_clips() -> dict[str, Motion | Part]:
    def idle(facing: str) -> Motion:
        breaths = [toad(facing).stretched(7, 9, 0, taller) for taller in (0, 1)]
        return Motion([shadow(16) + breath.outlined() for breath in breaths], ms=450)

    def leaping(facing: str) -> Part:
        return (TOAD_LEGS + toad(facing).at(0, -1)).outlined()

    def walk(facing: str) -> Motion:
        frames = [toad(facing).outlined(), leaping(facing).at(0, -2), leaping(facing).at(0, -3)]
        return Motion([shadow(16) + frame for frame in (*frames, frames[0])], ms=95)

    def swell(facing: str) -> Motion:
        full = toad(facing, TOAD_SWOLLEN)
        sizes = (full.stretched(7, 10, wider, wider // 2) for wider in (2, 4))
        return Motion([shadow(16) + size.outlined().outlined("Y") for size in sizes], ms=110)

    def lash(facing: str) -> Motion:
        mouth = TOAD_MOUTH.at(4 * STEPS[facing][0], 0)
        return Motion([shadow(16) + (toad(facing) + mouth).outlined()])

    dazed = (TOAD + CROSS.at(1, 2).paired() + grid("ppR ppR .R.", 10, 8)).outlined()
    return {
        **each_facing("idle", idle),
        **each_facing("walk", walk),
        **each_facing("swell", swell),
        **each_facing("lash", lash),
        "hop": leaping("down"),
        "hit": shadow(16) + dazed.at(0, -2),
        "stunned": Motion([shadow(16) + dazed.at(x, 0) for x in (0, 1)], ms=200),
        "icon": toad("down").outlined(),
    }


def daruma_clips() -> dict[str, Motion | Part]:
    def doll(eyes: Part, mouth: Part, lean: int = 0, look: int = 0) -> Part:
        return leaning(DARUMA + (eyes.paired() + mouth).at(look, 0), lean).outlined()

    def walk(facing: str) -> Motion:
        steps = (
            doll(AWAKE, GRIN, lean, STEPS[facing][0]).at(0, -abs(lean)) for lean in (1, 0, -1, 0)
        )
        return Motion([shadow() + step for step in steps], ms=80)

    rocking = [doll(AWAKE, CALM_MOUTH, lean).outlined("Y") for lean in (1, 0, -1, 0)]
    return {
        "idle": shadow() + doll(ASLEEP, CALM_MOUTH),
        **each_facing("walk", walk),
        "rock": Motion([shadow() + frame for frame in rocking], ms=70),
        "hit": shadow() + doll(DAZED, GRIN).turned().at(-1, 0),
        "stunned": Motion([shadow() + doll(DAZED, GRIN, lean) for lean in (1, 0, -1, 0)], ms=160),
        "icon": doll(AWAKE, GRIN).at(0, 1),
    }


def mole_clips() -> dict[str, Motion | Part]:
    def buried(rise: int, shift: int = 0) -> Part:
        return (BURROW + PEEP + HAT).at(shift, -rise).outlined() + RIM.at(0, 2)

    def out(sway: int, rise: int = 0) -> Part:
        figure = (MOLE.stretched(7, 8, 0, 3) + MOLE_EYES.at(0, -3)).at(sway, 2 - rise).outlined()
        return figure + RIM.outlined() + CLAW.at(-1, -rise).paired()

    clods = [CLOD.at(-2, 8) + CLOD.at(15, 4), CLOD.at(-1, 3) + CLOD.at(16, 9)]
    return {
        "idle": Motion([buried(0), buried(1)], ms=400),
        "walk": Motion([buried(rise) + clods[rise] for rise in (0, 1)], ms=130),
        "rumble": Motion([buried(2, 2 * n - 1).outlined("Y") + clods[n] for n in (0, 1)], ms=60),
        "hit": out(0, 1),
        "stunned": Motion([out(sway) for sway in (0, 1, 0, -1)], ms=150),
        "icon": (MOLE + MOLE_EYES.filled("n") + PEEP.at(0, -8)).at(0, 5).outlined(),
    }


def lantern_clips() -> dict[str, Motion | Part]:
    def ghost(facing: str, beat: int) -> Part:
        x, y = STEPS[facing]
        face = (BIG_EYE + PUPIL.at(x, max(y, 0)) + GASH).at(x, 0)
        return (LANTERN.stretched(7, 5, 2, 1) + face).outlined() + TONGUES[beat].at(x, 0)

    def drifting(facing: str) -> Motion:
        frames = (ghost(facing, n // 2).at(0, -bob) for n, bob in enumerate((-1, 0, 1, 0)))
        return Motion([shadow(10) + frame.outlined("*") for frame in frames], ms=170)

    unlit = LANTERN.stretched(7, 5, 2, 1).swapped("wcla", "mmts")
    unlit = (unlit + BIG_EYE + CROSS.at(6, 0) + GASH).outlined()
    return {
        **each_facing("idle", drifting),
        **each_facing("walk", drifting),
        "hit": shadow(10) + unlit + TONGUES[1],
        "stunned": Motion([shadow(12) + (unlit + tongue).at(0, 2) for tongue in TONGUES], ms=220),
        "icon": ghost("down", 0).at(0, 4),
    }


def bake() -> None:
    write("patrol_toad", toad_clips(), *SMALL, FOLDER)
    write("patrol_daruma", daruma_clips(), *SMALL, FOLDER)
    write("patrol_mole", mole_clips(), *SMALL, FOLDER)
    write("patrol_lantern", lantern_clips(), *SMALL, FOLDER)
