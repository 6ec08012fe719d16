"""Has the game write a data folder under `samples/`, with runs of every bundled mode and mod.

    python tests/storage/record_sample.py NAME

Each release adds one, named after its version. A released one is never edited.
"""

import argparse
import json
import os
import re
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
sys.path.insert(0, str(HERE.parent / "support"))

from driver import Driver  # noqa: E402
from short_runs import install, play  # noqa: E402

from nyango import Command, Mode  # noqa: E402
from nyango.app.steering.menu_input import MenuInput  # noqa: E402
from nyango.bot.autoplay import Autopilot  # noqa: E402
from nyango.launcher.compatibility.sharing import share_code  # noqa: E402

# Every later release must read these back, so add to them but change none.
CHOSEN = {
    "profile": "たま",
    "language": "en",
    "music": 3,
    "effects": 5,
    "reduce_flash": True,
    "layout": "portrait",
    "keys": {"action": ["J"]},
    "buttons": {"dash": ["rightshoulder"]},
    "switches": {"absent": False},
    "settings": {"absent.size": 2},
}
GUIDE_MODS = ("alarm", "snail", "pounce", "busy_town", "charm", "errands")
GUIDE_MODS += ("nightfall", "umbrella", "purr", "gifts", "album", "angler")
STRANGERS_CODE = ("alarm", "snail", "frail", "purr")
GUIDE_FILE = re.compile(r"^```\w*\n# (\w+)/([\w./]+)(, continued)?\n(.*?)^```$", re.M | re.S)
FRAIL = {
    "mod.toml": 'id = "frail"\nversion = "1.0"\n',
    "plugin.py": """from nyango import hookimpl


@hookimpl
def on_defeat(world):
    world.award(7, "bonus")
    assert world.number < 2
""",
}
BUNDLED = sorted(path.parent.name for path in ROOT.glob("mods/*/mod.toml"))
# The mode and the command line of each run. It is played to its end, and again to a save.
RUNS = [
    ("town", ""),
    ("endless", "--enable endless"),
    ("endless", "--enable endless,twists"),
    ("giant_crow", "--enable giant_crow"),
    ("puzzles", "--enable puzzles,tracks"),
    ("patrol", "--enable patrol"),
    ("hanabi", "--enable hanabi"),
    ("hanabi", "--enable hanabi,hanabi_extras"),
    ("hanabi", "--enable hanabi,twists --disable dog"),
    ("hanabi", "--enable hanabi --disable hanabi.reroll --set hanabi.hand=6"),
    *(("town", f"--enable {name}") for name in BUNDLED),
    ("town", "--enable bomb_yarn,raccoon,tracks,twists,giant_crow --set cat.lives=9"),
    ("town", "--disable tree,dog --set crow.speed=3"),
    ("town", "--enable alarm"),
    ("town", "--enable snail,charm,busy_town"),
    ("town", "--enable nightfall,umbrella,purr,gifts,album,angler"),
    ("town", "--difficulty kitten"),
    ("town", "--difficulty tiger"),
    ("town", "--enable frail"),
    ("errands", "--enable errands"),
    ("pounce", "--enable pounce"),
]


def install_guide_mods(home):
    mods = {name: {} for name in GUIDE_MODS}
    for name, file, _, text in GUIDE_FILE.findall((ROOT / "docs/modding.md").read_text("utf-8")):
        if name in mods and not file.startswith("tests/"):
            mods[name][file] = mods[name].get(file, "") + text
    for name, files in mods.items():
        install(home, files, name)


def player(driver, mode):
    if mode == "pounce":
        return lambda stage: Command(pressed=("pounce",) * (stage.ball > 114))
    pilot = Autopilot("expert", "score")
    return lambda _: pilot.command(driver.session)


def is_midway(session):
    stage, mode, seed = session.stage, session.mode.id, session.run.seed
    number = 1 if mode in ("giant_crow", "errands") else 2 + seed % 2
    tick = 20 if mode in ("pounce", "puzzles", "errands") else (25, 300, 650)[seed % 3]
    return session.over or (stage.number, stage.tick) >= (number, tick)


def record_run(mode, line, seed, until):
    """Plays a run, and returns its share code and how it stood at the end."""
    driver = Driver(*line.split())
    game = driver.game
    game.routes.starter.begin(game.rules.find(Mode, mode), game.rules, seed)
    screen = driver.screen
    command = player(driver, mode)
    with patch.object(MenuInput, "command", lambda menu: command(menu.menu)):
        play(driver, command, lambda _: until(driver.session))
    code = share_code(screen.rule_set, screen.session.rules, seed, game.launcher.catalogue)
    stage = screen.session.stage
    end = {"tally": stage.tally, "board": stage.rows() if hasattr(stage, "rows") else []}
    driver.close()
    return {"run": screen._keeper._name, "mode": mode, "options": line, "code": code, **end}


def boards_of(run):
    """What the run's share code gives on each of the first stages."""
    mods = run["options"].partition("--enable ")[2].partition(" ")[0]
    boards = []
    for stage in range(1, 7):
        command = ["stage", "--code", run["code"], "--stage", str(stage), "--json"]
        command += ["--enable", mods] * any(name in mods for name in STRANGERS_CODE)
        done = subprocess.run([sys.executable, "-m", "nyango", *command], capture_output=True)
        if done.returncode:
            break
        boards.append(json.loads(done.stdout)["board"])
    return boards


def record(home):
    os.environ["NYANGO_HOME"] = str(home)
    install_guide_mods(home)
    install(home, FRAIL)
    driver = Driver()
    driver.game.change_options(**CHOSEN)
    driver.close()
    runs = []
    for seed, (mode, line) in enumerate(RUNS, 101):
        runs.append(record_run(mode, line, seed, lambda session: session.over))
        runs[-1]["boards"] = boards_of(runs[-1])
        runs.append(record_run(mode, line, seed + 200, is_midway))
    (home / "runs.json").write_text("[\n" + ",\n".join(map(json.dumps, runs)) + "\n]\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("name")
    if (folder := HERE / "samples" / parser.parse_args().name).exists():
        sys.exit(f"{folder} exists. Choose another name or, if it was never released, delete it.")
    record(folder.absolute())
    print(f"Wrote {folder}")
