"""The hooks by which a mod builds on the dash and on lines."""

import pytest
from mod_files import add_mod

from nyango.launcher.launcher import Launcher
from nyango.testing import Scenario, as_document

CODE = """
FRESH = Status("fresh", tags={"tireless"})

@hookimpl
def on_pickup(world):
    world.give(world.cat, FRESH)

@hookimpl
def on_dash(world, cell):
    world.award(cell.x, "began")

@hookimpl
def on_dash_end(world):
    world.award(world.cat.cell.x, "ended")

@hookimpl
def on_dash_blocked(world, direction):
    ahead = world.cat.cell.step(direction)
    if "diggable" in world.tiles[ahead].tags:
        world.break_tile(ahead)
        return True

@hookimpl
def shape_line(resting, cell):
    return list(resting.values()) if cell.step(Direction.DOWN) in resting else None
"""


@pytest.fixture
def scenario(home):
    add_mod(home, "builder", code=CODE)
    return lambda board: Scenario(as_document(board, None, enable=["builder"]), Launcher(home))


@pytest.mark.parametrize(("board", "end"), [("#P.....#", 4), ("#P.o...#", 2), ("#Psss..#", 4)])
def test_a_dash_tells_where_it_begins_and_ends_and_goes_on_where_way_is_made(scenario, board, end):
    played = scenario(board)
    played.play("dash right", "wait 500")
    assert played.world.tally == {"began": 1, "ended": end}


@pytest.mark.parametrize(("board", "end"), [("#Pf.......#", 7), ("#P........#", 4)])
def test_a_tireless_cat_dashes_again_at_once(scenario, board, end):
    played = scenario(board)
    played.play("dash right", "wait 300", "dash right", "wait 500")
    assert played.world.cat.cell.x == end


def test_a_line_of_another_shape_clears_the_stage(scenario):
    result = scenario("######\n#Po..#\n#..oo#\n######").play("push right", "wait 4000")
    assert result["outcome"] == "cleared"
