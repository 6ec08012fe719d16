"""The park in the afternoon: swings, an elephant slide and a castle left in the sandbox."""

from random import Random

from assets.source.art.places import materials, nature, output, town
from assets.source.art.places.canvas import Canvas, Ramp, points, shifted, swing

BRICK = Ramp("orange", "rust", "wine")


def floor(variant: int, chance: Random) -> Canvas:
    """Squares of turf."""
    tile = Canvas(16, 16, "meadow")
    tile.rect(0, 15, 16, 1, "turf")
    tile.rect(15, 0, 1, 16, "turf")
    tile.dots("0,14 14,14 14,0 0,0 5,14 10,14 14,6", "turf")
    for _ in range(1 + variant % 2):
        x, y = chance.randint(2, 9), chance.randint(2, 10)
        tile.dots([(x + dx, y + dy) for dx, dy in points("0,0 1,1 1,2 3,2 3,1 4,0")], "turf")
    if variant < 3:
        x, y = chance.randint(3, 10), chance.randint(3, 10)
        tile.dots([(x, y), (x + 1, y + 1), (x + 3, y)], "green")
    return tile


def wall(joins: int) -> Canvas:
    """A brick border."""
    run = Canvas(16, 16, "wine")
    for y in range(0, 16, 8):
        run.box(1, y, 7, 8, BRICK)
        for dy in (-4, 4):
            run.box(8, y + dy, 7, 8, BRICK)
    run.box(8, 12, 7, 8, BRICK)
    post = Canvas(12, 10)
    post.box(0, 0, 12, 10, Ramp("white", "mist", "wine"))
    post.box(3, 3, 6, 4, Ramp("white", "mist", "steel"))
    face = Canvas(16, 5, "brown_dark")
    for x in (0, 8):
        face.rect(x, 0, 7, 2, "wine")
        face.rect(x + 4, 3, 7, 1, "wine")
    face.rect(0, 3, 3, 1, "wine")
    return output.wall_piece(joins, run, post, face, BRICK)


