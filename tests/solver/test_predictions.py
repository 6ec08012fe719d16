"""The solver's predictions, held to the real rules under every bundled mod."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from mod_files import add_mod
from stage_play import play_push

from nyango import DIRECTIONS, Position, Push, Random, find_line
from nyango.engine.files.documents import Document
from nyango.testing import scenario
from nyango.testing.mod_under_test import ModUnderTest
from nyango.testing.scenario import Scenario

BUNDLED = sorted(path.parent.name for path in Path(__file__).parents[2].glob("mods/*/mod.toml"))
SIDE = 9
# The pieces that each mod adds to a board, enemies aside.
PIECES = {"tracks": "~~~@@^v<>", "bomb_yarn": "b", "twists": "x)"}
# With no line and no hop, every ball stays where its roll ends.
QUIET = {"disable": ["align", "clock", "nail"], "set": {"yarn.hop_after": 0}}


def random_board(random, pieces):
    things = random.shuffled([*"Pooooossssss##", *pieces, *pieces, *"." * SIDE**2][: SIDE**2])
    rows = ["".join(things[at : at + SIDE]) for at in range(0, SIDE**2, SIDE)]
    return "\n".join(f"#{row}#" for row in ["#" * SIDE, *rows, "#" * SIDE])


def possible_pushes(position):
    cells = position.grid.cells_of(position.balls | position.piles)
    pushes = (Push(at, way) for at in cells for way in DIRECTIONS)
    return [push for push in pushes if position.after(push)]


def masks(position):
    return position.balls, position.piles, position.floor, position.reach


@pytest.mark.parametrize("mods", [*([name] for name in BUNDLED), BUNDLED], ids="+".join)
@settings(max_examples=6, derandomize=True, database=None, deadline=None)
@given(seed=st.integers(0, 10**6))
def test_a_chain_of_predictions_is_what_really_happens(mods, seed):
    check_chain(mods, seed)


def test_so_it_is_on_many_boards_with_tracks():
    assert sum(check_chain(["tracks"], seed) for seed in range(40)) > 40


def test_routes_that_the_search_finds_on_tracks_make_their_line():
    steered = 0
    for seed in range(30):
        game = scenario(random_board(Random(seed), PIECES["tracks"]), enable=["tracks"], **QUIET)
        start = Position.in_play(game.world)
        if route := next(filter(None, find_line(start, 3, slices=20)), None):
            for push in route:
                play_push(game, push)
            assert Position.in_play(game.world).has_line()
            plain = start._replace(model=start.model._replace(steering=0))
            steered += not plain.completes(route, 3)
    assert steered >= 5


def check_chain(mods, seed):
    """Plays random pushes, and returns how many of them a tile steered."""
    random = Random(seed)
    board = random_board(random, "".join(PIECES.get(name, "") for name in mods))
    game, steered = scenario(board, enable=mods, **QUIET), 0
    predicted = Position.in_play(game.world)
    for _ in range(12):
        pushes = possible_pushes(predicted)
        rolls = [push for push in pushes if predicted.grid.bit[push.at] & predicted.balls]
        if not pushes:
            break
        push = random.choice(rolls * 3 + pushes)
        straight = predicted._replace(model=predicted.model._replace(steering=0)).after(push)
        predicted = predicted.after(push)
        steered += not straight or straight.balls != predicted.balls
        play_push(game, push)
        assert masks(Position.in_play(game.world)) == masks(predicted), (board, push)
    return steered


@pytest.mark.parametrize("seed", range(30))
def test_the_shortcuts_of_line_within_miss_nothing_on_tracks(seed):
    def line_within(position, pushes):
        following = (position.after(push) for push in possible_pushes(position) if pushes)
        return position.has_line() or any(line_within(each, pushes - 1) for each in following)

    game = scenario(random_board(Random(seed), PIECES["tracks"]), enable=["tracks"], **QUIET)
    position = Position.in_play(game.world)
    assert [position.line_within(n) for n in (1, 2)] == [line_within(position, n) for n in (1, 2)]


ROUND_A_CORNER = """
#######
#Po..v#
#####.#
#####.#
#..oo.#
#######
"""


def test_a_hint_goes_round_a_corner():
    game = scenario(ROUND_A_CORNER, enable=["tracks"])
    push = next(filter(None, game.world.rules.hooks.find_hint(world=game.world)))
    assert push == ((2, 1), "right")
    play_push(game, push)
    assert game.play("wait 3100")["outcome"] == "cleared"


def test_what_no_mechanic_would_move_is_not_pushed():
    board = "######\n#Pxo.#\n######"
    for off, pushes in (([], 1), (["sand"], 0)):
        position = Position.in_play(scenario(board, enable=["twists"], disable=off).world)
        assert len(possible_pushes(position)) == pushes


ONE_STEP = """
from nyango import Prediction, hookimpl

@hookimpl
def on_push(world, cell, direction):
    if ball := world.actor_at(cell):
        if world.place(ball, cell.step(direction)):
            world.emit("on_rest", actor=ball)
        return True

def one_step(position, ball, direction):
    return position.grid.shifted(ball, direction) & position.free or ball

ONE_STEP = Prediction("ball", one_step)
"""


def test_a_mod_that_changes_the_push_brings_its_own_prediction(home, nyango):
    folder = add_mod(home, "crates", code=ONE_STEP)
    board = "#########\n#Po.....#\n#...o...#\n#...o...#\n#########"
    [bench] = ModUnderTest.all_at(folder)
    game = Scenario(Document(f'board = """{board}"""', "test"), bench)
    route = next(filter(None, find_line(Position.in_play(game.world), 3)))
    assert route == [((2, 1), "right"), ((3, 1), "right")]


def test_steered_proofs_leave_no_free_win_on_tracks(nyango):
    def free_wins(*args):
        lines = nyango(
            "stage", "--enable", "tracks", "--stage", 3, "--seed", 1, "--count", 60, "--json", *args
        ).records
        games = (scenario("\n".join(line["board"]), enable=["tracks"], **QUIET) for line in lines)
        return sum(Position.in_play(game.world).line_within(2) for game in games)

    assert free_wins() == 0 < free_wins("--set", "board.steered_proofs=off")


def test_a_mod_that_steers_by_its_stages_state_still_gets_its_boards(home, nyango):
    add_mod(
        home,
        "portals",
        code="""
from nyango import Step, Tile, hookimpl, state

PORTAL = Tile("portal", "O", {"steering"})
LAYING = Step("portals", "items", lambda draft: draft.scatter(PORTAL, 30))

@state
class Ways:
    out: dict = {}

@hookimpl
def on_stage_start(world):
    world.state(Ways).out = dict.fromkeys(world.grid.cells)

@hookimpl
def steer(world, cell):
    return world.state(Ways).out[cell]
""",
    )
    done = nyango("stage", "--enable", "portals", "--stage", 3, "--seed", 1, "--count", 5)
    assert (done.status, done.err) == (0, "")
