"""The generator's guarantees, judged from the text of its boards and by playing its routes."""

import os
import statistics
import subprocess
import sys

import attrs
import pytest
from place_shapes import heaps, in_squares
from stage_checker import TABLE, Board, broken_guarantees, neighbours
from stage_play import generated, has_churu, is_holding, play_push, rules_with, without_enemies

from nyango import Campaign, Setup
from nyango.engine.core.random import Random
from nyango.engine.files.errors import BadInput
from nyango.engine.grid.generation import generate
from nyango.engine.modding.loading.catalogue import Catalogue

SEEDS = range(200)
each_stage = pytest.mark.parametrize("stage", TABLE)


def assert_sound(layout, row):
    assert not broken_guarantees(layout.rows(), row, **layout.routes), "\n".join(layout.rows())


def boards(stage):
    return [Board(generated(stage, seed).rows()) for seed in SEEDS]


@each_stage
def test_every_guarantee_holds(stage):
    for seed in SEEDS:
        assert_sound(generated(stage, seed), TABLE[stage])


@each_stage
@pytest.mark.parametrize("off", [(), ("sand",)])
def test_the_route_brings_out_churu_with_no_line_before(stage, off):
    for seed in range(5 if off else 25):
        layout = generated(stage, seed, off)
        game = without_enemies(layout, disable=list(off))
        for push in layout.routes["route"]:
            assert not is_holding(game) and not has_churu(game)
            play_push(game, push)
        assert has_churu(game) and game.world.outcome == "playing"


@each_stage
def test_the_three_route_clears_the_stage(stage):
    for seed in range(25):
        layout = generated(stage, seed)
        game = without_enemies(layout)
        for push in layout.routes["three_route"]:
            assert not is_holding(game)
            play_push(game, push)
        assert game.play("wait 3100")["outcome"] == "cleared" and not has_churu(game)


@each_stage
def test_boards_are_varied_and_have_few_dead_ends(stage):
    drawn = boards(stage)
    assert len({board.sand for board in drawn}) == len(SEEDS)
    fewest, most = TABLE[stage].balls
    assert {len(board.balls) for board in drawn} == set(range(fewest, most + 1))
    dead_ends = [
        sum(len(board.open.intersection(neighbours(cell))) < 2 for cell in board.open)
        for board in drawn
    ]
    assert statistics.mean(dead_ends) < 3


@each_stage
def test_enemies_start_neither_sealed_in_nor_in_sight(stage):
    for board in boards(stage):
        x, y = board.cat
        for ex, ey in board.enemies:
            assert board.free.intersection(neighbours((ex, ey)))
            between = {
                (bx, by)
                for bx in range(min(x, ex), max(x, ex) + 1)
                for by in range(min(y, ey), max(y, ey) + 1)
            }
            assert (x != ex and y != ey) or not between <= board.free


def test_each_stage_has_its_character():
    def by_stage(measure):
        return {stage: statistics.mean(map(measure, boards(stage))) for stage in TABLE}

    def clumps_of(board):
        return sum(in_squares(heap, 2) == 1 for heap in heaps(board))

    route = {
        stage: statistics.mean(len(generated(stage, seed).routes["route"]) for seed in SEEDS)
        for stage in TABLE
    }
    enemy_depth = by_stage(lambda board: statistics.mean(map(board.rim_distance, board.enemies)))
    ball_depth = by_stage(lambda board: statistics.mean(map(board.rim_distance, board.balls)))
    clumps = by_stage(clumps_of)
    assert (min(route, key=route.get), max(route, key=route.get)) == (1, 5)
    assert max(enemy_depth[4], enemy_depth[5]) < min(enemy_depth[stage] for stage in (1, 2, 3))
    assert min(ball_depth, key=ball_depth.get) == 3
    assert max(clumps, key=clumps.get) == 4


def test_boards_do_not_depend_on_the_hash_seed():
    code = "from stage_play import generated as g; print([g(s, 7).rows() for s in range(1, 6)])"
    for hash_seed in ("1", "2"):
        env = {"PYTHONHASHSEED": hash_seed, "PYTHONPATH": os.pathsep.join(sys.path)}
        printed = subprocess.check_output([sys.executable, "-c", code], env=os.environ | env)
        assert printed.decode().strip() == str([generated(stage, 7).rows() for stage in TABLE])


