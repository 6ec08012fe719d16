"""The rows of Options that choose a theme."""

import pytest
from driver import Driver


def in_options(*args):
    driver = Driver(*args)
    driver.choose("title.options")
    return driver


def row(driver, key):
    return driver.screen.rows()[driver.labels().index(driver.game.say.find(key))]


def shown(driver):
    return driver.game.say(row(driver, "mods.theme").value), row(driver, "options.high_contrast").on


def themes_drawn(driver):
    driver.wait(0)
    return {pack.folder.name for pack in driver.game.library.packs} & {"winter", "high_contrast"}


@pytest.mark.parametrize("how", ["--theme", "--enable", "stored"])
def test_the_theme_row_shows_a_theme_however_it_came_on_and_can_leave_it(nyango, how):
    if how == "stored":
        nyango("mods", "enable", "winter")
    driver = in_options(*([] if how == "stored" else [how, "winter"]))
    assert shown(driver) == ("Winter", False)
    driver.choose("mods.theme")
    assert (shown(driver), themes_drawn(driver)) == (("Standard", False), set())
    driver.close()
    assert shown(in_options()) == ("Standard", False)


def test_high_contrast_lasts_and_gives_the_theme_back():
    driver = in_options("--theme", "winter")
    driver.choose("options.high_contrast")
    driver.close()
    driver = in_options()
    assert (shown(driver), themes_drawn(driver)) == (("High contrast", True), {"high_contrast"})
    driver.choose("options.high_contrast")
    assert (shown(driver), themes_drawn(driver)) == (("Winter", False), {"winter"})


def test_in_a_run_the_looks_change_at_once_and_the_rules_stay():
    driver = Driver("--theme", "winter")
    driver.choose("title.play")
    driver.wait(2000)
    rules = driver.session.rules
    driver.press("ESCAPE")
    driver.choose("title.options")
    driver.choose("options.high_contrast")
    assert (shown(driver), themes_drawn(driver)) == (("High contrast", True), {"high_contrast"})
    driver.press("ESCAPE")
    assert driver.session.rules is rules
    driver.choose("pause.leave")
    assert (driver.on, themes_drawn(driver)) == ("TitleScreen", {"high_contrast"})
