"""The solver, and the hints that it gives."""

import pytest
from stage_checker import TABLE, Board
from stage_play import generated, has_churu, is_holding, play_push, without_enemies

from nyango import DIRECTIONS, Position, Push, Random, find_line
from nyango.engine.core.settings import Change
from nyango.engine.replay.hashing import fingerprint
from nyango.testing import scenario

each_stage = pytest.mark.parametrize("stage", TABLE)


def solve(game, length, **keys):
    """The search's route, if it has one."""
    return next(filter(None, find_line(Position.in_play(game.world), length, **keys)), None)


def hint(game):
    return next(filter(None, game.world.rules.hooks.find_hint(world=game.world)), None)


def line_after(game, route):
    return Board(game.world.rows()).state.line_after(route or [])


def push_at_random(game, random, count):
    """Rolls `count` balls, forming no line. While none can be rolled, it crumbles piles."""

    def safe_pushes(cells):
        pushes = [Push(at, way) for at in position.grid.cells_of(cells) for way in DIRECTIONS]
        return [push for push in pushes if (end := position.after(push)) and not end.has_line()]

    while count:
        position = Position.in_play(game.world)
        rolls = safe_pushes(position.balls)
        play_push(game, random.choice(rolls or safe_pushes(position.piles)))
        count -= bool(rolls)


@each_stage
def test_it_solves_fresh_stages_without_being_told_the_route(stage):
    for seed in range(6):
        game = without_enemies(generated(stage, seed))
        assert line_after(game, solve(game, 4, polish=0)) >= 4
        assert line_after(game, solve(game, 3, polish=0)) == 3


def test_it_usually_finds_four_after_random_pushes():
    routes = []
    for stage in TABLE:
        for seed in range(4):
            game = without_enemies(generated(stage, seed))
            push_at_random(game, Random(seed), 4)
            if route := solve(game, 4, polish=0):
                assert line_after(game, route) >= 4
                routes.append(route)
    assert len(routes) >= 17


@each_stage
@pytest.mark.parametrize("random_pushes", [0, 3])
def test_following_hints_reaches_four_with_no_line_before(stage, random_pushes):
    game = without_enemies(generated(stage, 11))
    push_at_random(game, Random(stage), random_pushes)
    for _ in range(30):
        play_push(game, hint(game))
        assert not is_holding(game)
        if has_churu(game):
            return
    pytest.fail("the hints dither")


def test_a_route_that_is_handed_back_only_gets_shorter():
    game = without_enemies(generated(5, 3))
    route = solve(game, 4, polish=0)
    while len(route) > 1:
        play_push(game, route[0])
        before, route = route, solve(game, 4, known=[route], polish=5)
        assert len(route) < len(before)


def test_a_known_route_survives_its_pile_being_dug_by_another():
    layout = generated(3, 0)
    game, route = without_enemies(layout), layout.routes["route"]
    pile = [push for push in route if "diggable" in layout.tiles[push.at].tags][-1]
    game.world.break_tile(pile.at)
    assert solve(game, 4, known=[route], slices=0) == [push for push in route if push != pile]


HOLD = """
########
#ooo...#
#......#
#...o..#
#...P..#
########
"""


def test_during_a_hold_it_brings_the_fourth_ball():
    game = scenario(HOLD)
    assert is_holding(game)
    assert hint(game) == ((4, 3), "up")
    play_push(game, hint(game))
    assert has_churu(game)


def test_a_held_ball_is_never_suggested():
    game = scenario("#######\n#.....#\n#.ooo.#\n#..P..#\n#o....#\n#######")
    assert is_holding(game) and hint(game) is None


def test_it_crumbles_what_is_in_the_way():
    game = scenario("#######\n#oo.o##\n#..s.##\n##.o###\n##Ps###\n#######")
    route = solve(game, 4)
    assert sorted(push.at for push in route[:-1]) == [(3, 2), (3, 4)]
    assert route[-1] == ((3, 3), "up")


@pytest.mark.parametrize(
    ("board", "off"),
    [
        ("#######\n#oo...#\n#..o..#\n#..P..#\n#######", []),
        ("\n".join(generated(1, 0).rows()).replace("c", "."), ["churu"]),
    ],
    ids=["three balls", "no churu"],
)
def test_it_aims_for_three_where_four_is_impossible_or_pointless(board, off):
    game = scenario(board, disable=off)
    for _ in range(3):
        if not is_holding(game):
            play_push(game, hint(game))
    assert game.play("wait 3100")["outcome"] == "cleared"


def small_room(seed):
    """Four balls, three piles and six walls, scattered over 6 by 6 cells."""
    cells = Random(seed).shuffled("oooosss######P".ljust(36, "."))
    rows = ("#" + "".join(cells[start : start + 6]) + "#" for start in range(0, 36, 6))
    return scenario("\n".join(["#" * 8, *rows, "#" * 8]))


def test_in_a_small_room_it_finds_each_line_that_is_three_pushes_away():
    rooms = [(game, Position.in_play(game.world)) for game in map(small_room, range(60))]
    near = [game for game, start in rooms if not start.has_line() and start.line_within(3)]
    assert len(near) >= 15
    for game in near:
        route = solve(game, 3)
        for push in route:
            play_push(game, push)
        assert is_holding(game) and len(route) <= 3


def test_it_finds_four_on_the_largest_board():
    sizes = Change("board.width", 64), Change("board.height", 64)
    game = without_enemies(generated(5, 1, changes=sizes))
    assert line_after(game, solve(game, 4, polish=0)) >= 4


def test_a_dead_board_gives_nothing():
    assert hint(scenario("######\n#o..o#\n#.P..#\n#o..o#\n######")) is None


def test_the_search_pauses_often_and_stops_when_told():
    position = Position.in_play(without_enemies(generated(5, 0)).world)
    assert list(find_line(position, 4, slices=2)) == [None] * 2


def test_asking_changes_nothing():
    game = without_enemies(generated(2, 0))
    before = fingerprint(game.world)
    assert hint(game) and list(game.world.hint())[-1]
    assert fingerprint(game.world) == before
