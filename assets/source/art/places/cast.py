"""Nyango, the yarn and the crows, drawn large for the title and the ending."""

import math

from assets.source.art.places import materials
from assets.source.art.places.canvas import (
    Canvas,
    Mask,
    Point,
    Ramp,
    grown,
    points,
    shifted,
    spline,
    swing,
)

FUR = Ramp("orange_light", "orange", "rust")
SOCK = Ramp("white", "white", "sand_light")
FEATHERS = Ramp("slate", "dusk", "night")


class Face:
    """Places features on a tilted head. They are given for its right half, from its centre."""

    def __init__(self, art: Canvas, centre: Point, degrees: float) -> None:
        self.art, self.centre = art, complex(*centre)
        self.turn = complex(math.cos(math.radians(degrees)), math.sin(math.radians(degrees)))

    def at(self, where: str, side: int = 1) -> list[Point]:
        moved = (self.centre + complex(x * side, y) * self.turn for x, y in points(where))
        return [(spot.real, spot.imag) for spot in moved]

    def pixel(self, where: str, side: int = 1) -> tuple[int, int]:
        x, y = self.at(where, side)[0]
        return round(x), round(y)

    def whole(self, half: str) -> Mask:
        """A shape on the centre line."""
        return self.art.blob_mask(self.at(half) + self.at(half, -1)[-2:0:-1])

    def pair(self, outline: str) -> Mask:
        return self.art.blob_mask(self.at(outline)) | self.art.blob_mask(self.at(outline, -1))

    def strokes(self, through: str, radius: float, end_radius: float | None = None) -> Mask:
        left, right = (self.at(through, side) for side in (-1, 1))
        brush = self.art.stroke_mask
        return brush(left, radius, end_radius) | brush(right, radius, end_radius)


def head(awake: bool, tilt: float, blinking: bool = False) -> Canvas:
    art = Canvas(104, 88)
    face = Face(art, (52, 52), tilt)
    skull = face.whole("0,-30 19,-27 32,-15 37,3 32,18 18,26 0,28")
    skull |= face.pair("33,-6 36,-26 33,-44 28,-44 17,-36 7,-26")
    skull |= face.pair("33,-4 38,3 42,7 42,7 38,10 38,10 40,14 40,14 34,18 24,22")
    art.form(skull, FUR, 4)
    art.fill(face.pair("29,-19 31,-28 30,-38 23,-33 16,-26 22,-24"), "wine")
    art.fill(face.pair("29,-19 30,-27 29,-35 23,-31 18,-26 23,-23"), "pink")
    art.fill(face.pair("28,-19 27,-28 23,-26 20,-25 23,-22"), "blush")
    stripes = face.strokes("0,-29 0,-17", 2.6, 0.8) | face.strokes("10,-27 8,-19", 2.2, 0.6)
    stripes |= face.strokes("35,-9 29,-7", 2, 0.5) | face.strokes("37,-1 31,0", 2, 0.5)
    art.fill(stripes & skull, "rust")
    muzzle = face.whole("0,-9 4,-3 9,6 20,10 32,9 46,12 30,30 0,34") & skull
    art.fill(muzzle, "cream")
    art.fill(muzzle & face.whole("0,-5 4,3 13,10 14,18 0,23"), "white")
    art.fill(muzzle & ~shifted(skull, -2, -3), "sand_light")
    for side in (-1, 1):
        x, y = face.pixel("18,0", side)
        if awake and not blinking:
            _eye(art, x, y)
        else:
            lid = "11,3 15,-2 21,-2 25,3" if awake else "11,1 15,5 21,5 25,1"
            for lower in (0, 1):
                art.curve([(u, v + lower) for u, v in face.at(lid, side)], "ink")
        x, y = face.pixel("25,13", side)
        art.oval(x, y, 5, 2.4, "blush")
        for along in (-2, 1):
            art.line([(x + along, y + 1), (x + along + 1, y - 1)], "pink")
    if awake:
        mouth = face.whole("0,11 3,13 6,14 4,20 0,22")
        art.fill(grown(mouth), "brown_dark")
        art.fill(mouth, "wine")
        art.fill(mouth & art.oval_mask(*face.pixel("0,21"), 4, 3), "pink")
        art.fill(face.pair("1,9 8,9 7,12 4,13 1,11"), "white")
    for side in (-1, 1):
        art.curve(face.at("0,8 0,10 2,13 5,14 8,13 9,11", side), "brown_dark")
    x, y = face.pixel("0,7")
    art.put(
        Canvas.drawn(".pbbpp.\nrpppppr\n.rpprr.\n..rrr..", p="pink", b="blush", r="red"),
        x - 3,
        y - 2,
    )
    art = art.outlined()
    for side in (-1, 1):
        for whisker in ("39,3 44,0 50,0", "39,11 45,10 51,11"):
            art.curve(face.at(whisker, side), "ink")
    return art


