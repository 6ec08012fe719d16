"""How the cat answers the player's hands. At 5 cells a second, a step takes 12 ticks."""

import copy
import random
from itertools import pairwise, product

import pytest
from playing import DOWN, LEFT, RIGHT, STILL, UP, balls, hold, press, start, ticks_until

from nyango.engine.core.command import DIRECTIONS
from nyango.engine.view.cues import Freeze, Popup

YARD = "..... ..... ..P.. ..... ....."


def seen(world, ahead=0):
    return world.cat.position(world.tick + ahead)


@pytest.mark.parametrize("way", DIRECTIONS)
def test_a_tap_of_one_tick_shows_at_once_and_walks_one_cell(way):
    world = start(YARD).world
    home = world.cat.cell
    hold(world, 1, way)
    assert world.cat.facing is way
    assert seen(world, 0.5) != home
    hold(world, 60)
    assert world.cat.cell == home.step(way)


def test_walking_is_even_between_ticks_and_across_cells():
    world = start("P.....").world
    xs = []
    for _ in range(48):
        hold(world, 1, RIGHT)
        xs += [seen(world, part / 4)[0] for part in range(4)]
    assert xs == pytest.approx([1 + quarter / 48 for quarter in range(len(xs))])


@pytest.mark.parametrize(("walked", "column"), [(1, 3), (4, 3), (5, 4), (11, 4)])
def test_a_turn_up_to_four_tenths_of_a_cell_late_still_takes(walked, column):
    world = start(YARD).world
    hold(world, walked, RIGHT)
    hold(world, 60, UP)
    assert world.cat.cell == (column, 1)


@pytest.mark.parametrize("walked", range(1, 13))
def test_a_turn_that_is_held_early_takes_the_next_opening(walked):
    world = start("P.. #.# #.#").world
    hold(world, walked, RIGHT)
    hold(world, 60, DOWN)
    assert world.cat.cell == (2, 3)


@pytest.mark.parametrize("walked", range(5, 12))
def test_a_tapped_turn_waits_for_the_end_of_the_step(walked):
    world = start(YARD).world
    hold(world, walked, RIGHT)
    hold(world, 1, UP)
    hold(world, 60)
    assert world.cat.cell == (4, 2)


@pytest.mark.parametrize("walked", range(1, 13))
def test_reversing_is_instant(walked):
    world = start(YARD).world
    hold(world, walked, RIGHT)
    hold(world, 1, LEFT)
    assert seen(world)[0] == pytest.approx(3 + walked / 12)
    assert seen(world, 1)[0] == pytest.approx(3 + (walked - 1) / 12)
    hold(world, 60)
    assert world.cat.cell == (3, 3)


@pytest.mark.parametrize(("out", "back"), [(4, 2), (5, 1), (6, 1), (8, 3), (11, 2), (11, 9)])
def test_reversing_again_is_instant_too(out, back):
    world = start(YARD).world
    hold(world, out, RIGHT)
    hold(world, back, LEFT)
    hold(world, 1, RIGHT)
    assert seen(world, 1)[0] == pytest.approx(3 + (out - back + 1) / 12)
    hold(world, 60)
    assert world.cat.cell == (4, 3)


def assert_no_faster_than_its_speed(world, directions, speed):
    """At each whole cell, the cat has had time to walk from every earlier one."""
    visits = {world.cat.cell: world.tick + 1}
    for direction in directions:
        hold(world, 1, direction)
        if seen(world) == (cell := world.cat.cell):
            visits[cell] = world.tick
            for earlier, tick in visits.items():
                assert world.tick - tick > cell.distance(earlier) * 60 / speed - 1, directions


@pytest.mark.parametrize("then", [RIGHT, DOWN])
def test_no_quick_reversal_is_a_short_cut(then):
    fresh = start(YARD).world
    for out, back, again in product(range(1, 13), range(1, 5), range(3)):
        directions = [RIGHT] * out + [LEFT] * back + [RIGHT] * again + [then] * 26
        assert_no_faster_than_its_speed(copy.deepcopy(fresh), directions, 5)


@pytest.mark.parametrize("speed", [5, 7, 7.5, 13, 30])
def test_no_wiggling_makes_the_cat_faster(speed):
    chance = random.Random(1)
    world = start(
        "...... ..#... ..P... ....#. ......", {"cat.speed": speed}, disable=["clock"]
    ).world
    for _ in range(60):
        ways = chance.choices([*DIRECTIONS, None], k=40)
        directions = [way for way in ways for _ in range(chance.choice([1, 1, 2, 3, 6, 9]))]
        assert_no_faster_than_its_speed(world, directions + [None] * 30, speed)


@pytest.mark.parametrize(("early", "counts"), [(1, True), (8, True), (9, False)])
def test_a_press_is_buffered_for_130_ms(early, counts):
    world = start("P...o..").world
    press(world, "dash", RIGHT)
    hold(world, 14 - early)
    press(world)
    hold(world, 60)
    assert balls(world) == {(7, 1) if counts else (5, 1)}


@pytest.mark.parametrize("walked", range(1, 14))
def test_action_on_the_step_up_to_a_ball_pushes_it(walked):
    world = start("P.o..").world
    hold(world, walked, RIGHT)
    press(world)
    hold(world, 60)
    assert world.rows()[1] == "#.P..o#"


def test_one_press_is_one_push():
    world = start("Psss", {"nail.drop_rate": 0}).world
    press(world, direction=RIGHT)
    hold(world, 60, RIGHT)
    assert world.rows()[1] == "#.Pss#"


@pytest.mark.parametrize("walked", [0, 3, 12, 20])
@pytest.mark.parametrize("other", [LEFT, UP])
def test_a_dash_goes_its_full_length_whatever_came_before(walked, other):
    world = start("....... P......").world
    hold(world, min(walked, 1), RIGHT)
    hold(world, walked)
    column = world.cat.cell.x
    press(world, "dash", RIGHT)
    hold(world, 14, other)
    assert world.cat.cell == (column + 3, 2)


@pytest.mark.parametrize(("crows", "ms"), [("c.", 50), ("cc", 100)])
def test_a_hit_freezes_the_picture_and_its_points_pop_up_there(crows, ms):
    game = start(f"Po.{crows}. .....d", STILL)
    game.play("push right", "wait 500")
    cues = game.world.cues
    assert max(cue.ms for cue in cues if isinstance(cue, Freeze)) == ms
    popups = [(cue.text, cue.x // 16) for cue in cues if isinstance(cue, Popup)]
    assert popups == [("+400", 4), ("+800", 5)][: crows.count("c")]


def test_a_charge_shows_400_ms_ahead():
    world = start("P....c").world
    hold(world, 1)

    def warned():
        return any("caw" in getattr(part, "id", "") for part in world.view(world.tick).field)

    assert ticks_until(world, lambda: not warned()) == 24
    assert world.enemies[0].position(world.tick) == (6, 1)


def test_the_churu_over_the_cat_blinks_slowly_and_clear_of_its_face():
    game = start("... ... Pu.")
    game.play("move right", "wait 100")
    world, shown = game.world, []
    for _ in range(240):
        hold(world, 1)
        icons = [
            each for each in world.view(world.tick).field if getattr(each, "id", "") == "churu"
        ]
        assert all(icon.y + 16 <= world.cat.cell.pixels[1] - 8 for icon in icons)
        shown.append(bool(icons))
    blinks = sum(now and not before for before, now in pairwise(shown))
    assert 4 <= blinks < 12
