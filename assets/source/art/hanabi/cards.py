"""The cards, each with a traditional pattern and an emblem, and what surrounds them."""

import numpy as np

from assets.source.art.hanabi import write
from assets.source.art.places.canvas import Canvas, Mask, Ramp, grown, sag, shifted
from assets.source.art.places.output import clip

WIDTH, HEIGHT = 52, 70
RAMPS = {
    "red": Ramp("pink", "red", "wine"),
    "blue": Ramp("sky", "blue", "navy"),
    "green": Ramp("lime", "turf", "pine"),
    "rainbow": Ramp("white", "violet", "plum"),
    "boost": Ramp("sand_light", "sand_dark", "brown"),
    "tool": Ramp("steel", "slate", "dusk"),
}
SPECTRUM = ("red", "orange", "yellow", "green", "blue", "violet")
# Each has an outline of its own, so that colour is never the only sign.
EMBLEMS = {
    "red": "...x... ..xx... ..xxx.x .xxxxxx xxxoxxx xxoooxx .xxoxx.",
    "blue": "..xxx.. .xxxxx. xxoxxxx xoxxxxx xxxxxxx .xxxxx. ..xxx..",
    "green": "...x... ...x... ..xxx.. ..xox.. .xxoxx. .xxoxx. xxxxxxx",
    "rainbow": "....... ..rrr.. .ryyyr. rybbbyr ryb.byr ryb.byr .......",
    "burst": "x..x..x .x.x.x. ....... xx.o.xx ....... .x.x.x. x..x..x",
    "guard": "xxxxxxx xooxxxx xooxxxx xxxxxxx .xxxxx. ..xxx.. ...x...",
    "all": "..rrr.. ..rrr.. ..rrr.. ....... bbb.xxx bbb.xxx bbb.xxx",
    "coin": "..xxx.. .xoxxx. xox.xxx xx...xx xxx.xxx .xxxxx. ..xxx..",
    "judge": "..xxx.. .xxxxx. xxxoxxx xxoooxx .xxoxx. ..x.x.. .xx.xx.",
}
EMBLEM_COLOURS = {
    "red": "red",
    "blue": "blue",
    "green": "green",
    "guard": "steel",
    "judge": "pink",
    "all": "green",
}


def bake() -> None:
    write("card", {name: clip([card(name)]) for name in RAMPS})
    write("emblem", {name: clip([emblem(name)]) for name in EMBLEMS})
    write("frame", {"still": clip([frame()])}, (2, 2))
    write("stamp", {"still": clip([stamp()])}, (15, 15))
    write("tray", {"still": clip([tray()])})
    write("garland", {"glow": clip(map(garland, range(2)), 600)})


def emblem(name: str, colour: str = "") -> Canvas:
    main = colour or EMBLEM_COLOURS.get(name, "yellow")
    legend = {"x": main, "o": "white", "r": "red", "y": "yellow", "b": "sky"}
    return Canvas.drawn(EMBLEMS[name].replace(" ", "\n"), **legend).outlined()


def rounded(art: Canvas, inset: int = 0) -> Mask:
    inner = inset + 2
    return grown(art.rect_mask(inner, inner, art.width - 2 * inner, art.height - 2 * inner), 2)


def pattern(art: Canvas, name: str) -> Mask:
    ys, xs = art.grid
    if name == "blue":  # seigaiha, the waves of the sea
        lines = np.zeros((HEIGHT, WIDTH), dtype=np.bool_)
        for row in range(HEIGHT // 5 + 2):
            for x in range(-10 + 9 * (row % 2), WIDTH + 18, 18):
                away = np.hypot(xs - x + 0.5, ys - 5 * row - 4)
                lines = np.where(away < 10, away.astype(int) % 3 == 0, lines)
        return lines
    if name == "red":  # shippo, the linked circles
        first = np.hypot((xs + 2.5) % 14 - 7, (ys + 0.5) % 14 - 7)
        second = np.hypot((xs + 9.5) % 14 - 7, (ys + 7.5) % 14 - 7)
        return np.asarray((abs(first - 6.8) < 0.55) | (abs(second - 6.8) < 0.55))
    if name == "green":  # yagasuri, the arrow feathers
        column = (xs - 2) // 8
        return np.asarray(((ys + abs((xs - 2) % 8 - 3.5)) // 7 + column) % 2 == 0)
    return np.asarray(((xs - 2) // 6 + ys // 6) % 2 == 0)  # ichimatsu, the chequer


def card(name: str) -> Canvas:
    art, ramp = Canvas(WIDTH, HEIGHT), RAMPS[name]
    ys, xs = art.grid
    face = rounded(art, 1)
    art.fill(rounded(art), "ink")
    art.fill(face, ramp.dark)
    art.fill(face & pattern(art, name), ramp.mid)
    if name == "rainbow":
        for band, colour in enumerate(SPECTRUM):
            art.fill(face & ((xs + ys - 16) // 9 % len(SPECTRUM) == band), colour)
    art.fill(face & ~shifted(face, 1, 1), ramp.light)
    art.fill(face & ~shifted(face, -1, -1), ramp.mid)
    art.rect(2, 2, WIDTH - 4, 13, "ink")
    art.rect(1, 15, WIDTH - 2, 1, ramp.light)
    if name in EMBLEMS:
        for x in (2, WIDTH - 11):
            art.put(emblem(name, ramp.light), x, HEIGHT - 11)
    return art


def frame() -> Canvas:
    art = Canvas(WIDTH + 4, HEIGHT + 4)
    art.fill(rounded(art), "white")
    return art


def stamp() -> Canvas:
    art = Canvas(29, 29)
    art.disc(14, 14, 13, "cream")
    art.disc(14, 14, 11, "red")
    art.fill(art.stroke_mask("8,14 12,19 12,19 20,9", 1.2), "white")
    return art.outlined()


def tray() -> Canvas:
    """A red and white festival curtain's hem, over dark lacquer."""
    art = Canvas(270, 80, "ink")
    ys, xs = art.grid
    art.fill((abs((xs + ys) % 16 - 8) == abs((xs - ys) % 16 - 8)) & (ys > 5), "night")
    for x in range(0, 270, 9):
        art.rect(x, 1, 9, 3, "mist" if x % 2 else "wine")
    return art


def garland(frame: int) -> Canvas:
    art = Canvas(270, 20)
    for left in range(0, 270, 90):
        rope = sag((left, 1), (left + 90, 1), 6)
        art.dots(rope, "slate")
        for number, (x, y) in enumerate(rope[9::18]):
            lit = (number + frame + left // 90) % 2
            art.oval(x, round(y) + 6, 3, 4, "red" if number % 2 else "orange")
            art.oval(x, round(y) + 6, 1, 2 + lit, "yellow" if lit else "orange_light")
            for cap in (1, 11):
                art.rect(round(x) - 1, round(y) + cap, 3, 1, "brown")
    return art
