"""The trimmings of a menu: its roof and lanterns, the cursor, switches, sliders and key glyphs."""

from assets.source.art.things.panel import SIZE, stretched
from assets.source.art.things.parts import (
    FACINGS,
    STEPS,
    Motion,
    Part,
    block,
    disc,
    grid,
    stack,
    strip,
    write,
)

TILE = grid(
    """
    kkkkkkkk
    ccllllll
    aaaaaaaA
    AAAAAAAb
    kkkkkkkk
    WWrrWBWW
    rLoorWWr
    rLoorWrr
    WorrWWWW
    rcLorWrr
    rLoorWrr
    rLoorWrr
    WorrWWWW
    rcLorWrr
    rLoorWrr
    kkkkkWrr
    kcLLokWk
    kLYWokkk
    kLooWkbB
    .kkkkkkk
    ________
    """
)
GABLE = grid(
    """
    .........kk.....
    ........kcYk.kkk
    ........kYYLkccl
    ........kYLLLaaa
    .........kLooAAA
    .........kkkkkkk
    .........kLoWBWW
    .........kLorWWr
    ........kLoorWrr
    ........kLorWWWW
    .......kcLorrWrr
    .kk...kLLorrrWrr
    kcYk.kLLorrrrWrr
    kYYLkLLorWWWWWWW
    kYLLLoorrrrrrWrr
    .kLooorrrrrrrWrr
    ..krrrWWWWWWWWWk
    ...kkWWWkkkkkkkk
    .....kkkkAbbbbbB
    ........kkkkkkkk
    ........________
    """
)
LANTERN = grid(
    """
    ...BbbbbB...
    ..pPpRRRRW..
    .pPcPpRRRRW.
    .RppRRRRWWW.
    pPcwRwwRwRRW
    pPPRRwwRRRRW
    RppwRRRRwWWW
    pPpRRwwRRRRW
    pppRwwwwRRRW
    RRRRwwwwWWWW
    .ppRRRRRRRW.
    .RRRRRRRWWW.
    ..RRRRRRWW..
    ...BbbbbB...
    """,
    x=2,
    y=6,
)
TASSEL = grid("YL YL Lo", 7, 21)
PAW = grid(
    """
    ..........wwww...
    .LLLrLLrwwwwwww..
    LLoorLorwwwwwAAw.
    Loooroorwwwwwwwww
    oooooooowwwwwwwww
    oooroooocwwwwAAA.
    ooorooorcwwwwwwww
    rrrWrrrWccwwwwwwc
    .rrWrrrWlcccwAAc.
    .........llcccc..
    """,
    x=-19,
    y=-5,
)
TAP = grid("..Y .Y. ... ... ... .YY ... ... ... .Y. ..Y", 1, -6)
SIGN, CHIP, TROUGH, FILL, PILL = strip(
    """
    ..kkkkkkkkk.. .kkkkkkk. .kkkkk. .kkkkk. ..kkkkk..
    .kcYYYYYYYLk. kkkkkkkkk kkkkkkk kwcccck .ktttttk.
    kcYLLLLLLLYok kknnnnnkk knnnnnk kYYYYYk ktsdddssk
    kYLkkkkkkkLok knnnnnnnk knnnnnk kYYYYYk ksdddddnk
    kYLkBBBBBBYok knnnnnnnk knnnnnk kLLLLLk ksdddddnk
    kYLkBBBBBBYok knnnnnnnk kdddddk koooook ksdddddnk
    kYLkBBBBBBYok knnnnnnnk .kkkkk. .kkkkk. kddddddnk
    kYLkBBBBBBYok kdnnnnndk ....... ....... .knnnnnk.
    kYLkBBBBBBYok .kkkkkkk. ....... ....... ..kkkkk..
    kYLkbbbbbbYok ......... ....... ....... .........
    kLYYYYYYYYLrk ......... ....... ....... .........
    .koooooooork. ......... ....... ....... .........
    ..kkkkkkkkk.. ......... ....... ....... .........
    """
)
TICK, CROSS = strip(
    """
    .....ww .....
    ....ww. tt.tt
    ww.ww.. .ttt.
    .www... .ttt.
    ..w.... tt.tt
    """,
    y=5,
)
YARN = grid(
    """
    ...PPpp...
    .PPwPpRpp.
    .PwPpRppR.
    PPPpRppRpR
    PppRppRppR
    pRRppRppRW
    ppRRRppRpW
    .pppRRRpW.
    .RRpppRWW.
    ...RWWW...
    """
)
TAIL = grid(
    "kccccccclk .kcccccclk ..kcccclk. ...kccclk. ...kcclk.. ...kclk... ..kclk.... ..kkk....."
)
MOUSE = grid(
    """
    ..wwkww..
    .wwwkwwm.
    wwwwkwwwm
    wwwwkwwwm
    wwwwkwwwm
    kkkkkkkkk
    wwwwwwwwm
    wwwwwwwwm
    wwwwwwwmm
    .wwwwwmm.
    ..mmmmm..
    """,
    x=2,
    y=2,
)
KEY_ARROW = grid("...k... ...kk.. kkkkkk. kkkkkkk kkkkkk. ...kk.. ...k...", 5, 5)
CORNER = grid("wwwww wwww. ww... ww... w....")
NO_WAY = grid("pp....pp ppp..ppR .pppppR. ..pRRR.. ..pRRR.. .pRRRRR. pRR..RRW RR....WW", 4, 4)
FLAG = grid("wpppp... wpppppRR wRRRRRR. wRRR.... w....... w....... m....... m.......", 7, 2)