def _eye(art: Canvas, x: int, y: int) -> None:
    art.oval(x, y, 7, 8, "ink")
    iris = art.oval_mask(x, y + 1, 5, 6) & ~art.oval_mask(x, y - 2, 6, 5.6)
    art.fill(iris, "brown")
    art.fill(iris & art.oval_mask(x, y + 7, 3.4, 1.6), "orange_light")
    art.disc(x - 2.5, y - 3.5, 2.4, "white")
    art.rect(x + 3, y + 1, 2, 2, "white")


def yarn(radius: int) -> Canvas:
    """Three bands of strands, wound over one another."""
    size = radius * 2 + 1
    art = Canvas(size, size, "pink")
    ys, xs = (axis / radius - 1 for axis in art.grid)
    pitch = max(3, radius / 5.5) / radius
    for degrees, low, high in ((60, -2, 2), (-25, 0.1, 0.85), (125, -0.2, 0.5)):
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        along, across = xs * cos + ys * sin, ys * cos - xs * sin
        # Bending each strand makes the disc read as a ball.
        level = across + along**2 * 0.3 - low
        band = (level >= 0) & (level < math.ceil((high - low) / pitch) * pitch)
        art.fill(grown(band), "wine")
        art.fill(band, "pink")
        art.fill(band & (level % pitch < 1 / radius) & (level > pitch / 2), "red")
    ball = art.oval_mask(radius, radius, radius, radius)
    gleam = art.oval_mask(radius * 0.65, radius * 0.55, radius * 0.45, radius * 0.38)
    art.fill(gleam & art.where("pink"), "blush")
    art.fill(gleam & art.where("red"), "pink")
    art.darken(~art.oval_mask(radius * 0.82, radius * 0.78, radius, radius))
    art.fill(~ball, "ink", 0)
    return art.outlined()


def thread(art: Canvas, through: str) -> None:
    art.form(art.stroke_mask(through, 0.8), Ramp("blush", "pink", "red"), 1, "ink")


def _bold(art: Canvas) -> Canvas:
    """Doubles the outline, but not the whiskers, so that the figure stands clear of the town."""
    art.fill(grown(art.solid & ~art.where("ink"), 2) & ~art.solid, "ink")
    return art


def _paw(art: Canvas, x: int, y: int) -> None:
    art.form(art.oval_mask(x, y, 10, 5), SOCK, 2, "ink")
    for toe in (-3, 3):
        art.rect(x + toe, y + 2, 1, 4, "sand_dark")


def _tail(art: Canvas, through: str) -> None:
    """Ringed at each of its inner points, and tipped with white."""
    *joints, tip = points(through)
    tail = art.stroke_mask(through, 4.5, 5.5)
    art.form(tail, FUR, 2, "ink")
    art.form(tail & art.oval_mask(*tip, 7, 7), SOCK, 2)
    for joint in joints[1:]:
        far, near = math.dist(joint, tip) + 1.5, math.dist(joint, tip) - 1.5
        ring = art.oval_mask(*tip, far, far) & ~art.oval_mask(*tip, near, near)
        art.fill(ring & tail & art.oval_mask(*joint, 7, 7), "rust")


def _bell(art: Canvas, x: int, y: int) -> None:
    art.form(art.oval_mask(x, y, 4.4, 4.4), materials.GOLD, 2, "ink")
    art.rect(x - 1, y + 1, 3, 1, "brown_dark")
    art.rect(x, y + 1, 1, 4, "brown_dark")


def waving(frame: int, frames: int) -> Canvas:
    """Nyango with one paw on a ball of yarn and the other in the air."""
    art = Canvas(150, 134)
    sway = swing(frame * 2, frames)
    dip = int(sway > 0.3)
    _tail(art, f"50,121 37,125 {25 + sway},123 {15 + sway},116 {10 + sway * 2},{103 + sway}")
    art.put(yarn(22), 88, 87)
    raised = (28 - round(sway * 1.4), 84 + dip)
    resting = (103, 92)
    body = art.blob_mask("53,78 79,78 86,96 90,114 82,126 50,126 42,114 46,96")
    body |= art.stroke_mask([(52, 95), (39, 94), raised], 7, 6.5)
    body |= art.stroke_mask([(78, 91), (91, 90), resting], 7.5, 6)
    art.form(body, FUR, 3, "ink")
    for stripe in ("42,109 49,110", "42,116 48,116", "90,109 84,110", "90,116 85,116"):
        art.fill(art.stroke_mask(stripe, 1.8, 0.5) & body, "rust")
    belly = art.blob_mask("60,88 72,88 76,100 80,112 76,122 66,125 56,122 52,112 56,100")
    art.form(belly, Ramp("cream", "cream", "sand_light"), 3)
    art.darken(body & art.oval_mask(68, 80, 26, 12))
    for x in (51, 81):
        _paw(art, x, 126)
    art.form(art.oval_mask(*resting, 8, 6), SOCK, 2, "ink")
    for crease in ("107,92 110,95", "103,94 105,98"):
        art.line(crease, "sand_dark")
    collar = art.stroke_mask(f"51,{80 + dip} 66,{85 + dip} 82,{82 + dip}", 2.6)
    art.form(collar, materials.RED, 1, "ink")
    art.put(head(True, 6, blinking=frame in (frames - 3, frames - 2)), 15, dip)
    _bell(art, 66, 92 + dip)
    x, y = raised
    art.form(art.oval_mask(x, y, 8, 8), SOCK, 2, "ink")
    art.oval(x, y + 2, 3, 2, "pink")
    for dx, dy in ((-6, -1), (-3, -4), (1, -5), (4, -2)):
        art.rect(x + dx, y + dy, 2, 2, "pink")
    return _bold(art)


