"""The menus tell the bundled modes' runs apart, and lead back into them."""

import gc

import pytest
from driver import Driver
from mod_files import TOUGH, add_mod, manifest, write

from nyango import Command, MenuStage
from nyango.engine.assets.typeface import typeface
from nyango.engine.core.command import GIVE_UP
from nyango.engine.view.drawables import Panel


def leave(driver):
    driver.wait(3000)
    driver.press("ESCAPE")
    driver.choose("pause.leave")


def begun(mode, *args, wide=False):
    driver = Driver("--seed", 1, *args, wide=wide)
    driver.choose(f"mode.{mode}")
    driver.choose("title.play")
    return driver


def lost_patrol(*args):
    driver = begun("patrol", *args)
    driver.wait(3000)
    driver.session.step(Command(pressed=(GIVE_UP,)))
    driver.wait(2500)
    driver.close()


def records(*presses, language="en"):
    driver = Driver("--lang", language)
    driver.choose("title.records")
    driver.wait(2000)
    driver.press(*presses)
    driver.wait(2000)
    assert driver.text_faults() == []
    return driver


@pytest.mark.parametrize("row", ["title.new", "title.daily"])
def test_after_saving_the_cursor_is_on_continue(row):
    driver = Driver("--seed", 1)
    driver.choose("title.play")
    leave(driver)
    driver.choose(row)
    if row == "title.daily":
        driver.press("ENTER")
    leave(driver)
    while driver.on != "TitleScreen":
        driver.press("ESCAPE")
    assert driver.labels()[driver.screen.focus] == "Continue"


@pytest.mark.parametrize(
    ("args", "level"), [((), 1), (("--mode", "patrol", "--difficulty", "level_3"), 3)]
)
def test_a_table_of_a_mode_that_is_off_has_its_level_rules_and_ranks(args, level):
    lost_patrol(*args)
    driver = records("RIGHT")
    assert driver.labels() == [f"Night Patrol - Level {level}", " 1. D  Stage 1"]
    assert "The standard rules." in driver.reads()


def test_a_mod_beyond_a_modes_own_is_named_in_its_table(home):
    add_mod(home, "tough", f'name = "Tough dogs"\n{TOUGH}')
    lost_patrol("--enable", "tough")
    assert "Mods: Tough dogs 1.0.0." in records("RIGHT").reads()


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("en", {"Hanabi, Night 1", "Night Patrol, Stage 1"}),
        ("ja", {"花火　第1夜", "夜回り　ステージ 1"}),
    ],
)
def test_a_save_is_listed_with_its_mode(language, lines):
    for mode in ("hanabi", "patrol"):
        leave(driver := begun(mode))
        driver.close()
    _, *rows = records("LEFT", "LEFT", language=language).labels()
    assert {row.partition(" ")[2] for row in rows} == lines


def test_the_controls_of_a_replay_leave_a_menu_clear_unless_they_are_in_use():
    lost_patrol()
    driver = records("LEFT", "DOWN", "ENTER", "ENTER")
    assert isinstance(driver.session.stage, MenuStage) and "x1" not in driver.reads()
    driver.press("UP")
    assert "x2" in driver.reads() and "Seek" not in driver.reads()


def test_the_prompt_to_start_a_puzzle_covers_no_button():
    driver = Driver("--seed", 1, wide=True, newcomer=True)
    driver.choose("mode.puzzles")
    driver.choose("title.play")
    driver.wait(500)
    driver.press("ENTER")
    driver.game.point("hover", 0, 0)
    driver.wait(4000)
    (prompt,) = (panel for panel, _ in driver.drawn(Panel) if panel.id == "menu_plate.chip")
    corners = [(x, y) for x in range(prompt.x, 480) for y in (prompt.y, prompt.y + prompt.height)]
    assert not any(button.holds(*at) for button in driver.screen._buttons() for at in corners)


def test_a_japanese_line_keeps_a_polite_prefix_with_its_word():
    assert typeface("small").wrap("道を選びお守りを集める", 60, 3).lines[1].startswith("お守り")


def test_an_update_that_is_dropped_on_a_modes_cover_is_used_by_the_next_run(home, tmp_path):
    add_mod(home, "fast", '[set]\n"cat.speed" = 6')
    driver = Driver("--enable", "fast")
    driver.choose("mode.patrol")
    update = {"mod.toml": manifest("fast", '[set]\n"cat.speed" = 9', version="2.0.0")}
    driver.game.install(write(tmp_path / "fast", update))
    driver.choose("title.play")
    assert driver.session.run.setting("cat.speed") == 9


def test_options_leave_a_modes_cover_in_view():
    driver = Driver(wide=True)
    driver.choose("mode.patrol")
    cover = driver.sprites()
    driver.choose("title.options")
    assert "title_landscape" not in {name.partition(".")[0] for name in driver.sprites()}
    assert cover & driver.sprites()


@pytest.mark.parametrize(("mode", "kind"), [("hanabi", "Night"), ("patrol", "Charm")])
def test_a_mods_replaced_code_is_freed(mode, kind, monkeypatch, tmp_path):
    def copies():
        # Not of every class, as Python's `typing` keeps the last 128 types that it was given.
        gc.unfreeze()
        gc.collect()
        classes = (each for each in gc.get_objects() if issubclass(type(each), type))
        return sum(each.__name__ == kind for each in classes)

    def play(name):
        monkeypatch.setenv("NYANGO_HOME", str(tmp_path / name))
        leave(driver := begun(mode))
        driver.choose("title.continue")
        driver.wait(4000)
        driver.session.hash()
        driver.close()

    play("first")
    play("second")
    before = copies()
    play("third")
    play("fourth")
    assert 0 < copies() <= before