def lantern(sway: int) -> Part:
    cord = block("k", 7, 0, 1, 3) + block("k", 7 + sway, 3, 1, 3)
    return cord + (LANTERN.at(sway, 0) + TASSEL.at(2 * sway, 0)).outlined()


def switch(on: bool) -> Part:
    face, light, dark = "giG" if on else "nkd"
    track = disc(face, 7, 7, 6) + block(face, 7, 1, 14, 12) + disc(face, 21, 7, 6)
    track += track.edge(0, -1).filled(dark if on else light)
    track += track.edge(0, 1).filled(light if on else dark)
    knob = disc("w" if on else "m", 21 if on else 7, 7, 6)
    knob += knob.edge(1, 2).filled("m" if on else "t")
    return (track + (TICK.at(5, 0) if on else CROSS.at(17, 0))).outlined() + knob.outlined()


def pad_button(tones: str) -> Part:
    light, face, dark = list(tones)
    top = disc(face, 7, 7, 6.2)
    return (top + top.edge(0, -1).filled(light) + top.edge(0, 1).filled(dark)).outlined()


def dpad(*lit: str) -> Part:
    arms = (
        block("w" if way in lit else "s", 5 + 4 * x, 5 + 4 * y, 4, 4)
        for way, (x, y) in STEPS.items()
    )
    return (stack(arms) + block("t", 5, 5, 4, 4) + block("d", 6, 6, 2, 2)).outlined()


def brackets(ink: str, gap: int) -> Part:
    return stack(CORNER.filled(ink).at(gap, gap).turned(turn) for turn in range(4)).outlined()


def bake() -> None:
    write("menu_roof", {"left": GABLE, "tile": TILE, "right": GABLE.mirrored()}, (16, 21))
    sways = [lantern(sway) for sway in (0, 1, 1, 0, -1, -1)]
    write("menu_lantern", {"swing": Motion(sways, 260)}, (16, 26))
    taps = [PAW.outlined().at(x, 0) for x in (0, -1, -2, -3, -3, -1, 2, 1)]
    taps[6] += TAP.at(1, 0)
    write("menu_cursor", {"tap": Motion(taps, 85)}, (30, 14), (24, 7))
    plates = {"sign": SIGN, "chip": CHIP, "pill": PILL}
    write("menu_plate", {name: stretched(art) for name, art in plates.items()}, (SIZE, SIZE))
    bars = {
        "trough": TROUGH,
        "fill": FILL,
        "thumb": FILL.swapped("wcYLo", "wmtts"),
        "level": FILL.swapped("wcYLo", "PPppR"),
    }
    write("menu_bar", bars, (7, 7))
    write("menu_switch", {"on": switch(True), "off": switch(False)}, (28, 14))
    glyphs = {
        "knob": YARN.at(2, 2).outlined(),
        "tail": TAIL,
        "a": pad_button("iig"),
        "b": pad_button("PpR"),
        "x": pad_button("wSu"),
        "y": pad_button("cYL"),
        "dpad": dpad(*FACINGS),
        "dpad_across": dpad("left", "right"),
        "dpad_upright": dpad("up", "down"),
        **{f"dpad_{way}": dpad(way) for way in FACINGS},
        "click": (MOUSE + MOUSE.where(lambda x, y: x < 6 and y < 7).filled("o")).outlined(),
        "wheel": (MOUSE + block("o", 5, 3, 3, 5)).outlined(),
        **{way: KEY_ARROW.pointing(way).centred(6.5, 6.5) for way in FACINGS},
    }
    write("glyph", glyphs, (14, 14))
    marks: dict[str, Motion | Part] = {
        "hover": Motion([block("~", 1, 1, 14, 14) + brackets("w", gap) for gap in (-1, 0)], 320),
        "shut": brackets("t", 0),
        "goal": Motion(
            [brackets("Y", -1) + FLAG.outlined().at(0, y) for y in (0, -1)],
            200,
        ),
        "step": grid(".cY. cYYL YYYL .LL.", 6, 6).outlined("="),
        "no_way": NO_WAY.outlined(),
    }
    write("walk", marks, (20, 20), (2, 2))
