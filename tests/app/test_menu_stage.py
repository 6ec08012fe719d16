"""A mod's menu between stages, as the player works it."""

import pytest
from driver import FRAME_MS, Driver
from mod_files import add_mod
from shops import SHOP
from short_runs import begin, kept

from nyango import MenuStage

AT_ONCE = "\n@hookimpl\ndef on_stage_start(world): world.number < 2 and world.after(20, end)\n"
AT_ONCE += 'def end(world): world.finish("cleared", "")\n'
TEXT = {f"text/{language}.toml": 'stage.shop = "Shop"' for language in ("en", "ja")}
MANY = SHOP.replace(
    '    yield Choice("moon"',
    "    for n in range(30):\n"
    '        yield Choice(f"n{n}", f"Quite a long name {n}", None, "9", "About it. " * 6, "milk")\n'
    '    yield Choice("moon"',
)


def at_the_shop(home, *args, code=SHOP, wide=True):
    add_mod(home, "shop", code=code + AT_ONCE, files=TEXT)
    driver = begin(Driver("--enable", "shop", "--seed", 1, *args, wide=wide))
    driver.wait(5500)
    driver.press("ENTER")
    driver.wait(400)
    assert isinstance(driver.session.stage, MenuStage)
    return driver


def click_on(driver, choice_id):
    menu = driver.session.stage
    place = [choice.id for choice in menu.offered].index(choice_id)
    driver.click(*driver.screen.presenter.menu_layout(menu).parts.places[place].centre)
    driver.wait(3 * FRAME_MS)


def speed_on_stage_two(driver):
    driver.wait(500)
    assert (driver.on, driver.session.stage.number) == ("PlayScreen", 2)
    return driver.session.stage.setting("cat.speed")


@pytest.mark.parametrize("cards", [False, True])
@pytest.mark.parametrize("device", ["keyboard", "gamepad", "pointer"])
def test_any_device_buys_and_leaves_and_the_save_verifies(nyango, home, device, cards):
    driver = at_the_shop(home, "--set", f"shop.cards={cards}")
    if device == "pointer":
        for choice_id in ("speed", "moon", "leave"):
            click_on(driver, choice_id)
    else:
        confirm, down = ("ENTER", "DOWN") if device == "keyboard" else ("a", "dpright")
        driver.press(confirm, down, confirm, down, confirm, device=device)
    assert speed_on_stage_two(driver) == 6
    driver.close()
    [save] = kept(home, "saves")
    assert nyango("replay", save, "--verify", "--enable", "shop").status == 0


def test_a_double_click_does_not_take_what_moves_under_the_pointer(home):
    first = 'yield from [Choice("first", "First", buy, stays=True)][menu.state(Sold).count :]'
    driver = at_the_shop(home, code=SHOP.replace("    in_stock =", f"    {first}\n    in_stock ="))
    menu = driver.session.stage
    place = driver.screen.presenter.menu_layout(menu).parts.places[0].centre
    for _ in range(2):
        driver.click(*place)
        driver.wait(150)
    assert menu.tally == {"bonus": -100}
    driver.wait(400)
    click_on(driver, "speed")
    assert menu.tally == {"bonus": -200}


def test_a_save_within_the_menu_goes_on_there(home):
    driver = at_the_shop(home)
    driver.press("ENTER", "UP", "ESCAPE")
    assert driver.on == "PauseScreen"
    driver.close()
    driver = Driver("--enable", "shop")
    driver.choose("title.continue")
    driver.press("ENTER")
    assert speed_on_stage_two(driver) == 6


def test_pressing_on_through_the_tally_buys_nothing(home):
    add_mod(home, "shop", code=SHOP + AT_ONCE)
    driver = begin(Driver("--enable", "shop"))
    driver.wait(5500)
    driver.press("ENTER", "ENTER", "ENTER")
    assert isinstance(driver.session.stage, MenuStage)
    assert driver.session.run.setting("cat.speed") == 5


@pytest.mark.parametrize("cards", [False, True])
@pytest.mark.parametrize("wide", [False, True])
@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_long_menu_scrolls_to_every_choice_and_nothing_overflows(home, language, wide, cards):
    driver = at_the_shop(
        home, "--set", f"shop.cards={cards}", "--lang", language, code=MANY, wide=wide
    )
    menu, whole = driver.session.stage, driver.game.canvas.whole
    for place in range(len(menu.offered)):
        parts = driver.screen.presenter.menu_layout(menu).parts
        assert (menu.focus, driver.text_faults()) == (place, [])
        assert whole.holds(*parts.places[place].centre)
        assert 0 <= parts.frame.y < parts.frame.bottom <= whole.height
        driver.game.scroll(1)
        driver.wait(FRAME_MS)
