"""No spot or repeated key keeps the cat alive. `benchmarks/tricks.py` is the full search."""

import pytest
from playing import hold, start, ticks_until

from benchmarks import tricks
from nyango import Sprite, ticks

RULES = {"impatience.after_ms": 2000}


def is_angry(world):
    return world.enemies[0].is_under("roused")


def test_an_enemy_that_is_shut_out_marks_the_cat_and_leaps_in():
    world = start("P#..c", RULES).world

    def marked():
        field = world.view(world.tick).field
        return any(type(each) is Sprite and each.id == "mark.target" for each in field)

    assert ticks_until(world, marked) >= ticks(2000)
    assert ticks_until(world, lambda: world.cat.hp < 3) >= ticks(1000)


def test_fresh_ground_calms_them_and_old_ground_does_not():
    game = start("P.........#d", RULES | {"dog.speed": 0})
    game.play(*["move right", "move left"] * 8)
    assert is_angry(game.world)
    game.play("move right 2", "wait 100")
    assert not is_angry(game.world)


def test_creeping_about_a_hideout_does_not_calm_them():
    game = start("P........#d", RULES | {"dog.speed": 0})
    game.play(*["move right", "wait 500"] * 5)
    assert is_angry(game.world)


def test_they_wait_for_ever_unless_a_row_says_otherwise():
    world = start("P#..c").world
    hold(world, ticks(30_000))
    assert world.cat.hp == 3


@pytest.mark.parametrize("stage", range(1, 6))
@pytest.mark.parametrize(
    "trick", [tricks.hammer_tree, tricks.plugged_dead_end, tricks.large_circles]
)
def test_a_trick_does_not_outlast_a_stage_of_the_town(trick, stage):
    choices = tricks.untimed()
    assert [tricks.outcome(choices, stage, seed, trick) for seed in (1, 2)] == ["lost", "lost"]
