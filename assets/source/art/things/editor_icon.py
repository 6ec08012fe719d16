"""The stage editor's tools, and the marks of its verdicts."""

from assets.source.art.things.parts import Part, block, disc, grid, strip, write

PAINT, FILL, ERASE, UNDO = strip(
    """
.........Pp. ....mm....... .......PPP... ...w........
........PppR ...m..m...... ......PpppP.. ..ww........
.......mwpR. ...m.wwm..... .....PpppppP. .wwwwwwww...
......YYmt.. ...mwwwwm.... ....wwpppppR. wwwwwwwwwww.
.....YcLo... ...wwwwwwm... ...wwwwpppR.. .mwwmmmmwwwm
....YcLo.... ..wwwwwwwwm.. ..wwuuwwpR... ..mw.....wwm
...YcLo..... .uuuuuuuuuUu. .wwuuwwwm.... ...m.....wwm
..YcLo...... ..uuuuuuuU.Su .mwwwwwm..... ........wwwm
.llLo....... ...uuuuuU..Su ..mwwwm...... ...wwwwwwwm.
.lll........ ....uuuU...uU ...mmm....... ...wwwwwmm..
nnl......... .....UU...... ............. ...mmmmm....
"""
)
TICK, QUESTION, CROSS, FLAG = strip(
    """
......ww .wwww. ww..ww wYYYYY
.....www ww..ww wwwwww wYYYY.
ww..www. ...ww. .wwww. wYYYYY
wwwwww.. ..ww.. .wwww. w.....
.wwww... ...... wwwwww w.....
..ww.... ..ww.. ww..ww w.....
"""
)
ARROW_HEAD = grid(
    """
    w..
    ww.
    www
    www
    ww.
    w..
    """
)


def both_ways() -> Part:
    return (block("w", 8, 7, 4, 2) + ARROW_HEAD.at(12, 5)).paired()


def badge(tones: str, sign: Part) -> Part:
    light, face, dark = list(tones)
    shape = disc(face, 8, 8, 6.6)
    return shape + shape.edge(1, 1).filled(dark) + shape.edge(-1, -1).filled(light) + sign.centred()


def card(tones: str, x: int, y: int) -> Part:
    return (
        block("k", x - 1, y - 1, 10, 10)
        + block(tones[0], x, y, 8, 8)
        + block(tones[1], x + 1, y + 1, 6, 6)
    )


def bake() -> None:
    dots = block("w", 0, 0, 2, 2) + block("w", 3, 0, 2, 2) + block("w", 6, 0, 2, 2)
    cards = card("mu", 6, 2) + card("wg", 2, 6) + block("p", 5, 9, 2, 2)
    drawn = {
        "paint": PAINT,
        "fill": FILL,
        "erase": ERASE,
        "move": both_ways() + both_ways().turned(),
        "undo": UNDO,
        "redo": UNDO.mirrored(),
        "stages": cards,
        "add": block("i", 6, 2, 4, 12) + block("i", 2, 6, 12, 4),
        "across": both_ways(),
        "down": both_ways().turned(),
        "proved": badge("igG", TICK),
        "cleared": badge("igG", FLAG),
        "likely": badge("LoR", TICK),
        "impossible": badge("pRW", CROSS),
        "unknown": badge("mts", QUESTION),
        "thinking": badge("SuU", dots),
    }
    write("editor_icon", {name: art.centred().outlined() for name, art in drawn.items()}, (16, 16))
