"""The shell, the aiming marks and the menus' icons."""

import math
from collections.abc import Callable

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
        "hand": clip([hand()]),
    }
    write("shell", marks, (9, 9))
    icons: tuple[Callable[[], Canvas], ...] = (
        burst,
        twists,
        reroll,
        removal,
        upgrades,
        deck,
        points,
    )
    icons += (forecast, judges, requests, festival, lesson, tools)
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


def hand() -> Canvas:
    """A pointing hand, with its fingertip on the sheet's origin."""
    art, glove = Canvas(18, 18), Canvas(7, 8)
    glove.rect(1, 0, 2, 5, "white")
    glove.rect(0, 3, 7, 3, "white")
    glove.rect(1, 6, 5, 2, "mist")
    art.put(glove.outlined(), 7, 8)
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


def forecast() -> Canvas:
    art = Canvas(14, 14)
    art.fill(art.oval_mask(6, 6, 6, 6) & ~art.oval_mask(9, 4, 5, 5), "cream")
    art.dots("11,3 10,4 11,4 12,4 11,5", "yellow")
    return art


def judges() -> Canvas:
    art = Canvas(14, 14)
    art.poly("4,7 2,13 5,12 7,8", "wine")
    art.poly("9,7 11,13 8,12 6,8", "wine")
    art.disc(6.5, 5, 4.8, "pink")
    art.disc(6.5, 5, 2.2, "white")
    return art


def requests() -> Canvas:
    art = Canvas(14, 14)
    art.oval(6.5, 5, 6.5, 5, "white")
    art.poly("3,9 3,13 7,9", "white")
    for x, colour in ((2, "red"), (6, "blue"), (10, "green")):
        art.rect(x, 4, 2, 3, colour)
    return art


def festival() -> Canvas:
    art = Canvas(14, 14)
    art.rect(1, 0, 1, 14, "sand")
    art.poly("2,1 13,1 10,4 13,8 2,8", "red")
    art.disc(6, 4.5, 1.8, "yellow")
    return art


def lesson() -> Canvas:
    """The young leaf that marks a beginner in Japan."""
    art = Canvas(14, 14)
    art.poly("2,0 6,4 6,13 2,9", "yellow")
    art.poly("11,0 7,4 7,13 11,9", "green")
    return art


def tools() -> Canvas:
    art = Canvas(14, 14)
    art.rect(4, 2, 6, 3, "mist")
    art.rect(5, 3, 4, 2, "ink")
    art.box(0, 5, 14, 8, PAPER)
    art.rect(0, 8, 14, 1, "brown")
    art.rect(6, 7, 2, 3, "yellow")
    return art
