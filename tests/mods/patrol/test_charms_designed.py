"""Each designed charm does what it says, and without it the same play goes otherwise."""

from typing import NamedTuple

import pytest
from wearing import code, picture_of, wearing

CHASING = {"dog.speed": 4}


def stunned(world):
    return [world.is_stunned(enemy) for enemy in world.enemies]


def hit_points(world):
    return [enemy.hp for enemy in world.enemies]


def places(world):
    return [(enemy.cell, enemy.hp) for enemy in world.enemies]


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
    "comet": Case("Po..... ....... ..cc...", RIGHT, "P.....o ....... ..c...."),
    "drum": Case("Po... ..... .o..c", RIGHT, "P...o ..... ....o"),
    "iron_ball": Case("Po..d... .....c..", RIGHT, [((5, 2), 2), ((6, 2), 1)], places),
    "toy_train": Case("Po.v.c c..... ...... .....c", RIGHT, [1, 1], hit_points),
    "ram": Case("P.s.o...", "dash right, wait 1500", "...P...o"),
    "sickle": Case("Pcc...", DASH, ("...P..", 3), lambda w: (picture_of(w), lives(w))),
    "caltrops": Case("d..P......", "dash right, wait 1000", [2], hit_points, CHASING),
    "scarecrow": Case("d..P......", "dash right, wait 1700", "..d...P...", changes=CHASING),
    "clogs": Case("P...d...", DASH, [((7, 1), 4)], places),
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
        "P.sss. .....d",
        "move right 4",
        "....P. 4",
        lambda w: f"{picture_of(w)[:6]} {hit_points(w)[0]}",
    ),
    "mallet": Case("Po..sss ....s..", RIGHT, "P..o..s ......."),
    "shovel": Case("Ps...c", RIGHT, "P....."),
    "antlion": Case(
        "Psss...d",
        "push right, move right, " * 2 + "push right, wait 1100",
        [2],
        hit_points,
        CHASING,
    ),
    "sieve": Case("Psss.", "push right, move right, " * 2 + "push right, wait 100", "..Pn."),
    "powder_keg": Case("Pb#", "push right, wait 1500", 2, lives),
    "acorn": Case("TP....c.c", "push left, wait 300", "TP......c"),
    "temple_bell": Case("TP......d", "push left, wait 2500", [True], stunned),
    "woodpecker": Case("Po....T .....d.", "push right, wait 600", [True], stunned),
    "tapir": Case("TPc", "push left, wait 300", "TP."),
    "cat_paw": Case("TPd.", "push left, move right 2", [2], hit_points),
    "icicle": Case(
        "TP... .o... .c... ..c.. ...c.", "push left, push down, wait 800", [], hit_points
    ),
    "conch": Case("P.d..d", "push right, wait 1500", [True, False], stunned),
    "whirlpool": Case("Po.... ...... ...... .....d", RIGHT, "P....o .....d ...... ......"),
    "corner": Case("Po.. ..oo", "push right, wait 3500", "cleared", outcome),
    "bridge": Case("Po... ..... ....o ....o", "push right, wait 3500", "cleared", outcome),
    "clappers": Case("Po..o ....d", "push right, wait 2500", [True], stunned),
    "sacred_rope": Case(".P. ... ... o.o ... .d.", "wait 900", [4], hit_points, CHASING),
    "rice_cake": Case("Po..oo", RIGHT, 4, lives),
    "skyrocket": Case("Po..o......ccccc", RIGHT, "P..oo..........c"),
    "knot": Case("Po..o", RIGHT, "P.uoo"),
    "basket": Case(
        "Po..o ..... .o..c",
        RIGHT,
        ([], [11, 13]),
        lambda w: (hit_points(w), settings("yarn.fewest", "yarn.most")(w)),
    ),
    "umbrella": Case("Pc", "move right, wait 1000", 3, lives),
    "chestnut": Case("c.P.c.c", "wait 1500", "..P...c"),
    "beckoning_cat": Case(
        "Pf..c", "move right, wait 300", (1, []), lambda w: (koban(w), hit_points(w))
    ),
    "thunder": Case("Poc... ...... c....c", RIGHT, "P....o ...... .....c"),
    "wind_chime": Case(
        "Psss.. ...... ...... ...c..",
        "push right, move right, " * 3 + "wait 800",
        [],
        hit_points,
        beside="firesand",
    ),
    "mirror": Case("Ps. .d.", RIGHT, [3], hit_points, beside="firesand"),
    "full_moon": Case("P..c", "wait 2000", "playing", outcome, {"clock.limit_ms": 1000}),
    "axe": Case(
        "TPo.d", "wait 100, " + RIGHT, ([2], "#P.od"), lambda w: (hit_points(w), picture_of(w))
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


SETS = {
    "yarn": ("fishing_rod,broom,spider", Case(
        "Po. ... .o. ... .o. ... .o. ... ... ... o.c",
        "push right, move down 2, " * 3 + "push right, wait 600", [], hit_points,
    )),
    "dash": ("fan,ram,sickle", Case("P....... ......c.", DASH, [], hit_points)),
    "sand": ("shovel,sieve,antlion", Case("P......c", RIGHT, [], hit_points)),
    "tree": ("conch,cat_paw,woodpecker", Case("TPd", "push left, wait 300", [4], hit_points)),
    "line": ("corner,knot,rice_cake", Case("Po..o c....", RIGHT, [], hit_points)),
}  # fmt: skip


@pytest.mark.parametrize("family", SETS)
def test_three_of_a_family_earn_its_set_bonus_and_two_do_not(family):
    names, case = SETS[family]
    assert case.read(played(names.rpartition(",")[0], case)) != case.expected
    assert case.read(played(names, case)) == case.expected