def row_without(row, off):
    lapses = {
        "yarn": {"balls": (0, 0), "lines": False},
        "align": {"lines": False},
        "sand": {"sand": False},
        "tree": {"trees": False},
        "crow": {"crows": 0},
        "dog": {"dogs": 0},
        "fishbone": {"bones": (0, 0)},
    }
    for mechanic in off:
        row = row._replace(**lapses.get(mechanic, {}))
    return row


MECHANICS = Catalogue().mechanics
SUBSETS = [Random(seed).shuffled(MECHANICS)[: 3 + seed % 9] for seed in range(12)]


@pytest.mark.parametrize(
    "off", [*([each] for each in MECHANICS), ["crow", "dog"], *SUBSETS, MECHANICS], ids="+".join
)
def test_any_mechanics_can_be_off(off):
    for stage, row in TABLE.items():
        for seed in range(2):
            layout = generated(stage, seed, tuple(off))
            assert_sound(layout, row_without(row, off))
            assert bool(layout.routes) == row_without(row, off).lines


@each_stage
def test_switching_fish_bones_off_changes_nothing_else(stage):
    for seed in range(5):
        rows = [row.replace("f", ".") for row in generated(stage, seed).rows()]
        assert generated(stage, seed, ("fishbone",)).rows() == rows


@each_stage
@pytest.mark.parametrize("off", [(), ("align", "fishbone")])
def test_a_peaceful_stage_has_no_enemies(stage, off):
    rules = rules_with()
    plan = attrs.evolve(rules.find(Campaign, "town").stages[stage - 1], peaceful=True, disable=off)
    for seed in range(3):
        layout = generate(Setup.of(stage, plan, rules), seed)
        assert_sound(layout, row_without(TABLE[stage], ["crow", "dog", *off]))


@each_stage
@pytest.mark.parametrize("size", [(10, 10), (12, 20), (24, 16), (13, 11), (8, 40)], ids=str)
def test_other_rectangles(stage, size):
    for seed in range(2):
        layout = generated(stage, seed, (), (f"board.width={size[0]}", f"board.height={size[1]}"))
        assert (len(layout.rows()[0]), len(layout.rows())) == size
        assert_sound(layout, TABLE[stage])


def test_a_huge_board_with_a_swarm():
    changes = ("board.width=64", "board.height=64", "crow.count=180", "dog.count=20")
    assert_sound(generated(2, 0, (), changes), TABLE[2]._replace(crows=180, dogs=20))


@pytest.mark.parametrize(
    ("change", "differences"),
    [
        ("crow.count=20", {"crows": 20}),
        ("dog.count=5", {"dogs": 5}),
        ("yarn.most=5", {"balls": (5, 5)}),
        ("yarn.most=3", {"balls": (3, 3)}),
        ("yarn.most=2", {"balls": (2, 2)}),
        ("yarn.most=0", {"balls": (0, 0)}),
        ("yarn.lane=6", {"lane": 6}),
        ("sand.open_rate=0.8", {"open_rate": 0.8}),
        ("sand.open_rate=0.38", {"open_rate": 0.38}),
        ("sand.open_rate=1", {"sand": False}),
    ],
)
def test_ordinary_changes(change, differences):
    for stage, row in TABLE.items():
        for seed in range(2):
            assert_sound(generated(stage, seed, (), (change,)), row._replace(**differences))


@pytest.mark.parametrize(
    ("changes", "guarantee", "setting"),
    [
        (("crow.count=200",), "'Enemies'", "count"),
        (("yarn.fewest=90", "yarn.most=90"), "'Yarn'", "yarn.fewest"),
        (("yarn.lane=20",), "'Four-line", "yarn.lane"),
        (("sand.open_rate=0.1",), "'Open rate'", "sand.open_rate"),
        (("spawns.margin=9",), "'Start'", "spawns.margin"),
    ],
)
def test_impossible_settings_name_the_guarantee_and_the_setting(changes, guarantee, setting):
    with pytest.raises(BadInput) as caught:
        generated(5, 0, (), changes)
    assert guarantee in str(caught.value) and setting in str(caught.value)
