"""Icons for the rows of the game's own menus."""

from assets.source.art.things.icon import MOD
from assets.source.art.things.parts import Part, block, disc, grid, strip, write

PLAY, BOOK, DOOR, HOME, SHARE, AGAIN = strip(
    """
ii........ .wwww...wwww.. llaaaaaA..... ......pR...... wwwwwwwm.... ....qqqq..q.
iiii...... wwwwwwmwwwwww. lBBBBBBA..... ....ppRRRR.... wttttwwm.... ..qqSSSSqqq.
igggii.... wttttwmwttttw. lBnnnnnA..Y.. ..ppRRRRRRRW.. wwwwcclllla. .qSSu..uSSS.
igggggii.. wwwwwwmwwwwww. lBnnnnnA..YY. ppRRRRRRRRRRWW wtttclllllla .qSu...SSSS.
igggggggii wttttwmwRRRww. lBnnnYYYYYYYY WWWWWWWWWWWWWW wwwwclbbbbla qSu.........
iggggggggG wwwwwwmwRRRww. lBnnnLLLLLLLL ..llllllllla.. wtttclllllla qSu.........
igggggGGG. wtttwwmwwwwww. lBnnnnnA..LL. ..cSScccbbba.. wwwwclbbbbla qSu......qSu
igggGGG... wwwwwwmwttttw. lBnnnnnA..L.. ..cSucccbbba.. mmmmclllllla .SSS....qSu.
igGGG..... mmmmmwmwmmmmm. lBnnnnnA..... ..ccccccbYba.. ....clbbblla .uSSSSSSSSu.
gGG....... RRRRRRWRRRRRR. lBnnnnnA..... ..ccccccbbba.. ....clllllla ..uuSSSSuu..
G......... .....WWW...... aABBBBBb..... ..aaaaaaBBBA.. ....aaaaaaaA ....uuuu....
"""
)
MUSIC, EFFECTS, SPEED, FLASH, SHAKE, LAYOUT = strip(
    """
......PPPppp .....wm....S. ..iiigg....... ....cYYYL ..wwwwwwww.... wwwwwwm.......
...PPPpppppR ....wwm..S..S .igGiigG...... ...cYYYL. q.wuuuuuum.... wSSSSSm.......
...PppRR..pR ...wwwm...S.S igggGGggG.lll. ..cYYYL.. q.wuSSuuum.q.. wSSSSSm.......
...pR.....pR ttwwwwm.S.S.S iGgGiigGG.lkll .cYYYL... ..wuSuuuum.q.. wSSwwwwwwwwwwm
...pR.....pR ttwwwwm.S.S.S gggGggGgGlllll cYYYYYYYL q.wuuuuuum.... wSSwSSSSSSSSSm
...pR.....pR ssmmmmm.S.S.S GGGGGGGGGllaa. YYYYYYYL. q.wuuuuuum.q.. wggwSSSSSSYYSm
...pR..PpppR ...mmmt...S.S lllllllllaa... ....YYL.. ..wuuuuuum.q.. wggwSSSSSSYYSm
PpppR.PppppR ....mmt..S..S .ll....ll..... ...YYL... q.wuuuuuum.... wggwSSggSSSSSm
ppppR.ppppRW .....tt....S. .aa....aa..... ..YYL.... q.wuuuuuum.q.. mmmwgggggggggm
pppRW..RRWW. ............. .............. ..YL..... ..mmmmmmmt.q.. ...wGGGGGGGGGm
.RWW........ ............. .............. .Lo...... .............. ...mmmmmmmmmmt
"""
)
STAR = grid(
    """
    ......c......
    .....ccY.....
    .....cYY.....
    ....cYYYL....
    cccccYYYYYYYL
    .YYYYkYkYYYL.
    ..YYYkYkYYL..
    ...YYYYYYL...
    ...YYYYYYL...
    ..YYYLoLYYL..
    ..YLoo.ooLL..
    ..oo.....oo..
    """
)
SCREEN, PALETTE, SAVE = strip(
    """
wwwwwwwwwwwwwm ...llllll.... SuwwwwwwwuU.
wYYYuuuuuYYYum .lllRRlllla.. SuwwwwnnwuuU
wYuuuuuuuuuYum llllRRlluula. SuwwwwnnwuuU
wuuuuuuuuuuuum lYYllllluulla SummmmmmmuuU
wuuuuuuuuuuuum lYYllllllllla SuuuuuuuuuuU
wYuuuuuuuuuYum llllll..lggla SucccccccccU
wYYYuuuuuYYYum lvvlll..lggla SucRRRRRRRcU
mmmmmmmmmmmmmt lvvllllllllaa SucccccccccU
.....tts...... .lllllllaaaa. SuctttttcccU
...mmmmmmt.... ...aaaaa..... uUlllllllllU
"""
)


def ball(tones: str, radius: float = 6.6, y: float = 8) -> Part:
    light, face, dark = list(tones)
    shape = disc(face, 8, y, radius)
    return shape + shape.edge(1, 1).filled(dark) + shape.edge(-1, -1).filled(light)


def gear() -> Part:
    teeth = block("m", 6, 1, 4, 14) + block("m", 1, 6, 14, 4)
    for x in (3, 10):
        teeth += block("m", x, 3, 3, 3) + block("m", x, 10, 3, 3)
    shape = (teeth + disc("m", 8, 8, 5)) - disc("m", 8, 8, 2.2)
    return shape + shape.edge(0, 1).filled("t") + shape.edge(0, -1).filled("w")


def globe() -> Part:
    sea = ball("SuU")
    land = disc("i", 5, 5, 3) + disc("g", 6, 9, 1.6) + disc("g", 12, 9, 2.6) + disc("i", 12, 4, 1.5)
    return sea + land.within(sea)


def medal(tones: str) -> Part:
    ribbon = block("u", 4, 1, 3, 5) + block("R", 9, 1, 3, 5)
    return ribbon + ball(tones, 5, 10) + block(tones[2], 7, 8, 2, 4)


def pixels() -> Part:
    board = Part()
    for place, ink in enumerate("pwYwSwiwo"):
        board += block(ink, 4 * (place % 3), 4 * (place // 3), 4, 4)
    return board


def bake() -> None:
    light = ball("www")
    drawn = {
        "gear": gear(),
        "star": STAR,
        "play": PLAY,
        "book": BOOK,
        "door": DOOR,
        "home": HOME,
        "share": SHARE,
        "again": AGAIN,
        "save": SAVE,
        "mod_off": MOD.swapped("igG", "mts"),
        "palette": PALETTE,
        "globe": globe(),
        "music": MUSIC,
        "speaker": EFFECTS,
        "tortoise": SPEED,
        "flash": FLASH,
        "shake": SHAKE,
        "layout": LAYOUT,
        "screen": SCREEN,
        "pixels": pixels(),
        "contrast": light + disc("k", 8, 8, 5.4).where(lambda x, _: x >= 8),
        "gold": medal("cYo"),
        "silver": medal("wmt"),
        "bronze": medal("LAb"),
    }
    write("menu_icon", {name: art.centred().outlined() for name, art in drawn.items()}, (16, 16))
