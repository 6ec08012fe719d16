"""Boards read as they are drawn, in campaigns, scenarios and their expectations."""

import json

import pytest
from mod_files import add_mod, write

SHAPED = ["  #####", "###..o#", "#Po...#", "#....o#", "#####"]
SOLID = ["#######", "###..o#", "#Po...#", "#....o#", "#######"]


def drawn(rows, indent="", ending="\n"):
    return f'board = """{ending}{"".join(indent + row + ending for row in rows)}{indent}"""\n'


@pytest.fixture
def sim(nyango, tmp_path):
    return lambda text, *args: nyango("sim", write(tmp_path, {"s.toml": text}) / "s.toml", *args)


@pytest.mark.parametrize("indent", ["", "    ", "\t", "\t\t  ", "\xa0\xa0"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", " \t\n", "\n\n"])
def test_a_shaped_board_is_solid_outside_its_walls(sim, indent, ending):
    assert sim(drawn(SHAPED, indent, ending), "--json").records[0]["board"] == SOLID


@pytest.mark.parametrize(
    ("rows", "board"),
    [
        (["### ###", "#P###.#", "#...#"], ["#######", "#P###.#", "#...###"]),
        ([".....", ".###.", ".# #.", ".###P"], [".....", ".###.", ".###.", ".###P"]),
        (["P..", " .", "."], ["P..", "#.#", ".##"]),
        (["#P.#", "    #..#", "\t#.o#"], ["#P.#", "#..#", "#.o#"]),
    ],
    ids=["notch", "courtyard", "no walls", "a rectangle, unevenly indented"],
)
def test_other_shapes(sim, rows, board):
    assert sim(drawn(rows), "--json").records[0]["board"] == board


@pytest.mark.parametrize(
    ("rows", "says"),
    [
        (["#####", "#P o#", "#####"], "s.toml:3: the space at [2, 1] is inside the board; write ."),
        (["\t####", "    #P..#"], "s.toml:2: a tab or a wide space"),
        (["#####", "\u3000#P#"], "s.toml:3: a tab or a wide space"),
        (["  ###", "#P..?#"], "s.toml:3: unknown glyph '?' at [4, 1]"),
        (["P.", " " * 128 + "#"], "at most 128 cells"),
    ],
)
def test_what_is_unclear_is_refused_with_its_line(sim, rows, says):
    outcome = sim(drawn(rows))
    assert outcome.status == 2 and says in outcome.err


@pytest.mark.parametrize(
    "expected",
    [
        drawn(SHAPED, "\t"),
        drawn(SOLID, "  "),
        f"board = {json.dumps(SHAPED)}",
        f'board = "{" ".join(SOLID)}"',
    ],
)
def test_an_expected_board_is_read_in_the_same_way(sim, expected):
    assert sim(f"{drawn(SHAPED)}[expect]\n{expected}").status == 0
    assert sim(f'{drawn(SHAPED)}script = ["move down"]\n[expect]\n{expected}').status == 1


def test_a_campaigns_board(sim, home):
    add_mod(home, "a", files={"campaigns/shaped.toml": "[[stage]]\n" + drawn(SHAPED, "    ")})
    assert sim('mode = "shaped"', "--enable", "a", "--json").records[0]["board"] == SOLID
