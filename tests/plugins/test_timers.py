"""Every duration and speed, to the tick. `ticks_until` fails if it is early or late."""

import pytest
from playing import (
    DOWN,
    LEFT,
    RIGHT,
    STILL,
    SURE_NAIL,
    UP,
    hold,
    items,
    press,
    start,
    statuses,
    ticks_until,
)

from nyango.engine.core.command import Command
from nyango.engine.view.drawables import Sprite

TREE = "#T## #Pc# ####"


@pytest.mark.parametrize(("speed", "expected"), [(5, 120), (4, 150), (7.5, 80), (8, 75)])
def test_the_cat_walks_at_its_speed(speed, expected):
    world = start("P" + "." * 12, {"cat.speed": speed}).world
    ticks_until(world, lambda: world.cat.cell.x == 2, Command(RIGHT))
    assert ticks_until(world, lambda: world.cat.cell.x == 12, Command(RIGHT)) == expected


def test_a_ball_rolls_at_its_speed():
    world = start("Po" + "." * 18).world
    [ball] = world.actors
    press(world, direction=RIGHT)
    assert ticks_until(world, lambda: not ball.busy) == 68
    assert ball.cell == (20, 1)


@pytest.mark.parametrize(("glyph", "expected"), [("c", 60), ("d", 120)])
def test_enemies_walk_at_their_speed(glyph, expected):
    world = start("P" + "." * 14 + glyph).world
    [enemy] = world.enemies
    ticks_until(world, lambda: enemy.cell.x == 15)
    assert ticks_until(world, lambda: enemy.cell.x == 11) == expected


def test_grace():
    world = start("Pc", STILL).world
    ticks_until(world, lambda: world.cat.hp == 2, Command(RIGHT))
    assert ticks_until(world, lambda: world.cat.hp == 1) == 120


def test_a_survivor_of_yarn_is_stunned():
    world = start("Po..d.", STILL).world
    [dog] = world.enemies
    press(world, direction=RIGHT)
    ticks_until(world, lambda: dog.hp == 1)
    assert ticks_until(world, lambda: not world.is_stunned(dog)) == 60


def test_a_tree_stuns_at_once_and_its_victim_hurts_on_waking():
    world = start(TREE).world
    press(world, direction=UP)
    assert world.is_stunned(world.enemies[0])
    assert ticks_until(world, lambda: world.cat.hp == 2, Command(RIGHT)) == 60


@pytest.mark.parametrize(("gap", "works"), [(119, False), (120, True)])
def test_trees_rest(gap, works):
    world = start(TREE, STILL).world
    press(world, direction=UP)
    hold(world, gap - 1)
    press(world)
    assert world.is_stunned(world.enemies[0]) is works


def test_the_hold_keeps_enemies_still_and_stops_the_clock():
    world = start("Po.oo ..... ..... c...d").world
    press(world, direction=RIGHT)
    ticks_until(world, lambda: all(map(world.is_stunned, world.enemies)))
    before = world.elapsed, [enemy.cell for enemy in world.enemies]
    assert ticks_until(world, lambda: world.outcome == "cleared") == 180
    assert (world.elapsed, [enemy.cell for enemy in world.enemies]) == before


def test_a_shorter_stun_does_not_wake_an_enemy_during_the_hold():
    game = start("#T##### #Po.oo# ##s#### #d....# #######", {"tree.reach": 3})
    game.play("push right", "wait 200", "push up", "wait 2700")
    assert game.result()["enemies"] == [{"kind": "dog", "at": [1, 3], "hp": 2, "stunned": True}]


def test_the_clock_runs_again_when_a_fourth_ball_breaks_the_hold():
    game = start("....o ....o Po... .o... ..... ..... .....", {"clock.limit_ms": 5000})
    world = game.world
    press(world, direction=RIGHT)
    ticks_until(world, lambda: world.stopped_at is not None)
    began = world.tick
    game.play("wait 700", "move down", "push right")
    ticks_until(world, lambda: "churu" in items(world))
    held = world.tick - began
    ticks_until(world, lambda: world.outcome == "lost")
    assert world.tick == 300 + held


def test_churu_lasts_seven_seconds():
    world = start("Pu").world
    ticks_until(world, lambda: "churu" in statuses(world), Command(RIGHT))
    assert ticks_until(world, lambda: not statuses(world)) == 420


