"""Invents rooms: it scatters pieces, and keeps each small change that makes a better puzzle."""

import re
from collections.abc import Callable, Generator, Iterator
from typing import NamedTuple

from nyango import CAT, FLOOR, SHORTEST_LINE, WALL, Position, Random, World

from .grading import Grade, grade

BALL = "o"
PATIENCE = 60
"""The changes in a row that may fail before it starts afresh."""
OFF_PAR = 12
"""What each push between a room's par and the wanted one costs it."""
SWAPS = (("s", "."), ("s", "#"), ("[<>^v]", "."), ("@", "."), ("~", "."))
LINE_SWAPS = (("[zZ]", "."), ("[zZ]", "#"))
NEEDLESS = 16
"""What it costs a room if one of these swaps leaves it as quick: that piece is only in the way."""


class Recipe(NamedTuple):
    pieces: str
    """The glyph of each thing in the room, inner walls included and the cat aside."""
    width: int
    height: int
    """The size of the floor."""
    par: int

    @property
    def by_line(self) -> bool:
        return self.pieces.count(BALL) >= SHORTEST_LINE


class Candidate(NamedTuple):
    board: str
    grade: Grade
    merit: int


def invent(
    recipe: Recipe, random: Random, build: Callable[[str], World]
) -> Iterator[Candidate | None]:
    """Yields None for each small piece of work, and each room that improves on the one before."""
    floor = (CAT.glyph + recipe.pieces).ljust(recipe.width * recipe.height, FLOOR.glyph)
    while True:
        cells, merit, failures = random.shuffled(floor), None, 0
        while failures < PATIENCE:
            changed = random.shuffled(floor) if merit is None else _changed(cells, random)
            found = yield from judge(_board(changed, recipe.width), recipe, build)
            failures += 1
            if found and (merit is None or found.merit >= merit):
                if merit is None or found.merit > merit:
                    failures = 0
                    yield found
                cells, merit = changed, found.merit


def judge(
    board: str, recipe: Recipe, build: Callable[[str], World]
) -> Generator[None, None, Candidate | None]:
    """Grades a board, if it can be solved within the recipe's par."""
    if not (found := (yield from _graded(board, recipe, recipe.par, build))):
        return None
    merit = found.surprise - OFF_PAR * (recipe.par - found.par)
    for glyphs, other in SWAPS + LINE_SWAPS * recipe.by_line:
        if re.search(glyphs, recipe.pieces):
            plainer = yield from _graded(re.sub(glyphs, other, board), recipe, found.par, build)
            merit -= NEEDLESS * bool(plainer)
    return Candidate(board, found, merit)


def _graded(
    board: str, recipe: Recipe, most: int, build: Callable[[str], World]
) -> Generator[None, None, Grade | None]:
    yield from [None] * 20  # Building it is as much work as this many positions.
    return (yield from grade(Position.in_play(build(board)), recipe.by_line, most))


def _changed(cells: list[str], random: Random) -> list[str]:
    """Returns the cells with one piece moved, or swapped with another."""
    changed = cells[:]
    one = random.choice([n for n, glyph in enumerate(cells) if glyph != FLOOR.glyph])
    other = random.choice([n for n, glyph in enumerate(cells) if glyph != cells[one]])
    changed[one], changed[other] = cells[other], cells[one]
    return changed


def _board(cells: list[str], width: int) -> str:
    rim = WALL.glyph * width
    rows = ("".join(cells[start : start + width]) for start in range(0, len(cells), width))
    return "\n".join(f"{WALL.glyph}{row}{WALL.glyph}" for row in (rim, *rows, rim))
