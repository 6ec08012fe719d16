"""Each place has a street plan of its own, and any plan meets any stage's guarantees."""

import statistics

import pytest
from place_shapes import hit_rates, in_squares
from stage_checker import TABLE, Board, broken_guarantees, walkable
from stage_play import generated

PLANS = ("terraces", "piers", "rings", "blocks", "plaza")
SEEDS = range(40)


def boards(stage, seeds=SEEDS, *changes):
    return [Board(generated(stage, seed, (), changes).rows()) for seed in seeds]


def open_share(board, *depths):
    cells = {cell for cell in board.inside if board.rim_distance(cell) in depths}
    return len(cells & board.open) / len(cells)


def test_the_shape_of_a_board_tells_its_place():
    known, unknown = (
        {stage: boards(stage, seeds) for stage in TABLE} for seeds in (SEEDS, range(40, 80))
    )
    assert min(hit_rates(known, unknown).values()) >= 0.9


def test_the_rooftops_are_broad_and_the_alleys_narrow():
    assert statistics.mean(in_squares(board.open, 3) for board in boards(1)) > 0.7
    assert statistics.mean(in_squares(board.open, 2) for board in boards(4)) < 0.3


def test_the_sandbox_has_a_heap_in_the_middle():
    assert statistics.mean(open_share(board, 6, 7) for board in boards(3)) < 0.35


def test_the_night_has_a_plaza_and_a_street_along_the_rim():
    assert statistics.mean(open_share(board, 6, 7) for board in boards(5)) > 0.8
    assert min(open_share(board, 1) for board in boards(5)) > 0.85


@pytest.mark.parametrize("stage", TABLE)
def test_the_streets_are_joined(stage):
    for board in boards(stage):
        assert len(walkable(board.cat, board.open)) >= 0.9 * len(board.open)


@pytest.mark.parametrize("plan", ["streets", *PLANS])
@pytest.mark.parametrize("size", [(16, 16), (8, 30), (31, 22)], ids=str)
def test_any_plan_suits_any_stage(plan, size):
    changes = (f"sand.plan={plan}", f"board.width={size[0]}", f"board.height={size[1]}")
    for stage, row in TABLE.items():
        layout = generated(stage, 0, (), changes)
        assert not broken_guarantees(layout.rows(), row, **layout.routes)


@pytest.mark.parametrize("stage", [1, 2])
def test_a_line_of_three_takes_three_pushes(stage):
    assert not any(board.state.line_within(2) for board in boards(stage, range(15)))


def test_a_cramped_board_settles_for_the_safe_pushes():
    drawn = boards(1, range(5), "board.roomy_draws=0")
    assert any(board.state.line_within(2) for board in drawn)
    assert not any(board.state.line_within(1) for board in drawn)
