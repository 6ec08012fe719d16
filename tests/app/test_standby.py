"""A stage waits for its first press, and play waits for a tip to be read."""

import pytest
from driver import Driver

from nyango import Mode
from nyango.engine.replay.playback import Playback
from nyango.engine.view.drawables import words


def waiting(*args, seed=5, wide=False):
    driver = Driver("--seed", seed, *args, wide=wide, newcomer=True)
    driver.game.profile.tips_seen.add("lesson")
    driver.choose("title.play")
    driver.wait(3500)
    return driver


def at_a_tip(seed=5):
    driver = waiting(seed=seed)
    driver.press("ENTER")
    while driver.screen.standby.reason != "tip":
        driver.wait(20)
    return driver


@pytest.mark.parametrize("wide", [False, True])
@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_stage_waits_with_its_board_in_view(language, wide):
    driver = waiting("--lang", language, wide=wide)
    driver.press("H", "F7")
    driver.wait(70_000)
    assert driver.session.stage.tick == 0
    assert driver.game.say(words("standby.start")) in driver.reads()
    for driver.screen.standby.reason in ("start", "tip"):
        for driver.game.ui.device in ("keyboard", "pointer"):
            driver.wait(0)
            assert driver.text_faults() == []


def test_the_first_press_acts_at_once_and_the_recording_verifies():
    driver = waiting()
    world = driver.session.stage
    way = next(
        w for w, cell in world.grid.exits[world.cat.cell].items() if not world.is_solid(cell)
    )
    driver.press(way.upper())
    assert (world.tick, world.cat.heading) == (1, world.cat.cell.step(way))
    driver.wait(1000)
    session = driver.session
    assert session.ticks == 180 + world.tick
    playback = Playback(session.mode, session.rules, session.tape)
    playback.play_to(session.ticks)
    assert playback.session.hash() == session.hash()


def test_an_early_press_cuts_the_stages_title_short():
    driver = Driver(newcomer=True)
    driver.game.profile.tips_seen.add("lesson")
    driver.choose("title.play")
    driver.wait(500)
    driver.press("ENTER")
    assert (driver.session.stage.lead_in, driver.session.stage.tick) == (0, 1)


def test_a_click_starts_it():
    driver = waiting()
    driver.click(*driver.over(*driver.session.stage.cat.cell))
    assert driver.session.stage.tick == 1


@pytest.mark.parametrize(("after_ms", "held", "starts"), [(50, 0, 0), (50, 1, 1), (800, 0, 1)])
def test_one_who_is_ready_never_waits_but_a_doubled_press_is_no_sign(after_ms, held, starts):
    driver = Driver(newcomer=True)
    driver.game.profile.tips_seen.add("lesson")
    driver.choose("title.play")
    driver.wait(after_ms)
    driver.game.press("keyboard", "LEFT") if held else driver.press("SPACE")
    driver.wait(3500 - after_ms)
    assert (driver.session.stage.tick > 25) == starts


def test_each_stage_waits_and_so_does_one_that_was_saved_waiting():
    driver = waiting()
    driver.press("ENTER")
    driver.session.stage.after(1, type(driver.session.stage).finish, "cleared", "wipeout")
    driver.wait(5000)
    driver.choose("tally.next")
    driver.wait(3000)
    assert (driver.session.stage.number, driver.session.stage.tick) == (2, 0)
    driver.screen.leave()
    driver.choose("title.continue")
    driver.wait(5000)
    assert (driver.session.stage.number, driver.session.stage.tick) == (2, 0)
    driver.press("SPACE")
    assert driver.session.stage.tick == 1


def test_a_mode_off_the_grid_does_not_wait():
    driver = Driver("--enable", "hanabi", newcomer=True)
    driver.game.routes.starter.begin(
        driver.game.rules.find(Mode, "hanabi"), driver.game.rules, None
    )
    driver.wait(4000)
    assert driver.session.stage.tick > 100


@pytest.mark.parametrize("seed", range(1, 9))
def test_a_tip_stops_play_out_of_harms_way_for_as_long_as_it_takes(seed):
    driver = at_a_tip(seed)
    world = driver.session.stage
    tick, lives = world.tick, world.cat.hp
    driver.wait(20_000)
    assert (world.tick, world.cat.hp) == (tick, lives)
    driver.press("ENTER")
    driver.wait(600)
    assert world.tick > tick
    assert world.cat.hp == lives


def test_a_press_that_was_meant_for_play_does_not_dismiss_a_tip():
    driver = at_a_tip()
    tick = driver.session.stage.tick
    driver.press("SPACE", "LEFT")
    driver.wait(1000)
    assert driver.session.stage.tick == tick


def test_a_tip_is_seen_only_once_it_has_shown_for_long_enough():
    driver = at_a_tip()
    seen, key = driver.game.profile.tips_seen, driver.screen._coach._caption.key
    driver.wait(500)
    driver.press("ESCAPE")
    driver.wait(10_000)
    assert key not in seen
    driver.choose("pause.resume")
    driver.wait(4000)
    assert key in seen
