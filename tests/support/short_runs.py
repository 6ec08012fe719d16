"""Short runs that rest on no tuned value, and ways to look into what they leave."""

import gzip
import inspect
import json
import os
import subprocess
import sys
from pathlib import Path

from driver import FRAME_MS, Driver

from nyango import Command, Direction, MenuStage, Pointer
from nyango.app.screens.results import IGNORE_INPUT_MS

HERE = Path(__file__).parent

# The cat fetches the koban, and rolls the ball into a line. A bonus stage follows each stage.
BOARD = '''board = """
#########
#kP.o...#
#......o#
#......o#
#########
#c......#
#########
"""
'''
DRILL = {
    "mod.toml": 'id = "drill"\nversion = "1.0"\n[set]\n"koban.bonus_ms" = 3000\n',
    "campaigns/drill.toml": f"[[stage]]\n{BOARD}[[stage]]\n{BOARD}",
}

# A mode with no line of code about replays, saves or scores.
TAPS = {
    "mod.toml": 'id = "taps"\nversion = "1.0"\n',
    "plugin.py": """
import attrs
from nyango import Box, Mode, Stage, View, setting, settings, state

@settings
class Settings:
    ticks: int = setting(5, "How long a stage lasts.", least=1)
    stages: int = setting(1, "How many there are.", least=1)

@state
class Album:
    rolls: list[int] = attrs.Factory(list)

@attrs.define(eq=False, kw_only=True)
class Round(Stage):
    def update(self, command):
        if command.pointer:
            self.add_points(command.pointer.x, "bonus")
        if self.tick == self.settings(Settings).ticks:
            self.run.state(Album).rolls.append(self.run.random("taps").below(1000))
            self.outcome = "cleared"

    def view(self, now):
        return View((270, 480), [Box(self.tick % 270, 0, 9, 9, "white")], scene="title")

class Taps(Mode):
    whole_screen = True

    def begin(self, run):
        values = run.rules.values(run.stage)
        return Round(rules=run.rules, seed=run.seed, run=run, number=run.stage, values=values)

    def length(self, rules):
        return rules.values(1)[Settings].stages

MODE = Taps("taps")
""",
}


def install(home, files, name=None):
    folder = home / "mods" / (name or files["mod.toml"].split('"')[1])
    for file, text in files.items():
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        (folder / file).write_text(text, encoding="utf-8")
    return folder


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def open_mode(mode, *args):
    """Returns the game, on a mode's front page."""
    driver = Driver("--enable", mode, "--seed", 1, *args)
    driver.choose(mode)
    return driver


def begin(driver):
    driver.choose("title.new" if "Continue" in driver.labels() else "title.play")
    return driver


def drill_command(stage):
    if stage.plan.interlude:
        return Command(list(Direction)[stage.tick // 20 % 4], ("action",) * (stage.tick % 7 == 0))
    if "k" in stage.rows()[1]:
        return Command(Direction.LEFT)
    return Command(Direction.RIGHT, ("action",) * (stage.tick % 10 == 0))


def play(driver, command=drill_command, until=lambda driver: driver.on == "EndingScreen"):
    """Plays on, through any pause, countdown, tally or menu."""
    driver.game.controls.input.command = lambda controls: command(driver.session.stage)
    for _ in range(100_000):
        driver.finish_loading()
        if until(driver):
            driver.wait(0)
            return driver
        if driver.on in ("TallyScreen", "PauseScreen"):
            driver.screen.on_menu("confirm")
        elif driver.on == "PlayScreen":
            driver.screen.countdown = None
            if isinstance(driver.session.stage, MenuStage):  # It takes no commands.
                driver.screen.on_menu("confirm")
        driver.game.update(FRAME_MS * (1 if driver.session.stage.outcome == "playing" else 20))
    raise AssertionError(f"stuck on {driver.on}")


def score(driver, points):
    """From the front page of `taps`, plays a run for so many points, and comes back."""
    finish(begin(driver), points)


def finish(driver, points):
    play(driver, lambda stage: Command(pointer=Pointer(points * (stage.tick == 3), 0)))
    driver.game.update(IGNORE_INPUT_MS)
    driver.choose("result.title")


def told(driver):
    """Returns every notice that the player has not yet seen to its end."""
    game = driver.game
    game.launcher.data_folder.flush()
    return "\n".join(map(game.say, filter(None, [game._toasts._shown, *game.launcher.notices])))


def settled(driver):
    """Waits until the screen has found the table of every score."""
    steps = getattr(driver.screen, "best", driver.screen)._steps
    while inspect.getgeneratorstate(steps) != inspect.GEN_CLOSED:
        driver.screen._idle_ms = 0
        driver.game.update(FRAME_MS)
    driver.wait(0)
    return driver


def records(driver):
    """Returns each page of the records: its top row's text, and its rows' scores."""
    driver.game.screens.back_to(driver.game.screens[0])
    driver.choose("title.records")
    pages = []
    for _ in settled(driver).screen._pages:
        top, *rows = driver.screen._rows
        heading = f"{driver.game.say(top.label)}: {driver.game.say(top.about)}"
        pages.append((heading, [int(row.value) for row in rows if row.value]))
        driver.press("RIGHT")
    driver.press("ESCAPE")
    return pages


def table(driver, heading):
    [scores] = [scores for top, scores in records(driver) if top.startswith(heading)]
    return scores


def kept(home, kind):
    """Returns the files under `saves`, `scores` or `replays`."""
    return sorted(home.glob(f"profiles/*/{kind}/**/*.replay"))


def snapshot(home):
    files = (path for path in home.rglob("*") if path.is_file() and path.suffix != ".pyc")
    return {path.relative_to(home).as_posix(): path.read_bytes() for path in files}


def load(path):
    raw = path.read_bytes()
    return json.loads(gzip.decompress(raw) if path.suffix == ".replay" else raw)


def dump(path, content):
    raw = json.dumps(content).encode()
    path.write_bytes(gzip.compress(raw) if path.suffix == ".replay" else raw)


def amend(path, change):
    change(content := load(path))
    dump(path, content)


def spawn(code, *args, through=()):
    """Starts another process, with this test's data folder and all the names of this module."""
    paths = os.pathsep.join(map(str, (HERE, HERE.parents[1])))
    return subprocess.Popen(
        [*through, sys.executable, "-c", f"from short_runs import *\n{code}", *map(str, args)],
        env=os.environ | {"PYTHONPATH": paths, "PYTHONDONTWRITEBYTECODE": "1", "PYTHONUTF8": "1"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
    )


def output_of(code, through=()):
    with spawn(code, through=through) as process:
        out, _ = process.communicate(timeout=300)
    assert process.returncode == 0
    return out


def kill_when_ready(code):
    """Kills the process as soon as it prints a line, and gives the line."""
    with spawn(code) as process:
        line = process.stdout.readline()
        process.kill()
    assert line
    return line


def scored(*points, args=()):
    """Opens the game, plays `taps` for each score, and quits."""
    driver = open_mode("taps", *args)
    for each in points:
        score(driver, each)
    driver.close()


def leave_a_save():
    driver = begin(open_mode("taps"))
    play(driver, lambda stage: Command(), lambda driver: driver.session.ticks == 2).close()
