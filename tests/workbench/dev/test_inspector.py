import pytest
from dev_driver import MANIFEST, DevDriver, paying

TAKER = """
    from nyango import hookimpl

    @hookimpl
    def on_push(world, cell):
        return world.tiles[cell].id == "tree" or None

    @hookimpl(wrapper=True)
    def hud():
        return (yield)
"""


def latest(driver, hook):
    return next((call for call in driver.screen.inspector.calls() if call.hook == hook), None)


def test_it_pauses_steps_and_rewinds(tmp_path):
    driver = DevDriver(tmp_path)
    driver.break_sand()
    ticks, state = driver.session.ticks, driver.session.full_hash()
    driver.press("F1")
    driver.wait(500)
    assert driver.session.ticks == ticks
    assert f"Tick {ticks}" in driver.reads()
    for key, tick in (("F3", ticks - 1), ("F2", ticks - 61), ("F2", 0), ("F4", 1), ("F5", 61)):
        driver.press(key)
        assert (driver.session.ticks, driver.score) == (tick, 10 * (tick > 20))
    driver.press(*["F4"] * (ticks - 61))
    assert driver.session.full_hash() == state


def test_play_goes_on_from_where_it_was_rewound_to(tmp_path):
    driver = DevDriver(tmp_path)
    driver.break_sand()
    driver.press("F2", "F2", "ESCAPE")
    driver.wait(2000)
    assert (driver.session.ticks, driver.score) == (121, 0)


def test_a_held_key_repeats_and_steps_take_the_players_input(tmp_path):
    driver = DevDriver(tmp_path)
    driver.press("F1", "RIGHT", "SPACE")
    ticks = driver.session.ticks
    driver.game.press("keyboard", "F4")
    driver.wait(1000)
    driver.game.release("keyboard", "F4")
    assert ticks + 5 < driver.session.ticks < ticks + 15
    driver.press("F5")
    state = driver.session.full_hash()
    driver.press("F3", "F4")
    assert (driver.score, driver.session.full_hash()) == (10, state)
    driver.press("F1")
    assert driver.score == 10


def test_it_shows_who_took_each_hook(tmp_path):
    driver = DevDriver(tmp_path, plugin=TAKER)
    driver.break_sand()
    driver.press("F1")
    answers = latest(driver, "on_push").answers
    assert [name for name, took in answers.items() if took] == ["sand"]
    assert answers["mine"] is False
    assert latest(driver, "on_tile_break").answers["nail"]
    assert latest(driver, "hud").ticks_ago.key == "dev.drawn"
    assert latest(driver, "hud").answers["mine"]
    assert "on_push\nsand\n" in driver.reads()

    driver.press("UP", "SPACE")
    while latest(driver, "on_push").ticks_ago:
        driver.press("F4")
        assert driver.session.ticks < 100
    assert latest(driver, "on_push").answers == {"mine": True}
    driver.press("F2", "F2")
    assert latest(driver, "on_push") is None


def test_leaving_the_window_holds_the_board_in_view_for_the_edit(tmp_path):
    driver = DevDriver(tmp_path, plugin=paying(5))
    driver.break_sand()
    ticks = driver.session.ticks
    driver.game.lose_focus()
    driver.wait(500)
    driver.save("plugin.py", paying(7))
    assert (driver.on, driver.session.ticks, driver.score) == ("DevPlayScreen", ticks, 17)
    assert "on_push" not in driver.reads()
    driver.press("F6")
    assert "on_push" in driver.reads()
    assert "hud" not in driver.reads()
    driver.press("F6")
    assert "hud" in driver.reads()
    driver.press("F6")
    assert "hud" not in driver.reads() and "No hooks" not in driver.reads()


@pytest.mark.parametrize("wide", [False, True])
@pytest.mark.parametrize("language", ["en", "ja"])
def test_its_text_fits(tmp_path, language, wide):
    driver = DevDriver(tmp_path, "--lang", language, wide=wide, plugin=paying(5))
    faults = driver.text_faults()
    driver.break_sand()
    driver.press("F1")
    faults += driver.text_faults()
    driver.save(
        "mod.toml", MANIFEST + '[[rule]]\nwhen = "tile_break"\nthen = { clear = "wipeout" }'
    )
    faults += driver.text_faults()
    driver.save("plugin.py", "raise ValueError('long ' * 500)")
    assert driver.error
    assert faults + driver.text_faults() == []
