"""The checker can fail, and the game's push model agrees with it."""

import pytest
from stage_checker import TABLE, Board, broken_guarantees, neighbours
from stage_play import generated

from nyango import Position, Random
from nyango.testing import scenario

ROW = TABLE[3]


def repainted(rows, cells, glyph):
    return [
        "".join(glyph if (x, y) in cells and old != "P" else old for x, old in enumerate(row))
        for y, row in enumerate(rows)
    ]


def square(left, top, side):
    return {(left + x, top + y) for x in range(side) for y in range(side)}


@pytest.mark.parametrize(
    ("guarantee", "spoil"),
    [
        ("Rim", lambda board: ({(0, 0)}, "T")),
        ("Open rate", lambda board: (sorted(board.sand)[:9], ".")),
        ("Spread", lambda board: (square(1, 1, 5), ".")),
        ("Spread", lambda board: (square(1, 1, 5), "s")),
        ("Reach", lambda board: (neighbours(board.cat), "s")),
        ("Start", lambda board: (neighbours(board.cat)[1:], "s")),
        ("Yarn", lambda board: (sorted(board.balls)[:3], ".")),
        ("Yarn", lambda board: (board.inside.intersection(neighbours(min(board.balls))), "o")),
        ("Lanes", lambda board: (board.inside.intersection(neighbours(min(board.balls))), "s")),
        ("Enemies", lambda board: ({min(board.enemies)}, ".")),
        ("Enemies", lambda board: (board.sand.intersection(neighbours(min(board.find("d")))), ".")),
        ("Useful tree", lambda board: (board.find("T"), "#")),
        ("Useful tree", lambda board: (board.enemies, ".")),
        ("Fish bones", lambda board: (board.find("f"), ".")),
    ],
)
def test_a_spoilt_board_is_caught(guarantee, spoil):
    layout = generated(3, 0)
    rows = repainted(layout.rows(), *spoil(Board(layout.rows())))
    assert guarantee in broken_guarantees(rows, ROW, **layout.routes)


@pytest.mark.parametrize(
    ("guarantee", "stricter"), [("Narrow run", {"narrow_run": 1}), ("Lanes", {"lane": 13})]
)
def test_a_stricter_row_is_caught(guarantee, stricter):
    layout = generated(3, 0)
    assert broken_guarantees(layout.rows(), ROW._replace(**stricter), **layout.routes) == [
        guarantee
    ]


def test_spoilt_routes_are_caught():
    layout = generated(3, 0)
    rows, four, three = layout.rows(), layout.routes["route"], layout.routes["three_route"]
    rolls = [push for push in four if push.at not in Board(rows).sand]
    assert broken_guarantees(rows, ROW, three, four) == ["Four-line", "Three-line"]
    assert broken_guarantees(rows, ROW, four[:-1], three[1:]) == ["Four-line", "Three-line"]
    assert broken_guarantees(rows, ROW, rolls, three) == ["Four-line"]
    assert broken_guarantees(rows, ROW, [*four, four[-1]], three) == ["Four-line"]


def test_a_crumble_counts_toward_a_free_win():
    rows = ["#######", "#.o.o.#", "#..s..#", "#..o..#", "#..P..#", "#######"]
    assert "No free win" not in broken_guarantees(rows, ROW._replace(safe_pushes=0))
    assert "No free win" in broken_guarantees(rows, ROW._replace(safe_pushes=2))
    state = Board(rows).state
    assert not state.line_within(1) and state.line_within(2)


def test_the_push_model_agrees_with_brute_force_on_random_boards():
    random, wins = Random(1), 0
    for _ in range(250):
        inside = random.shuffled("P" + "o" * 5 + "s" * 18 + "." * 25)
        rows = ["#" * 9, *(f"#{''.join(inside[y::7])}#" for y in range(7)), "#" * 9]
        state, world = Board(rows).state, scenario("\n".join(rows), disable=["align"]).world
        position = Position.in_play(world)
        for pushes in (0, 1, 2):
            assert position.line_within(pushes) == state.line_within(pushes), "\n".join(rows)
        wins += position.line_within(2)

        goal = random.choice(sorted(state.free | state.sand))
        if dug := position.dig_to(world.grid.bit[goal]):
            for push in dug[0]:
                position = position.after(push)
            assert position == dug[1] and position.reach & world.grid.bit[goal]
    assert 25 < wins < 225
