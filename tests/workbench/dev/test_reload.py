import subprocess
import sys

import pytest
from dev_driver import MANIFEST, YARD, DevDriver, paying, write
from driver import Driver
from PIL import Image

from nyango.bot.autoplay import Autopilot
from nyango.engine.replay.recording import SUFFIX

TALLY = """
    from nyango import HudItem, hookimpl, state

    @state
    class Piles:
        broken: int = 0

    @hookimpl
    def on_tile_break(world):
        world.run.state(Piles).broken += 1

    @hookimpl
    def hud(world):
        from .label import LABEL
        return HudItem("status", text=f"{LABEL} {world.run.state(Piles).broken}")
"""
ON_TREE = """
    from nyango import hookimpl

    @hookimpl
    def on_pushed(world, kind):
        if kind.id == "tree":
            1 / 0
"""
MODE = """
    from nyango import Mode, Stage, Text, View

    class Counting(Stage):
        def update(self, command):
            self.add_points({step}, "bonus")

        def view(self, now):
            return View((270, 480), [Text(f"count {{{shown}}}", 9, 99)])

    class Count(Mode):
        whole_screen = True

        def begin(self, run):
            values = run.rules.values(run.stage)
            return Counting(rules=run.rules, seed=1, run=run, number=run.stage, values=values)

    COUNT = Count("count")
"""


def finish_stage(driver, outcome):
    """By the mod's own rule, as only what follows from the input is played again."""
    result = "clear" if outcome == "cleared" else "lose"
    rule = f'[[rule]]\nwhen = "push"\nif = {{ thing = "tree" }}\nthen = {{ {result} = "wipeout" }}'
    driver.save("mod.toml", MANIFEST + rule)
    driver.press("UP", "SPACE")
    driver.wait(3000)


def test_a_broken_manifest_does_not_hand_over_to_an_installed_copy(tmp_path, home):
    write(home / "mods/mine", "mod.toml", MANIFEST)
    write(home / "mods/mine", "campaigns/yard.toml", YARD)
    driver = DevDriver(tmp_path, plugin=paying(5))
    driver.break_sand()
    driver.save("mod.toml", MANIFEST + "name = unquoted")
    assert "mod.toml:3:" in (driver.error or "") and driver.score == 15
    driver.save("mod.toml", MANIFEST)
    driver.save("plugin.py", paying(7))
    assert not driver.error and driver.score == 17


def test_edited_code_has_been_there_all_along(tmp_path):
    driver = DevDriver(tmp_path, plugin=paying(5))
    driver.break_sand()
    ticks, board = driver.session.ticks, driver.session.stage.rows()
    assert driver.score == 15
    driver.save("plugin.py", paying(7))
    assert (driver.score, driver.session.ticks, driver.session.stage.rows()) == (17, ticks, board)
    assert "Reloaded" in driver.reads()
    assert not driver.session.stage.cues
    driver.wait(100)
    assert driver.session.ticks == ticks + 6


def test_edited_data_is_taken_up_and_the_commands_settings_still_win(tmp_path):
    driver = DevDriver(tmp_path, "--set", "cat.lives=4")
    driver.break_sand()
    driver.save("mod.toml", MANIFEST + '[set]\n"sand.points" = 70\n"cat.lives" = 1')
    assert (driver.score, driver.session.stage.cat.hp) == (70, 4)


def test_edited_art_and_text_show(tmp_path):
    driver = DevDriver(tmp_path)
    (driver.folder / "sprites").mkdir()
    Image.new("RGBA", (160, 22), "red").save(driver.folder / "sprites/milk.png")
    driver.save("text/en.toml", 'dev.reloaded = "Fresh"')
    assert driver.game.library.sheet("milk").image.getpixel((0, 0)) == (255, 0, 0, 255)
    assert "Fresh" in driver.reads()


