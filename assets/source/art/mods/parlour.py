"""The puzzles' own place: a quiet tatami room in the evening."""

from random import Random

from assets.source.art.mods import sprites_of
from assets.source.art.places import materials, nature, output, town
from assets.source.art.places.canvas import Canvas, Ramp
from assets.source.art.sheet import write_sheet
from assets.source.art.things import yarn
from assets.source.art.things.parts import render

SPRITES = sprites_of("puzzles")
BEAM = Ramp("timber", "brown", "brown_dark")
CUSHION = Ramp("violet", "plum", "night")


def floor(variant: int) -> Canvas:
    """Small square mats, woven this way or that."""
    mat = Canvas(16, 16, "meadow")
    for y in range(2, 15, 3):
        mat.rect(1, y, 13, 1, "turf")
    mat.rect(15, 0, 1, 16, "pine")
    mat.rect(0, 15, 16, 1, "pine")
    return mat.transposed() if variant % 2 else mat


def wall(joins: int) -> Canvas:
    """A low lacquered rail."""
    run = Canvas(16, 16, "wine")
    run.rect(6, 0, 1, 16, "rust")
    post = Canvas(6, 6)
    post.form(post.oval_mask(2.5, 2.5, 2, 2), materials.GOLD, 1)
    face = Canvas(16, 5, "brown_dark")
    face.rect(0, 2, 16, 1, "ink")
    return output.wall_piece(joins, run, post, face, Ramp("rust", "wine", "brown_dark"))


def paper_screen(art: Canvas, x: int, top: int, foot: int) -> None:
    art.box(x, top, 44, foot - top, BEAM)
    for y in range(top + 3, foot - 22, 11):
        for left in range(x + 3, x + 40, 13):
            art.rect(left, y, 12, 10, "sand_light" if y < top + 30 else "cream")
    art.shadow(x + 3, foot - 11, 38, 8)


def round_window(art: Canvas, x: int, y: int, radius: int) -> None:
    view = nature.sky((art.width, art.height), {0: "navy", y - 6: "blue", y + 14: "sky"})
    view.disc(x + 14, y - 10, 6, "cream")
    view.stand(
        nature.mountain(22, Ramp("slate", "dusk", "night"), materials.WHITE), x - 6, y + radius - 8
    )
    for side in (-1, 1):
        view.stand(nature.foliage(44, 26, materials.DARK_LEAF, side), x + 20 * side, y + radius + 8)
    view.fill(~view.oval_mask(x, y, radius, radius), "ink", 0)
    art.form(art.oval_mask(x, y, radius + 3, radius + 3), BEAM, 2, "ink")
    art.put(view)


def cushion() -> Canvas:
    art = Canvas(34, 20)
    art.form(
        art.blob_mask("2,2 2,2 17,1 31,2 31,2 32,9 32,17 32,17 17,18 1,17 1,17 1,9"), CUSHION, 3
    )
    art.dots("16,9 17,9 18,10 15,10 2,2 31,2 1,17 32,17", "yellow")
    return art.outlined()


def basket() -> Canvas:
    art = Canvas(36, 30)
    for x, y, tones in ((3, 5, "PpRW"), (17, 5, "wSuU"), (10, 0, "wYLo")):
        art.put(Canvas.of(render(yarn.ball().swapped("PpRW", tones).outlined(), (16, 16))), x, y)
    body = art.poly_mask("1,16 34,16 31,28 4,28")
    art.form(body, materials.PALE_WOOD, 2, "ink")
    ys, xs = art.grid
    art.fill(body & (ys > 18) & (ys % 3 == 0) & ((xs + ys) % 6 < 4), "sand_dark")
    return art


def room(size: tuple[int, int], foot: int, window_x: int) -> Canvas:
    art, chance = Canvas(*size, "brown_dark"), Random(foot)
    for y in range(foot, art.height, 14):
        art.rect(0, y, art.width, 1, "ink")
        for x in range(-chance.randrange(90), art.width, 110):
            art.rect(x, y, 1, 14, "ink")
            art.rect(x + chance.randint(6, 60), y + chance.randint(3, 11), 22, 1, "night")
    art.rect(0, 0, art.width, foot, "sand_dark")
    for x in [*range(window_x - 94, -44, -44), *range(window_x + 50, art.width, 44)]:
        paper_screen(art, x, foot - 104, foot)
    round_window(art, window_x, foot - 52, 33)
    for x in (window_x - 52, window_x + 47):
        art.box(x, 0, 6, foot, BEAM)
    for y in (foot - 110, foot - 4):
        art.box(-1, y, art.width + 2, 7, BEAM)
    art.shadow(0, foot + 3, art.width, 4)
    return art


def bake() -> None:
    portrait, landscape = room(output.PORTRAIT, 126, 135), room(output.LANDSCAPE, 104, 420)
    lamp = town.lantern(9, 12, town.PALE_PAPER)
    for art, things in (
        (portrait, ((lamp, 28, 146), (basket(), 238, 152), (cushion(), 128, 430))),
        (landscape, ((lamp, 86, 124), (basket(), 30, 134), (cushion(), 420, 150))),
    ):
        for thing, x, y in things:
            art.darken(art.oval_mask(x + 2, y - 2, thing.width / 2, 4))
            art.stand(thing, x, y)
    for name, art in {"portrait": portrait, "landscape": landscape}.items():
        write_sheet(f"parlour_{name}", {"still": output.clip([art])}, folder=SPRITES)
    output.write_tiles("parlour", lambda variant, _: floor(variant), wall, SPRITES)
