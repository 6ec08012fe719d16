import subprocess
import sys

import pytest
from couch import Couch
from desk import MANIFEST, YARD, Desk, paying, write
from PIL import Image

from nyango.engine.kernel.autoplay import Autopilot
from nyango.engine.storage.recording import SUFFIX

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


def finish_stage(desk, outcome):
    """By the mod's own rule, as only what follows from the input is played again."""
    result = "clear" if outcome == "cleared" else "lose"
    rule = f'[[rule]]\nwhen = "push"\nif = {{ thing = "tree" }}\nthen = {{ {result} = "wipeout" }}'
    desk.save("mod.toml", MANIFEST + rule)
    desk.press("UP", "SPACE")
    desk.wait(3000)


def test_a_broken_manifest_does_not_hand_over_to_an_installed_copy(tmp_path, home):
    write(home / "mods/mine", "mod.toml", MANIFEST)
    write(home / "mods/mine", "campaigns/yard.toml", YARD)
    desk = Desk(tmp_path, plugin=paying(5))
    desk.break_sand()
    desk.save("mod.toml", MANIFEST + "name = unquoted")
    assert "mod.toml:3:" in (desk.error or "") and desk.score == 15
    desk.save("mod.toml", MANIFEST)
    desk.save("plugin.py", paying(7))
    assert not desk.error and desk.score == 17


def test_edited_code_has_been_there_all_along(tmp_path):
    desk = Desk(tmp_path, plugin=paying(5))
    desk.break_sand()
    ticks, board = desk.session.ticks, desk.session.stage.rows()
    assert desk.score == 15
    desk.save("plugin.py", paying(7))
    assert (desk.score, desk.session.ticks, desk.session.stage.rows()) == (17, ticks, board)
    assert "Reloaded" in desk.reads()
    assert not desk.session.stage.cues
    desk.wait(100)
    assert desk.session.ticks == ticks + 6


def test_edited_data_is_taken_up_and_the_commands_settings_still_win(tmp_path):
    desk = Desk(tmp_path, "--set", "cat.lives=4")
    desk.break_sand()
    desk.save("mod.toml", MANIFEST + '[set]\n"sand.points" = 70\n"cat.lives" = 1')
    assert (desk.score, desk.session.stage.cat.hp) == (70, 4)


def test_edited_art_and_text_show(tmp_path):
    desk = Desk(tmp_path)
    (desk.folder / "sprites").mkdir()
    Image.new("RGBA", (160, 22), "red").save(desk.folder / "sprites/milk.png")
    desk.save("text/en.toml", 'dev.reloaded = "Fresh"')
    assert desk.game.library.sheet("milk").image.getpixel((0, 0)) == (255, 0, 0, 255)
    assert "Fresh" in desk.reads()


@pytest.mark.parametrize(("mod", "mode"), [("mine", "town"), ("hanabi", "hanabi")])
def test_an_edit_that_changes_nothing_returns_to_the_same_state(tmp_path, mod, mode):
    desk = Desk(tmp_path, "--enable", mod, mode=mode)
    pilot, session = Autopilot("casual", "score"), desk.session
    for _ in range(400):
        session.step(pilot.command(session))
    before = session.full_hash()
    desk.save("mod.toml", MANIFEST + "# saved")
    assert desk.session is not session
    assert (desk.error, desk.session.full_hash()) == (None, before)
    desk.press("F2", "F3", "F5", "F4")
    assert desk.session.full_hash() == before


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
    desk = Desk(tmp_path, plugin=paying(5))
    desk.break_sand()
    session, path = desk.session, desk.folder / name
    good = path.read_text() if path.exists() else None
    desk.save(name, content)
    assert place in desk.error
    assert str(tmp_path) not in desk.error
    assert str(path) in capsys.readouterr().err
    assert "The last good version goes on." in desk.reads()
    ticks = session.ticks
    desk.wait(100)
    assert (desk.session, session.ticks, desk.score) == (session, ticks + 6, 15)

    path.unlink() if good is None else path.write_text(good)
    desk.save("plugin.py", paying(6))
    assert (desk.error, desk.score) == (None, 16)


def test_the_last_good_version_keeps_its_own_modules_and_state(tmp_path):
    desk = Desk(tmp_path, plugin=TALLY, label='LABEL = "old"')
    desk.break_sand()
    finish_stage(desk, "cleared")
    desk.press("ENTER")
    write(desk.folder, "label.py", 'LABEL = "new"')
    desk.save("plugin.py", TALLY + "    from . import label\n    1 / 0")
    desk.press("F3")
    assert desk.session.stage.number == 2
    assert "old 1" in desk.reads()
    desk.save("plugin.py", TALLY)
    assert "new 1" in desk.reads()
    retyped = TALLY.replace("int = 0", "tuple[int, ...] = ()").replace("+= 1", "+= (1,)")
    desk.save("plugin.py", retyped)
    assert "new ()" in desk.reads()


