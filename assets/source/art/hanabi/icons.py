"""The shell, the aiming marks and the menus' icons."""

import math

from assets.source.art.hanabi import write
from assets.source.art.places.canvas import Canvas, Ramp
from assets.source.art.places.output import clip

PAPER = Ramp("cream", "sand", "sand_dark")


def bake() -> None:
    marks = {
        "waiting": clip((shell(frame, lit=False) for frame in range(2)), 140),
        "lit": clip((shell(frame, lit=True) for frame in range(2)), 70),
        "arrow": clip([arrow()]),
        "anchor": clip([anchor()]),
    }
    write("shell", marks, (9, 9))
    icons = (burst, twists, reroll, removal, upgrades, deck, points)
    write("icon", {draw.__name__: clip([draw().outlined()]) for draw in icons})


def shell(frame: int, lit: bool) -> Canvas:
    art = Canvas(18, 18)
    if lit:
        art.disc(8.5, 8.5, 3.2 + 0.5 * frame, "orange_light")
        art.disc(8.5, 8.5, 2, "white")
        return art
    art.form(art.oval_mask(8.5, 9.5, 4, 4), PAPER, edge="ink")
    art.rect(8, 6, 2, 8, "red")
    art.dots("9,4 10,3", "mist")
    art.dots("11,2 10,1 12,1 12,3" if frame else "11,2 11,1 12,2 13,0", "yellow")
    return art


def arrow() -> Canvas:
    art = Canvas(18, 18)
    art.poly("8,3 9,3 14,12 9,10 8,10 3,12", "white")
    return art


def anchor() -> Canvas:
    art = Canvas(18, 18)
    art.fill(art.oval_mask(8.5, 8.5, 5, 5) & ~art.oval_mask(8.5, 8.5, 4, 4), "mist")
    return art


def burst() -> Canvas:
    art = Canvas(14, 14)
    for ray in range(8):
        dx, dy = math.cos(ray * math.tau / 8), math.sin(ray * math.tau / 8)
        tip = 6 + 6 * dx, 6 + 6 * dy
        art.line([(6 + 3 * dx, 6 + 3 * dy), tip], "pink" if ray % 2 else "yellow")
        art.dot(*tip, "white")
    art.disc(6, 6, 0.8, "white")
    return art


def twists() -> Canvas:
    art = Canvas(14, 14)
    for x, y, colour in ((6.5, 3, "red"), (3, 10, "blue"), (10, 10, "green")):
        art.disc(x, y, 2.8, colour)
        art.dot(x - 1, y - 1, "white")
    return art


def _card(colour: str = "blue") -> Canvas:
    art = Canvas(14, 14)
    art.rect(2, 1, 9, 12, "cream")
    art.rect(3, 2, 7, 10, colour)
    return art


def reroll() -> Canvas:
    art = Canvas(14, 14)
    ring = art.oval_mask(6.5, 7, 5.5, 5.5) & ~art.oval_mask(6.5, 7, 3.3, 3.3)
    art.fill(ring & ~art.rect_mask(8, 5, 6, 3), "aqua")
    art.poly("13,0 13,5 8,5", "aqua")
    return art


def removal() -> Canvas:
    art = _card("slate")
    art.fill(art.stroke_mask("2,3 11,11", 0.7) | art.stroke_mask("11,3 2,11", 0.7), "red")
    return art


def upgrades() -> Canvas:
    art = _card("pine")
    art.poly("6,3 9,6 7,6 7,10 5,10 5,6 3,6", "yellow")
    return art


def deck() -> Canvas:
    art = Canvas(14, 14)
    art.rect(4, 0, 9, 12, "steel")
    art.put(_card("navy"), -1, 1)
    art.dots("5,8 5,5 5,11 3,6 7,6 3,10 7,10", "yellow")
    return art


def points() -> Canvas:
    art = Canvas(14, 14)
    art.form(art.oval_mask(6.5, 6.5, 6, 6), Ramp("cream", "yellow", "orange"))
    art.rect(5, 5, 4, 4, "brown_dark")
    return art
