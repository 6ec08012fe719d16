"""From nothing to a shared mod: `nyango mods new`, `test` and `pack`, and the pytest plugin."""

import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest
from mod_making import says, write_mod

from nyango.cli.arguments import TEMPLATES

PLUGIN = "nyango.testing.pytest_plugin"
BOARD = 'board = """\n#######\n#Po...#\n#######\n"""\nscript = ["push right", "wait 1000"]\n'
PASSING = f"{BOARD}[expect]\ncat = [1, 1]"
FAILING = f'{BOARD}[expect]\nboard = """\n#######\n#P.o..#\n#######\n"""'
SIDE_BY_SIDE = "#P.o..#    #P...o#  <"


@pytest.mark.parametrize("template", TEMPLATES)
def test_a_new_mod_passes_untouched_and_can_be_shared(nyango, tmp_path, home, template):
    assert nyango("mods", "new", "my-first", "--template", template, "--dir", tmp_path).status == 0
    folder = tmp_path / "my-first"
    checked = nyango("mods", "check", folder, "--runs", 1, "--stage", 2)
    assert checked.status == 0 and "warning" not in checked.out, checked.out
    tested = nyango("mods", "test", folder)
    assert tested.status == 0 and says(tested, "passed, 0 failed"), tested.out

    packed = nyango("mods", "pack", folder, "--out", tmp_path / "out").out.strip()
    assert Path(packed).name == "my-first-0.1.0.zip"
    assert nyango("mods", "test", packed).out == tested.out
    assert (
        nyango("mods", "install", packed).status == nyango("mods", "enable", "my-first").status == 0
    )
    listed = next(r for r in nyango("mods", "list", "--json").records if r["id"] == "my-first")
    assert listed["enabled"] and not listed["problem"]


def test_new_never_writes_over_anything(nyango, tmp_path):
    folder = write_mod(tmp_path, "mine")
    before = (folder / "mod.toml").read_bytes()
    outcome = nyango("mods", "new", "mine", "--template", "theme", "--dir", tmp_path)
    assert outcome.status == 2 and "exists already" in outcome.err
    assert (folder / "mod.toml").read_bytes() == before


@pytest.mark.parametrize("name", ["../up", "9lives", "dog", "ねこ", ""])
def test_new_refuses_an_id_that_could_not_load(nyango, tmp_path, name):
    outcome = nyango("mods", "new", name, "--template", "theme", "--dir", tmp_path / "inner")
    assert outcome.status == 2 and "id" in outcome.err
    assert not any(tmp_path.iterdir())


def test_a_failure_is_shown_as_two_boards(nyango, tmp_path):
    files = {"tests/bad.toml": FAILING, "tests/deep/good.toml": PASSING}
    outcome = nyango("mods", "test", write_mod(tmp_path, files=files))
    assert outcome.status == 1
    assert says(outcome, "bad.toml:8:") and says(outcome, SIDE_BY_SIDE)
    assert says(outcome, "1 passed, 1 failed")


def test_a_fault_or_a_broken_scenario_stops_no_other(nyango, tmp_path):
    code = "@hookimpl\ndef on_rest():\n    1 / 0"
    files = {"tests/a.toml": PASSING, "tests/b.toml": "bord = 1", "tests/c.toml": 'board = "P"'}
    outcome = nyango("mods", "test", write_mod(tmp_path, code=code, files=files))
    assert says(outcome, "plugin.py:4", "ZeroDivisionError")
    assert says(outcome, "b.toml:1:", "'board'")
    assert says(outcome, "1 passed, 2 failed") and outcome.status == 2


def test_the_players_own_switches_do_not_reach_a_test(nyango, tmp_path):
    rolls = f'{BOARD}[expect]\nboard = "####### #P...o# #######"'
    assert nyango("mods", "disable", "yarn").status == 0
    assert nyango("mods", "test", write_mod(tmp_path, files={"tests/a.toml": rolls})).status == 0


def test_a_zip_holds_no_litter_runs_no_code_and_is_the_same_each_time(nyango, tmp_path):
    litter = {".git/config": "", "__pycache__/a.pyc": "", "Thumbs.db": "", "old.zip": ""}
    folder = write_mod(tmp_path, code="raise SystemExit", files=litter)
    for name in ("one.zip", "two.zip"):
        assert nyango("mods", "pack", folder, "--out", tmp_path / name).status == 0
        (folder / "mod.toml").touch()
    with zipfile.ZipFile(tmp_path / "one.zip") as archive:
        assert archive.namelist() == ["trial/mod.toml", "trial/plugin.py"]
    assert (tmp_path / "one.zip").read_bytes() == (tmp_path / "two.zip").read_bytes()


def test_a_mod_that_cannot_load_is_not_packed(nyango, tmp_path):
    folder = write_mod(tmp_path, manifest='set = { "dog.hpp" = 1 }')
    outcome = nyango("mods", "pack", folder, "--out", tmp_path / "out.zip")
    assert outcome.status == 1 and says(outcome, "mod.toml:3", "'dog.hp'")
    assert not (tmp_path / "out.zip").exists()


def test_pytest_finds_the_plugin_by_its_entry_point():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    assert project["project"]["entry-points"]["pytest11"] == {PLUGIN: PLUGIN}


def test_the_pytest_plugin(tmp_path):
    code = """
        @state
        class Count:
            pushes: int = 0

        @hookimpl
        def on_pushed(world):
            world.state(Count).pushes += 1
            assert world.number != 3, "too many"
    """
    tests = """
        def test_state(scenario, mod_code):
            game = scenario("Po...", set={"cat.lives": 2}, disable=["clock"])
            game.play("push right", "wait 1000")
            game.expect(board="P...o", lives=2, cat=(0, 0))
            assert game.world.state(mod_code.Count).pushes == 1

        def test_boards(scenario):
            scenario("Po").expect(board="oP")

        def test_bot(bot_plays, mod_code):
            world = bot_plays(stage=1, seed=2, set={"cat.lives": 9})
            assert world.outcome == "cleared" and world.cat.hp > 5
            assert world.state(mod_code.Count).pushes

        def test_fault(bot_plays):
            bot_plays(stage=3)
    """
    files = {"tests/good.toml": PASSING, "tests/bad.toml": FAILING, "tests/test_it.py": tests}
    write_mod(tmp_path, code=code, files=files)
    (tmp_path / "tests").mkdir()
    (tmp_path / "tests/no_scenario.toml").write_text("a = 1")
    command = [sys.executable, "-m", "pytest", "-p", PLUGIN, "-rA"]
    out = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    assert "3 failed, 3 passed" in out, out
    for passed in ("good.toml::good", "test_it.py::test_state", "test_it.py::test_bot"):
        assert f"PASSED trial/tests/{passed}" in out
    assert SIDE_BY_SIDE in out and "oP         Po  <" in out
    assert "plugin.py:9: AssertionError: too many" in out


def test_no_command_but_the_tools_imports_them():
    code = (
        "import sys, nyango.cli, nyango.cli.play; nyango.cli.main(['mods', 'list']);"
        "assert not [m for m in sys.modules if m.startswith(('nyango.workbench', 'pytest'))]"
    )
    subprocess.run([sys.executable, "-c", code], capture_output=True, check=True)
