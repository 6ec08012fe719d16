"""The crowd, seen from behind in summer kimono. Nyango has come too."""

from typing import NamedTuple

from assets.source.art.hanabi import write
from assets.source.art.places.canvas import Canvas, shifted
from assets.source.art.places.output import clip

WIDTH, HEIGHT, MIDDLE = 25, 44, 12
SKIN = "sand_dark"
HANDS = {"watch": None, "wave": (8, -3), "cheer": (7, -9)}
"""How far out and down from the neck."""


class Person(NamedTuple):
    height: int
    cloth: str
    pattern: str
    sash: str
    hair: str = "short"
    fan: str = ""
    carries: str = ""


PEOPLE = (
    Person(26, "navy", "blue", "sand"),
    Person(24, "wine", "pink", "sand_light", "bun", fan="cream"),
    Person(27, "moss", "pine", "brown"),
    Person(23, "plum", "violet", "pink", "bun"),
    Person(19, "rust", "orange_light", "yellow", "bunches", fan="blush"),
    Person(26, "dusk", "slate", "wine", carries="child"),
    Person(24, "verdigris", "mist", "red", "long"),
    Person(25, "brown_dark", "brown", "steel", "towel", fan="sky"),
    Person(24, "slate", "blush", "plum", "bun", fan="red"),
    Person(25, "navy", "dusk", "mist", carries="cat"),
    Person(20, "pine", "lime", "cream"),
    Person(25, "mauve", "mist", "navy", "long"),
    Person(27, "night", "navy", "red", "towel"),
)


def bake() -> None:
    clips = {}
    for pose in HANDS:
        people = [figure(person, pose) for person in PEOPLE]
        clips[pose] = clip(people, pick="cell")
        clips[f"{pose}_rim"] = clip(map(rim, people), pick="cell")
    write("crowd", clips, (MIDDLE, HEIGHT))


def figure(person: Person, pose: str) -> Canvas:
    art, x, neck = Canvas(WIDTH, HEIGHT), MIDDLE, HEIGHT - person.height + 8
    body = art.poly_mask(
        [
            (x - 3, neck),
            (x + 3, neck),
            (x + 5, neck + 3),
            (x + 5, 44),
            (x - 5, 44),
            (x - 5, neck + 3),
        ]
    )
    ys, xs = art.grid
    for side in (-1, 1):
        if hand := HANDS[pose]:
            end = x + side * hand[0], neck + hand[1]
            art.fill(art.stroke_mask([(x + side * 5, neck + 2), end], 0.7), SKIN)
            body |= art.stroke_mask([(x + side * 4, neck + 4), (x + side * 7, neck - 1)], 1.5)
            if person.fan and side > 0:
                art.disc(end[0] + 1, end[1] - 3, 2.6, person.fan)
        else:
            body |= art.rect_mask(x + side * 6, neck + 4, 1, 9)
    art.fill(body, person.cloth)
    art.fill(body & ((xs + 2 * (ys // 3)) % 4 == 0) & (ys % 3 == 0), person.pattern)
    art.rect(x - 5, neck + 8, 11, 2 + (person.hair != "short"), person.sash)
    if person.hair in ("bun", "long", "bunches"):
        art.poly(
            [(x - 3, neck + 6), (x + 3, neck + 12), (x + 3, neck + 6), (x - 3, neck + 12)],
            person.sash,
        )
    art.darken(body & (xs > x + 2))
    head(art, x, neck, person.hair)
    if person.carries == "child":
        child(art, x, neck - 5, pose)
    elif person.carries == "cat":
        cat(art, x, neck - 7, pose)
    return art.outlined().cropped(1, 1, WIDTH, HEIGHT)


def head(art: Canvas, x: int, neck: int, hair: str) -> None:
    art.rect(x - 1, neck - 1, 3, 2, SKIN)
    art.dots([(x - 4, neck - 3), (x + 4, neck - 3)], SKIN)
    art.oval(x, neck - 5, 3.4, 3.4, "ink")
    art.dots([(x - 2, neck - 7), (x - 1, neck - 7), (x - 2, neck - 6)], "dusk")
    if hair == "bun":
        art.disc(x, neck - 9, 2, "ink")
        art.dots([(x + 2, neck - 8), (x + 3, neck - 8), (x + 3, neck - 7)], "pink")
    elif hair == "long":
        art.rect(x - 3, neck - 4, 7, 7, "ink")
    elif hair == "bunches":
        art.dots([(x + side * n, neck - 10 + n) for side in (-1, 1) for n in (4, 5)], "red")
    elif hair == "towel":
        art.rect(x - 3, neck - 5, 7, 1, "mist")
        art.dots([(x, neck - 4), (x + 1, neck - 3)], "mist")


def child(art: Canvas, x: int, seat: int, pose: str) -> None:
    art.rect(x - 3, seat - 3, 7, 7, "orange")
    art.rect(x - 3, seat + 1, 7, 1, "cream")
    art.disc(x, seat - 6, 2.6, "ink")
    for side in (-1, 1):
        art.line([(x + side * 4, seat + 3), (x + side * 4, seat + 6)], SKIN)
        lift = {"watch": -2, "wave": 4, "cheer": 8}[pose]
        art.line([(x + side * 4, seat - 2), (x + side * 6, seat - lift)], SKIN)


def cat(art: Canvas, x: int, seat: int, pose: str) -> None:
    art.oval(x, seat - 2, 3, 2, "orange")
    art.oval(x, seat - 7, 4, 2.6, "orange")
    for side in (-1, 1):
        art.poly(
            [(x + side * 4, seat - 12), (x + side * 4, seat - 8), (x + side, seat - 9)], "orange"
        )
    art.dots([(x, seat - 8), (x, seat - 7), (x - 2, seat - 7), (x + 2, seat - 7)], "rust")
    art.rect(x - 2, seat - 4, 5, 1, "red")
    tip = {"watch": 3, "wave": -3, "cheer": -6}[pose]
    art.curve([(x + 3, seat - 1), (x + 6, seat - 1), (x + 7, seat + tip)], "orange_light")


def rim(person: Canvas) -> Canvas:
    """Where a burst's light catches them."""
    art, solid = Canvas(WIDTH, HEIGHT), person.solid
    art.fill(solid & ~shifted(solid, 0, 2), "white", 90)
    art.fill(solid & ~shifted(solid, 0, 1), "white", 230)
    return art
