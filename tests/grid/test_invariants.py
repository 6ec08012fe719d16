"""What must hold on every tick, whatever is pressed and whichever mechanics are on."""

import copy
import random
from itertools import islice

import pytest
from invariants import check_places, check_plans
from random_play import EVENTFUL, random_commands, rules_without, town

from nyango.engine.grid.campaign import Campaign
from nyango.engine.grid.plan import StagePlan
from nyango.engine.modding.loading.catalogue import Catalogue
from nyango.engine.replay.hashing import fingerprint
from nyango.engine.replay.session import Session

MECHANICS = Catalogue().mechanics
TICKS = 700
DRAW_EVERY = 41
# Random input seldom reaches churu, a nail or a line on a generated stage. Here they are at hand.
CROWDED = """
#T#T#T#T#T#
#c..o..s.d#
T.o.o.oo..T
#u.o.n..o.#
T.o..P.o.aT
#.o.o.o.o.#
Tk..s.n.o.T
#d.oo.u.mc#
#T#T#T#T#T#
"""
NEARLY_LINED_UP = """
#T#T#T#T#T#
#c..oo.o.d#
T.o.......T
#.o...o..o#
T#...oPo..T
#.o...o..o#
T..n...u.oT
#d..oo.o.c#
#T#T#T#T#T#
"""


def check_numbers(world):
    assert 0 <= world.cat.hp <= EVENTFUL["cat.most_lives"]
    assert world.cat.hp > 0 or world.outcome == "lost"
    assert all(enemy.hp > 0 for enemy in world.enemies)


def check_drawing(world):
    before = fingerprint(world)
    world.view(world.tick + 0.5)
    world.tips()
    assert fingerprint(world) == before


def play_checked(session, seed, ticks=TICKS):
    world = None
    for count, command in enumerate(islice(random_commands(seed), ticks)):
        if session.playable_stage() is not world:
            world = session.stage
            balls, twin = world.tagged("rollable"), None
        if count % 300 == 150:
            twin = copy.deepcopy(world)
        score = session.run.score
        session.step(command)
        if twin:
            twin.step(command)

        check_places(world)
        check_numbers(world)
        assert world.tagged("rollable") == balls
        assert session.run.score >= score
        if world.outcome == "playing":
            check_plans(world)
        if count % DRAW_EVERY == 0:
            check_drawing(world)
        # Only the original has been drawn. A finished stage moves its run on, but not the copy's.
        if twin and count % 300 == 299 and world.outcome == "playing":
            assert fingerprint(twin) == fingerprint(world)
            twin = None
        if session.over:
            break


def all_but(mechanic):
    """What to switch off to leave one mechanic, and those that it cannot run without."""
    plugins, needed = rules_without(()).plugins, [mechanic]
    for name in needed:
        needed.extend(plugins[name].requires)
    return [name for name in MECHANICS if name not in needed]


def some_of_them(seed):
    chance = random.Random(seed)
    share = chance.choice([0.15, 0.3, 0.6])
    return [name for name in MECHANICS if chance.random() < share]


def crowded(off, seed):
    board = NEARLY_LINED_UP if seed % 2 else CROWDED
    mode = Campaign("crowded", (StagePlan(board=board),), endless=True)
    return Session.start(rules_without(off), mode, seed)


@pytest.mark.parametrize("stage", range(1, 6))
def test_everything_on(stage):
    play_checked(town((), stage, stage), stage, 2 * TICKS)


def test_everything_off():
    play_checked(town(MECHANICS, 1, 5), 1)


@pytest.mark.parametrize(("seed", "mechanic"), list(enumerate(MECHANICS)))
def test_each_mechanic_off(seed, mechanic):
    play_checked(town([mechanic], seed, 2 + seed % 4), seed)


@pytest.mark.parametrize(("seed", "mechanic"), list(enumerate(MECHANICS, 100)))
def test_each_mechanic_alone(seed, mechanic):
    session = town(all_but(mechanic), seed, 2 + seed % 4)
    assert mechanic in session.run.rules.plugins
    play_checked(session, seed)


@pytest.mark.parametrize("seed", range(200, 220))
def test_random_subsets(seed):
    play_checked(town(some_of_them(seed), seed, 1 + seed % 5), seed)


@pytest.mark.parametrize("seed", range(300, 312))
def test_a_crowded_board(seed):
    play_checked(crowded(some_of_them(seed) if seed % 3 == 0 else (), seed), seed, 2 * TICKS)
