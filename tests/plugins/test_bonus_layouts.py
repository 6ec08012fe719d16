"""The drawn boards of the bonus stage."""

import pytest
from playing import NO_LOOT, RIGHT, STILL, items, walled
from stage_checker import WAYS, Board, step

from nyango import Campaign, Change, Command, StagePlan
from nyango.engine.modding.loading.catalogue import Catalogue
from nyango.engine.replay.session import Session
from nyango.plugins.koban.layouts import LAYOUTS


def bonus_stages(layout, seed=1, stages=1, off=()):
    """Yields each bonus stage of a run whose rows ask for `layout`, as it opens."""
    quick = NO_LOOT | STILL | {"board.ready_ms": 0, "koban.bonus_ms": 1000}
    rules = Catalogue().rules(dict.fromkeys(off, False), [Change(*each) for each in quick.items()])
    changes = (Change("koban.layout", layout),) if layout else ()
    plan = StagePlan(board=walled("Pkoc"), changes=changes)
    session = Session.start(rules, Campaign("test", (plan,) * stages), seed)
    while not session.over:
        stage = session.playable_stage()
        if stage.plan.interlude:
            yield stage
        while stage.outcome == "playing":
            session.step(Command(RIGHT, ("action",)))


@pytest.mark.parametrize("name", LAYOUTS)
def test_one_roll_reaches_every_coin(name):
    for seed in range(4):
        board = Board(next(bonus_stages(name, seed)).layout.rows())
        swept = set()
        for ball in board.balls:
            for way in WAYS.values():
                cell = ball
                while step(ball, way, -1) in board.inside - board.balls and (
                    (cell := step(cell, way)) in board.free
                ):
                    swept.add(cell)
        assert board.has_rim(trees=True)
        assert 50 <= len(board.find("$")) <= 80 and board.find("$") <= swept


@pytest.mark.parametrize("name", LAYOUTS)
def test_gems_lie_under_the_sand(name):
    bonus = next(bonus_stages(name))
    coins = items(bonus).count("coin")
    for cell in list(bonus.grid.cells_of(bonus.mask("diggable"))):
        bonus.break_tile(cell, bonus.cat)
        bonus.deliver()
    assert items(bonus).count("gem") == 12
    assert coins == LAYOUTS[name].count("$")


def test_a_run_repeats_no_layout():
    boards = [stage.plan.board for stage in bonus_stages("any", stages=len(LAYOUTS))]
    assert sorted(map(sorted_glyphs, boards)) == sorted(map(sorted_glyphs, LAYOUTS.values()))


def sorted_glyphs(board):
    return sorted(glyph for glyph in board if glyph in "os$")


def test_a_row_that_names_none_gets_a_generated_board():
    bonus = next(bonus_stages(None))
    assert not bonus.plan.board and "coin" in items(bonus)


def test_a_layout_plays_without_sand_and_trees():
    [bonus] = bonus_stages("any", off=("sand", "tree"))
    assert bonus.outcome == "cleared" and "coin" in items(bonus)
