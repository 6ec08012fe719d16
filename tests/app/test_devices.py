"""What play and the menus show for the keyboard, a pad and the pointer."""

import pytest
from driver import Driver

from nyango.app.widgets.rows import value_place
from nyango.engine.shell.render.canvas import Rect

STICK_AND_BUTTONS = {"stick.base", "pad.big", "pad.small"}


@pytest.mark.parametrize("wide", [False, True])
def test_play_shows_the_controls_of_the_device_that_was_used_last(wide):
    driver = Driver(wide=wide)
    driver.choose("title.play")
    assert not STICK_AND_BUTTONS & driver.sprites()
    assert {"Space", "Shift", "Esc"} <= set(driver.reads().splitlines())
    driver.press("a", device="gamepad")
    assert {"glyph.a", "glyph.b", "glyph.dpad"} <= driver.sprites()
    assert not STICK_AND_BUTTONS & driver.sprites()
    assert "Space" not in driver.reads()
    driver.click(*driver.game.canvas.stick)
    assert driver.sprites() >= STICK_AND_BUTTONS
    assert "glyph.a" not in driver.sprites()


@pytest.mark.parametrize("wide", [False, True])
def test_long_key_names_fit_and_stay_off_the_board(wide):
    driver = Driver(wide=wide)
    names = ["NUM_4", "NUM_8", "NUM_2", "NUM_6", "BACKSPACE", "PAGEDOWN", "RCTRL"]
    actions = ["left", "up", "down", "right", "action", "pause", "hint"]
    driver.game.change_options(keys={a: [name] for a, name in zip(actions, names, strict=True)})
    driver.choose("title.play")
    assert {"Num 4", "Backspace", "Pagedown"} <= set(driver.reads().splitlines())
    assert driver.text_faults() == []
    assert not [text for text, _ in driver.texts() if driver.game.canvas.field.holds(*text[1:3])]


@pytest.mark.parametrize(
    ("device", "says", "glyph"),
    [
        ("keyboard", "Enter", ""),
        ("gamepad", "A", "glyph.a"),
        ("pointer", "Click to choose", "glyph.click"),
    ],
)
def test_a_menus_foot_names_the_device(device, says, glyph):
    driver = Driver()
    driver.choose("title.setup", device)
    assert {"Enter", "A", "Click to choose"} & set(driver.reads().splitlines()) == {says}
    assert not glyph or glyph in driver.sprites()


def options(wide=True):
    driver = Driver(wide=wide)
    driver.choose("title.options", "pointer")
    return driver


def control_of(driver, label) -> Rect:
    index, screen = driver.labels().index(label), driver.screen
    return value_place(driver.game.say, screen._rows[index], screen._layout().places[index])


def test_hovering_moves_the_focus_and_a_press_that_leaves_its_row_chooses_nothing():
    driver = Driver()
    places = driver.screen._layout().places
    driver.game.point("hover", *places[3].centre)
    assert driver.screen.focus == 3
    driver.game.point("down", *places[3].centre)
    driver.game.point("up", 2, places[3].y)
    assert driver.on == "TitleScreen"


def test_a_slider_follows_a_click_and_a_drag():
    driver = options()
    slider = control_of(driver, "Music")
    driver.click(*slider.centre)
    assert driver.game.options.music == 5
    driver.game.point("down", *slider.centre)
    for x, volume in ((0, 0), (479, 10)):
        driver.game.point("drag", x, 0)
        assert driver.game.options.music == volume


def test_a_choices_arrows_go_each_way():
    driver = options()
    chip = control_of(driver, "Layout")
    driver.click(chip.x + 4, chip.y + 4)
    assert driver.game.options.layout == "landscape"
    driver.click(chip.right - 4, chip.y + 4)
    assert driver.game.options.layout == "auto"


def test_the_scroll_bar_is_dragged_from_end_to_end():
    driver = Driver(wide=True)
    driver.choose("title.how_to", "pointer")
    bar = driver.screen._layout().scroll_bar
    driver.game.point("down", *bar.centre)
    for y, row in ((bar.bottom, len(driver.labels()) - 1), (bar.y, 0)):
        driver.game.point("drag", bar.x, y)
        assert row in driver.screen._layout().places


def test_enter_takes_typed_text_wherever_the_mouse_rests():
    driver = Driver()
    driver.choose("title.setup")
    driver.choose("setup.seed")
    driver.game.point("hover", *next(driver.screen._places())[2].centre)
    driver.game.type_text("42")
    driver.press("ENTER")
    assert driver.screen.seed == 42


def test_a_menu_rises_into_place_unless_shaking_is_reduced():
    driver = options()
    assert driver.layers[-1].offset != (0, 0)
    driver.wait(200)
    assert driver.layers[-1].offset == (0, 0)
    driver.game.change_options(reduce_shake=True)
    driver.choose("options.controls")
    assert {layer.offset for layer in driver.layers} == {(0, 0)}
