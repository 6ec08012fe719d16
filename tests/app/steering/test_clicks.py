"""Clicks and drags on the board, which walk the cat and push."""

import pytest
from driver import FRAME_MS, Driver
from short_runs import install

from nyango import Cell

BOARD = """
###########
#P.......##
#.###.#.#.#
#.#...#..##
#...o....##
#s#######c#
###########
"""


@pytest.fixture
def playing(home):
    def start(*args, board=BOARD, wide=True):
        files = {
            "mod.toml": 'id = "yard"\nversion = "1.0"\n',
            "campaigns/yard.toml": f'[[stage]]\nboard = """{board}"""\n',
        }
        install(home, files)
        driver = Driver("--enable", "yard", "--set", "crow.speed=0", *args, wide=wide)
        driver.choose("yard")
        driver.choose("title.play", "pointer")
        driver.wait(2000)
        return driver

    return start


def cat(driver):
    return driver.session.stage.cat


def cells_visited(driver, ms):
    visited = [cat(driver).cell]
    for _ in range(round(ms / FRAME_MS)):
        driver.game.update(FRAME_MS)
        visited += [cat(driver).cell] * (cat(driver).cell != visited[-1])
    driver.wait(0)
    return visited


@pytest.mark.parametrize("speed", [2, 5, 7.3, 13, 20, 30])
@pytest.mark.parametrize("game_speed", [50, 100, 150])
def test_a_click_walks_the_shortest_way_and_stops_on_the_cell(playing, speed, game_speed):
    driver = playing("--set", f"cat.speed={speed}")
    driver.game.change_options(speed=game_speed)
    driver.click(*driver.over(4, 3))
    visited = cells_visited(driver, 9000)
    assert (len(visited) - 1, visited[-1]) == (7, (4, 3))
    assert "walk.goal" not in driver.sprites()


@pytest.mark.parametrize("frames", range(1, 30))
def test_a_second_click_at_any_moment_ends_on_its_own_cell(playing, frames):
    driver = playing(wide=False)
    driver.click(*driver.over(8, 1))
    driver.wait(frames * FRAME_MS)
    driver.click(*driver.over(2, 1))
    assert cells_visited(driver, 1500)[-1] == (2, 1)


def test_a_far_ball_is_walked_to_and_one_beside_the_cat_is_pushed(playing):
    driver = playing()
    driver.click(*driver.over(4, 4))
    assert cells_visited(driver, 2500)[-1] == (3, 4)
    assert driver.session.stage.rows()[4] == "#..Po....##"
    driver.game.point("hover", *driver.over(4, 4))
    driver.wait(0)
    assert "mark.arrow_right" in driver.sprites()
    driver.click(*driver.over(4, 4))
    driver.wait(2000)
    assert driver.session.stage.rows()[4] == "#..P....o##"


def test_any_solid_thing_is_pushed_even_by_an_unsteady_hand(playing):
    driver = playing()
    driver.click(*driver.over(1, 4))
    driver.wait(1500)
    x, y = driver.over(1, 5)
    for phase, nudge in (("down", 0), ("drag", 1), ("up", 1)):
        driver.game.point(phase, x + nudge, y)
    driver.wait(1000)
    assert driver.session.stage.rows()[5][1] != "s"
    assert (cat(driver).cell, cat(driver).pushes) == ((1, 4), 1)


def test_a_cell_that_is_cut_off_says_so(playing):
    driver = playing()
    driver.click(*driver.over(9, 2))
    assert "I cannot get there." in driver.reads()
    assert {"walk.no_way", "walk.shut"} <= driver.sprites()
    assert cells_visited(driver, 500) == [(1, 1)]


def test_the_way_is_planned_again_when_the_board_changes(playing):
    driver = playing()
    world = driver.session.stage
    driver.click(*driver.over(7, 1))
    world.set_tile(Cell(4, 1), world.tiles[Cell(0, 0)])
    assert cells_visited(driver, 4000)[-1] == (7, 1)
    driver.click(*driver.over(1, 1))
    world.set_tile(Cell(5, 3), world.tiles[Cell(0, 0)])
    driver.wait(1500)
    assert "I cannot get there." in driver.reads()


def test_a_drag_steers_and_never_pushes(playing):
    driver = playing()
    driver.game.point("down", *driver.over(3, 1))
    for cell, end in (((5, 1), (5, 1)), ((1, 5), (1, 4))):
        driver.game.point("drag", *driver.over(*cell))
        assert cells_visited(driver, 2500)[-1] == end
    assert cat(driver).pushes == 0


@pytest.mark.parametrize("by", ["key", "unbound key", "pad", "stick", "pause"])
def test_other_input_ends_the_walk(playing, by):
    driver = playing()
    driver.click(*driver.over(8, 1))
    assert {"walk.goal", "walk.step"} <= driver.sprites()
    if by == "stick":
        driver.click(*driver.game.canvas.stick)
    elif by == "pad":
        driver.press("dpup", device="gamepad")
    else:
        driver.press(*{"key": ["UP"], "unbound key": ["F9"], "pause": ["ESCAPE"] * 2}[by])
    assert cells_visited(driver, 2000)[-1].x <= 2


def test_a_click_finds_its_cell_on_a_board_that_scrolls(playing):
    driver = playing(board="\n".join(["#" * 40, "#c#" + "." * 30 + "P.....#", "#" * 40]))
    driver.click(*driver.over(29, 1))
    assert cells_visited(driver, 2000)[-1] == (29, 1)


def test_a_run_by_clicks_is_an_ordinary_recording(playing, home, nyango):
    driver = playing()
    for cell in ((3, 4), (4, 4), (7, 1)):
        driver.click(*driver.over(*cell))
        driver.wait(2500)
    summary = driver.session.summary()
    driver.close()
    (save,) = home.glob("profiles/*/saves/yard/*")
    done = nyango("replay", save, "--verify", "--json")
    assert (done.err, done.records) == ("", [summary])
