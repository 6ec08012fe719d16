"""The swarm and its leader."""

from playing import hold, start, ticks_until

from nyango import ticks
from nyango.plugins.swarm import Swarm

BOARD = """
##############
TP...........#
#u...........#
#.....c....c.#
#..c........c#
##############
"""
RULES = {"swarm.least": 3, "swarm.entrance_ms": 3000, "swarm.music": "calm tense wild"}


def swarm(changes=None):
    game = start(BOARD, RULES | {"cat.lives": 50} | (changes or {}))
    return game, game.world, game.world.state(Swarm)


def nearest(world):
    return min(crow.cell.distance(world.cat.cell) for crow in world.enemies)


def leaders(world):
    return [crow for crow in world.enemies if crow.sprite == "crow_leader"]


def test_the_birds_gather_round_one_leader_by_the_rim():
    _, world, _ = swarm()
    hold(world, 170)
    [leader] = leaders(world)
    assert leader.cell.y in (1, 4) or leader.cell.x == 12
    assert all(crow.cell.distance(leader.cell) <= 2 for crow in world.enemies)


def test_nothing_moves_during_the_call_and_then_all_dive():
    _, world, state = swarm()
    ticks_until(world, lambda: state.phase == "call")
    roost = [crow.cell for crow in world.enemies]
    assert ticks_until(world, lambda: state.phase == "dive") >= ticks(400)
    assert [crow.cell for crow in world.enemies] == roost
    assert all(crow.is_under("roused") for crow in world.enemies)
    ticks_until(world, lambda: world.cat.hp < 50)


def test_a_tree_scatters_them_only_once_they_are_near():
    game, world, state = swarm({"tree.rest_ms": 100})
    ticks_until(world, lambda: state.phase == "dive")
    game.play("push left")
    assert state.phase == "dive"
    ticks_until(world, lambda: nearest(world) <= 3)
    game.play("push left", "wait 2500")
    assert (state.phase, world.cat.hp) == ("roost", 50)
    assert nearest(world) >= 4


def test_another_leads_when_the_leader_falls_until_too_few_are_left():
    _, world, state = swarm()
    ticks_until(world, lambda: state.phase == "dive")
    world.damage(state.leader, 1, "yarn")
    hold(world, 1)
    assert (state.phase, leaders(world)) == ("roost", [state.leader])
    world.damage(state.leader, 1, "yarn")
    hold(world, 1)
    assert state.leader is None
    ticks_until(world, lambda: world.cat.hp < 50)


def test_they_cannot_resist_churu():
    game, world, _ = swarm({"swarm.entrance_ms": 60_000})
    game.play("wait 2000", "move down", "wait 6900")
    assert world.outcome == "cleared"


def test_the_rests_shorten_and_the_music_builds():
    _, world, state = swarm({"swarm.dive_ms": 500})
    rests, tunes = [], []
    for _ in range(4):
        tunes.append(world.view(world.tick).music)
        rests.append(ticks_until(world, lambda: state.phase == "call"))
        ticks_until(world, lambda: state.phase == "roost")
    assert rests[1] > rests[2] > rests[3]
    assert tunes == ["calm", "tense", "tense", "wild"]


def test_there_is_no_swarm_unless_a_row_asks_for_one():
    world = start(BOARD).world
    assert (leaders(world), world.note, world.view(0).music) == ([], "", "rooftops")
