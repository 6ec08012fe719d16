"""The menus' bold Latin letters: one strip of printable ASCII, each letter in a cell of its own."""

from assets.source.art.sheet import ASSETS
from assets.source.art.things.parts import Part, render, stack, strip

CELL = 14, 15
CAP_LINE = 3

LETTERS = {
    "ABCDEFGHIJKLM": """
.wwwww. wwwwww. .wwwww. wwwww.. wwwwww wwwwww .wwwww. ww...ww wwww ....ww ww...ww ww.... ww.....ww
ww...ww ww...ww ww...ww ww..ww. ww.... ww.... ww...ww ww...ww .ww. ....ww ww..ww. ww.... www...www
ww...ww ww...ww ww..... ww...ww ww.... ww.... ww..... ww...ww .ww. ....ww ww.ww.. ww.... wwww.wwww
ww...ww wwwwww. ww..... ww...ww wwwww. ww.... ww..... wwwwwww .ww. ....ww wwww... ww.... wwwwwwwww
wwwwwww wwwwwww ww..... ww...ww wwwww. wwwww. ww.wwww wwwwwww .ww. ....ww wwww... ww.... ww.www.ww
wwwwwww ww...ww ww..... ww...ww ww.... wwwww. ww...ww ww...ww .ww. ww..ww wwwww.. ww.... ww..w..ww
ww...ww ww...ww ww...ww ww..www ww.... ww.... ww...ww ww...ww .ww. ww..ww ww.www. ww.... ww.....ww
ww...ww wwwwwww wwwwwww wwwwww. wwwwww ww.... wwwwwww ww...ww wwww wwwwww ww..www wwwwww ww.....ww
ww...ww wwwwww. .wwwww. wwwww.. wwwwww ww.... .wwwww. ww...ww wwww .wwww. ww...ww wwwwww ww.....ww
""",
    "NOPQRSTUV": """
ww...ww .wwwww. wwwwww. .wwwww. wwwwww. .wwwww. wwwwww ww...ww ww...ww
www..ww ww...ww ww...ww ww...ww ww...ww ww...ww wwwwww ww...ww ww...ww
wwww.ww ww...ww ww...ww ww...ww ww...ww ww..... ..ww.. ww...ww ww...ww
wwwwwww ww...ww ww...ww ww...ww ww...ww wwwwww. ..ww.. ww...ww ww...ww
ww.wwww ww...ww wwwwwww ww...ww wwwwww. .wwwwww ..ww.. ww...ww ww...ww
ww..www ww...ww wwwwww. ww...ww wwwww.. .....ww ..ww.. ww...ww www.www
ww...ww ww...ww ww..... ww.w.ww ww.www. ww...ww ..ww.. ww...ww .wwwww.
ww...ww wwwwwww ww..... wwwwwww ww..www wwwwwww ..ww.. wwwwwww ..www..
ww...ww .wwwww. ww..... .wwwww. ww...ww .wwwww. ..ww.. .wwwww. ...w...
....... ....... ....... ....www ....... ....... ...... ....... .......
""",
    "WXYZ": """
ww.....ww ww...ww ww..ww wwwwwww
ww.....ww ww...ww ww..ww ....www
ww.....ww .ww.ww. ww..ww ...www.
ww..w..ww ..www.. ww..ww ..www..
ww.www.ww ..www.. wwwwww .www...
wwwwwwwww .wwwww. .wwww. www....
wwww.wwww www.www ..ww.. ww.....
www...www ww...ww ..ww.. wwwwwww
ww.....ww ww...ww ..ww.. wwwwwww
""",
    "abcdefghijklm": """
...... ww.... ...... ....ww ...... ..www ...... ww.... ww ..ww ww.... ww. ..........
...... ww.... ...... ....ww ...... .ww.. ...... ww.... .. .... ww.... ww. ..........
.wwww. wwwww. .wwww. .wwwww .wwww. wwwww .wwwww wwwww. ww ..ww ww..ww ww. wwwww.www.
....ww ww..ww ww..ww ww..ww ww..ww .ww.. ww..ww ww..ww ww ..ww ww.ww. ww. ww..ww..ww
.wwwww ww..ww ww.... ww..ww ww..ww .ww.. ww..ww ww..ww ww ..ww wwww.. ww. ww..ww..ww
ww..ww ww..ww ww.... ww..ww wwwwww .ww.. ww..ww ww..ww ww ..ww wwww.. ww. ww..ww..ww
ww..ww ww..ww ww..ww ww..ww ww.... .ww.. wwwwww ww..ww ww ..ww wwwww. ww. ww..ww..ww
wwwwww wwwwww wwwwww wwwwww wwwwww .ww.. .wwwww ww..ww ww ..ww ww.www www ww..ww..ww
.wwwww wwwww. .wwww. .wwwww .wwwww .ww.. ....ww ww..ww ww ..ww ww..ww .ww ww..ww..ww
...... ...... ...... ...... ...... ..... wwwwww ...... .. wwww ...... ... ..........
...... ...... ...... ...... ...... ..... .wwww. ...... .. www. ...... ... ..........
""",
    "nopqrstuvwxyz": """
...... ...... ...... ...... ..... ...... .ww.. ...... ...... .......... ...... ...... ......
...... ...... ...... ...... ..... ...... .ww.. ...... ...... .......... ...... ...... ......
wwwww. .wwww. wwwww. .wwwww ww.ww .wwwww wwwww ww..ww ww..ww ww..ww..ww ww..ww ww..ww wwwwww
ww..ww ww..ww ww..ww ww..ww wwwww ww.... .ww.. ww..ww ww..ww ww..ww..ww ww..ww ww..ww ...www
ww..ww ww..ww ww..ww ww..ww www.. wwwww. .ww.. ww..ww ww..ww ww..ww..ww .wwww. ww..ww ..www.
ww..ww ww..ww ww..ww ww..ww ww... .wwwww .ww.. ww..ww ww..ww ww..ww..ww ..ww.. ww..ww .www..
ww..ww ww..ww ww..ww ww..ww ww... ....ww .ww.. ww..ww wwwwww ww..ww..ww .wwww. wwwwww www...
ww..ww wwwwww wwwwww wwwwww ww... wwwwww .wwww wwwwww .wwww. wwwwwwwwww ww..ww .wwwww wwwwww
ww..ww .wwww. wwwww. .wwwww ww... wwwww. ..www .wwwww ..ww.. .www..www. ww..ww ....ww wwwwww
...... ...... ww.... ....ww ..... ...... ..... ...... ...... .......... ...... wwwwww ......
...... ...... ww.... ....ww ..... ...... ..... ...... ...... .......... ...... .wwww. ......
""",
    "0123456789": """
.wwww. ..ww.. .wwww. .wwww. ...ww. wwwwww .wwww. wwwwww .wwww. .wwww.
ww..ww .www.. ww..ww ww..ww ..www. ww.... ww.... ww..ww ww..ww ww..ww
ww..ww wwww.. ....ww ....ww .wwww. ww.... ww.... ....ww ww..ww ww..ww
ww..ww ..ww.. ...www ..www. ww.ww. wwwww. wwwww. ...ww. .wwww. ww..ww
ww..ww ..ww.. ..www. ....ww w..ww. ....ww ww..ww ...ww. ww..ww .wwwww
ww..ww ..ww.. .www.. ....ww wwwwww ....ww ww..ww ..ww.. ww..ww ....ww
ww..ww ..ww.. www... ww..ww wwwwww ww..ww ww..ww ..ww.. ww..ww ....ww
wwwwww wwwwww wwwwww wwwwww ...ww. wwwwww wwwwww ..ww.. wwwwww .wwwww
.wwww. wwwwww wwwwww .wwww. ...ww. .wwww. .wwww. ..ww.. .wwww. .wwww.
""",
    "!\"%'()+,-./:;<=>?_|": """
ww ww.ww www...ww ww .ww ww. ...... .. ..... .. ...ww .. .. ..... ...... ..... .wwww. ...... ww
ww ww.ww w.w..ww. ww ww. .ww ...... .. ..... .. ...ww .. .. ...ww ...... ww... ww..ww ...... ww
ww .w..w www.ww.. .w ww. .ww ..ww.. .. ..... .. ..ww. ww ww ..ww. wwwwww .ww.. ....ww ...... ww
ww ..... ....ww.. .. ww. .ww ..ww.. .. ..... .. ..ww. ww ww .ww.. wwwwww ..ww. ...www ...... ww
ww ..... ...ww... .. ww. .ww wwwwww .. wwwww .. ..ww. .. .. ww... ...... ...ww ..www. ...... ww
ww ..... ..ww.... .. ww. .ww wwwwww .. wwwww .. .ww.. .. .. .ww.. wwwwww ..ww. ..ww.. ...... ww
.. ..... ..ww.www .. ww. .ww ..ww.. .. ..... .. .ww.. .. .. ..ww. wwwwww .ww.. ...... ...... ww
ww ..... .ww..w.w .. ww. .ww ..ww.. ww ..... ww ww... ww ww ...ww ...... ww... ..ww.. ...... ww
ww ..... ww...www .. ww. .ww ...... ww ..... ww ww... ww ww ..... ...... ..... ..ww.. wwwwww ww
.. ..... ........ .. .ww ww. ...... .w ..... .. ..... .. .w ..... ...... ..... ...... wwwwww ..
""",
}


def bake() -> None:
    letters: dict[str, Part] = {}
    for names, rows in LETTERS.items():
        letters |= dict(zip(names, strip(rows, 1, CAP_LINE), strict=True))
    width, height = CELL
    row = stack(art.at(width * (ord(name) - ord(" ")), 0) for name, art in letters.items())
    (ASSETS / "fonts").mkdir(exist_ok=True)
    render(row, (width * 95, height)).save(ASSETS / "fonts/bold.png", optimize=True)
