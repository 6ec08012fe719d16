"""Icons for the menus and the HUD, and the hearts."""

from assets.source.art.things.parts import STEPS, Motion, Part, grid, stack, strip, write

CAT, ENEMY, DOG_DIG, WIPEOUT = strip(
    """
    .LL........oo. .....m..t..... ...wwwwwwwm... ....wwwwww....
    .LpL......Lpo. .....tstt..... AAbwwwwwaaabbb ..wwwwwwwwwm..
    .LppLLrrLLppo. ...mmtsssst... AbBkkwwwakkBbB .wwwwwwwwwwwm.
    .LLLLLrrooooo. ..mtssddddds.. bBwwkwwwwkaABB .wwwwwwwwwwwm.
    .LLkkooookkor. .twkddddddkwv. B.wwwwnnwwwm.B .wwkkkwwkkkwm.
    LLkwkoccokwkor .twwwkddkwwwv. .wwwwnnnnwwwm. .wwkkkwwkkkwm.
    Lokkkcwwckkkor .twwkwnnwkwwv. .wwwwwnnwwwmm. .wwkkwwwwkkmm.
    occkkwppwkkcco .tdwwwkkwwwnv. .mmwwmppmwmmt. .mwwwwkkwwwmm.
    cPPwwAwwAwwPPc .sdnkcYYLknnv. ..wwm.ll.wwm.. ..mmwwwwwmmt..
    .cwwwwbbwwwwc. .sddYYYYLonVv. ..wwmcllawmt.. ....wwwwwm....
    ...cccccccl... ..sddoYLonVv.. .lllllaaaaaAA. ....wkwwkm....
    .............. ...ddVLoVVv... llaaaaaaaAAAAA ....mkmmkt....
    """
)
CLOCK, HINT, MOD, WARNING = strip(
    """
    .....YYLo..... ....ccYYY..... ....iii....... ......YY......
    ......Lo...... ...cwwYYYY.... ...iiggG...... .....YYYL.....
    ....SSSSuu.... ..cwwYYYYYL... ...igggG...... .....YYYL.....
    ..SSwwwwwwuu.. ..cwYYYYYYL... ....ggG....... ....YYkkYL....
    ..Swwwkwwwwu.. ..YYYYYYYYL... iiiiggggiig... ....YYkkYL....
    .Swwwwkwwwwmu. ..YYYoYoYYL... igggggggggG... ...YYYkkYYL...
    .SwwwwkwwwwmU. ..YYYYoYYLL... igggggggggG.ii ...YYYkkYYL...
    .SwwwwRkkkwmU. ...YYYoYLL.... igggggggggggig ..YYYYkkYYYL..
    .uwwwwwwwwwmU. ....YYoLL..... igggGGGggggggG ..YYYYYYYYYL..
    ..uwwwwwwmmU.. ....wmmtt..... iggG...gggG.GG .YYYYYkkYYYYL.
    ..uummmmmmUU.. ....tssss..... iggG...iggG... .YYYYYkkYYYYL.
    ....UUUUUU.... ....wmmtt..... igggg.igggG... YYYYYYYYYYYYYL
    .............. .....tss...... gGGGG.gGGGG... .LLLLLLLLLLoo.
    """
)
TROPHY, REPLAY, DICE, CALENDAR = strip(
    """
    ...ccYYYYLo... SSSSSSSSSSSSSu .wwwwwwwwwwm.. ..mt.....mt...
    YYLcwYYYYLoLLo SkkSkkSSkkSkku wwwwwwwwwwwwm. ppmtRRRRRmtRW.
    Y..cwYYYYLo..o Suuuuuuuuuuuuu wwkkwwwwwkkwm. pRRRRRRRRRRRW.
    Y..cYYYYYLo..o SUUUUwUUUUUUUu wwkkwwwwwkkwm. RRRRRRRRRRRWW.
    LY.cYYYYYLo.Lo SUUUUwwwUUUUUu wwwwwwwwwwwwm. wwwwwwwwwwwwm.
    .LLoYYYYLLooo. SUUUUwwwwwUUUu wwwwwRRRwwwwm. wwttwwttwttwm.
    ....YYYLLo.... SUUUUwwwwwUUUu wwwwwRRRwwwwm. wwttwwttwttwm.
    .....LLLo..... SUUUUwwwUUUUUu wwwwwRRWwwwwm. wwwwwwwwwwwwm.
    ......Yo...... SUUUUwUUUUUUUu wwwwwwwwwwwwm. wwttwwRRwttwm.
    ......Yo...... SSSSSSSSSSSSSu wwkkwwwwwkkwm. wwttwwRRwttwm.
    ....cYYYLo.... SkkSkkSSkkSkku wwkkwwwwwkkwm. wwwwwwwwwwwwm.
    ...AAAbbbbB... uuuuuuuuuuuuuu mwwwwwwwwwwmt. mmmmmmmmmmmmt.
    ...bbbbbBBB... .............. .mmmmmmmmmtt.. ..............
    """
)
ACTION, DASH, PAUSE, POINTER = strip(
    """
    ...ww....ww... www...www..... wwwm..wwwm w........
    ..wwwc..wwwc.. .www...www.... wwwm..wwwm ww.......
    ..wwwc..wwwc.. ..www...www... wwwm..wwwm www......
    ...cc....cc... ...www...www.. wwwm..wwwm wwww.....
    ww..........ww ....www...www. wwwm..wwwm wwwww....
    wwc...ww...wwc .....www...www wwwm..wwwm wwwwww...
    wwc..wwww..wwc ....wwS...wwS. wwwm..wwwm wwwwwww..
    .c..wwwwww..c. ...wwS...wwS.. wwwm..wwwm wwwwwwww.
    ...wwwwwwww... ..wwS...wwS... wwwm..wwwm wwwwwmmmm
    ..wwwwwwwwwc.. .wwS...wwS.... wwwm..wwwm wwmwwm...
    ..wwwwwwwwcc.. SSS...SSS..... mmmt..mmmt wm..wwm..
    ...ccc..ccc... .............. .......... m...wwm..
    .............. .............. .......... .....mm..
    """
)
KEYBOARD, GAMEPAD = strip(
    """
    ttttttttttttts ..tt......tt..
    twwswwswwswwsd .wwwwwwwwwwwm.
    tmmsmmsmmsmmsd wwwnwwwwwwRwwm
    tssssssssssssd wwnnnwwwwuwgwm
    tswwswwswwswwd wwwnwwttwwYwwm
    tsmmsmmsmmsmmd wwwwwwwwwwwwwm
    tssssssssssssd wwwwmmmmmmwwmm
    twswwwwwwwwswd wwwm......wwmt
    sddddddddddddd .mm........mt.
    """
)
BEAD = grid(".Pp. PwpR PpRp pRpW .RW.").outlined()
GLEAM = grid("YYYYYYYYYYYYYL", 1, 13).outlined() + grid("..Y.. YYwYY ..Y..", 5, 1).outlined()

