"""Starts the game as a bundle's launchers do, in a Python that has `nyango_start` installed."""

import json
import os
import shutil
import subprocess
import sys
import time
import venv
from pathlib import Path

import pytest

from bundling.nyango_start import message_box, report
from nyango.engine.assets.typeface import typeface
from nyango.engine.files.folders import home as game_home

ROOT = Path(__file__).parents[2]
START = "import sys, nyango_start; sys.exit(nyango_start.main(sys.argv[1:]))"
NO_CONSOLE = "import sys; sys.stdin = sys.stdout = sys.stderr = None; "
# Its text is the test's to read, and the file is written last.
FAKE_BOX = """
import os, pathlib
def show(text):
    draft = pathlib.Path(__file__).with_name("draft")
    draft.write_text(text, "utf-8")
    os.replace(draft, draft.with_name("box"))
"""

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the fixtures are Linux's")


def eventually(find):
    deadline = time.monotonic() + 60
    while not (found := find()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


class Bundle:
    def __init__(self, folder):
        venv.create(folder, symlinks=True)
        self.python = folder / "bin/python"
        self.site = next(folder.glob("lib/*/site-packages"))
        shutil.copytree(ROOT / "bundling/nyango_start", self.site / "nyango_start")
        (self.site / "game.pth").write_text("\n".join([str(ROOT), *sys.path]), "utf-8")
        self.write("nyango_start/message_box.py", FAKE_BOX)

    def write(self, name, text):
        (self.site / name).parent.mkdir(exist_ok=True)
        (self.site / name).write_text(text, "utf-8")

    def replace_game(self, body):
        self.write("nyango/__init__.py", "")
        self.write("nyango/cli.py", f"import ctypes, os, sys\ndef main():\n    {body}")

    def start(self, *args, console=True, **environment):
        return subprocess.run(
            [self.python, "-I", "-c", START if console else NO_CONSOLE + START, *args],
            env=os.environ | {"DISPLAY": ""} | environment,
            capture_output=True,
            encoding="utf-8",
        )

    def box(self):
        file = self.site / "nyango_start/box"
        eventually(file.exists)
        return file.read_text("utf-8")


@pytest.fixture
def bundle(tmp_path):
    return Bundle(tmp_path / "bundle")


def test_a_double_click_that_opens_no_window_says_why(bundle, home):
    done = bundle.start()
    assert done.returncode == 2
    assert "no display" in done.stderr
    assert "no display" in bundle.box()
    assert str(home / "error.log") in bundle.box()
    assert "no display" in (home / "error.log").read_text("utf-8")


@pytest.mark.parametrize(
    ("args", "said"),
    [(["--enable", "nothing_such"], "nothing_such"), (["--no-such-option"], "--no-such-option")],
)
def test_bad_input_with_no_console_is_shown(bundle, args, said):
    assert bundle.start(*args, console=False).returncode == 2
    assert said in bundle.box()
    assert "usage:" not in bundle.box()


def test_a_missing_library_is_told_in_the_stored_language(bundle, home):
    home.mkdir()
    (home / "options.json").write_text(json.dumps({"language": "ja"}), "utf-8-sig")
    bundle.write("attrs.py", "import lost_part")
    assert bundle.start(console=False).returncode == 1
    assert "展開しなおして" in bundle.box()
    assert "lost_part" in bundle.box()
    assert "Traceback" not in bundle.box()
    assert "Traceback" in (home / "error.log").read_text("utf-8")


def test_a_crash_in_native_code_is_shown(bundle, home):
    bundle.replace_game("ctypes.string_at(0)")
    assert bundle.start(console=False).returncode < 0
    assert "Segmentation fault" in bundle.box()
    assert "cli.py" in (home / "error.log").read_text("utf-8")


def test_a_data_folder_that_cannot_be_written_still_gets_a_log(bundle, home, tmp_path):
    home.write_text("a file is in the way")
    bundle.replace_game("raise BaseException('oops')")
    bundle.start(TMPDIR=str(tmp_path))
    assert "BaseException: oops" in bundle.box()
    assert "oops" in (tmp_path / "nyango-error.log").read_text("utf-8")


def test_a_command_works_with_no_streams_at_all(bundle, tmp_path):
    replay = tmp_path / "run.replay"
    assert bundle.start("mods", "list", console=False).returncode == 0
    assert bundle.start("bot", "--seed=1", "--record", replay, console=False).returncode == 0
    assert replay.exists()


@pytest.mark.parametrize(
    ("heard", "boxes"),
    [(b"", 0), (b"\0", 0), (b"Windows fatal exception: recovered\0", 0), (b"\0nyango: bad", 1)],
)
def test_only_a_failure_is_reported(bundle, heard, boxes):
    subprocess.run([bundle.python, "-m", "nyango_start.watch"], input=heard, check=True)
    assert len(list(bundle.site.glob("nyango_start/box"))) == boxes


def test_a_scripts_command_is_not_watched_and_its_workers_get_no_python_variables(bundle):
    children = "open(f'/proc/self/task/{os.getpid()}/children').read()"
    bundle.replace_game(f"print([{children}, *(n for n in os.environ if 'PYTHON' in n[:6])])")
    assert bundle.start("bot", PYTHONHOME="/nowhere").stdout == "['']\n"


def test_the_log_is_in_the_games_own_data_folder(monkeypatch, tmp_path):
    assert report.data_folder() == game_home()
    monkeypatch.delenv("NYANGO_HOME")
    assert report.data_folder() == game_home()
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert report.data_folder() == game_home()


def test_the_language_is_the_given_one_or_else_the_systems(monkeypatch, home):
    assert (report.language([]), report.language(["--lang=JA"])) == ("en", "ja")
    monkeypatch.setenv("LANGUAGE", "ja_JP")
    home.mkdir()
    (home / "options.json").write_text("[broken")
    assert (report.language([]), report.language(["play", "--lang", "en"])) == ("ja", "en")


def test_both_languages_have_every_text_and_the_font_has_their_letters():
    assert report.TEXTS["ja"].keys() == report.TEXTS["en"].keys()
    assert all(map(typeface("large").has, "".join(report.TEXTS["ja"].values())))


def test_the_real_box_opens_and_enter_closes_it(display):
    tried = subprocess.run([sys.executable, "-c", "import tkinter"], capture_output=True)
    if tried.returncode:
        pytest.skip("this Python has no Tk, which a bundle's has")
    environment = os.environ | {"DISPLAY": display}
    code = f"from {message_box.__name__} import show; show('ニャンゴ ' * 50)"

    def xdotool(*args):
        return subprocess.run(["xdotool", *args], env=environment, capture_output=True).stdout

    box = subprocess.Popen([sys.executable, "-c", code], cwd=ROOT, env=environment)
    try:
        window = eventually(lambda: xdotool("search", "--onlyvisible", "--name", "^Nyango$"))
        xdotool("windowfocus", "--sync", window.split()[-1], "key", "Return")
        assert box.wait(30) == 0
    finally:
        box.kill()
