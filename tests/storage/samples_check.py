"""Opens the sample data folders, and says what no longer plays as it did.

Run as a script, it checks them all with whichever copy of the game is on the path.
"""

import json
import os
import shutil
import sys
import tempfile
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path

from nyango.cli import main
from nyango.engine.core.mode import Mode
from nyango.engine.files.names import run_in
from nyango.engine.replay.recording import Recording
from nyango.engine.replay.restoring import verify
from nyango.launcher.launcher import Launcher

SAMPLES = sorted(path for path in (Path(__file__).parent / "samples").iterdir() if path.is_dir())


def own_mods(home):
    return [path.name for path in home.glob("mods/*")]


def described_runs(home):
    listed = home / "runs.json"
    return json.loads(listed.read_bytes()) if listed.exists() else []


def replay_faults(home):
    """Each run must verify, and end on the board and the tally that were noted beside it."""
    launcher = Launcher(home)
    launcher.choose(own_mods(home), [], [], "")
    restorer, notes = launcher.restorer(), {run["run"]: run for run in described_runs(home)}
    files = {run_in(path.name): path for path in home.rglob("*.replay")}
    assert files and notes.keys() <= files.keys()
    for name, path in files.items():
        recording = Recording.read(path)
        restored = restorer.replay(recording)
        if difference := verify(restored.recording, restored.rules):
            yield f"{path.relative_to(home)} differs: {difference}"
            continue
        session, held, misfits, notices = restorer.resume(recording)
        if (held, misfits, notices) != ("run", [], []):
            yield f"{path.relative_to(home)} does not continue: {held, misfits, notices}"
        stage = session.stage
        end = {"tally": stage.tally, "board": stage.rows() if hasattr(stage, "rows") else []}
        if name in notes and end != {key: notes[name][key] for key in end}:
            yield f"{path.relative_to(home)} ends otherwise: {end}"


def code_faults(home):
    """Each share code must give the boards that it gave."""
    for run in described_runs(home):
        named = [name for name in own_mods(home) if name in run["options"]]
        for stage, board in enumerate(run.get("boards", ()), 1):
            command = ["stage", "--code", run["code"], "--stage", str(stage), "--json"]
            with redirect_stdout(StringIO()) as out:
                status = main([*command, "--enable", ",".join(named)])
            if status or json.loads(out.getvalue())["board"] != board:
                yield f"{run['code']} gives another board on stage {stage}"


def setting_faults(home):
    """The recorded runs may never meet a number that has moved, so the first sample lists all."""
    if not (listed := home / "settings-by-stage.json").exists():
        return
    [won] = home.glob("profiles/*/scores/*/81550_*")
    rules = Launcher(home).restorer().replay(Recording.read(won)).rules
    town = rules.find(Mode, "town")
    for number in range(1, 6):
        values = rules.values(number, town.plan_for(rules, number).changes)
        for key, row in json.loads(listed.read_bytes()).items():
            if values.value(key) != row[number - 1]:
                yield f"{key} is {values.value(key)} on stage {number} of a released run"


CHECKS = (replay_faults, code_faults, setting_faults)

if __name__ == "__main__":
    for sample in SAMPLES:
        with tempfile.TemporaryDirectory() as scratch:
            os.environ["NYANGO_HOME"] = str(home := shutil.copytree(sample, Path(scratch, "home")))
            if faults := [fault for check in CHECKS for fault in check(home)]:
                sys.exit("\n".join([sample.name, *faults]))
    print(f"{len(SAMPLES)} samples play as they did.")