HEART = grid(
    """
    .ppp..ppR.
    pwwpRpRRRW
    pwpRRRRRRW
    ppRRRRRRRW
    RRRRRRRRWW
    .RRRRRRWW.
    ..RRRRWW..
    ...RRWW...
    ....WW....
    """,
    x=1,
    y=1,
)
CRACK = grid("..k .k. .k. ..k ..k .k. ..k .k. .k.", 4, 1)


def hearts() -> dict[str, Motion | Part]:
    rim = stack(HEART.edge(*step) for step in STEPS.values())
    empty = (HEART.filled("n") + rim.filled("t")).outlined()
    whole = HEART - CRACK
    left, right = whole.where(lambda x, _: x < 6), whole.where(lambda x, _: x >= 6)
    split = (left.at(-1, 1) + right.at(1, 0)).outlined().where(lambda x, _: 0 <= x < 12)
    frames = [
        HEART.filled("w").outlined(),
        (HEART + CRACK).outlined(),
        split,
        empty + grid("pR......pR RW......RW .......... ....pR.... ....RW....", 1, 4),
        empty + grid("R........R .......... .....W....", 1, 9),
        empty,
    ]
    return {"full": HEART.outlined(), "empty": empty, "break": Motion(frames, 90, loop=False)}


def bake() -> None:
    drawn = {
        "dog_dig": DOG_DIG,
        "dash": DASH,
        "wipeout": WIPEOUT,
        "clock": CLOCK,
        "cat": CAT,
        "enemy": ENEMY,
        "hint": HINT,
        "pause": PAUSE,
        "mod": MOD,
        "warning": WARNING,
        "trophy": TROPHY,
        "replay": REPLAY,
        "dice": DICE,
        "calendar": CALENDAR,
        "action": ACTION,
        "keyboard": KEYBOARD,
        "gamepad": GAMEPAD,
        "pointer": POINTER,
    }
    row = stack(BEAD.at(x, 6) for x in (1, 6, 11))
    icons = {"align": row + GLEAM} | {name: art.centred().outlined() for name, art in drawn.items()}
    write("icon", icons, (16, 16))
    write("heart", hearts(), (12, 12))
