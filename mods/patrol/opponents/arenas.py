"""The stages on which the bosses are met, the easiest first."""

from nyango import Change, StagePlan, Value, words

LIMIT_MS = 180_000

RING = """
##T#T#T#T#T#T#T#
T..............#
#..............T
T....ss..ss....#
#...s..Y...s...T
T..s........s..#
#..s.o....o.s..T
T..............#
#..............T
T..s.o....o.s..#
#..s........s..T
T...s..o...s...#
#....ss..ss....T
T.......P......#
#..............T
#T#T#T#T#T#T#T##
"""
ROOST = """
##T#T#T#T#T#T#T#
T..............#
#.ss........ss.T
T.s..........s.#
#......G.......T
T..o.......o...#
#..............T
T.s..o....o..s.#
#.s..........s.T
T..............#
#...o.......o..T
T......o.......#
#.s..........s.T
T.ss...P....ss.#
#..............T
#T#T#T#T#T#T#T##
"""
SHRINE = """
##T#T#T#T#T#T#T#
T..............#
#.s..........s.T
T..............#
#......F.......T
T...o......o...#
#..............T
T.s...o......s.#
#.s......o...s.T
T..............#
#..o........o..T
T.......o......#
#..............T
T.ss...P....ss.#
#..............T
#T#T#T#T#T#T#T##
"""


def arena(text: str, place: str, board: str, settings: dict[str, Value]) -> StagePlan:
    changed = {"clock.limit_ms": LIMIT_MS, **settings}
    return StagePlan(
        place=place,
        name=words(f"{text}.lair"),
        note=words(f"{text}.note"),
        board=board,
        changes=tuple(Change(key, value) for key, value in changed.items()),
        by="patrol",
    )


ARENAS = {
    "sumo": arena("patrol.sumo", "sandbox", RING, {}),
    "giant_crow": arena(
        "giant_crow",
        "night",
        ROOST,
        {
            "patrol.boss.all_bosses": True,
            "giant_crow.hp": 14,
            "giant_crow.lead": 3,
            "giant_crow.guard_ms": 2600,
            "giant_crow.rally_ms": 14_000,
            "crow.speed": 3.2,
            "crow.caw_ms": 500,
            "crow.charge_speed": 7,
        },
    ),
    "fox": arena("patrol.fox", "alley", SHRINE, {}),
}
