"""How crows and dogs find the cat."""

import pytest
from playing import hold, start, ticks_until

from nyango.plugins.crow import Mood

# The way to the cat is 20 steps, and begins by leading away from it. The rest are dead ends.
MAZE = """
P#c.....
.###.##.
.#...#..
.#####.#
........
"""
BLIND = {"crow.sight": 0}


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("obstacle", "#so")
@pytest.mark.parametrize("glyph", "cd")
def test_a_hunter_takes_the_shortest_way_round(glyph, obstacle, seed):
    board = MAZE.replace("#", obstacle).replace("c", glyph)
    world = start(board, BLIND, seed=seed, disable=["dog_dig", "align"]).world
    [enemy] = world.enemies
    trail = [enemy.cell]
    while world.cat.hp == 3 and world.tick < 900:
        hold(world, 1)
        trail += [enemy.cell] * (enemy.cell != trail[-1])
    assert (len(trail) - 1, trail[-1]) == (20, world.cat.cell)


def test_a_crow_that_is_not_hunting_roams():
    visited = set()
    for seed in range(5):
        world = start(MAZE, BLIND | {"crow.hunters": 0}, seed=seed).world
        for _ in range(40):
            hold(world, 15)
            visited.add(world.enemies[0].cell)
    assert (3, 3) in visited


def hunters(world):
    return {crow.id for crow in world.enemies if crow.state(Mood).hunting}


@pytest.mark.parametrize("at_once", [1, 2, 3, 4])
def test_crows_take_turns_to_hunt(at_once):
    world = start("P#c.c.c.c.c", {"crow.hunters": at_once, "crow.turn_ms": 1000}).world
    have_hunted = set()
    for _ in range(5):
        assert len(hunters(world)) == at_once
        have_hunted |= hunters(world)
        hold(world, 60)
    assert have_hunted == {crow.id for crow in world.enemies}


def test_another_crow_takes_the_place_of_a_defeated_hunter():
    game = start("Poc#c.c.c", {"crow.hunters": 1})
    assert hunters(game.world) == {game.world.enemies[0].id}
    game.play("push right")
    assert (len(game.world.enemies), len(hunters(game.world))) == (3, 1)


@pytest.mark.parametrize(
    ("board", "caws"),
    [
        ("P.....c", True),
        ("c . . P", True),
        ("P.f.c", True),
        ("P......c", False),
        ("P.s.c", False),
        ("P.o.c", False),
        ("P.#.c", False),
        ("P. .c", False),
    ],
)
def test_a_crow_sees_six_cells_down_a_clear_line(board, caws):
    world = start(board).world
    hold(world, 1)
    assert any(getattr(cue, "id", "") == "caw" for cue in world.cues) is caws


def test_a_crow_that_charges_into_another_enemy_is_dazed_beside_it():
    world = start("d.P..c", {"dog.speed": 0}).world
    dog, crow = world.enemies
    ticks_until(world, lambda: world.is_stunned(crow))
    assert (crow.cell, dog.cell, dog.hp) == ((2, 1), (1, 1), 2)


def test_a_dog_follows_a_cat_that_moves():
    game = start("....... ..P...d ....... .......")
    game.play("wait 1000", "move down 2", "move right 4")
    world = game.world
    steps = world.enemies[0].cell.distance(world.cat.cell)
    assert ticks_until(world, lambda: world.cat.hp == 2) <= 30 * (steps + 1)


def test_a_dog_takes_an_open_way_that_is_no_longer_than_digging():
    world = start("P.. .ss ..d").world
    ticks_until(world, lambda: world.cat.hp == 2)
    assert "".join(world.rows()).count("s") == 2


def test_enemies_queue_in_a_corridor():
    world = start("P....dcdc", {"cat.lives": 99}).world
    for _ in range(600):
        hold(world, 1)
        columns = [enemy.cell.x for enemy in world.enemies]
        assert columns == sorted(set(columns))
    assert world.cat.hp < 99


@pytest.mark.parametrize(
    ("board", "eager", "digs"),
    [("Psd .#. ...", True, True), ("Psd .#. ...", False, False), ("Psd", False, True)],
)
def test_a_dog_that_is_not_eager_digs_only_where_it_cannot_walk_round(board, eager, digs):
    world = start(board, {"dog_dig.eager": eager}).world
    ticks_until(world, lambda: world.cat.hp < 3)
    assert (not world.mask("diggable")) == digs
