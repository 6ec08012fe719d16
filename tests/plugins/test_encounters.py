"""What happens when things that are moving meet, at every relative timing."""

import copy

import pytest
from playing import (
    DOWN,
    LEFT,
    RIGHT,
    STILL,
    UP,
    balls,
    has_line,
    hold,
    items,
    press,
    start,
    statuses,
    ticks_until,
)

from nyango.engine.core.command import DIRECTIONS, Command

ROOM = " ........." * 4


def at_every_timing(world, ticks):
    """Copies of a world after 0, 1, 2... idle ticks."""
    for _ in range(ticks):
        yield copy.deepcopy(world)
        hold(world, 1)


@pytest.mark.parametrize("glyph", "cd")
@pytest.mark.parametrize("gap", [4, 5])
@pytest.mark.parametrize("pressed", [(), ("dash",)])
def test_the_cat_never_slips_through_an_enemy(glyph, gap, pressed):
    for world in at_every_timing(start("P" + "." * gap + glyph + "....").world, 31):
        [enemy] = world.enemies
        ticks_until(
            world, lambda w=world, e=enemy: w.cat.cell.x >= e.cell.x, Command(RIGHT, pressed)
        )
        assert world.cat.hp == 2


@pytest.mark.parametrize("speed", [2, 5, 12])
def test_under_churu_a_dog_met_head_on_takes_one_damage_a_contact(speed):
    game = start("Pu..........d....", {"dog.speed": speed})
    game.play("move right")
    for world in at_every_timing(game.world, 30):
        [dog] = world.enemies
        ticks_until(world, lambda dog=dog: dog.hp < 2, Command(RIGHT))
        assert dog.hp == 1
        # The cat has to start a new step, and walk half of it, to touch the dog again.
        assert ticks_until(world, lambda dog=dog: dog.gone, Command(RIGHT)) >= 6
        assert world.cat.hp == 3


def test_a_dog_that_cannot_be_knocked_back_is_hurt_once_by_a_long_contact():
    game = start("Pudd", STILL | {"dog.hp": 3})
    world, [near, far] = game.world, game.world.enemies
    game.play("move right")
    world.place(world.cat, near.cell)
    world.spawn(near.kind, near.cell.step(RIGHT, -1))
    hold(world, 120)
    assert near.cell == world.cat.cell
    assert (world.cat.hp, near.hp, far.hp) == (3, 2, 3)


def test_churu_protects_from_an_enemy_that_stands_on_it():
    world = start("Pud.", STILL).world
    [dog] = world.enemies
    world.place(dog, world.cat.cell.step(RIGHT))
    ticks_until(world, lambda: "churu" in statuses(world), Command(RIGHT))
    assert (world.cat.hp, dog.hp) == (3, 1)


@pytest.mark.parametrize("way", [LEFT, RIGHT])
@pytest.mark.parametrize("speed", [2, 4, 9])
def test_a_ball_never_misses_a_crow_in_its_lane(way, speed):
    world = start("Po.......c.......", {"crow.speed": speed, "crow.hunters": 0}).world
    world.enemies[0].facing = way
    for played in at_every_timing(world, 31):
        press(played, direction=RIGHT)
        ticks_until(played, lambda w=played: w.outcome == "cleared", limit=70)
        assert played.tally["enemies"] == 400


def test_a_ball_hurts_a_walking_dog_once_and_stops_before_it():
    for world in at_every_timing(start("Po......d...").world, 31):
        [dog], [ball] = world.enemies, world.tagged("rollable")
        press(world, direction=RIGHT)
        ticks_until(world, lambda ball=ball: not ball.busy)
        hold(world, 30)
        assert (dog.hp, world.is_stunned(dog), dog.cell) == (1, True, ball.cell.step(RIGHT))


def test_a_crow_that_crosses_the_lane_is_hit_or_missed_but_never_shares_the_cell():
    board = "######## #####c## #####.## #Po....# #####.## #####.## ########"
    hit = []
    for world in at_every_timing(start(board, {"crow.hunters": 0}).world, 60):
        [crow], [ball] = world.enemies, world.tagged("rollable")
        press(world, direction=RIGHT)
        while ball.busy and not crow.gone:
            assert crow.cell != ball.cell
            hold(world, 1)
        assert crow.gone or ball.cell == (6, 3)
        hit.append(crow.gone)
    assert not hit[0]
    assert 15 <= sum(hit) <= 30


