"""The title, the picker, and the bundled modes that are played without their mods being on."""

import json
import tomllib
from pathlib import Path

import pytest
from driver import Driver
from short_runs import TAPS, begin, install, kept, open_mode, output_of, records, score, settled

from nyango.launcher.bundled_modes import bundled_modes

ROOT = Path(__file__).parents[2]
NAMES = ["Nyango", "Night Patrol", "Hanabi", "Puzzles", "Endless", "Giant crow"]


def pick(mode, *args):
    driver = Driver("--seed", 1, *args)
    driver.choose("title.modes")
    driver.choose(f"mode.{mode}")
    return driver


def lose(driver):
    driver.wait(200)
    while driver.on == "PlayScreen":
        driver.game.update(100)
    driver.wait(500)
    assert driver.on == "GameOverScreen"


def test_enter_on_the_title_starts_a_town_run():
    driver = Driver()
    driver.press("ENTER")
    assert driver.session.mode.id == "town"


def test_the_title_and_the_picker_look_for_no_mod():
    code = """
driver = Driver()
driver.choose("title.modes")
driver.wait(200)
print("mods" in vars(driver.game.launcher.catalogue), "nyango_mods" in sys.modules)
"""
    assert output_of(code).split() == ["False", "False"]


def begin_loading(driver, mode):
    driver.choose("title.modes")
    driver.screen.focus = driver.game.mods.mode_ids().index(mode)
    driver.game.press("keyboard", "ENTER")
    driver.game.release("keyboard", "ENTER")
    driver.game.update(1)
    assert driver.game.is_loading


def test_a_mode_loads_over_several_frames_and_runs_no_other_modes_code():
    driver = Driver()
    begin_loading(driver, "hanabi")
    driver.press("ENTER")  # An impatient second press opens nothing more.
    assert [type(each).__name__ for each in driver.game.screens][1:] == [
        "PickerScreen",
        "ModeScreen",
    ]
    assert [entry.parent.name for entry in driver.game.launcher.catalogue.imported] == ["hanabi"]


def test_going_back_while_a_mode_loads_leaves_its_mod_off():
    driver = Driver()
    begin_loading(driver, "patrol")
    driver.press("ESCAPE")
    assert driver.on == "TitleScreen"
    assert "patrol" not in driver.game.launcher.rules().plugins
    driver.choose("mode.patrol")
    assert driver.on == "ModeScreen"


def test_the_titles_icons_are_reached_sideways_and_named_in_focus():
    driver = Driver()
    assert "Options" not in driver.reads()
    driver.press("UP", "LEFT")
    assert "Options" in driver.reads()
    driver.press("UP")
    assert driver.labels()[driver.screen.focus] == "Lesson"


def test_several_pages_of_mods_share_one_row(home):
    code = "from nyango import Page, Row\n"
    code += "".join(f"P{n} = Page('p{n}', lambda rules, stage: [Row('Hi')])\n" for n in range(9))
    install(home, {"mod.toml": 'id = "many"\nversion = "1"', "plugin.py": code})
    driver = Driver("--enable", "many")
    assert not driver.text_faults()
    driver.choose("title.pages")
    driver.choose("p8")
    assert driver.labels() == ["Hi"]


@pytest.mark.parametrize("wide", [False, True])
@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_mode_has_a_picture_a_line_and_a_best(home, language, wide):
    driver = Driver("--lang", language, wide=wide)
    driver.choose("title.modes")
    for mode in ("town", *bundled_modes()):
        assert f"mode_{mode}" in driver.sprites()
        assert driver.game.say.find(f"mode_about.{mode}") in driver.reads()
        assert not driver.text_faults()
        driver.press("DOWN")
    bests = [driver.game.say(row.value) for row in driver.screen._rows]
    assert bests == [driver.game.say.find("picker.no_best")] * len(NAMES)
    assert bests[0] in driver.reads()


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_list_and_its_words_follow_the_bundled_mods(language):
    def text(folder):
        return tomllib.loads((folder / "text" / f"{language}.toml").read_text("utf-8"))

    game, mods = text(ROOT / "assets"), [text(m.parent) for m in ROOT.glob("mods/*/mod.toml")]
    for table in ("mode", "mode_about"):
        theirs = {name: line for mod in mods for name, line in mod.get(table, {}).items()}
        assert theirs == {name: game[table][name] for name in bundled_modes()}


