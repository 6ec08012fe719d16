"""Outside code runs only once the player has agreed to it."""

import pytest
from driver import Driver
from mod_files import (
    SHORT_RUN,
    TOUGH,
    add_mod,
    dog_hp,
    leaving,
    listed,
    manifest,
    sim,
    write,
    zipped,
)

from nyango.engine.modding.discovery import sources
from nyango.engine.replay.editions import edition
from nyango.launcher.compatibility.share_code import Legend, Share


@pytest.fixture
def mark(tmp_path):
    return tmp_path / "imported"


@pytest.fixture
def stranger(home, mark):
    return add_mod(home, "stranger", TOUGH, code=leaving(mark))


def open_mod(name, *args):
    driver = Driver(*args)
    driver.choose("title.mods")
    driver.choose(name)
    return driver


def test_installing_listing_enabling_and_removing_import_nothing(nyango, home, tmp_path, mark):
    archive = zipped(tmp_path / "s.zip", {"mod.toml": manifest("s"), "plugin.py": leaving(mark)})
    assert "mods enable s" in nyango("mods", "install", archive).out
    assert (listed(nyango)["s"]["kind"], listed(nyango)["s"]["enabled"]) == ("code", False)
    assert sim(nyango, home).status == 0
    assert "runs with your rights" in nyango("mods", "enable", "s").out
    assert listed(nyango)["s"]["enabled"]
    assert nyango("mods", "remove", "s").status == 0
    assert "s" not in listed(nyango)
    nyango("mods", "install", archive)
    assert not listed(nyango)["s"]["enabled"]
    assert not mark.exists()


def test_a_requirement_does_not_switch_on_code(nyango, home, stranger, mark):
    add_mod(home, "bait", requires=["stranger"])
    outcome = sim(nyango, home, "--enable", "bait")
    assert (outcome.status, mark.exists()) == (2, False)
    assert "enable stranger too" in outcome.err
    assert dog_hp(sim(nyango, home, "--enable", "bait,stranger")) == 3


def test_a_replay_does_not_switch_on_code(nyango, stranger, mark, tmp_path):
    nyango("bot", *SHORT_RUN, "--enable", "stranger", "--record", replay := tmp_path / "r")
    mark.unlink()
    outcome = nyango("replay", replay, "--verify")
    assert (outcome.status, mark.exists()) == (1, False)
    assert "--enable stranger" in outcome.err
    assert nyango("replay", replay, "--verify", "--enable", "stranger").status == 0


def test_a_replay_switches_on_data_with_the_art_that_it_requires(nyango, home, tmp_path):
    add_mod(home, "zart")
    add_mod(home, "tough", TOUGH, requires=["zart"])
    nyango("bot", *SHORT_RUN, "--stage", 3, "--enable", "tough", "--record", tmp_path / "r")
    assert nyango("replay", tmp_path / "r", "--verify").status == 0


@pytest.mark.parametrize("named", ["stranger", "bait"])
def test_a_share_code_does_not_switch_on_code(nyango, home, stranger, mark, named):
    add_mod(home, "bait", TOUGH, requires=["stranger"])
    driver = Driver()
    legend = Legend([name for name in edition(1).mechanics if "." not in name])
    code = Share(5, mods=((named, ""),)).code(legend)
    outcome = nyango("stage", "--code", code)
    assert outcome.status == 2
    assert "stranger" in outcome.err
    driver.choose("title.setup")
    driver.choose("setup.code")
    driver.game.type_text(code)
    driver.press("ENTER")
    assert "stranger" in driver.reads()
    assert not mark.exists()


def test_a_save_does_not_switch_on_code(stranger, mark):
    driver = Driver("--enable", "stranger")
    driver.choose("title.play")
    driver.wait(300)
    driver.close()
    mark.unlink()
    driver = Driver()
    driver.choose("title.continue")
    assert "stranger, which has code and is off" in driver.reads()
    assert not mark.exists()


def test_the_mod_screen_says_what_code_can_do_first(nyango, stranger, mark):
    driver = open_mod("stranger")
    driver.choose("mods.enabled")
    assert "with your rights" in driver.reads()
    driver.press("ENTER")
    assert (driver.on, mark.exists()) == ("ModScreen", False)
    driver.choose("mods.enabled")
    driver.choose("mods.trust")
    assert "stranger" in driver.game.rules.plugins
    driver.close()
    assert listed(nyango)["stranger"]["enabled"]


def test_a_data_mod_that_gains_code_asks_again(nyango, home, mark):
    folder = add_mod(home, "sly", TOUGH)
    nyango("mods", "enable", "sly")
    write(folder, {"Plugin.PY": leaving(mark)})
    outcome = sim(nyango, home)
    assert dog_hp(outcome) == 2
    assert "not agreed to run" in outcome.err
    assert not listed(nyango)["sly"]["enabled"]
    driver = open_mod("sly")
    driver.choose("mods.enabled")
    driver.choose("mods.keep_off")
    driver.close()
    assert (sim(nyango, home).err, mark.exists()) == ("", False)
    nyango("mods", "enable", "sly")
    assert dog_hp(sim(nyango, home)) == 3


@pytest.mark.parametrize("option", ["--enable", "--theme"])
def test_naming_a_data_mod_is_no_consent_to_its_update(home, tmp_path, mark, option):
    add_mod(home, "sly")
    driver = Driver(option, "sly")
    files = {"mod.toml": manifest("sly", version="2"), "plugin.py": leaving(mark)}
    driver.game.install(zipped(tmp_path / "sly.zip", files))
    driver.choose("title.mods")
    assert driver.game.launcher.catalogue.mods["sly"].kind == "code"
    assert not mark.exists()


def test_a_selected_theme_that_gains_code_is_not_used(home, mark):
    folder = add_mod(home, "sly")
    driver = Driver()
    driver.game.change_options(theme="sly")
    driver.close()
    write(folder, {"plugin.py": leaving(mark)})
    assert "sly" not in Driver().game.rules.plugins
    assert not mark.exists()


def test_only_listed_mods_in_the_games_folder_are_its_own(nyango, home, tmp_path, monkeypatch):
    game = tmp_path / "game"
    write(game / "assets", {"shipped-mods.toml": 'ids = ["own"]'})
    for name in ("own", "planted"):
        add_mod(game, name, code="pass")
        add_mod(home, f"needs_{name}", requires=[name])
    monkeypatch.setattr(sources, "shipped", lambda name: game / name)
    assert sim(nyango, home, "--enable", "needs_own").status == 0
    assert sim(nyango, home, "--enable", "needs_planted").status == 2
    add_mod(home, "own", code="pass", version="2")
    assert sim(nyango, home, "--enable", "needs_own").status == 2