def sleeping(frame: int, frames: int) -> Canvas:
    """Nyango curled up on a cushion."""
    art = Canvas(164, 104)
    breath = round(swing(frame, frames) * 1.3)
    cushion = art.blob_mask("8,86 22,78 80,76 140,78 155,86 153,97 130,101 34,101 10,97")
    art.form(cushion, materials.BLUE, 4, "ink")
    art.dots(spline("10,89 30,96 82,97 134,96 153,89")[::9], "sky")
    for x in (6, 157):
        art.form(art.stroke_mask([(x, 91), (x, 99)], 1.4, 2.6), materials.GOLD, 1, "ink")
    back = art.blob_mask(f"70,52 96,{38 - breath} 124,{41 - breath} 143,60 143,82 124,91 70,90")
    art.form(back, FUR, 5, "ink")
    for stripe in ("103,36 106,45 105,54", "118,38 119,47 116,55", "134,46 131,53 127,58"):
        art.fill(art.stroke_mask(stripe, 3, 0.6) & back, "rust")
    art.curve("130,68 120,65 110,70 107,80", "rust")
    _tail(art, f"141,80 134,89 122,92 111,92 98,{90 - max(0, breath)}")
    art.form(art.stroke_mask("88,62 88,74 78,84", 3), materials.RED, 1, "ink")
    art.put(head(False, -7), 0, 5 + (breath < 0))
    _paw(art, 36, 88)
    _paw(art, 70, 87)
    return _bold(art)


def _crow_head(art: Canvas, x: int, y: int, cawing: bool) -> None:
    def near(where: str) -> list[Point]:
        return [(x + dx, y + dy) for dx, dy in points(where)]

    beak = Ramp("yellow", "orange_light", "orange")
    jaw = "-6,3 -16,9 -5,7" if cawing else "-6,2 -16,4 -5,6"
    art.form(art.poly_mask(near(jaw)), beak, 1, "ink")
    art.form(art.poly_mask(near("-6,-3 -13,-2 -19,2 -5,2")), beak, 1, "ink")
    art.oval(x - 1, y - 1, 3, 3, "white")
    art.rect(x - 3, y - 1, 2, 3, "ink")
    art.poly(near("-5,-3 -5,-5 3,-7 3,-5"), "ink")


def perched_crow(cawing: bool) -> Canvas:
    art = Canvas(52, 42)
    y = 12 - cawing
    for x in (25, 31):
        art.rect(x, 34, 2, 8, "orange")
        art.rect(x - 3, 40, 4, 2, "orange_light")
    body = art.oval_mask(29, 25, 11, 10) | art.oval_mask(22, y + 2, 9, 8)
    body |= art.poly_mask(f"34,24 51,{29 - cawing * 4} 48,{32 - cawing * 3} 49,35 34,33")
    body |= art.poly_mask([(21, y - 5), (24, y - 10), (26, y - 6), (30, y - 8), (29, y - 1)])
    art.form(body, FEATHERS, 3)
    art.form(
        art.blob_mask("26,22 33,20 43,30 43,30 31,30"), Ramp("blue", "navy", "night"), 1, "ink"
    )
    _crow_head(art, 21, y + 2, cawing)
    return art.outlined()


def flying_crow(frame: int) -> Canvas:
    art = Canvas(58, 52)
    lift = (1, 0.5, -0.6, -0.8, -0.3, 0.6)[frame]
    y = 28 + round(lift * 1.5)

    def wing(x: int, ramp: Ramp) -> None:
        shape = art.rect_mask(0, 0, 0, 0)
        for along, length in ((0, 24), (7, 23), (13, 18), (17, 11)):
            tip = (x + along + 2, y - length * lift)
            shape |= art.stroke_mask([(x + along / 4, y), tip], 4, 1.6)
        art.form(shape, ramp, 1, "ink")

    wing(25, Ramp("dusk", "night", "night"))
    body = art.oval_mask(33, y + 3, 12, 7) | art.oval_mask(21, y, 8, 8)
    body |= art.poly_mask([(40, y), (56, y - 2), (53, y + 2), (57, y + 5), (40, y + 8)])
    art.form(body, FEATHERS, 3, "ink")
    wing(34, Ramp("blue", "navy", "night"))
    _crow_head(art, 20, y, True)
    return art.outlined()
