"""How each place's enemies wake and hunt."""

import pytest
from playing import hold, start, ticks_until

from nyango import Cell, Sprite, ticks, words

WARNING = ticks(400)


def habit(way, board, changes=None):
    return start(board, {"habits.way": way} | (changes or {}), disable=["wipeout"])


def under(actor):
    return {status.id for status in actor.statuses}


def drawn(world):
    field = world.view(world.tick).field
    return {(each.id, Cell(each.x / 16, each.y / 16)) for each in field if type(each) is Sprite}


@pytest.mark.parametrize("way", ["nap", "lookout", "noise", "howl"])
def test_a_habit_is_announced_only_while_it_is_on(way):
    board, changes = "P.......c.d", {"habits.way": way}
    assert start(board, changes).world.note == words(f"habits.{way}")
    assert not start(board, changes, disable=["habits"]).world.note
    assert not start(board, changes, disable=["crow"]).world.note


def test_sleepers_wake_one_at_a_time_the_nearest_first():
    world = habit("nap", "P#...c#c#c", {"habits.wake_ms": 1000}).world
    for awake in range(4):
        asleep = ["asleep" in under(crow) for crow in world.enemies]
        assert asleep == [False] * awake + [True] * (3 - awake)
        assert [name for name, _ in drawn(world)].count("fx.zzz") == 3 - awake
        hold(world, 61)


def test_a_sleeper_that_the_cat_runs_into_gives_warning_before_it_hurts():
    game = habit("nap", "P..c")
    [crow] = game.world.enemies
    game.play("dash right")
    assert (game.world.cat.cell, game.world.cat.hp) == (crow.cell, 3)
    ticks_until(game.world, lambda: "asleep" not in under(crow))
    assert ticks_until(game.world, lambda: game.world.cat.hp < 3) >= WARNING - 10


def test_yarn_wakes_a_dog_that_survives_it():
    game = habit("none", "Po....d.", {"habits.dogs_sleep": True})
    game.play("push right", "wait 500")
    assert "asleep" not in under(game.world.enemies[0])


def test_a_lookout_sees_only_ahead_and_calls_the_others():
    world = habit("lookout", "c......P ######## c#......", {"habits.earshot": 20}).world
    lookout, other = world.enemies
    ticks_until(world, lambda: under(lookout))
    assert lookout.cell.distance(world.cat.cell) == 4
    where = lookout.cell
    hold(world, WARNING)
    assert lookout.cell == where
    assert under(other) == {"startled"}

    world = habit("lookout", "P#... c....").world
    world.enemies[0].facing = world.enemies[0].facing.RIGHT
    hold(world, 40)
    assert not under(world.enemies[0])


def test_a_lookouts_sight_is_drawn_up_to_what_blocks_it():
    world = habit("lookout", "c#P .## .## s## .##").world
    assert {cell for name, cell in drawn(world) if name == "mark.dot"} == {(1, 2), (1, 3)}


def test_birds_run_to_where_a_noise_was_and_not_to_the_cat():
    game = habit("noise", ".......Ps #######.# #######.# ##c.....#")
    world, [crow] = game.world, game.world.enemies
    spot = world.cat.cell
    game.play("push right", "move left 7")
    assert ("mark.target", spot) in drawn(world)
    ticks_until(world, lambda: "sent" not in under(crow))
    assert crow.cell.distance(spot) <= 1


def test_a_noise_carries_only_so_far():
    board, changes = "sP#.d#....c", {"habits.earshot": 4, "habits.dogs_sleep": True}
    game = habit("noise", board, changes | {"crow.speed": 0})
    game.play("push left", "wait 1000")
    assert [under(enemy) for enemy in game.world.enemies] == [set(), set()]


ALLEY = "d....P....... #########.### c............"


def test_birds_lie_in_wait_until_a_dog_howls_and_then_cut_the_cat_off():
    world = habit("howl", ALLEY, {"habits.scent": 4}).world
    crow = world.enemies[1]
    ticks_until(world, lambda: under(crow))
    assert crow.cell == (1, 3)
    assert ("mark.target", Cell(9, 1)) in drawn(world)


def test_a_stun_cuts_a_howl_short():
    world = habit("howl", ALLEY).world
    dog, crow = world.enemies
    hold(world, 20)
    world.stun(dog, 3000)
    hold(world, 120)
    assert not under(crow)


def test_with_no_dog_left_the_birds_hunt():
    world = habit("howl", ALLEY).world
    world.remove(world.enemies[0])
    ticks_until(world, lambda: world.cat.hp < 3)