@pytest.mark.parametrize(("mod", "mode"), [("mine", "town"), ("hanabi", "hanabi")])
def test_an_edit_that_changes_nothing_returns_to_the_same_state(tmp_path, mod, mode):
    driver = DevDriver(tmp_path, "--enable", mod, mode=mode)
    pilot, session = Autopilot("casual", "score"), driver.session
    for _ in range(400):
        session.step(pilot.command(session))
    before = session.full_hash()
    driver.save("mod.toml", MANIFEST + "# saved")
    assert driver.session is not session
    assert (driver.error, driver.session.full_hash()) == (None, before)
    driver.press("F2", "F3", "F5", "F4")
    assert driver.session.full_hash() == before


@pytest.mark.parametrize(
    ("name", "content", "place"),
    [
        ("plugin.py", "x = 1\ndef (", "plugin.py:2"),
        ("plugin.py", "\n\nx = 1\nimport nothing_of_the_kind", "plugin.py:2"),
        ("plugin.py", "raise SystemExit", "plugin.py:1"),
        ("plugin.py", paying("1 / 0"), "plugin.py:5"),
        ("plugin.py", paying(5).replace("on_tile_break", "on_tile_brake"), "plugin.py:3"),
        ("plugin.py", paying("1 / 0").replace("on_tile_break", "hud"), "plugin.py:5"),
        ("plugin.py", paying(5).replace("award(5, ", "after(1, None, "), "plugin.py"),
        ("mod.toml", MANIFEST + "[set", "mod.toml:3"),
        ("mod.toml", MANIFEST + '[set]\n"sand.pionts" = 1', "mod.toml:4"),
        ("mod.toml", "", "mod.toml"),
        ("campaigns/yard.toml", YARD.replace("#Ps......#", "#Ps..?...#"), "yard.toml:10"),
        ("text/en.toml", "a = 1\nb = ", "en.toml:2"),
        ("palette.toml", 'ink = "black"', "palette.toml:1"),
        ("sprites/dog.png", "no picture", "dog.png"),
        ("sounds/meow.wav", "no sound", "meow.wav"),
    ],
)
def test_a_broken_edit_shows_its_place_and_the_last_good_version_goes_on(
    tmp_path, capsys, name, content, place
):
    driver = DevDriver(tmp_path, plugin=paying(5))
    driver.break_sand()
    session, path = driver.session, driver.folder / name
    good = path.read_text() if path.exists() else None
    driver.save(name, content)
    assert place in driver.error
    assert str(tmp_path) not in driver.error
    assert str(path) in capsys.readouterr().err
    assert "The last good version goes on." in driver.reads()
    ticks = session.ticks
    driver.wait(100)
    assert (driver.session, session.ticks, driver.score) == (session, ticks + 6, 15)

    path.unlink() if good is None else path.write_text(good)
    driver.save("plugin.py", paying(6))
    assert (driver.error, driver.score) == (None, 16)


def test_the_last_good_version_keeps_its_own_modules_and_state(tmp_path):
    driver = DevDriver(tmp_path, plugin=TALLY, label='LABEL = "old"')
    driver.break_sand()
    finish_stage(driver, "cleared")
    driver.press("ENTER")
    write(driver.folder, "label.py", 'LABEL = "new"')
    driver.save("plugin.py", TALLY + "    from . import label\n    1 / 0")
    driver.press("F3")
    assert driver.session.stage.number == 2
    assert "old 1" in driver.reads()
    driver.save("plugin.py", TALLY)
    assert "new 1" in driver.reads()
    retyped = TALLY.replace("int = 0", "tuple[int, ...] = ()").replace("+= 1", "+= (1,)")
    driver.save("plugin.py", retyped)
    assert "new ()" in driver.reads()


