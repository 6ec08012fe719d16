"""Roofs, houses and street furniture."""

from collections.abc import Mapping, Sequence
from random import Random

from assets.source.art.places import materials
from assets.source.art.places.canvas import (
    SHADOW,
    Canvas,
    Point,
    Ramp,
    sag,
    shifted,
    spline,
)
from assets.source.art.places.lettering import glyph
from assets.source.art.places.nature import foliage

DAY_ROOFS = (materials.KAWARA, materials.TERRACOTTA, materials.BLUE, materials.KAWARA)
DAY_WALLS = (materials.PLASTER, materials.WHITE, materials.PLASTER, materials.PALE_WOOD)
DAY_GLASS = (Ramp("sky", "navy", "brown_dark"),)
LIT_GLASS = Ramp("yellow", "orange_light", "brown_dark")
DARK_GLASS = Ramp("dusk", "night", "ink")
EVENING_GLASS = (LIT_GLASS, LIT_GLASS, DARK_GLASS)


def roof(width: int, height: int, ramp: Ramp, inset: int | None = None) -> Canvas:
    """A hipped, tiled roof whose eaves curl up at the ends."""
    art = Canvas(width, height + 2)
    inset = height * 3 // 4 if inset is None else inset
    last = width - 1
    hip = spline([(inset, 2), (inset * 0.6, height * 0.65), (0, height - 1)])
    slope = art.poly_mask([*hip, (2, height + 1), (width / 2, height + 1), (width / 2, 2)])
    slope |= slope[:, ::-1]
    art.rect(0, 0, width, height + 2, ramp.mid)
    for x in range(width // 2 % 4, width, 4):
        art.rect(x, 0, 1, height, ramp.dark)
        for y in range(4, height, 4):
            art.rect(x + 1, y, 1, 3, ramp.light)
    art.rect(0, height, width, 2, ramp.dark)
    art.dots([(x + 1, height) for x in range(width // 2 % 4, width, 4)], ramp.light)
    art.fill(slope & ~shifted(slope, 3, 0), ramp.dark)
    art.fill(slope & ~shifted(slope, 2, 0), ramp.light)
    art.fill(slope & ~shifted(slope, -2, 0), ramp.dark)
    art.fill(~slope, "ink", 0)
    art.rect(inset, 1, width - inset * 2, 3, ramp.dark)
    art.rect(inset, 1, width - inset * 2, 1, ramp.light)
    art.rect(inset, 2, width - inset * 2, 1, ramp.mid)
    for x in (inset - 1, last - inset):
        art.rect(x, 0, 2, 3, ramp.mid)
        art.dot(x, 0, ramp.light)
    return art


def gable(width: int, height: int, tiles: Ramp, wall: Ramp) -> Canvas:
    """A roof seen end on, with the wall showing under it."""
    art = Canvas(width, height + 2)
    middle, depth = (width - 1) / 2, max(4, height // 2 - 1)
    art.poly([(middle, 2), (3, height), (3, height + 2), (width - 4, height + 2)], wall.mid)
    art.poly([(middle, 2), (width - 4, height), (width - 4, height + 2)], wall.mid)
    for x in range(width):
        top = round(abs(x - middle) / middle * (height - depth + 1))
        if 3 <= x < width - 3:
            art.rect(x, top + depth, 1, 2, wall.dark)
        lit = x < middle
        art.rect(x, top, 1, depth, tiles.mid if lit or x % 3 else tiles.dark)
        if lit and x % 3 == 0:
            art.rect(x, top, 1, depth - 2, tiles.light)
        art.dot(x, top + depth - 2, tiles.light if lit else tiles.mid)
        art.dot(x, top + depth - 1, tiles.dark)
    art.rect(width // 2 - 1, 0, 2, depth, tiles.light)
    art.rect(width // 2 - 1, height - 1, 3, 2, "brown_dark")
    return art


def window(art: Canvas, x: int, y: int, width: int, height: int, glass: Ramp) -> None:
    art.rect(x, y, width, height, glass.dark)
    art.rect(x + 1, y + 1, width - 2, height - 2, glass.mid)
    art.rect(x + 1, y + 1, width - 2, (height - 2) // 2, glass.light)
    for bar in range(x + 4, x + width - 2, 4):
        art.rect(bar, y, 1, height, glass.dark)


def house(width: int, tiles: Ramp, wall: Ramp, glass: Sequence[Ramp], chance: Random) -> Canvas:
    """Two storeys, with a skirt roof between them."""
    pitch, storey = width // 4 + 2, width // 5 + 5
    skirt = pitch // 2
    art = Canvas(width, pitch + storey * 2 + skirt + 6)
    lintel, landing = pitch + 2, pitch + storey + 2
    art.rect(3, lintel, width - 6, art.height, wall.mid)
    art.rect(3, lintel, 1, art.height, wall.light)
    art.rect(width - 6, lintel, 3, art.height, wall.dark)
    if chance.random() < 0.35:
        art.put(gable(width, pitch, tiles, wall))
    else:
        art.put(roof(width, pitch, tiles))
        art.rect(3, lintel, width - 6, 2, wall.dark)
    art.put(roof(width, skirt + 3, tiles, 3).cropped(0, 4, width, skirt + 1), 0, landing)
    art.rect(3, landing + skirt + 1, width - 6, 2, wall.dark)
    for top in (lintel + 3, landing + skirt + 4):
        pane = chance.choice((9, 9, 13)) if width > 36 else 9 if width > 28 else 5
        count = max(1, (width - 8) // (pane + 3))
        left = (width - count * (pane + 3) + 2) // 2
        for x in range(left, left + count * (pane + 3), pane + 3):
            window(art, x, top, pane, storey - 5, chance.choice(glass))
    return art.outlined(SHADOW[tiles.dark])


def streets(
    art: Canvas,
    rows: Mapping[int, int],
    seed: int,
    roofs: Sequence[Ramp] = DAY_ROOFS,
    walls: Sequence[Ramp] = DAY_WALLS,
    glass: Sequence[Ramp] = DAY_GLASS,
    leaves: Sequence[Ramp] = (materials.LEAF, materials.BLOSSOM),
) -> None:
    """Rows of houses and garden trees; `rows` gives the house width for each ridge height."""
    chance = Random(seed)
    for top, size in rows.items():
        art.rect(0, top + size // 2, art.width, art.height, SHADOW[roofs[0].dark])
        x, gardens = -chance.randrange(size // 2), []
        while x < art.width:
            width = size + chance.randrange(-size // 6, size // 4)
            tiles, wall = chance.choice(roofs), chance.choice(walls)
            art.put(house(width, tiles, wall, glass, chance), x, top + chance.randint(-3, 4))
            x += width
            if chance.random() < 0.4:
                gardens.append(x + size // 8)
                x += size // 4
        for x in gardens:
            crown = foliage(size * 3 // 4, size * 3 // 4, chance.choice(leaves), x)
            art.stand(crown, x, top + size)


def far_city(
    art: Canvas, foot: int, tallest: int, body: str, lights: Sequence[str], seed: int
) -> None:
    """Flat blocks with rows of windows."""
    chance = Random(seed)
    x = -3
    while x < art.width:
        width, top = chance.randint(9, 20), foot - chance.randint(tallest // 4, tallest)
        art.rect(x, top, width, art.height, body)
        art.rect(x + 2, top - 2, chance.randint(0, width - 4), 2, body)
        if chance.random() < 0.3:
            art.rect(x + 3, top - 7, 1, 7, body)
        pane = chance.choice((1, 2))
        for y in range(top + 3, foot + 24, 4):
            for left in range(x + 2, x + width - pane - 1, pane + 2):
                if chance.random() < 0.45:
                    art.rect(left, y, pane, 3 - pane, chance.choice(lights))
        x += width + chance.randint(-1, 2)


def pagoda(storeys: int, tiles: Ramp, wall: Ramp, glow: str) -> Canvas:
    art = Canvas(24 + storeys * 4, 18 + storeys * 11)
    middle = art.width // 2
    art.rect(middle - 1, 0, 1, 18, "orange_light")
    for y in range(4, 14, 2):
        art.rect(middle - 2, y, 3, 1, "sand")
    for storey in reversed(range(storeys)):
        y, half = 15 + storey * 11, 13 + storey * 2
        art.box(middle - half + 7, y + 5, half * 2 - 14, 10, wall)
        art.rect(middle - 2, y + 8, 4, 3, glow)
        art.stand(roof(half * 2, 5, tiles, 8).outlined(SHADOW[tiles.dark]), middle, y + 7)
    return art


def near_roof(art: Canvas, top: int, ramp: Ramp, gleam: str) -> None:
    """The roof underfoot: a ridge, then courses of wavy tiles to the bottom of the picture."""
    art.rect(0, top, art.width, art.height, ramp.mid)
    for y in range(top + 2, art.height, 12):
        for x in range(-4, art.width, 18):
            art.rect(x + 1, y + 2, 2, 7, ramp.light)
            art.rect(x + 7, y + 1, 2, 11, ramp.dark)
            art.rect(x + 9, y + 14, 6, 1, ramp.dark)
            art.rect(x + 6, y, 1, 11, ramp.dark)
            art.line([(x, y + 11), (x + 2, y + 10), (x + 4, y + 10), (x + 6, y + 11)], ramp.dark)
            art.line([(x + 7, y + 12), (x + 9, y + 13), (x + 15, y + 13)], ramp.dark)
            art.rect(x + 16, y + 12, 2, 1, ramp.dark)
    art.shadow(0, top + 14, art.width, 4)
    edge = SHADOW[ramp.dark]
    courses = [edge, gleam, gleam, ramp.light, ramp.light, ramp.mid, ramp.dark, edge]
    for row, name in enumerate([*courses, ramp.light, ramp.mid, edge, ramp.light, ramp.mid, edge]):
        art.rect(0, top + row, art.width, 1, name)
    for x in range(6, art.width, 22):
        art.rect(x - 1, top - 1, 5, 8, edge)
        art.box(x, top, 3, 7, Ramp(gleam, ramp.light, ramp.mid))
        art.rect(x + 11, top + 8, 1, 2, edge)
        art.rect(x + 1, top + 11, 1, 2, edge)


def eaves(art: Canvas, y: int, ramp: Ramp, ribs: range) -> None:
    """Ends the roof underfoot in a row of round tiles, over rafters in deep shade."""
    art.rect(0, y, art.width, art.height, "ink")
    for x in range(2, art.width, 9):
        art.box(x, y + 4, 4, 7, Ramp("brown", "brown_dark", "brown_dark"))
    art.rect(0, y, art.width, 4, ramp.dark)
    art.rect(0, y, art.width, 1, ramp.light)
    for x in ribs:
        art.form(art.oval_mask(x, y + 1, 4, 4), ramp, 1, "ink")
        art.disc(x, y + 1, 1.8, ramp.dark)
        art.dot(x, y + 1, ramp.light)


def house_front(art: Canvas, top: int, tiles: Ramp, wall: Ramp, paper: Ramp) -> None:
    """The wall under the roof underfoot, with paper screens between its posts."""
    eaves(art, top, tiles, range(-2, art.width + 4, 18))
    art.rect(0, top + 12, art.width, art.height, wall.mid)
    for x in range(-27, art.width, 108):
        art.box(x + 14, top + 34, 80, 62, materials.WOOD)
        for left in range(x + 17, x + 90, 38):
            art.rect(left, top + 37, 36, 56, paper.dark)
            for pane in range(18):
                row, column = divmod(pane, 3)
                name = paper.light if row > 1 else paper.mid
                art.rect(left + 1 + column * 12, top + 39 + row * 9, 10, 8, name)
    for x in range(0, art.width, 8):
        art.box(x, top + 102, 8, art.height, materials.WOOD)
    for y in (top + 22, top + 98):
        art.box(-1, y, art.width + 2, 5, materials.WOOD)
    for x in range(-30, art.width, 108):
        art.box(x, top + 12, 7, art.height, materials.WOOD)
    art.shadow(0, top + 12, art.width, 18)
    art.shadow(0, top + 12, art.width, 6)


def utility_pole(art: Canvas, x: int, top: int, foot: int, ramp: Ramp) -> None:
    art.box(x - 2, top, 4, foot - top, ramp)
    for y in (top + 5, top + 12):
        art.rect(x - 11, y, 22, 2, ramp.dark)
        for along in (-10, -6, 4, 8):
            art.rect(x + along, y - 2, 2, 2, ramp.light)
    art.box(x + 2, top + 18, 7, 11, ramp)
    art.rect(x - 2, top + 21, 11, 1, ramp.dark)
    for y in range(top + 34, foot - 20, 8):
        art.rect(x - 4 + y // 8 % 2 * 6, y, 2, 1, ramp.dark)


def wires(art: Canvas, start: Point, end: Point, drop: int, name: str = "ink") -> None:
    for lower, slack in ((0, 0), (7, 2), (8, 8)):
        art.dots(sag((start[0], start[1] + lower), (end[0], end[1] + lower), drop + slack), name)


def lantern(rx: int, ry: int, paper: Ramp, character: str = "") -> Canvas:
    """A ribbed paper lantern, brightest in the middle."""
    art = Canvas(rx * 2 + 1, ry * 2 + 3)
    art.oval(rx, ry + 1, rx, ry + 0.5, paper.dark)
    art.oval(rx, ry + 1, rx - 1, ry - 0.5, paper.mid)
    art.oval(rx, ry + 1, rx / 2.2, ry / 1.7, paper.light)
    if rx > 4:
        for y in range(3, art.height - 2, 3):
            art.fill(art.where(paper.mid) & art.rect_mask(0, y, art.width, 1), paper.dark)
    for y in (0, art.height - 1):
        art.rect(rx - rx // 2, y, rx // 2 * 2 + 1, 1, "ink")
    if character:
        shape = glyph(character, "ink")
        art.stand(shape, rx, ry + 2 + shape.height // 2)
    return art


RED_PAPER = Ramp("orange_light", "red", "wine")
PALE_PAPER = Ramp("white", "yellow", "orange")


def haloed(lamp: Canvas, reach: float, size: int, glow: str = "orange_light") -> Canvas:
    """A lamp in the middle of a square of translucent light."""
    art = Canvas(size, size)
    middle = size // 2
    art.fill(art.oval_mask(middle, middle, reach, reach), glow, 28)
    art.fill(art.oval_mask(middle, middle, reach * 0.72, reach * 0.72), glow, 60)
    art.stand(lamp, middle, middle + lamp.height // 2 + 1)
    return art


def garland(width: int, drop: int, frame: int) -> Canvas:
    """A string of small lanterns, whose light swells one after another."""
    art = Canvas(width + 1, drop + 19)
    cord = sag((0, 1), (width, 1), drop)
    for index, (x, y) in enumerate(cord[9:-4:17]):
        lamp = lantern(3, 4, PALE_PAPER if index % 2 else RED_PAPER)
        reach = (7, 8, 8.5, 8)[(frame + index) % 4]
        art.put(haloed(lamp, reach, 19), round(x) - 9, round(y) - 3)
    art.dots(cord, "ink")
    return art


def potted_plant(ramp: Ramp, seed: int) -> Canvas:
    art = Canvas(16, 20)
    art.box(4, 14, 8, 6, materials.TERRACOTTA)
    art.box(3, 12, 10, 3, materials.TERRACOTTA)
    art.put(foliage(16, 14, ramp, seed))
    return art.outlined()


def paving(art: Canvas, top: int, ramp: Ramp) -> None:
    """Flagstones that grow toward the viewer, down to the bottom of the picture."""
    chance = Random(top)
    art.rect(0, top, art.width, art.height, ramp.mid)
    y, depth = top, 6
    while y < art.height:
        art.rect(0, y, art.width, 1, ramp.dark)
        x = -chance.randrange(depth * 2)
        while x < art.width:
            width = depth * 2 + chance.randrange(depth + 2)
            art.rect(x, y, 1, depth, ramp.dark)
            art.dots([(x - 1, y + 1), (x + 1, y + 1), (x + 1, y + depth - 1)], ramp.dark)
            art.rect(x + 2, y + 1, chance.randrange(3, width - 3), 1, ramp.light)
            x += width
        y, depth = y + depth, min(depth + 1, 15)