def test_a_mods_mode_is_listed_with_its_best_while_the_mod_is_on(home):
    install(home, TAPS)
    score(driver := open_mode("taps"), 40)
    driver.press("ESCAPE")
    assert settled(driver).labels() == [*NAMES, "taps"]
    assert driver.game.say(driver.screen._rows[-1].value) == "Best 40"
    driver = Driver()
    driver.choose("title.modes")
    assert driver.labels() == NAMES


@pytest.mark.parametrize("mode", bundled_modes())
def test_a_bundled_mode_is_on_for_its_run_alone(home, mode):
    driver = begin(pick(mode))
    driver.wait(2500)
    assert driver.session.mode.id == mode
    assert not driver.text_faults()
    driver.press("ESCAPE")
    driver.choose("pause.leave")
    assert "Continue" in driver.labels()
    driver.press("ESCAPE")
    assert driver.game.rules.plugins.keys() == Driver().game.rules.plugins.keys()
    driver.choose("mode.town")
    assert begin(driver).screen.rule_set.key == begin(Driver()).screen.rule_set.key
    driver.close()
    assert not Driver().game.options.switches


def test_its_saves_scores_and_replays_work_with_the_mod_off(home, nyango):
    driver = begin(pick("endless"))
    driver.wait(2000)
    driver.close()
    driver = Driver()
    driver.choose("title.records")
    driver.press("RIGHT", "DOWN", "ENTER")
    driver.choose("title.continue")
    lose(driver)
    points = driver.session.run.score
    driver.close()
    driver = Driver()
    assert [scores for top, scores in records(driver) if top.startswith("Endless")] == [[points]]
    driver.choose("title.modes")
    assert driver.game.say(settled(driver).screen._rows[4].value) == f"Best {points}"
    assert "endless" not in driver.game.rules.plugins
    assert nyango("replay", kept(home, "scores")[0], "--verify").status == 0


def test_it_shares_its_table_with_runs_that_had_the_mod_on():
    on = begin(pick("hanabi", "--enable", "hanabi"))
    assert begin(pick("hanabi")).screen.rule_set.key == on.screen.rule_set.key


def test_it_brings_on_a_mechanic_that_the_options_have_off(home, nyango):
    nyango("mods", "disable", "yarn")
    driver = begin(pick("puzzles"))
    assert "yarn" in driver.session.rules.plugins
    driver.game.screens.back_to(driver.game.screens[0])
    assert "yarn" not in driver.game.rules.plugins


def test_what_the_command_line_disables_stays_off(nyango):
    driver = Driver("--disable", "hanabi,yarn")
    driver.choose("title.modes")
    assert "Hanabi" not in driver.labels()
    driver.choose("mode.puzzles")
    assert driver.on == "TitleScreen"
    assert "needs 'yarn'" in driver.reads()
    result = nyango("bot", "--mode", "hanabi", "--disable", "hanabi")
    assert result.status == 2
    assert "leave it out of --disable" in result.err


@pytest.mark.parametrize("mode", ["hanabi", "giant_crow"])
def test_commands_take_a_bundled_mode_by_itself(nyango, mode):
    command = "bot", "--mode", mode, "--seed", 1, "--skill", "random", "--json"
    alone, enabled = (json.loads(nyango(*command, *more).out) for more in ((), ("--enable", mode)))
    assert alone["hash"] == enabled["hash"]


def test_a_setting_for_the_mode_outlasts_a_visit_to_the_title():
    driver = Driver("--mode", "hanabi", "--set", "hanabi.hand=6", "--set", "cat.lives=4")
    assert "hanabi" not in driver.game.rules.plugins
    assert driver.game.rules.values(1).value("cat.lives") == 4
    driver.choose("title.modes")
    driver.choose("mode.hanabi")
    assert begin(driver).session.run.setting("hanabi.hand") == 6