@pytest.mark.parametrize("glyph", "cd")
def test_a_scratch_always_catches_an_enemy_that_is_coming(glyph):
    game = start(f"Pn....{glyph}", {"nail.damage": 2})
    game.play("move right")
    world, [enemy] = game.world, game.world.enemies
    ticks_until(world, lambda: enemy.cell.x == 3)
    beside = ticks_until(probe := copy.deepcopy(world), lambda: probe.cat.hp == 2)
    for played in at_every_timing(world, beside - 1):
        press(played)
        hold(played, 12)
        assert (played.outcome, played.cat.hp) == ("cleared", 3)


@pytest.mark.parametrize("gap", range(8, 26, 2))
def test_balls_whose_lanes_cross_never_share_a_cell(gap):
    world = start("Po......... ........... o..........", {"yarn.speed": 8}).world
    first, second = world.tagged("rollable")
    world.place(second, first.cell.step(RIGHT, 3).step(DOWN))
    press(world, direction=RIGHT)
    hold(world, gap)
    world.rules.hooks.on_push(world=world, pusher=world.cat, cell=second.cell, direction=UP)
    for _ in range(90):
        hold(world, 1)
        assert first.cell != second.cell
    assert not first.busy and not second.busy


@pytest.mark.parametrize("seed", range(20))
def test_a_blocked_ball_hops_to_a_cell_with_a_lane_and_no_line(seed):
    game = start(
        "Po#.oo.. ........ .oo..oo. ...ss... o......c", STILL | {"yarn.lane": 3}, seed=seed
    )
    world = game.world
    before = balls(world)
    game.play("push right", "push right")
    assert balls(world) == before
    game.play("push right", "wait 1000")
    [landing] = balls(world) - before
    assert len(balls(world)) == len(before)
    assert not has_line(balls(world))
    assert any(
        not any(world.is_solid(landing.step(way, count)) for count in (-1, 1, 2, 3))
        for way in DIRECTIONS
    )


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize(("extra", "middles"), [(".", {2, 3}), ("o", {3})])
def test_a_line_of_four_scatters_and_leaves_churu_in_its_middle(extra, middles, seed):
    game = start(f"........o ........o Po....... ........o ........{extra}{ROOM}", seed=seed)
    world = game.world
    count = len(balls(world))
    game.play("push right", "wait 11000")
    [cell] = world.items
    assert (items(world), cell.x, cell.y in middles) == (["churu"], 9, True)
    assert len(balls(world)) == count
    assert not has_line(balls(world))
    assert not balls(world) & {(9, y) for y in range(1, count + 1)}


@pytest.mark.parametrize(("spare", "outcome"), [(1, "playing"), (-1, "cleared")])
def test_a_fourth_ball_counts_until_the_hold_ends(spare, outcome):
    game = start(f"........o ........o Po....... .o.......{ROOM}")
    world = game.world
    press(world, direction=RIGHT)
    rolling = ticks_until(world, lambda: world.stopped_at is not None)
    pushed_at = world.tick + 180 - spare - rolling
    game.play("move down")
    hold(world, pushed_at - world.tick - 1)
    press(world, direction=RIGHT)
    assert game.play("wait 4000")["outcome"] == outcome


def test_a_line_made_during_a_hold_takes_over_when_that_hold_is_broken():
    game = start(f"o.......o o.......o ...oPo... .....o...{ROOM}", disable=["clock"])
    game.play("push right", "wait 500", "push left", "wait 500", "move down", "push right")
    result = game.play("wait 4000")
    assert (result["outcome"], result["score"]) == ("cleared", 4000)


def test_a_dog_that_is_stepping_into_the_lane_is_caught_in_it():
    game = start(".#d# Po..", {"dog.speed": 0})
    world, [dog] = game.world, game.world.enemies
    world.move(dog, DOWN, 1)
    result = game.play("push right", "wait 500")
    assert result["enemies"] == [{"kind": "dog", "at": [3, 2], "hp": 1, "stunned": True}]


def test_a_ball_neither_hurts_nor_runs_over_a_cat_in_its_lane():
    game = start("Po...... ........", {"yarn.speed": 1})
    result = game.play("push right", "move down", "move right 5", "move up", "wait 7000")
    assert (result["lives"], result["board"][1]) == (3, "#....oP..#")


@pytest.mark.parametrize("seed", range(8))
def test_a_hop_avoids_lines_even_where_there_is_little_room(seed):
    game = start("Po#.oo.#.o", seed=seed)
    assert (
        game.play("push right", "push right", "push right", "wait 500")["board"][1]
        == "#P.#.oo.#oo#"
    )
