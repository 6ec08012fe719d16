"""Icons for the menus and the HUD, and the hearts."""

from assets.source.art.things.parts import Motion, Part, grid, stack, strip, write

CAT, ENEMY, DOG_DIG, WIPEOUT = strip(
    """
    .LL........oo. .....m..t..... ...wwwwwwwm... ....wwwwww....
    .LpL......Lpo. .....tstd..... AAbwwwwwAAbbbb ..wwwwwwwwwm..
    .LppLLrrLLppo. ...mmtsssdd... AbBkkwwwAkkbbB .wwwwwwwwwwwm.
    .LLLLLrrooooo. ..mtssddddnn.. bBwwkkwwkkAbBB .wwwwwwwwwwwm.
    .LLooooooooor. .twsddddddnwn. B.wwwwkkwwwm.B .wwkkkwwkkkwm.
    LLowkoooowkoor .twwkddddkwwn. .wwwwkkkkwwwm. .wwkkkwwkkkwm.
    Lookkoccokkoor .twwkwnnwkwwn. .wkwkkkkkkwkm. .wwkkwwwwkkmm.
    oookkcppckkoor .sdwwnkknwwnd. .mkwmmmmmmwkt. .mwwwwkkwwwmm.
    cPPwwwwwwwwPPc .sdnnkcYknnnd. ..kkkkllkkkk.. ..mmwwwwwmmt..
    .ccwwwbbwwwcl. .sddkcYYLknnd. ...llcllaaA... ....wwwwwm....
    ...cccccccl... ..ddkYYLoknd.. .lllllaaaaaAA. ....wkwwkm....
    .............. ...nnkLokdd... llaaaaaaaAAAAA ....mkmmkt....
    """
)
CLOCK, HINT, MOD, WARNING = strip(
    """
    .....YYLo..... ....ccYYY..... ....iig....... ......YY......
    ......Lo...... ...cwwYYYY.... ...iiggG...... .....YYYL.....
    ....SSSSuu.... ..cwwYYYYYL... ....igG....... .....YYYL.....
    ..SSwwwwwwuu.. ..cwYYYYYYL... iiiiigggggG... ....YYkkYL....
    ..Swwwkwwwwu.. ..YYYYYYYYL... igggggggggG... ....YYkkYL....
    .Swwwwkwwwwmu. ..YYYoYoYYL... iggggggggGG.g. ...YYYkkYYL...
    .SwwwwkwwwwmU. ..YYYYoYYLL... .Gggggggggggig ...YYYkkYYL...
    .SwwwwRkkkwmU. ...YYYoYLL.... ...ggggggggggG ..YYYYkkYYYL..
    .uwwwwwwwwwmU. ....YYoLL..... ...ggggggggGGG ..YYYYYYYYYL..
    ..uwwwwwwmmU.. ....wmmtt..... .iigggggggG.G. .YYYYYkkYYYYL.
    ..uummmmmmUU.. ....tssss..... igggggggggG... .YYYYYkkYYYYL.
    ....UUUUUU.... ....wmmtt..... igggggggggG... YYYYYYYYYYYYYL
    .............. .....tss...... gGGGGGGGGGG... .LLLLLLLLLLoo.
    """
)
TROPHY, REPLAY, DICE, CALENDAR = strip(
    """
    ...ccYYYYLo... ....qqqqq...q. .wwwwwwwwwwm.. ..mt.....mt...
    YYLcwYYYYLoLLo ..qqqqqqqqqqq. wwwwwwwwwwwwm. ppmtRRRRRmtRW.
    Y..cwYYYYLo..o .qqqu....qqqq. wwkkwwwwwkkwm. pRRRRRRRRRRRW.
    Y..cYYYYYLo..o .qqu....qqqqq. wwkkwwwwwkkwm. RRRRRRRRRRRWW.
    LY.cYYYYYLo.Lo qqu....uuuuuu. wwwwwwwwwwwwm. wwwwwwwwwwwwm.
    .LLoYYYYLLooo. qq...w........ wwwwwRRRwwwwm. wwttwwttwttwm.
    ....YYYLLo.... qq...www...... wwwwwRRRwwwwm. wwttwwttwttwm.
    .....LLLo..... qq...wwww..... wwwwwRRWwwwwm. wwwwwwwwwwwwm.
    ......Yo...... qqq..wwm...qq. wwwwwwwwwwwwm. wwttwwRRwttwm.
    ......Yo...... .qqq.m....qqu. wwkkwwwwwkkwm. wwttwwRRwttwm.
    ....cYYYLo.... .uqqqq..qqqq.. wwkkwwwwwkkwm. wwwwwwwwwwwwm.
    ...AAAbbbbB... ..uuqqqqqquu.. mwwwwwwwwwwmt. mmmmmmmmmmmmt.
    ...bbbbbBBB... ....uuuuuu.... .mmmmmmmmmtt.. ..............
    """
)
ACTION, DASH, PAUSE, POINTER = strip(
    """
    ...ww....ww... ...ww...ww.... wwwm..wwwm w........
    ..wwwc..wwwc.. ...Sww..Sww... wwwm..wwwm ww.......
    ..wwwc..wwwc.. ....Sww..Sww.. wwwm..wwwm www......
    ...cc....cc... SS...Sww..Sww. wwwm..wwwm wwww.....
    ww..........ww ......Sww..Sww wwwm..wwwm wwwww....
    wwc...ww...wwc SSSS..Sww..Sww wwwm..wwwm wwwwww...
    wwc..wwww..wwc .....wwS..wwS. wwwm..wwwm wwwwwww..
    .c..wwwwww..c. SS..wwS..wwS.. wwwm..wwwm wwwwwwww.
    ...wwwwwwww... ...wwS..wwS... wwwm..wwwm wwwwwmmmm
    ..wwwwwwwwwc.. ...SS...SS.... wwwm..wwwm wwmwwm...
    ..wwwwwwwwcc.. .............. mmmt..mmmt wm..wwm..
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
    empty = (
        HEART.filled("s")
        + stack(
            [HEART - HEART.edge(0, 1) - HEART.edge(1, 0) - HEART.edge(-1, 0) - HEART.edge(0, -1)]
        ).filled("n")
    ).outlined()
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
    bead = grid(".Pp. PpPR pPRW pRpW .WW.").outlined()
    row = stack(bead.at(x, 8) for x in (1, 6, 11))
    rays = grid("Y....Y....Y .Y...Y...Y. ..Y..Y..Y..", 2, 2).outlined()
    icons = {"align": row + rays} | {name: art.centred().outlined() for name, art in drawn.items()}
    write("icon", icons, (16, 16))
    write("heart", hearts(), (12, 12))
