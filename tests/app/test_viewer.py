"""Watching a replay: pause, seek and speed."""

import pytest
from driver import FRAME_MS, Driver
from short_runs import DRILL, amend, drill_command, install, kept, open_mode, play, told

from nyango.app.screens.replay import SKIP_TICKS


@pytest.fixture
def hashes(home):
    """Plays a run, and gives the state's hash at each tick."""
    install(home, DRILL)
    driver, found = open_mode("drill"), {}
    driver.screen._rows[0].activate()  # Choosing the row would let the first tick pass.

    def command(stage):
        found[driver.session.ticks] = driver.session.hash()
        return drill_command(stage)

    summary = play(driver, command).session.summary()
    driver.close()
    return found | {summary["ticks"]: summary["hash"]}


def watch(*args, wide=False):
    driver = Driver(*args, wide=wide)
    driver.choose("title.records")
    driver.press("LEFT", "DOWN", "ENTER")
    assert driver.on == "ReplayScreen"
    return driver


def settle(driver):
    while driver.screen._target is not None:
        driver.wait(FRAME_MS)
    return driver.session.ticks


def ticks_in(driver, frames):
    before = driver.session.ticks
    driver.wait(frames * FRAME_MS)
    return driver.session.ticks - before


def test_pause_and_speed(hashes):
    driver = watch()
    assert ticks_in(driver, 8) == 8
    driver.press("ENTER")
    assert ticks_in(driver, 8) == 0
    driver.press("UP", "ENTER")
    assert (ticks_in(driver, 8), "x2" in driver.reads()) == (16, True)
    driver.press(*["DOWN"] * 5)
    assert (ticks_in(driver, 8), "x0.25" in driver.reads()) == (2, True)
    assert driver.session.hash() == hashes[driver.session.ticks]
    driver.press("ESCAPE")
    assert driver.on == "RecordsScreen"


def test_seeking_either_way_shows_the_run_as_it_was(hashes):
    driver = watch()
    driver.press("ENTER")
    tick, last = driver.session.ticks, max(hashes)
    assert last > 2 * SKIP_TICKS + tick
    for key in ["RIGHT", "RIGHT", "LEFT", "RIGHT", *["RIGHT"] * 9, *["LEFT"] * 9, "RIGHT"]:
        driver.press(key)
        tick = min(max(tick + (SKIP_TICKS if key == "RIGHT" else -SKIP_TICKS), 0), last)
        assert settle(driver) == tick
        assert driver.session.hash() == hashes[tick]
    assert told(driver) == ""


@pytest.mark.parametrize(("language", "wide"), [("en", False), ("ja", True)])
def test_the_pointer_works_the_buttons_and_drags_the_bar(hashes, language, wide):
    driver = watch("--lang", language, wide=wide)
    assert driver.text_faults() == []
    bar, keys = driver.screen._bar(), driver.screen._keys()
    driver.click(*keys["confirm"].centre)
    driver.game.point("down", bar.right - 2, bar.y)
    driver.game.point("up", bar.x + bar.width / 2, bar.y + 40)
    middle = settle(driver)
    assert abs(middle - max(hashes) / 2) <= 1
    assert (ticks_in(driver, 5), driver.session.hash()) == (0, hashes[middle])
    driver.click(*keys["back"].centre)
    assert driver.on == "RecordsScreen"


def test_it_plays_through_every_stage_stops_and_can_start_again(hashes):
    driver = watch()
    driver.press("UP", "UP", "UP")
    assert "Seek" in driver.reads()
    driver.wait(10_000)
    assert "Seek" not in driver.reads()
    assert (driver.session.run.outcome, driver.session.ticks) == ("won", max(hashes))
    assert told(driver) == ""
    driver.press("ENTER")
    assert settle(driver) == 0
    assert ticks_in(driver, 2) == 16


def test_one_that_has_gone_astray_says_so(hashes, home):
    amend(kept(home, "replays")[0], lambda file: file["openings"][0][1].update(score=1))
    driver = watch()
    driver.press("UP", "UP", "UP")
    driver.wait(3000)
    assert "no longer plays out" in told(driver)
