"""Each designed charm does what it says, and without it the same play goes otherwise."""

from typing import NamedTuple

import pytest
from wearing import code, picture_of, wearing

CHASING = {"dog.speed": 4}


def stunned(world):
    return [world.is_stunned(enemy) for enemy in world.enemies]


def hit_points(world):
    return [enemy.hp for enemy in world.enemies]


def koban(world):
    return world.run.state(code("purse").Purse).koban


def lives(world):
    return world.cat.hp


def outcome(world):
    return world.outcome


def settings(*keys):
    return lambda world: [world.setting(key) for key in keys]


class Case(NamedTuple):
    board: str
    script: str
    expected: object
    read: object = picture_of
    changes: dict | None = None
    beside: str = ""
    """Other charms, which are worn in both plays."""


RIGHT, DASH = "push right, wait 1500", "dash right, wait 600"
CASES = {
    "boomerang": Case("Po..c..", RIGHT, "Po....."),
    "scissors": Case("...c. Po.c. ...c.", RIGHT, "..... P...o ....."),
    "fishing_rod": Case("P..c.o", RIGHT, "Po...."),
    "compass": Case("Po.... ...... ...c..", RIGHT, "P..... ...... ...o.."),
    "broom": Case("...c.. Po.... ....c.", RIGHT, "...... P....o ......"),
    "pinwheel": Case("....c Po... ..... ....c", RIGHT, "..... P...o ..... ....."),
    "spider": Case(
        "Po...# ##.### ##.### ##d###", "push right, wait 1500", [True], stunned, CHASING
    ),
    "handball": Case("P...c.c", "push right, wait 600", "P......"),
    "comet": Case("Po..... ....... ...cc..", RIGHT, "P.....o ....... ...c..."),
    "drum": Case("Po... ..... .o..c", RIGHT, "P...o ..... ....o"),
    "iron_ball": Case("Po..d", RIGHT, [2], hit_points),
    "toy_train": Case("Po.v.. c..... .....c", RIGHT, [], hit_points),
    "ram": Case("P.s.o...", "dash right, wait 1500", "...P...o"),
    "sickle": Case("Pcc...", DASH, ("...P..", 3), lambda w: (picture_of(w), lives(w))),
    "caltrops": Case("d..P......", "dash right, wait 1000", [4], hit_points, CHASING),
    "scarecrow": Case("d..P......", "dash right, wait 1700", "..d...P...", changes=CHASING),
    "clogs": Case("P...d...", DASH, [((7, 1), 4)], lambda w: [(e.cell, e.hp) for e in w.enemies]),
    "fan": Case(
        "Poc..... ........",
        "push right, wait 200, move down, dash right, dash right, wait 400",
        ".......o ......P.",
    ),
    "feather": Case("Pcss...", DASH, (".css..P", 3), lambda w: (picture_of(w), lives(w))),
    "sweater": Case(
        "P...... ...c...",
        "move right 6, move left 6, " * 2 + "move right, wait 100",
        [],
        hit_points,
    ),
    "skates": Case("P....c...", "dash right, wait 1200", "........P"),
    "firesand": Case("Psc.c", RIGHT, "P...c"),
    "rake": Case("Pssss", RIGHT, "P...s"),
    "goggles": Case(
        "P.sss.", "move right 4", ("....P.", 1), lambda w: (picture_of(w), len(w.cat.statuses))
    ),
    "mallet": Case("Po..ss ....s.", RIGHT, "P..o.s ......"),
    "shovel": Case("Ps...c", RIGHT, "P....."),
    "antlion": Case(
        "Psss...d",
        "push right, move right, " * 2 + "push right, wait 1100",
        [3],
        hit_points,
        CHASING,
    ),
    "sieve": Case(
        "Psssss.",
        "push right, move right, " * 4 + "push right, wait 100",
        (1, "....Pn."),
        lambda w: (koban(w), picture_of(w)),
    ),
    "powder_keg": Case("Pb#", "push right, wait 1500", 2, lives),
    "acorn": Case("TP....c.c", "push left, wait 300", "TP......c"),
    "temple_bell": Case("TP......d", "push left, wait 2500", [True], stunned),
    "woodpecker": Case("Po....T .....d.", "push right, wait 600", [True], stunned),
    "tapir": Case("TPc", "push left, wait 300", "TP."),
    "cat_paw": Case("TPd.", "push left, move right 2", [3], hit_points),
    "icicle": Case("TP... .o... .c... ...c.", "push left, push down, wait 500", [], hit_points),
    "conch": Case("P.d..d", "push right, wait 1500", [True, False], stunned),
    "whirlpool": Case("Po.... ...... ...... .....d", RIGHT, "P....o .....d ...... ......"),
    "corner": Case("Po.. ..oo", "push right, wait 3500", "cleared", outcome),
    "bridge": Case("Po... ..... ....o ....o", "push right, wait 3500", "cleared", outcome),
    "clappers": Case(
        "Po..o c.c.d",
        "push right, wait 600",
        [(4, True)],
        lambda w: [(e.hp, w.is_stunned(e)) for e in w.enemies if e.kind.id == "dog"],
    ),
    "sacred_rope": Case(".P. ... ... o.o ... .d.", "wait 900", [4], hit_points, CHASING),
    "rice_cake": Case("Po..oo", RIGHT, 4, lives),
    "skyrocket": Case("Po..o......ccc", RIGHT, "P..oo........c"),
    "knot": Case("Po..o", RIGHT, "P.uoo"),
    "basket": Case(
        "Po..o", RIGHT, (1, [11, 13]), lambda w: (koban(w), settings("yarn.fewest", "yarn.most")(w))
    ),
    "umbrella": Case("Pc", "move right, wait 1000", 3, lives),
    "chestnut": Case("Pc..cc", "move right, wait 300", ".P...c"),
    "beckoning_cat": Case("Poccc.", RIGHT, 2, koban),
    "thunder": Case("Poc... ...... c....c", RIGHT, "P....o ...... .....c"),
    "wind_chime": Case(
        "Pssss. ...... ...c..",
        "push right, move right, " * 4 + "wait 500",
        [],
        hit_points,
        beside="shovel",
    ),
    "mirror": Case("Ps. .d.", RIGHT, [3], hit_points, beside="firesand"),
    "full_moon": Case("P..c", "wait 2000", "playing", outcome, {"clock.limit_ms": 1000}),
    "axe": Case(
        "TPo.d",
        "wait 100, " + RIGHT,
        ([3], "#P.od", 2),
        lambda w: (hit_points(w), picture_of(w), koban(w)),
    ),
    "stone_statue": Case("P.c..", "wait 100, dash right, wait 1500", "P...."),
}
# A mirror at its first level echoes only every third.
WORN_AS = {"mirror": "mirror++"}


def played(names, case):
    scenario = wearing(names, case.board, case.changes)
    scenario.play(*case.script.split(", "))
    return scenario.world


def test_every_designed_charm_has_a_case():
    rules = wearing("", "P").rules
    assert set(code().designs(rules)) == set(CASES)
    assert len(CASES) >= 40


@pytest.mark.parametrize("name", CASES)
def test_it_does_what_it_says(name):
    case = CASES[name]
    assert case.read(played(case.beside, case)) != case.expected
    assert case.read(played(f"{case.beside},{WORN_AS.get(name, name)}", case)) == case.expected
