"""From the start of the process to the first frame: beside arcade, and with many mods on."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from benchmarks.harness import ROOT, compare, in_turns
from bundling.targets import this_computer

ROUNDS = 9
# Each program ends as soon as its first frame has been drawn in full and shown.
FIRST_FRAME = """
def shown(flip):
    def flip_and_end(window):
        flip(window)
        pyglet.gl.glFinish()
        print(time.time(), flush=True)
        os._exit(0)
    return flip_and_end
"""
OURS = f"""
import os, sys, time
from nyango.cli import main
{FIRST_FRAME}
import pyglet
from nyango.engine.shell import display
def config(plain=display.config):  # The game calls it as it opens the window.
    pyglet.window.Window.flip = shown(pyglet.window.Window.flip)
    return plain()
display.config = config
main()
"""
# What the bundle's program runs on a double click. It must end in good order, or its watcher would
# report a crash.
BUNDLE = (
    OURS.replace("from nyango.cli import main", "from nyango_start import main")
    .replace("os._exit(0)", "sys.exit()")
    .replace("main()", "main([])")
)
ARCADE = f"""
import os, time, arcade, pyglet
{FIRST_FRAME}
class Minimal(arcade.Window):
    def on_draw(self):
        self.clear()
        Minimal.flip = shown(arcade.Window.flip)
Minimal(540, 960)
arcade.run()
"""
DATA_MOD = """
id = "mod{number}"
name = "Mod {number}"
version = "1.0.0"
requires = ["dog"]

[add]
"dog.points" = 1

[[rule]]
when = "defeat"
if = {{ thing = "crow", count = 2, chance = 0.01 }}
then = {{ points = {number} }}
"""


def launch_ms(program: str, home: Path, python: Sequence[str] = (sys.executable,)) -> float:
    environment = os.environ | {"NYANGO_HOME": str(home)}
    began = time.time()
    done = subprocess.run(
        [*python, "-c", program], env=environment, capture_output=True, check=True
    )
    assert not done.stderr.count(b"nyango:"), done.stderr
    return (float(done.stdout) - began) * 1000


def home_with_mods(home: Path, count: int, code: str = "") -> Path:
    names = [f"mod{number}" for number in range(count)]
    for number, name in enumerate(names):
        (home / "mods" / name).mkdir(parents=True)
        (home / "mods" / name / "mod.toml").write_text(DATA_MOD.format(number=number))
        if code:
            (home / "mods" / name / "plugin.py").write_text(code)
    home.mkdir(exist_ok=True)
    on = dict.fromkeys(names, True)
    options = {
        "format": "nyango-options",
        "version": 1,
        "switches": on,
        "trusted": on if code else {},
    }
    (home / "options.json").write_text(json.dumps(options))
    return home


def bundles_python(scratch: Path) -> list[str]:
    """Unpacks this computer's bundle, if one has been built, and returns how it starts Python."""
    target = this_computer()
    for archive in sorted(ROOT.glob(f"dist/nyango-*-{target}.*"))[-1:]:
        shutil.unpack_archive(archive, scratch)
        print(f"{archive.name} is {archive.stat().st_size / 1e6:.1f} MB.")
        return [str(next(scratch.iterdir()) / target.runtime / target.interpreter), "-I"]
    print("To time the bundle too, build it first with `python run.py bundle`.")
    return []


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        contenders: dict[str, Callable[[], float]] = {
            str(count): partial(launch_ms, OURS, home_with_mods(Path(scratch, str(count)), count))
            for count in (0, 200, 2000)
        }
        contenders["arcade"] = partial(launch_ms, ARCADE, Path(scratch))
        if python := bundles_python(Path(scratch, "bundle")):
            home = home_with_mods(Path(scratch, "bundle's home"), 0)
            contenders["bundle"] = partial(launch_ms, BUNDLE, home, python)
        in_turns(contenders, rounds=1)  # So that each finds its files in the system's cache.
        ms = in_turns(contenders, ROUNDS)
    compare("Launch, ms", ms["0"], "arcade", ms["arcade"], at_most=0.45)
    if python:
        compare("The bundle's launch, ms", ms["bundle"], "arcade", ms["arcade"])
    compare("Launch with 200 data mods, ms", ms["200"], "with none", ms["0"], at_most=2)
    extra = {key: [a - b for a, b in zip(ms[key], ms["0"], strict=True)] for key in ("200", "2000")}
    compare("What 2,000 mods add, ms", extra["2000"], "what 200 add", extra["200"], at_most=12)