def test_an_edit_that_fails_only_later_gives_way_to_the_version_before(tmp_path):
    driver = DevDriver(tmp_path, plugin=paying(5))
    driver.break_sand()
    driver.save("plugin.py", paying(7) + ON_TREE.replace("\n    ", "\n        "))
    assert (driver.error, driver.score) == (None, 17)
    driver.press("UP", "SPACE")
    driver.wait(300)
    assert "ZeroDivisionError" in driver.error
    assert (driver.score, driver.screen.inspector, driver.session.tape.drops) == (15, None, [])


def test_a_mod_that_was_dropped_comes_back_with_its_next_edit(tmp_path):
    failing = paying("1 / 0").replace("on_tile_break", "on_stage_start")
    driver = DevDriver(tmp_path, plugin=failing, mode="town")
    assert "plugin.py:5" in driver.error
    driver.screen.retry(same_seed=True)
    driver.wait(0)
    assert "mine" not in driver.session.run.rules.plugins
    driver.save("plugin.py", paying(5).replace("on_tile_break", "on_stage_start"))
    assert (driver.error, driver.score) == (None, 5)


def test_a_mode_of_the_mods_own_reloads(tmp_path):
    driver = DevDriver(tmp_path, mode="count", plugin=MODE.format(step=1, shown="self.run.score"))
    driver.save("plugin.py", MODE.format(step=10, shown="self.run.score"))
    assert "count 60" in driver.reads()


@pytest.mark.parametrize("failing", [{"step": "1 // (self.tick < 9)"}, {"shown": "1 // (now < 8)"}])
def test_a_mode_that_fails_waits_for_its_mending(tmp_path, failing):
    sound = {"step": 1, "shown": "self.run.score"}
    driver = DevDriver(tmp_path, mode="count", plugin=MODE.format(**sound | failing))
    driver.wait(2 * 1000 / 60)
    driver.wait(100)
    driver.press("F4")
    assert driver.screen.inspector
    assert "ZeroDivisionError" in driver.error
    ticks = driver.session.ticks
    driver.save("plugin.py", MODE.format(**sound))
    driver.press("F1")
    assert (driver.error, driver.score) == (None, ticks + 1)


def test_an_edit_that_ends_the_stage_sooner_can_be_taken_back(tmp_path):
    driver = DevDriver(tmp_path)
    driver.break_sand()
    ticks = driver.session.ticks
    driver.save(
        "mod.toml", MANIFEST + '[[rule]]\nwhen = "tile_break"\nthen = { clear = "wipeout" }'
    )
    assert "Ends at tick" in driver.reads()
    assert (driver.session.stage.number, driver.session.stage.outcome) == (1, "cleared")
    driver.save("mod.toml", MANIFEST)
    assert (driver.session.ticks, driver.session.stage.outcome) == (ticks, "playing")


def test_an_edit_reaches_the_title_and_a_run_that_is_over(tmp_path):
    driver = DevDriver(tmp_path, mode="")
    driver.save("text/en.toml", 'mode.yard = "Back yard"')
    driver.choose("title.modes")
    assert "Back yard" in driver.labels()
    driver = DevDriver(tmp_path)
    finish_stage(driver, "lost")
    assert driver.on == "GameOverScreen"
    driver.save("mod.toml", MANIFEST)
    driver.press("F1")
    assert (driver.on, driver.session.over, driver.screen.inspector) == (
        "DevPlayScreen",
        False,
        None,
    )


def test_code_that_a_data_mod_gains_or_requires_is_not_run(tmp_path):
    trace = tmp_path / "ran"
    spy = f"open({str(trace)!r}, 'w').close()"
    driver = DevDriver(tmp_path / "mods")
    for _ in range(2):
        driver.save("plugin.py", spy)
        assert "restart with --enable mine" in driver.error
    (driver.folder / "plugin.py").unlink()
    write(tmp_path / "mods/other", "mod.toml", 'id = "other"\nversion = "1"')
    write(tmp_path / "mods/other", "plugin.py", spy)
    driver.save("mod.toml", MANIFEST + 'requires = ["other"]')
    assert "other" in driver.error
    assert not trace.exists()


