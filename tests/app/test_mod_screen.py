"""The mod screen, and all that a code mod can add to the game."""

import inspect

import pytest
from driver import Driver
from mod_files import SHORT_RUN, TOUGH, add_mod, leaving, listed, manifest, plugin, png, zipped

from nyango.app.warm_up import warm_up
from nyango.plugins import dash

SETTINGS = """
    @settings
    class Settings:
        bonus: int = setting(50, "Points for turning up.", most=100)
        loud: bool = setting(False, "Whether it shouts.")
        mood: str = setting("calm", "How it feels.", choices=("calm", "wild"))
    @hookimpl
    def on_stage_start(world):
        world.run.score += world.settings(Settings).bonus * (world.number == 1)
"""
BELL = """
    RING = Control("ring", keys=("B",), icon="milk")
    @state
    class Rings:
        count: int = 0
    @hookimpl
    def on_control(world, control):
        if control == "ring":
            world.run.state(Rings).count += 1
            return True
    @hookimpl
    def hud(world):
        return HudItem("status", text=f"Rings {world.run.state(Rings).count}")
    def rows(rules, stage):
        return [Row(f"Rung {stage.run.state(Rings).count} times")]
    PAGE = Page("belfry", rows, "pause")
"""


def on_mod_screen(*args, **options):
    driver = Driver(*args, **options)
    driver.choose("title.mods")
    return driver


def notices(driver):
    return [driver.game.say(notice) for notice in driver.game.launcher.notices]


def test_a_switch_lasts(nyango, home):
    add_mod(home, "tough", TOUGH, name="Tough dogs", description="Woof.", author="Rex")
    driver = on_mod_screen()
    driver.choose("Tough dogs")
    assert "Woof.\ntough 1.0.0, Data mod\nBy Rex" in driver.reads()
    for on in (True, False):
        driver.choose("mods.enabled")
        assert ("tough" in driver.game.rules.plugins) == on
        driver.game.launcher.data_folder.flush()
        assert listed(nyango)["tough"]["enabled"] == on


def test_a_theme_is_chosen_and_loads_last(home):
    add_mod(home, "a", files={"text/en.toml": 'title.mods = "Themed"'})
    add_mod(home, "b", TOUGH, files={"text/en.toml": 'title.mods = "Modded"'})
    driver = on_mod_screen("--enable", "b")
    assert "Modded" in driver.reads()
    driver.press("RIGHT")
    assert "Themed" in driver.reads()
    driver.close()
    assert "Themed" in Driver("--enable", "b").labels()


def test_declared_settings_are_changed_kept_and_recorded(nyango, home, tmp_path):
    add_mod(home, "gift", code=SETTINGS)
    driver = on_mod_screen("--enable", "gift")
    driver.choose("gift")
    for label in ("loud", "mood", "bonus"):
        driver.choose(label)
    driver.game.type_text("0")
    driver.press("ENTER")
    assert "Give a number from 0 to 100." in driver.reads()
    driver.press("BACKSPACE", "BACKSPACE", "ENTER", "RIGHT")
    assert "Points for turning up." in driver.reads()
    assert driver.game.options.settings == {
        "gift.loud": True,
        "gift.mood": "wild",
        "gift.bonus": 15,
    }
    driver.game.launcher.data_folder.flush()
    played = nyango("bot", *SHORT_RUN, "--enable", "gift", "--record", tmp_path / "r")
    assert played.records[0]["score"] % 10 == 5
    driver.choose("controls.reset")
    driver.close()
    assert Driver().game.options.settings == {}
    assert nyango("replay", tmp_path / "r", "--verify", "--enable", "gift").status == 0


def test_the_player_can_undo_another_mods_change_to_a_setting(home):
    add_mod(home, "lamp", '[[setting]]\nid = "lit"\ndefault = false')
    add_mod(home, "match", '[set]\n"lamp.lit" = true', requires=["lamp"])
    driver = on_mod_screen("--enable", "match")
    driver.choose("lamp")
    driver.choose("lit")
    assert driver.game.rules.values(1).value("lamp.lit") is False


@pytest.mark.parametrize(
    ("language", "wide", "name", "advice"),
    [("en", False, "Needy", "install absent"), ("ja", True, "ほしがり", "absent が必要です")],
)
def test_problems_are_read_in_the_players_language(home, language, wide, name, advice):
    add_mod(home, "needy", name="Needy", requires=["absent"])
    add_mod(home, "needy2", files={"text/ja.toml": 'needy2.name = "ほしがり2"'}, name="Needy2")
    zipped(home / "mods" / "typo.zip", {"in/mod.toml": manifest("typo"), "in/plugin.py": "def ("})
    zipped(home / "mods" / "old.zip", {"mod.toml": manifest("needy", version="0.9")})
    driver = on_mod_screen("--lang", language, wide=wide)
    assert f"{name}2" in driver.labels()
    for label, says in (("Needy", [advice, "old.zip"]), ("typo", ["\ntypo.zip"])):
        driver.choose(label)
        assert all(each in driver.reads() for each in says), driver.reads()
        assert driver.text_faults() == []
        driver.press("ESCAPE")


