"""Keys and the pointer in play, and how play is paced."""

from itertools import pairwise

import pytest
from driver import FRAME_MS, Driver

from nyango import Box, Flash, Shake

OPEN_FIELD = ("--seed", 1, "--disable", "all", "--set", "board.ready_ms=0", "--enable", "dash")


def in_play(*args, **options):
    driver = Driver(*OPEN_FIELD, *args, **options)
    driver.choose("title.play")
    driver.choose("setup.anyway")
    return driver, driver.session.stage.cat, driver.session.stage.cat.cell


def hold(driver, name, ms):
    driver.game.press("keyboard", name)
    driver.wait(ms)
    driver.game.release("keyboard", name)
    driver.wait(300)


@pytest.mark.parametrize(
    ("keys", "way"),
    [("UP W", "up"), ("DOWN S", "down"), ("LEFT A", "left"), ("RIGHT D", "right")],
)
def test_arrows_and_wasd_walk_and_a_tap_shorter_than_a_tick_counts(keys, way):
    for key in keys.split():
        driver, cat, start = in_play()
        hold(driver, key, 0)
        assert (cat.facing, cat.cell.distance(start)) == (way, 1)


def test_a_press_shows_on_the_next_frame():
    driver, cat, _ = in_play()
    driver.game.press("keyboard", "LEFT")
    driver.wait(FRAME_MS)
    assert "cat.walk_left" in [getattr(each, "id", "") for each in driver.layers[1].drawables]
    assert cat.busy


def test_the_newer_of_two_held_directions_wins_until_it_is_let_go():
    driver, cat, _ = in_play()
    driver.game.press("keyboard", "LEFT")
    driver.wait(50)
    driver.game.press("keyboard", "UP")
    driver.wait(200)
    assert cat.facing == "up"
    driver.game.release("keyboard", "UP")
    driver.wait(200)
    assert cat.facing == "left"


def test_the_on_screen_stick_and_buttons_work_by_pointer():
    driver, cat, start = in_play()
    x, y = driver.game.canvas.stick
    driver.game.point("down", x, y)
    driver.game.point("drag", x + 80, y + 5)
    driver.wait(100)
    driver.game.point("up", x + 80, y)
    driver.wait(300)
    assert cat.cell == (start.x + 1, start.y)
    driver.click(x - 20, y)
    driver.wait(300)
    driver.click(*driver.game.canvas.buttons[1])
    driver.wait(400)
    assert cat.cell == (max(1, start.x - 3), start.y)


def test_losing_focus_pauses_and_lets_go_of_the_keys():
    driver, cat, _ = in_play()
    driver.game.press("keyboard", "LEFT")
    driver.wait(50)
    driver.game.lose_focus()
    ticks = driver.session.ticks
    driver.wait(1000)
    assert (driver.on, driver.session.ticks) == ("PauseScreen", ticks)
    driver.choose("pause.resume")
    driver.wait(400)
    assert not cat.busy


def test_prompts_name_the_device_in_use():
    driver = Driver()
    for device, phrase in (
        ("keyboard", "Space"),
        ("gamepad", "with A"),
        ("pointer", "the Paw button"),
    ):
        driver.choose("title.how_to", device)
        assert phrase in driver.reads()
        driver.game.screens.pop()


def rebind(driver, action, key, device="keyboard"):
    driver.choose("title.options", device)
    driver.choose("options.controls", device)
    driver.choose(f"control.{action}", device)
    driver.press(key, device=device)
    driver.close()


def test_a_rebound_key_works_after_a_restart_and_leaves_its_old_action():
    rebind(Driver(), "left", "D")
    driver, cat, start = in_play()
    hold(driver, "D", 0)
    assert cat.cell == (start.x - 1, start.y)
    hold(driver, "RIGHT", 0)
    assert cat.cell == start


def test_taking_an_actions_only_button_swaps_the_two():
    rebind(Driver(), "dash", "a", "gamepad")
    buttons = Driver().game.controls.bindings.names["gamepad"]
    assert (buttons["dash"], buttons["action"]) == (["a"], ["b"])


@pytest.mark.parametrize("hertz", [30, 60, 120, 144])
def test_the_game_runs_at_one_speed_and_moves_evenly_on_any_display(hertz):
    driver, _, _ = in_play("--set", "board.width=60")
    before, places = driver.session.ticks, []
    toward_the_middle = "LEFT" if driver.session.stage.cat.cell.x > 30 else "RIGHT"
    driver.game.press("keyboard", toward_the_middle)
    for _ in range(2 * hertz):
        driver.game.update(1000 / hertz)
        driver.wait(0)
        places += [
            each.x
            for each in driver.layers[1].drawables
            if getattr(each, "id", "").startswith("cat.")
        ]
    assert driver.session.ticks - before == pytest.approx(120, abs=1)
    steps = [abs(after - earlier) for earlier, after in pairwise(places[4:])]
    assert steps == pytest.approx([5 * 16 / hertz] * len(steps), rel=0.02)


def test_the_game_speed_option_scales_the_rules_time():
    driver, _, _ = in_play()
    driver.game.change_options(speed=50)
    before = driver.session.ticks
    driver.wait(2000)
    assert driver.session.ticks - before == pytest.approx(60, abs=1)


def flashes_and_shakes(**options):
    driver, _, _ = in_play()
    driver.game.change_options(**options)
    driver.wait(500)
    still, strengths, shaken = driver.layers[1].offset, [0], False
    for _ in range(60):
        driver.session.stage.cue(Flash("white"), Shake(3))
        driver.wait(FRAME_MS)
        boxes = [
            each for layer in driver.layers for each in layer.drawables if isinstance(each, Box)
        ]
        strengths.append(sum(box.alpha for box in boxes if box.colour == "white"))
        shaken |= driver.layers[1].offset != still
    return sum(after > before for before, after in pairwise(strengths)), shaken


def test_the_screen_flashes_three_times_a_second_at_most_and_not_at_all_if_asked():
    assert flashes_and_shakes() == (3, True)
    assert flashes_and_shakes(reduce_flash=True, reduce_shake=True) == (0, False)
