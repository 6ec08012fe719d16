"""What the cat picks up. Each floats over its shadow and glints now and then."""

from assets.source.art.things.parts import Motion, Part, grid, shadow, write

NAIL = grid(
    """
    ...w....w....w
    ..ww...ww...ww
    .wwm..wwm..wwm
    .wm...wm...wm.
    wwm..wwm..wwm.
    wmt..wmt..wmt.
    wmt..wmt..wmt.
    LLor.LLor.Lor.
    LooorLoorLoor.
    LoooooPPooorr.
    .ooooPpppoor..
    ..rroppppRr...
    ....rrrrrr....
    """
)
CHURU = grid(
    """
    ..........cc..
    .........ccla.
    .......w.cla..
    ......wwwla...
    .....ppRwwm...
    ....ppRRRwmm..
    ...ppwwRRRW...
    ..ppwYYwRW....
    .wpRwYLwW.....
    wwwRRwwW......
    .wmwRRW.......
    ..wmwW........
    ...wm.........
    """
)
FISHBONE = grid(
    """
    ...ww.........
    ..www.w......w
    .wwww.w.w...ww
    wwkww.w.w.w.wm
    wwwwwwwwwwwwm.
    .mwwm.m.m.m.wm
    ..mmm.m.m...mm
    ...mm.m......m
    """
)
MILK = grid(
    """
    ..SuuU..
    ..uuUU..
    ..wwwm..
    .wwwwwm.
    wwwwwwmm
    wwwwwwmm
    SSpSpuuU
    SSpppuuU
    SSSpuuuU
    wwwwwwmm
    wwwwwmmm
    .mmmmmt.
    """
)
MATATABI = grid(
    """
    ........www.
    .ww....wwwig
    wwii..wwiigg
    wiiig.iiiggG
    .iiggAigggG.
    ..gGGA.GG...
    ....AA......
    ...Ab.bYL...
    ..Ab..YYLo..
    .AbYL.YLLo..
    Ab.YLo.Lo...
    b..Lo.......
    """
)
KOBAN = grid(
    """
    ...ccYY...
    .ccYYYYYL.
    .cYooooYL.
    cYYYYYYYLo
    cYLLLLLLLo
    cYYYooYYLo
    YYYooooYLo
    YYYYooYYLo
    YYLLLLLLLo
    YYYYYYYYLo
    .YYooooLo.
    .LLLLLLoo.
    ...oooo...
    """
)
COIN = grid(
    """
    ...ccYY...
    .ccYYYYYL.
    .cYYooYYL.
    cYoYYYYoLo
    cYYYooYYLo
    YYYooooYLo
    YYYooooYLo
    .YYYYYYLo.
    .LLLLLLoo.
    ...oooo...
    """
)
GEM = grid(
    """
    ...wwqqqS...
    ..wwqwqqSu..
    .wqqwwqqqSu.
    wwwwwqqqSSSu
    qqSqqqSSuuUU
    .qSSqqSSuUU.
    ..qSqqSuUU..
    ...SSqSuU...
    ....SqSU....
    .....Su.....
    """
)
GLINTS = (grid("w").at(2, 2), grid("..w.. ..w.. wwwww ..w.. ..w.."), grid(".w. www .w.", 1, 1))


def floating(item: Part) -> Motion:
    figure = item.centred(8, 7).outlined()
    frames = [shadow(10) + figure.at(0, -rise) for rise in (0, 0, 1, 2, 2, 2, 1, 0)]
    for beat, glint in enumerate(GLINTS, start=3):
        frames[beat] += glint.at(1, -2)
    return Motion(frames, ms=130)


def bake() -> None:
    size, origin = (20, 22), (2, 4)
    items = {
        "nail": NAIL,
        "churu": CHURU,
        "fishbone": FISHBONE,
        "milk": MILK,
        "matatabi": MATATABI,
        "koban": KOBAN,
    }
    for name, item in items.items():
        write(name, {"idle": floating(item)}, size, origin)
    write("treasure", {"coin": floating(COIN), "gem": floating(GEM)}, size, origin)
