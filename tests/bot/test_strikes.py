"""The bot makes the attacks and the pushes that a plugin tells it of."""

import pytest
from mod_files import add_mod

from nyango import Mode
from nyango.launcher.launcher import Launcher
from nyango.testing import Scenario, as_document

CODE = """
SPIT = Control("spit", keys=("C",))

@settings
class Settings:
    rests: bool = setting(False, "Whether the bot is told that spitting would do nothing.")

@hookimpl
def on_control(world, control):
    if control == SPIT.id:
        world.award(1, "spat")
        return True

@hookimpl
def bot_strikes(world):
    yield Strike(SPIT.id, Direction.RIGHT, [Cell(9, 1), Cell(99, 99)])

@hookimpl
def bot_abilities(world):
    return {SPIT: None} if world.settings(Settings).rests else None

@hookimpl
def bot_worth():
    return {Push(Cell(4, 2), Direction.LEFT): Worth(5000)}
"""


def played(home, board, rests=False):
    add_mod(home, "spitting", code=CODE)
    changes = {"crow.speed": 0, "spitting.rests": rests}
    world = Scenario(as_document(board, changes, enable=["spitting"]), Launcher(home)).world
    bot = world.rules.find(Mode, "town").bot("expert", "score", 1)
    while world.tick < 120 and not world.cat.pushes:
        world.step(bot(world))
    return world


@pytest.mark.parametrize(
    ("board", "rests", "spits"),
    [("#P.......c#", False, True), ("#P......c.#", False, False), ("#P.......c#", True, False)],
)
def test_it_strikes_an_enemy_in_the_cells_unless_the_control_rests(home, board, rests, spits):
    world = played(home, f"{'#' * 11}\n{board}\n{'#' * 11}", rests)
    assert ("spat" in world.tally) == spits


def test_it_walks_round_to_make_a_push_that_is_worth_it(home):
    world = played(home, "########\n#P.....#\n#...o..#\n#......#\n########")
    assert (world.cat.cell, world.cat.facing, world.cat.pushes) == ((5, 2), "left", 1)