def test_a_file_is_not_read_while_it_is_being_written(tmp_path):
    driver = DevDriver(tmp_path, plugin=paying(5))
    write(driver.folder, "plugin.py", "def half(")
    driver.game.ui.clock_ms += 100
    driver.game.update(0)
    assert driver.error is None


def test_no_run_is_stored_and_a_real_save_is_left_alone(tmp_path, home):
    def runs():
        return {path: path.read_bytes() for path in home.rglob(f"*{SUFFIX}")}

    driver = Driver("--seed", 1)
    driver.choose("title.play")
    driver.wait(500)
    driver.close()
    before = runs()
    assert len(before) == 1

    driver = DevDriver(tmp_path, mode="")
    driver.choose("title.continue")
    driver.press("F2", "F1")
    driver.wait(6000)
    driver.screen.retry(same_seed=True)
    driver.wait(0)
    assert driver.on == "DevPlayScreen"
    driver.close()
    driver = DevDriver(tmp_path)
    driver.break_sand()
    finish_stage(driver, "lost")
    assert (driver.on, driver.screen.record) == ("GameOverScreen", False)
    driver.choose("result.watch")
    driver.wait(5000)
    assert not driver.game.launcher.notices
    driver.close()
    assert runs() == before


def test_without_dev_none_of_it_is_imported():
    code = (
        "import sys; from nyango.cli import arguments, play;"
        "play.game_maker(arguments.parse(sys.argv[1:]));"
        "print(any(name.startswith('nyango.workbench') for name in sys.modules))"
    )
    for args, imported in (([], "False"), (["--dev"], "True")):
        done = subprocess.run([sys.executable, "-c", code, *args], capture_output=True, text=True)
        assert done.stdout.strip() == imported


def test_an_edit_is_seen_in_the_real_window(open_window, tmp_path):
    folder = tmp_path / "mine"
    write(folder, "mod.toml", MANIFEST)
    write(folder, "campaigns/yard.toml", YARD)
    write(folder, "plugin.py", paying(5))
    chosen = ("--mods-dir", folder, "--enable", "mine", "--mode", "yard", "--stage", 1)
    window = open_window("--dev", *chosen, "--disable", "clock")

    def green_pixels():
        window.screenshot(tmp_path / "shot.png")
        with Image.open(tmp_path / "shot.png") as shot:
            colours = shot.convert("RGB").getcolors(1 << 24)
        return sum(count for count, colour in colours if colour == (0, 255, 0))

    window.press("Right", "space")
    window.until("stage.run.score == 15")
    window.press("F1")
    tick = window.ask("stage.tick")
    assert green_pixels() == 0
    write(folder, "palette.toml", 'orange = "#00ff00"')
    write(folder, "plugin.py", paying(7))
    window.until("stage.run.score == 17")
    assert window.ask("stage.tick") == tick
    assert green_pixels() > 50

    write(folder, "plugin.py", "def (")
    assert "plugin.py:1" in window.until("game.error")[1]
    window.press("F1")
    window.until(f"stage.tick > {tick} and stage.run.score == 17")
    assert window.close() == 0


def test_edits_are_noticed_in_the_inspector_of_a_save_from_a_tally(tmp_path):
    driver, pilot = Driver("--seed", 1), Autopilot("expert", "score")
    driver.choose("title.play")
    while driver.session.stage.outcome == "playing":
        driver.session.step(pilot.command(driver.session))
    driver.wait(2000)
    driver.close()
    driver = DevDriver(tmp_path, "--seed", 1, mode=None, plugin=paying(1))
    driver.choose("title.continue")
    driver.wait(2000)
    driver.press("F1", "F2")
    for points in (22, 333):
        rules = driver.game.rules
        write(driver.folder, "plugin.py", paying(points))
        for _ in range(60):
            driver.game.update(17)
        assert driver.game.rules is not rules