@pytest.mark.parametrize(("gap", "lives", "dog_hp"), [(419, 3, 1), (420, 2, 2)])
def test_a_contact_on_the_last_tick_of_churu(gap, lives, dog_hp):
    world = start("Pud..", STILL).world
    ticks_until(world, lambda: "churu" in statuses(world), Command(RIGHT))
    hold(world, gap - 7)
    hold(world, 6, RIGHT)
    assert (world.cat.hp, world.enemies[0].hp) == (3, 2)
    hold(world, 1, RIGHT)
    assert (world.cat.hp, world.enemies[0].hp) == (lives, dog_hp)


def test_a_scratch_roots_both_and_lands_after_200_ms():
    game = start("Pnd ...", STILL)
    game.play("move right")
    world, [dog] = game.world, game.world.enemies
    press(world)
    for _ in range(11):
        hold(world, 1, DOWN)
        assert world.cat.position(world.tick) == (2, 1)
        assert (world.is_stunned(dog), dog.hp, statuses(world)) == (True, 2, {"nail"})
    hold(world, 1, DOWN)
    assert (world.is_stunned(dog), dog.hp, statuses(world)) == (False, 1, set())
    assert world.cat.position(world.tick + 1) != (2, 1)


def test_a_dropped_nail_blinks_for_its_last_two_seconds_and_vanishes():
    world = start("Ps", SURE_NAIL).world
    press(world, direction=RIGHT)
    faint = []
    for age in range(600):
        field = world.view(world.tick).field
        [nail] = [part for part in field if isinstance(part, Sprite) and part.id == "nail"]
        faint += [age] * (nail.alpha < 1)
        hold(world, 1)
    assert items(world) == []
    assert 480 <= faint[0] < 500
    assert faint[-1] >= 580 and len(faint) < 90


def test_a_crow_caws_then_charges_then_is_dazed():
    world = start("...P.....c", {"cat.lives": 5}).world
    [crow] = world.enemies
    hold(world, 1)
    assert ticks_until(world, lambda: crow.heading) == 24
    assert ticks_until(world, lambda: world.is_stunned(crow)) == 60
    assert crow.cell == (1, 1)
    assert ticks_until(world, lambda: not world.is_stunned(crow)) == 30


def test_a_dog_digs():
    world = start("P.sd").world
    hold(world, 1)
    assert ticks_until(world, lambda: "s" not in world.rows()[1]) == 48


def test_a_dash_takes_a_quarter_of_a_second():
    world = start("P....").world
    press(world, "dash", RIGHT)
    assert ticks_until(world, lambda: not world.cat.busy) == 15
    assert world.cat.cell == (4, 1)


def test_a_dash_rests():
    game = start("P....")
    game.play("dash right")
    world = game.world
    world.cat.facing = LEFT
    assert ticks_until(world, lambda: world.cat.busy, Command(pressed=("dash",))) == 90


@pytest.mark.parametrize("board", ["Pa", "Paa"])
def test_matatabi_lasts_from_the_latest_one(board):
    world = start(board).world
    ticks_until(world, lambda: not world.items, Command(RIGHT))
    assert ticks_until(world, lambda: not statuses(world)) == 480


@pytest.mark.parametrize(
    ("board", "wait", "expected"), [("Pa.", 0, 80), ("Paa", 0, 80), ("Pa.", 8000, 120)]
)
def test_matatabi_is_half_as_fast_again_and_does_not_stack(board, wait, expected):
    game = start(board + "." * 12)
    game.play("move right 2", f"wait {wait}")
    world = game.world
    ticks_until(world, lambda: world.cat.cell.x == 4, Command(RIGHT))
    assert ticks_until(world, lambda: world.cat.cell.x == 14, Command(RIGHT)) == expected


@pytest.mark.parametrize(("ms", "expected"), [(3000, 180), (2550, 153), (100, 6)])
def test_the_time_limit(ms, expected):
    world = start("P", {"clock.limit_ms": ms}).world
    assert ticks_until(world, lambda: world.outcome == "lost") == expected


@pytest.mark.parametrize(("tick", "seconds"), [(60, 2), (61, 1), (179, 0)])
def test_the_time_bonus_counts_whole_seconds(tick, seconds):
    world = start("Poc", STILL | {"clock.limit_ms": 3000}).world
    hold(world, tick - 1)
    press(world, direction=RIGHT)
    assert (world.outcome, world.run.score) == ("cleared", 3400 + 20 * seconds)


@pytest.mark.parametrize("late", [0, 5])
def test_a_timer_for_a_tick_that_has_come_already_runs_on_the_next(late):
    world, ran = start("P.").world, []
    hold(world, 10)
    world.at(world.tick - late, lambda world: ran.append(world.tick))
    hold(world, 3)
    assert ran == [11]