def test_an_edit_that_fails_only_later_gives_way_to_the_version_before(tmp_path):
    desk = Desk(tmp_path, plugin=paying(5))
    desk.break_sand()
    desk.save("plugin.py", paying(7) + ON_TREE.replace("\n    ", "\n        "))
    assert (desk.error, desk.score) == (None, 17)
    desk.press("UP", "SPACE")
    desk.wait(300)
    assert "ZeroDivisionError" in desk.error
    assert (desk.score, desk.screen.inspector, desk.session.tape.drops) == (15, None, [])


def test_a_mod_that_was_dropped_comes_back_with_its_next_edit(tmp_path):
    failing = paying("1 / 0").replace("on_tile_break", "on_stage_start")
    desk = Desk(tmp_path, plugin=failing, mode="town")
    assert "plugin.py:5" in desk.error
    desk.screen.retry(same_seed=True)
    assert "mine" not in desk.session.run.rules.plugins
    desk.save("plugin.py", paying(5).replace("on_tile_break", "on_stage_start"))
    assert (desk.error, desk.score) == (None, 5)


def test_a_mode_of_the_mods_own_reloads(tmp_path):
    desk = Desk(tmp_path, mode="count", plugin=MODE.format(step=1, shown="self.run.score"))
    desk.save("plugin.py", MODE.format(step=10, shown="self.run.score"))
    assert "count 60" in desk.reads()


@pytest.mark.parametrize("failing", [{"step": "1 // (self.tick < 9)"}, {"shown": "1 // (now < 8)"}])
def test_a_mode_that_fails_waits_for_its_mending(tmp_path, failing):
    sound = {"step": 1, "shown": "self.run.score"}
    desk = Desk(tmp_path, mode="count", plugin=MODE.format(**sound | failing))
    desk.wait(2 * 1000 / 60)
    desk.wait(100)
    desk.press("F4")
    assert desk.screen.inspector
    assert "ZeroDivisionError" in desk.error
    ticks = desk.session.ticks
    desk.save("plugin.py", MODE.format(**sound))
    desk.press("F1")
    assert (desk.error, desk.score) == (None, ticks + 1)


def test_an_edit_that_ends_the_stage_sooner_can_be_taken_back(tmp_path):
    desk = Desk(tmp_path)
    desk.break_sand()
    ticks = desk.session.ticks
    desk.save("mod.toml", MANIFEST + '[[rule]]\nwhen = "tile_break"\nthen = { clear = "wipeout" }')
    assert "Ends at tick" in desk.reads()
    assert (desk.session.stage.number, desk.session.stage.outcome) == (1, "cleared")
    desk.save("mod.toml", MANIFEST)
    assert (desk.session.ticks, desk.session.stage.outcome) == (ticks, "playing")


def test_an_edit_reaches_the_title_and_a_run_that_is_over(tmp_path):
    desk = Desk(tmp_path, mode="")
    desk.save("text/en.toml", 'mode.yard = "Back yard"')
    assert "Back yard" in desk.labels()
    desk = Desk(tmp_path)
    finish_stage(desk, "lost")
    assert desk.on == "GameOverScreen"
    desk.save("mod.toml", MANIFEST)
    desk.press("F1")
    assert (desk.on, desk.session.over, desk.screen.inspector) == ("DevPlayScreen", False, None)


def test_code_that_a_data_mod_gains_or_requires_is_not_run(tmp_path):
    trace = tmp_path / "ran"
    spy = f"open({str(trace)!r}, 'w').close()"
    desk = Desk(tmp_path / "mods")
    for _ in range(2):
        desk.save("plugin.py", spy)
        assert "restart with --enable mine" in desk.error
    (desk.folder / "plugin.py").unlink()
    write(tmp_path / "mods/other", "mod.toml", 'id = "other"\nversion = "1"')
    write(tmp_path / "mods/other", "plugin.py", spy)
    desk.save("mod.toml", MANIFEST + 'requires = ["other"]')
    assert "other" in desk.error
    assert not trace.exists()


def test_a_file_is_not_read_while_it_is_being_written(tmp_path):
    desk = Desk(tmp_path, plugin=paying(5))
    write(desk.folder, "plugin.py", "def half(")
    desk.game.clock_ms += 100
    desk.game.update(0)
    assert desk.error is None


def test_no_run_is_stored_and_a_real_save_is_left_alone(tmp_path, home):
    def runs():
        return {path: path.read_bytes() for path in home.rglob(f"*{SUFFIX}")}

    couch = Couch("--seed", 1)
    couch.choose("title.play")
    couch.wait(500)
    couch.close()
    before = runs()
    assert len(before) == 1

    desk = Desk(tmp_path, mode="")
    desk.choose("title.continue")
    desk.press("F2", "F1")
    desk.wait(6000)
    desk.screen.retry(same_seed=True)
    assert desk.on == "DevPlayScreen"
    desk.close()
    desk = Desk(tmp_path)
    desk.break_sand()
    finish_stage(desk, "lost")
    assert (desk.on, desk.screen.record) == ("GameOverScreen", False)
    desk.choose("result.watch")
    desk.wait(5000)
    assert not desk.game.launcher.notices
    desk.close()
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