def test_a_mod_that_was_deleted_while_on_can_be_forgotten(nyango, home):
    archive = zipped(home / "mods" / "a.zip", {"mod.toml": manifest("lost")})
    nyango("mods", "enable", "lost")
    archive.unlink()
    driver = on_mod_screen()
    assert "lost is switched on, but is no longer installed" in driver.reads()
    driver.choose("lost")
    assert "lost" not in driver.labels()
    driver.close()
    assert notices(Driver()) == []


def test_a_zip_that_is_dropped_on_the_window_is_installed(open_window, home, tmp_path):
    archive = zipped(
        tmp_path / "ねこ mod.zip", {"mod.toml": manifest("tough", TOUGH, name="Tough")}
    )
    window = open_window()
    window.choose("Mods")
    window.ask(f"host.window.dispatch_event('on_file_drop', 0, 0, [{str(archive)!r}])")
    window.until("'Tough' in [row.label for row in screen._rows]")
    assert (home / "mods/tough/mod.toml").exists()
    assert not window.ask("'tough' in game.rules.plugins")


def test_a_drop_that_is_no_mod_says_so(tmp_path):
    (picture := tmp_path / "cat.png").write_bytes(png("red"))
    driver = Driver()
    driver.game.install(picture)
    assert notices(driver)[0].startswith("Nothing was installed: cat.png: is no readable zip")


def test_a_dropped_update_waits_for_the_run_to_end_and_keeps_the_old_copy(home, tmp_path):
    add_mod(home, "gift", code=SETTINGS)
    driver = Driver("--enable", "gift")
    driver.choose("title.play")
    update = {"mod.toml": manifest("gift", version="2"), "plugin.py": plugin("")}
    driver.game.install(zipped(tmp_path / "gift.zip", update))
    assert (driver.on, notices(driver)) == ("PlayScreen", ["Updated gift."])
    assert driver.game.rules.plugins["gift"].version == "1.0.0"
    driver.press("ESCAPE")
    driver.choose("pause.leave")
    assert driver.game.rules.plugins["gift"].version == "2"
    assert len(list(home.glob("removed-mods/gift-*/plugin.py"))) == 1


def test_a_mod_adds_a_control_a_hud_item_and_a_screen(home):
    add_mod(home, "bell", code=BELL, files={"text/en.toml": 'control.ring = "Ring the bell"'})
    driver = Driver("--enable", "bell", "--set", "board.ready_ms=0")
    driver.choose("title.play")
    driver.press("B", "B")
    driver.wait(100)
    assert "Rings 2" in driver.reads()
    driver.press("ESCAPE")
    driver.choose("belfry")
    assert driver.labels() == ["Rung 2 times"]
    driver.press("ESCAPE")
    driver.choose("title.options")
    driver.choose("Controls")
    assert "Ring the bell" in driver.labels()


def test_a_built_in_mechanic_works_as_a_mod(nyango, home):
    # The original's hooks stay declared while it is off, so a copy names its own.
    source = inspect.getsource(dash).replace("on_dash", "on_sprint")
    add_mod(home, "copy", files={"plugin.py": source})
    built_in, copied, neither = (
        nyango("bot", *SHORT_RUN, "--skill", "expert", *args).records[0] | {"hash": None}
        for args in ((), ("--disable", "dash", "--enable", "copy"), ("--disable", "dash"))
    )
    assert built_in == copied != neither


def test_the_mods_are_read_again_only_once_their_files_have_changed(home):
    folder = add_mod(home, "quiet", name="Quiet")
    driver = on_mod_screen()
    catalogue = driver.game.launcher.catalogue

    def reopen():
        driver.press("ESCAPE")
        driver.choose("title.mods")

    reopen()
    assert driver.game.launcher.catalogue is catalogue
    (folder / "mod.toml").write_text(manifest("quiet", name="Much louder"))
    reopen()
    assert "Much louder" in driver.labels()
    add_mod(home, "fresh", name="Fresh")
    reopen()
    assert "Fresh" in driver.labels()


def test_the_resting_title_finds_the_mods_and_runs_none(home, tmp_path):
    add_mod(home, "eager", code=leaving(tmp_path / "ran"))
    driver = Driver()
    game = driver.game
    game.warm_up = warm_up(game.launcher)
    while game.warm_up:
        game.update(1)
    assert "eager" in vars(game.launcher.catalogue)["mods"]
    assert not game.launcher.catalogue.imported and not (tmp_path / "ran").exists()