def afternoon_sky(size: tuple[int, int], horizon: int) -> Canvas:
    sky = nature.day_sky(size, horizon // 4)
    nature.cloud_bank(sky, horizon, 40, "white", 6)
    return sky


def flats(bays: int, floors: int) -> Canvas:
    """A housing block, with bedding aired over its balconies."""
    art = Canvas(bays * 11 + 7, floors * 9 + 8)
    art.box(art.width - 22, 0, 10, 6, materials.BLUE)
    art.box(0, 5, art.width, art.height, Ramp("white", "cream", "sand"))
    art.rect(art.width - 4, 6, 4, art.height, "sand")
    art.rect(0, 5, art.width, 1, "rust")
    chance = Random(bays)
    for y in range(9, art.height, 9):
        art.rect(1, y + 4, art.width - 5, 2, "white")
        art.rect(1, y + 6, art.width - 5, 1, "sand_light")
        for x in range(3, art.width - 10, 11):
            art.rect(x, y, 8, 4, "steel")
            art.rect(x + 1, y + 1, 3, 3, "sky")
            if chance.random() < 0.25:
                art.rect(x + 1, y + 4, 5, 4, chance.choice(("pink", "blue", "yellow")))
    return art.outlined("steel")


def lawn(art: Canvas, top: int) -> None:
    chance = Random(top)
    art.rect(0, top, art.width, art.height, "green")
    for _ in range(art.width * (art.height - top) // 260):
        x, y = chance.randrange(art.width), chance.randrange(top + 2, art.height)
        tuft = [(x + dx, y + dy) for dx, dy in points("0,0 1,1 3,1 3,0 4,-1")]
        art.dots(tuft, chance.choice(("lime", "turf", "turf")))


def grove(art: Canvas, foot: int) -> None:
    chance = Random(foot)
    for x in range(0, art.width + 10, 15):
        crown = nature.foliage(28, 24, materials.DARK_LEAF, x)
        art.stand(crown, x, foot + chance.randint(-1, 6))


def fence(art: Canvas, foot: int) -> None:
    for y in (foot - 6, foot - 3):
        art.rect(0, y, art.width, 1, "mist")
    for x in range(0, art.width, 5):
        art.rect(x, foot - 7, 2, 7, "white")
        art.dot(x, foot - 8, "white")
    art.shadow(0, foot, art.width, 2)


def path(art: Canvas, through: str, radius: int) -> None:
    ground = art.stroke_mask(through, radius)
    art.form(ground, Ramp("sand", "sand_light", "cream"), 1, "turf")
    chance = Random(radius)
    for _ in range(art.width * art.height // 160):
        x, y = chance.randrange(art.width), chance.randrange(art.height)
        if ground[y, x]:
            art.rect(x, y, chance.randint(1, 2), 1, "sand")


def plant(art: Canvas, thing: Canvas, x: int, y: int) -> None:
    """Stands a thing on the ground, over its shadow."""
    art.darken(art.oval_mask(x + 2, y - 1, thing.width * 0.48, 3))
    art.stand(thing, x, y)


def elephant_slide() -> Canvas:
    art = Canvas(68, 42)
    hide = Ramp("blush", "pink", "red")
    for x in (60, 66):
        art.rect(x, 8, 1, 34, "yellow")
    for y in range(14, 42, 5):
        art.rect(60, y, 7, 1, "yellow")
    art.curve("42,12 44,4 58,4 60,9", "yellow")
    art.rect(51, 4, 1, 8, "yellow")
    body = art.blob_mask("30,14 46,10 58,14 61,28 60,43 30,43 28,28")
    art.form(body & ~art.oval_mask(45, 40, 6, 9), hide, 2)
    head = art.oval_mask(31, 17, 11, 11) | art.stroke_mask("26,19 18,27 10,36 2,37", 6, 2.5)
    art.form(head, hide, 2, "wine")
    art.curve("22,12 15,23 8,33 1,34", "white")
    art.form(
        art.blob_mask("36,10 44,8 48,15 44,26 37,23"), Ramp("white", "blush", "pink"), 2, "wine"
    )
    art.rect(28, 14, 2, 4, "ink")
    art.dot(28, 14, "white")
    art.curve("27,23 30,24 32,22", "wine")
    return art.outlined("brown_dark")


def swings(frame: int) -> Canvas:
    art = Canvas(54, 38)
    for x in (5, 48):
        for lean in (-4, 4):
            art.form(art.stroke_mask([(x, 2), (x + lean, 38)], 0.8), materials.BLUE, 1)
    art.box(3, 0, 48, 3, materials.RED)
    art = art.outlined("night")
    for x, reach in ((15, swing(frame, 8)), (32, swing(frame, 8, 2) * 0.4)):
        sway, seat = round(reach * 3), 30 - round(abs(reach) * 2)
        for chain in (x, x + 9):
            art.line([(chain, 5), (chain + sway, seat)], "white")
        art.rect(x + sway - 2, seat - 1, 14, 5, "night")
        art.box(x + sway - 1, seat, 12, 3, materials.GOLD)
    return art


def clock() -> Canvas:
    art = Canvas(15, 48)
    art.box(6, 12, 3, 36, materials.STONE)
    art.form(art.oval_mask(7, 7, 7, 7), materials.TERRACOTTA, 1)
    art.disc(7, 7, 5, "white")
    art.line("7,3 7,7 10,7", "ink")
    return art.outlined("night")


def panda(frame: int) -> Canvas:
    """A spring rider, still rocking."""
    art = Canvas(32, 29)
    lean = round(swing(frame, 6) * 1.4)
    fur = Ramp("white", "white", "mist")
    for coil in range(3):
        art.rect(14 + lean * (2 - coil) // 2, 21 + coil * 2, 7, 2, "orange")
        art.rect(14 + lean * (2 - coil) // 2, 21 + coil * 2, 6, 1, "yellow")
    art.box(10, 27, 15, 2, materials.STONE)
    rider = Canvas(28, 22)
    rider.form(rider.oval_mask(17, 13, 9, 5), fur, 2)
    rider.fill(rider.stroke_mask("14,10 13,15 10,19", 2), "night")
    rider.fill(rider.stroke_mask("22,16 24,19", 2.4), "night")
    rider.rect(17, 7, 7, 2, "red")
    for x in (2, 13):
        rider.disc(x, 2, 2, "night")
    rider.form(rider.oval_mask(7.5, 8, 7, 6), fur, 1, "night")
    for x in (4, 10):
        rider.oval(x, 7.5, 1, 1.2, "night")
        rider.dot(x, 7, "white")
        rider.rect(x - 2 if x < 7 else x + 1, 11, 2, 1, "pink")
    rider.dots("7,10 6,12 7,11 8,12", "night")
    art.put(rider, 2 + lean, 0)
    return art.outlined()


def castle() -> Canvas:
    art = Canvas(30, 32)
    art.box(3, 20, 24, 12, materials.PALE_WOOD)
    for left, top, width in ((10, 9, 10), (0, 17, 7), (23, 17, 7)):
        tower = art.rect_mask(left, top, width, 32 - top)
        for notch in range(left + 2, left + width - 1, 4):
            tower &= ~art.rect_mask(notch, top, 2, 2)
        art.form(tower, Ramp("cream", "sand", "sand_dark"), 2, "sand_dark")
    art.oval(14.5, 30, 2, 4, "brown")
    art.rect(14, 15, 2, 3, "brown")
    art.rect(14, 0, 1, 9, "white")
    art.poly("15,0 21,2 15,4", "red")
    return art.outlined("brown")


def bucket() -> Canvas:
    art = Canvas(11, 14)
    art.curve("0,6 2,1 8,1 10,6", "white")
    art.form(art.poly_mask("0,6 10,6 8,13 2,13"), materials.RED, 2)
    art.rect(0, 6, 11, 1, "white")
    return art.outlined("brown_dark")


def spade() -> Canvas:
    text = """
        ...llll..........
        .llmmmmd.....llll
        lmmmmmmmlllllm..d
        lmmmmdddddddmm..d
        .dmmmmmd.....dddd
        ...dddd..........
    """
    return Canvas.drawn(text, l="sky", m="blue", d="navy").outlined("night")


def sandpit(art: Canvas, top: int) -> None:
    """The sandbox fills the foreground, behind an edge of log ends."""
    chance = Random(top)
    art.rect(0, top, art.width, art.height, "sand_light")
    for _ in range(art.width // 9):
        x, y = chance.randrange(art.width), chance.randrange(top + 16, art.height)
        art.curve([(x, y), (x + 5, y - 2), (x + chance.randint(9, 16), y)], "sand")
        art.rect(x + 3, y - 3, 5, 1, "cream")
    for _ in range(art.width // 3):
        art.dot(chance.randrange(art.width), chance.randrange(top, art.height), "sand")
    bark = Ramp("sand_dark", "timber", "brown")
    for index, x in enumerate(range(-3, art.width, 10)):
        y = top - 3 + index % 2 * 2
        art.oval(x + 6, top + 9, 6, 3, "sand")
        log = art.rect_mask(x, y, 9, top + 7 - y) | art.oval_mask(x + 4, top + 6, 4, 2)
        art.form(log | art.oval_mask(x + 4, y, 4, 2), bark, 2, "brown")
        art.oval(x + 4, y, 4, 2, "sand")
        art.rect(x + 3, y, 3, 1, "sand_dark")


def paw_prints(art: Canvas, where: str) -> None:
    mark = Canvas.drawn("..x.x..\nx.....x\n..xxx..\n.xxxxx.", x="sand")
    for x, y in points(where):
        art.put(mark, round(x), round(y))


def bench() -> Canvas:
    art = Canvas(38, 20)
    for x in (3, 33):
        art.rect(x, 0, 2, 20, "night")
    for y in (1, 6, 12):
        art.box(0, y, 38, 4, materials.TERRACOTTA)
    return art.outlined("brown_dark")


def tulips(art: Canvas, left: int, right: int, foot: int) -> None:
    for index, x in enumerate(range(left, right, 8)):
        petals = ("red", "yellow", "white", "pink")[index % 4]
        text = "p.p.p\nppppp\nppppp\n.ppp.\n..g..\nl.g.l\nllgll\n.lgl."
        flower = Canvas.drawn(text, p=petals, g="pine", l="lime")
        bloom = flower.where(petals)
        flower.darken(bloom & ~shifted(bloom, -1, 0))
        art.stand(flower.outlined("pine"), x, foot + index % 2 * 3)


def butterfly(frame: int) -> Canvas:
    art = Canvas(7, 14)
    text = "ww.ww\nwwkww\n.wkw." if frame % 2 else ".w.w.\n.wkw.\n..k.."
    art.put(Canvas.drawn(text, w="white", k="night"), 1, 5 + round(swing(frame, 12) * 4))
    return art


def portrait() -> Canvas:
    land = Canvas(*output.PORTRAIT)
    town.far_city(land, 84, 22, "mist", ["white"], 8)
    land.stand(flats(6, 4), 72, 86)
    land.stand(flats(5, 5), 200, 88)
    grove(land, 92)
    lawn(land, 92)
    fence(land, 93)
    path(land, "-10,134 90,146 160,210 124,280 150,340 290,338", 14)
    plant(land, bench(), 196, 150)
    plant(land, bench(), 92, 250)
    plant(land, nature.tree(56, materials.BLOSSOM, 1), 8, 106)
    plant(land, nature.tree(52, materials.LEAF, 3), 262, 106)
    plant(land, clock(), 136, 102)
    plant(land, elephant_slide(), 196, 107)
    for x, y, leaves in ((34, 210, materials.LEAF), (232, 200, materials.BLOSSOM)):
        plant(land, nature.tree(64, leaves, x), x, y)
    plant(land, nature.tree(72, materials.BLOSSOM, 5), 44, 312)
    plant(land, nature.tree(72, materials.LEAF, 6), 228, 316)
    tulips(land, 6, 108, 383)
    tulips(land, 164, 270, 383)
    sandpit(land, 408)
    paw_prints(land, "204,472 214,463 226,468 237,458 249,462 259,451")
    plant(land, castle(), 118, 452)
    plant(land, bucket(), 146, 464)
    land.stand(spade(), 100, 472)
    land.darken(land.oval_mask(139, 399, 12, 2))
    return land


def landscape() -> Canvas:
    land = Canvas(*output.LANDSCAPE)
    town.far_city(land, 112, 26, "mist", ["white"], 8)
    for x, bays, floors in ((66, 6, 4), (190, 7, 5), (300, 5, 4), (416, 5, 4)):
        land.stand(flats(bays, floors), x, 116)
    grove(land, 122)
    lawn(land, 122)
    fence(land, 123)
    path(land, "-10,156 60,160 160,168 300,156 400,160 490,152", 11)
    plant(land, nature.tree(60, materials.BLOSSOM, 1), 6, 142)
    plant(land, nature.tree(56, materials.LEAF, 3), 474, 138)
    plant(land, nature.tree(72, materials.LEAF, 6), 160, 148)
    plant(land, nature.tree(64, materials.BLOSSOM, 5), 326, 142)
    plant(land, clock(), 98, 140)
    plant(land, elephant_slide(), 416, 160)
    tulips(land, 6, 108, 184)
    tulips(land, 420, 480, 180)
    plant(land, bench(), 240, 146)
    sandpit(land, 202)
    paw_prints(land, "270,258 280,249 292,254 303,244 315,248 325,237")
    plant(land, castle(), 458, 266)
    plant(land, castle(), 220, 248)
    plant(land, bucket(), 12, 264)
    land.stand(spade(), 98, 268)
    land.darken(land.oval_mask(392, 193, 12, 2))
    return land


def bake() -> None:
    output.write_tiles("sandbox", floor, wall)
    output.write_backdrop("sandbox_portrait", afternoon_sky(output.PORTRAIT, 84), portrait(), 80)
    output.write_backdrop(
        "sandbox_landscape", afternoon_sky(output.LANDSCAPE, 112), landscape(), 100
    )
    nature.write_clouds("sandbox")
    output.write_loop("sandbox_swings", map(swings, range(8)), 200)
    output.write_loop("sandbox_panda", map(panda, range(6)), 170)
    output.write_loop("sandbox_butterfly", map(butterfly, range(12)), 130)
