"""Follows each page of the manual as a reader would, in an empty folder.

A block is a file where its first line is a comment that names one (`# NAME, continued` adds to it),
or where the sentence before it says "saved as `NAME`". A block in no mod's folder gets a mod of its
own. Commands run in the order shown. At the end every mod is checked and tested.
"""

import re
import runpy
import shlex
import subprocess
import sys
import tomllib
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

import pytest
from driver import Driver
from PIL import Image

from nyango import Position, find_line
from nyango.app import launch
from nyango.cli import play
from nyango.cli.arguments import parse
from nyango.testing import scenario

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("mods/**/README.md")])
FENCE = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
NAMED = re.compile(r"# ([\w./-]+\.(?:toml|py))(, continued)?\n")
MOD_FOLDERS = ("campaigns", "mechanics", "scenes", "sprites", "tests", "text")
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda p: p.relative_to(ROOT).as_posix())


class Block(NamedTuple):
    language: str
    text: str
    introduction: str
    line: int


def blocks(text):
    for found in FENCE.finditer(text):
        before = text[: found.start()]
        yield Block(found[1], found[2], before.strip().split("\n\n")[-1], before.count("\n") + 1)


class Reader:
    def __init__(self, nyango):
        self._nyango = nyango
        self.mods = set()

    def follow(self, text):
        for block in blocks(text):
            try:
                self._take(block)
            except Exception as error:
                error.add_note(f"in the example at line {block.line}")
                raise
        for folder in sorted(self.mods):
            self.nyango("mods", "check", folder, "--stage", 1)
            self.nyango("mods", "test", folder)
            if any(folder.glob("tests/test_*.py")):
                subprocess.run([sys.executable, "-m", "pytest", "-q", folder], check=True)

    def nyango(self, *args):
        args = list(map(str, args))
        if args[:1] == ["replay"] and not Path(args[1]).exists():  # It is the reader's own.
            self.nyango("bot", "--seed", 1, "--set", "cat.lives=9", "--record", args[1])
        # One seed shows that a command works as well as hundreds do.
        args += ["--runs", "1"] * hasattr(parse(args), "runs")
        args += ["--jobs", "1"] * hasattr(parse(args), "jobs")
        args += ["--seconds", "1"] * ("--gif" in args)
        status, out, err = self._nyango(*args)
        assert status == 0, f"nyango {shlex.join(args)}\n{out}{err}"

    def _take(self, block):
        first, _, rest = block.text.partition("\n")
        if block.language == "sh":
            for line in block.text.replace("\\\n", " ").splitlines():
                self._run(shlex.split(line, comments=True))
        elif first.startswith("# From "):
            assert rest in (ROOT / first.removeprefix("# From ")).read_text("utf-8")
        elif "Position.in_play(world)" in block.text:
            world = scenario("#########\n#Po.....#\n#.......#\n#########").world
            scope = {"find_line": find_line, "Position": Position, "last_route": []}
            exec(block.text, scope | {"world": world})
        elif block.language in ("toml", "python"):
            self._write(block)

    def _write(self, block):
        named = NAMED.match(block.text)
        said = re.search(r"saved as `(.+?)`", block.introduction)
        path = Path(named[1] if named else said[1] if said else _fitting_name(block))
        text = block.text
        if path.parts[0] in ("mod.toml", "plugin.py", "palette.toml", *MOD_FOLDERS):
            path = Path(f"example_{block.line}") / path
            heading = f'id = "{path.parts[0]}"\nversion = "1"\n'
            if needs := re.search(r"A mod with `(requires = .+?)`", block.introduction):
                heading += f"{needs[1]}\n"
            if path.name != "mod.toml":
                self._save(Path(path.parts[0], "mod.toml"), heading)
            elif "id" not in tomllib.loads(text):
                text = heading + text
            if path.parent.name == "sprites":  # The picture that it describes is the reader's.
                self._save(path, text)
                Image.new("RGBA", (256, 256)).save(path.with_suffix(".png"))
        self._save(path, path.read_text("utf-8") + text if named and named[2] else text)

    def _save(self, path, text):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
        if path.suffix == ".toml":
            tomllib.loads(text)
        if path.name == "mod.toml":
            self.mods.add(path.parent)

    def _run(self, words):
        match words:
            case [] | ["python", "run.py", "test" | "lint" | "bench", *_] | ["bash", ".ci/run"]:
                pass  # These are what runs this test.
            case ["pip", "install", *_]:
                pass  # .ci/installs.py tries each way of installing.
            case ["nyango", *args] | ["python", "run.py", *args]:
                self.nyango(*args)
            case ["pytest", *args] | ["python", "-m", "pytest", *args]:
                subprocess.run([sys.executable, "-m", "pytest", *args], check=True)
            case ["python" | ".venv/bin/python", "-m", module, *_]:
                assert find_spec(module)  # A benchmark or a bake, which takes minutes.
            case [".venv/bin/python", script, *_]:
                assert (ROOT / script).is_file()  # It would write into the checkout.
            case ["python", script]:
                runpy.run_path(script, run_name="__main__")
            case _:
                raise AssertionError(f"teach this test to run {shlex.join(words)}")


def _fitting_name(block):
    if block.language == "python":
        return "tests/test_example.py" if "def test_" in block.text else "plugin.py"
    keys = tomllib.loads(block.text).keys()
    if "project" in keys:
        return "pyproject.toml"
    return "tests/example.toml" if "script" in keys else "mod.toml"


def play_briefly(launcher, rules, language, open_screens, make_game=launch.Game, modules=()):
    """Stands for the window: the game runs for a moment, and nothing may go wrong."""
    driver = Driver.around(make_game(launcher, rules, language))
    open_screens(driver.game)
    driver.wait(2000)
    assert driver.game.screens
    assert not (launcher.problems or driver.game.library.problems)
    assert not getattr(driver.game, "error", None)
    driver.close()


@pytest.fixture
def reader(nyango, home, monkeypatch):
    """The folder is also the data folder, so its `mods` is found as a checkout's is."""
    home.mkdir(exist_ok=True)
    monkeypatch.chdir(home)
    for module in (play, launch):
        monkeypatch.setattr(module, "run_in_window", play_briefly)
    return Reader(nyango)


@every_page
def test_the_examples_work(page, reader):
    reader.follow(page.read_text("utf-8"))


@pytest.mark.parametrize(
    "example",
    [
        "```sh\nnyango --enable nothing\n```",
        '```toml\n[set]\n"dog.pounds" = 1\n```',
        '```toml\nboard = "#P.#"\nscript = []\nexpect.score = 1\n```',
        "```python\nfrom nyango import Nothing\n```",
        "```python\n# From run.py\nnot there\n```",
    ],
)
def test_a_wrong_example_would_be_noticed(example, reader):
    with pytest.raises(AssertionError):
        reader.follow(example)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", FENCE.sub("", page.read_text("utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@every_page
def test_the_links_lead_somewhere(page):
    prose = re.sub(r"`[^`\n]*`", "", FENCE.sub("", page.read_text("utf-8")))
    broken = []
    for link in re.findall(r'(?:\]\(|src=")(?!\w+:)([^)"\s]+)', prose):
        name, _, anchor = unquote(link).partition("#")
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    assert broken == []
