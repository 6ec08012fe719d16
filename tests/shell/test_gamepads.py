"""Gamepads, through pyglet's own `Controller`."""

import subprocess
import sys

import pytest
from driver import Driver
from fake_pads import UNKNOWN, known_pad, unknown_pad

from nyango.engine.shell.input import pad_finder

OPEN_FIELD = ("--seed", 1, "--disable", "all", "--set", "board.ready_ms=0")


def in_play(*pads):
    driver = Driver(*OPEN_FIELD)
    for pad in pads:
        driver.game.gamepads.on_connect(pad)
    driver.choose("title.play")
    driver.choose("setup.anyway")
    return driver, driver.session.stage.cat, driver.session.stage.cat.cell


def start_mapping(pad):
    driver = Driver()
    driver.game.gamepads.on_connect(pad)
    for label in ("title.options", "options.controls", "pads.heading", pad.device.name):
        driver.choose(label)
    return driver


def test_a_pad_works_once_plugged_in_and_pauses_when_pulled_out():
    driver, cat, start = in_play(pad := known_pad())
    pad.device.lean(0.2, 0.1)
    driver.wait(100)
    assert cat.cell == start
    pad.device.lean(0.3, 0.9)
    driver.wait(100)
    pad.device.lean(0, 0)
    driver.wait(300)
    assert cat.cell == (start.x, start.y - 1)
    pad.device.hat("down")
    driver.wait(100)
    driver.game.gamepads.on_disconnect(pad)
    driver.wait(0)
    assert driver.on == "PauseScreen"
    assert "A\nChoose" in driver.reads()
    pad.close()
    driver.game.gamepads.on_connect(pad)
    pad.device.tap(0)
    driver.wait(400)
    assert (driver.on, cat.cell) == ("PlayScreen", start)


def test_a_second_pad_leaves_the_first_ones_direction_alone():
    driver, _, _ = in_play(first := known_pad(), second := known_pad())
    held = driver.game.controls.input
    first.device.lean(-1, 0)
    second.device.lean(0.1, 0)
    second.device.hat(None)
    assert held.direction == "left"
    second.device.lean(-1, 0)
    second.device.lean(0, 0)
    assert held.direction == "left"
    first.device.lean(0, 0)
    assert held.direction is None


def test_a_pad_that_fails_to_open_is_announced():
    driver, pad = Driver(), known_pad()
    pad.open()
    driver.game.gamepads.on_connect(pad)
    driver.wait(50)
    assert "The gamepad Usual Pad cannot be read (Device is already open.)" in driver.reads()
    assert not driver.game.gamepads.connected


def test_an_unknown_pad_is_announced_mapped_and_known_from_then_on():
    driver = start_mapping(pad := unknown_pad())
    assert "Odd Pad is new to the game" in driver.reads()
    for level in (0, 255, 0):  # the sensor
        pad.device.axes[None].value = level
    pad.device.hat("up", None, "up", None, "down", "left", "right", None)
    for button in (2, 1):
        pad.device.tap(button)
    for level in (3, 255, 0):  # a trigger, whose return is no press
        pad.device.axes["z"].value = level
    driver.choose("pads.skip")
    driver.wait(2 * 8100)
    pad.device.tap(9)
    assert driver.on == "PadsScreen"
    assert driver.game.options.pads[UNKNOWN] == {
        **{f"dp{way}": f"hat {way}" for way in ("up", "down", "left", "right")},
        "a": "button 3",
        "b": "button 2",
        "x": "axis z +",
        "start": "button 10",
    }
    driver.close()

    driver, cat, start = in_play(pad := unknown_pad())
    assert "Odd Pad" not in driver.reads()
    pad.device.hat("left", None)
    driver.wait(300)
    pad.device.lean(0, 1)
    pad.device.lean(0, 0)
    driver.wait(300)
    assert cat.cell == (start.x - 1, start.y - 1)
    pad.device.tap(9)
    assert driver.on == "PauseScreen"


def test_a_mapping_replaces_pyglets_until_it_is_forgotten():
    driver = start_mapping(pad := known_pad())
    for right, up in ((0, 1), (0, -1), (-1, 0), (1, 0)):
        pad.device.lean(right, up)
        pad.device.lean(0, 0)
    for button in (1, 0, *range(3, 8)):
        pad.device.tap(button)
    assert driver.on == "PadsScreen"
    pad.device.lean(0, -1)
    assert driver.screen.focus == 1
    pad.device.tap(1)  # It confirms now, and so chooses to forget.
    assert (driver.on, driver.game.options.pads) == ("PadsScreen", {})
    pad.device.tap(1)
    assert driver.on == "ControlsScreen"


@pytest.mark.parametrize("unplugged", [False, True])
def test_an_unfinished_mapping_stores_nothing(unplugged):
    driver = start_mapping(pad := unknown_pad())
    pad.device.hat("up")
    if unplugged:
        driver.game.gamepads.on_disconnect(pad)
    driver.wait(50 if unplugged else 8100)
    assert (driver.on, driver.game.options.pads) == ("PadsScreen", {})


def test_pads_do_nothing_while_another_window_has_the_focus(open_window):
    window = open_window()
    window.ask("setattr(game, 'pad', __import__('fake_pads').known_pad())")
    window.ask("game.gamepads.on_connect(game.pad)")
    other = open_window()
    window.until("not game.gamepads.focused")
    assert window.ask("game.pad.device.hat('down', None) or screen.focus") == 0
    other.xdotool("windowfocus", "--sync", window.id)
    window.until("game.gamepads.focused")
    assert window.ask("game.pad.device.hat('down', None) or screen.focus") == 1


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has these links")
def test_a_joystick_that_cannot_be_opened_is_announced(tmp_path, monkeypatch):
    monkeypatch.setattr(pad_finder, "JOYSTICK_LINKS", tmp_path)
    (tmp_path / "usb-0-event-joystick").symlink_to(tmp_path / "event9")
    driver = Driver()
    pad_finder.PadFinder(driver.game.gamepads).look()
    assert "event9 cannot be read" in driver.game.say(driver.game.launcher.notices[-1])


def test_where_pyglet_skips_unknown_pads_it_is_given_a_mapping_with_no_name():
    script = """
import sys, pyglet
pyglet.options.shadow_window = False
from unittest.mock import Mock
from pyglet.input.controller import get_mapping, mapping_list
from nyango.engine.shell.input.pad_finder import PadFinder
assert not get_mapping("e" * 32)
sys.platform = "darwin"
PadFinder(Mock())
assert get_mapping("e" * 32)["name"] == ""
assert get_mapping(mapping_list[0][:32])["name"]
"""
    subprocess.run([sys.executable, "-c", script], check=True, timeout=60)
