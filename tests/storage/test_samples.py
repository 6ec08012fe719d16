"""Data folders as each release wrote them: all still open, and every run plays as it did."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from driver import Driver
from record_edition import shipped_rules
from record_sample import CHOSEN
from samples_check import CHECKS, SAMPLES
from short_runs import edit, kept, load, records, snapshot, told

from nyango.engine.files.names import run_in
from nyango.engine.files.structure import unstructure
from nyango.engine.replay.editions import edition, latest_edition
from nyango.engine.replay.recording import REPLAY, Recording

ROOT = Path(__file__).parents[2]
FIRST, EVERY_MODE = (
    ROOT / "tests/storage/samples" / name
    for name in ("rules1-options1-profile1-replay1", "rules1-options1-profile1-replay1-modes")
)
FORMAT_CHANGED = "A format has changed. Add an upgrade to its Format, and record a new sample."
every_sample = pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)


@every_sample
@pytest.mark.parametrize("check", CHECKS)
def test_every_run_and_share_code_plays_as_it_did(home, sample, check):
    shutil.copytree(sample, home)
    assert list(check(home)) == []


def test_the_latest_edition_holds_todays_rules():
    latest, today = edition(latest_edition()), shipped_rules()
    assert (latest.mechanics, latest.defaults, latest.data) == (
        today.mechanics,
        today.defaults,
        today.data,
    ), "The shipped rules have changed; run `python tests/storage/record_edition.py`."


def test_files_are_written_as_they_were_under_these_versions_of_the_formats(home, tmp_path):
    present = [s for s in SAMPLES if load(kept(s, "replays")[0])["version"] == REPLAY.version]
    assert present, "Run `python tests/storage/record_sample.py NAME`."
    shutil.copytree(present[-1], home)
    for file in kept(home, "replays"):
        (again := tmp_path / "again.replay").write_bytes(Recording.read(file).encode())
        assert load(again) == load(file), FORMAT_CHANGED
    files = [home / "options.json", *home.glob("profiles/*/profile.json")]
    before = list(map(load, files))
    driver = Driver()
    driver.game.change_options(profile=CHOSEN["profile"])
    driver.close()
    assert list(map(load, files)) == before, FORMAT_CHANGED


@every_sample
def test_a_folder_from_any_version_opens_whole(home, nyango, sample):
    shutil.copytree(sample, home)
    driver = Driver()
    options, profile = unstructure(driver.game.options), driver.game.profile
    stored = load(home / "options.json") if (home / "options.json").exists() else {}
    assert all(options[name] == CHOSEN[name] for name in CHOSEN.keys() & stored)
    assert profile.tips_seen == set(load(profile.folder / "profile.json")["tips_seen"]) != set()

    scores = sorted(int(file.name.partition("_")[0]) for file in kept(home, "scores"))
    *tables, saves, _ = (rows for _, rows in records(driver))
    assert sorted(score for rows in tables for score in rows) == scores
    # The page has the newest 30, and the command has all.
    assert (len(saves), told(driver)) == (min(len(kept(home, "saves")), 30), "")
    listed = nyango("records", "--json").records
    assert sorted(Path(each["file"]) for each in listed) == kept(home, "saves") + kept(
        home, "scores"
    )
    # Opening it starts the judging of its runs for medals.
    assert without_medals(snapshot(home)) == without_medals(snapshot(sample))


def without_medals(files):
    return {name: data for name, data in files.items() if not name.endswith("/medals.json")}


def test_a_released_save_goes_on_from_its_very_tick_and_scores_in_todays_table(home, nyango):
    shutil.copytree(FIRST, home)
    saved = load(kept(home, "saves")[0])["summary"]
    driver = Driver()
    driver.choose("title.continue")
    now = driver.session.summary()
    assert (driver.on, told(driver)) == ("PlayScreen", "")
    assert now | {"hash": ""} == saved | {"hash": ""}
    driver.wait(2100 + 15_000)
    driver.close()
    newest = max(home.rglob("*.replay"), key=lambda path: run_in(path.name))
    assert nyango("replay", newest, "--verify").status == 0
    tables = {(each["score"], each["table"]) for each in nyango("records", "--json").records}
    assert (load(newest)["summary"]["score"], dict(tables)[81550]) in tables


def test_released_tables_that_were_split_needlessly_are_one(home, nyango):
    shutil.copytree(EVERY_MODE, home)
    runs = {run["run"]: (run["mode"], run["options"]) for run in load(home / "runs.json")}
    tables = {}
    for line in nyango("records", "--json").records:
        if line["kind"] == "score":
            tables.setdefault(line["table"], set()).add(runs[run_in(Path(line["file"]).name)])
    idle = ("endless", "hanabi", "hanabi_extras", "high_contrast", "puzzles", "winter")
    assert [each for each in sorted(tables.values(), key=len) if len(each) > 1] == [
        {("hanabi", "--enable hanabi"), ("hanabi", "--enable hanabi,twists --disable dog")},
        {("town", ""), *(("town", f"--enable {name}") for name in idle)},
    ]


def later_release(tmp_path):
    """A copy of the game in which a default, a row, a card, some names and the mechanics differ."""
    root = tmp_path / "later"
    for name in ("nyango", "mods", "assets"):
        litter = shutil.ignore_patterns("__pycache__", "source", "music")
        shutil.copytree(ROOT / name, root / name, ignore=litter)
    plugins, hanabi = root / "nyango/plugins", root / "mods/hanabi"
    edit(plugins / "yarn/config.py", "setting(16.0,", "setting(14.0,")
    edit(plugins / "fishbone.py", "setting(3,", "setting(5,")
    edit(root / "assets/campaigns/town.toml", '"crow.count" = 4', '"crow.count" = 5')
    edit(root / "mods/twists/mod.toml", "ms = 3000", "ms = 2000")
    edit(root / "mods/puzzles/campaigns/puzzles.toml", "#.o...#\n#..o..#", "#o....#\n#..o..#")
    edit(
        hanabi / "rules/tables.py",
        '"size", cost=2, most=4, size=1',
        '"size", cost=3, most=4, size=2',
    )
    edit(hanabi / "rules/tables.py", '"red_1", "red", "always"', '"red_1", "blue", "always"')
    edit(hanabi / "mechanics/twists.py", '"over", 1.5', '"over", 1.75')
    edit(hanabi / "night.py", "_ask_crowd", "_hear_the_crowd")
    edit(
        hanabi / "rules/show.py", "    guards: int = 0\n", "    guards: int = 0\n    new: int = 7\n"
    )
    edit(plugins / "crow.py", "change_hunters", "take_turns")
    edit(plugins / "crow.py", "calm_until", "rests_until")
    edit(plugins / "crow.py", "Mood", "Temper")
    # A number that was in the code becomes a setting, with another value from now on.
    edit(plugins / "align/__init__.py", "min(WAKE_MS,", "min(world.settings(Settings).wake_ms,")
    with (plugins / "align/config.py").open("a") as file:
        file.write('    wake_ms: int = setting(900, "The warning.", before=400)\n')
    (plugins / "bounty.py").write_text(
        "from nyango import hookimpl\n\n@hookimpl\n"
        "def on_stage_start(world):\n    world.award(11, 'bonus')\n"
    )
    return root


def run_in_release(root, *args):
    return subprocess.run(
        [sys.executable, "-P", *map(str, args)],
        env=os.environ | {"PYTHONPATH": str(root), "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
    )


def test_every_sample_plays_after_the_rules_and_the_code_have_changed(tmp_path, nyango):
    root = later_release(tmp_path)
    for mode in ("town", "hanabi"):
        args = "bot", "--seed", 1, "--enable", "hanabi", "--mode", mode, "--json"
        changed = json.loads(run_in_release(root, "-m", "nyango", *args).stdout)
        assert changed["score"] != nyango(*args).records[0]["score"]
    done = run_in_release(root, ROOT / "tests/storage/samples_check.py")
    assert (done.stderr, done.stdout) == ("", f"{len(SAMPLES)} samples play as they did.\n")


def test_after_such_a_change_the_earlier_table_stays_and_says_what_differs(home, tmp_path):
    shutil.copytree(FIRST, home)
    script = f"""
import sys; sys.path += {[str(ROOT / "tests/support")]!r}
from short_runs import *
driver = settled(Driver())
print(json.dumps([driver.reads(), records(driver), driver.text_faults()]))
"""
    done = run_in_release(later_release(tmp_path), "-c", script)
    title, pages, faults = json.loads(done.stdout or "null") or pytest.fail(done.stderr)
    assert ("earlier best 81550" in title, faults, pages[0][1]) == (True, [], [])
    [heading] = (top for top, scores in pages if scores == [81550, 34260])
    assert re.search(r"Earlier rules: no bounty, no habits, and \d+ more\.", heading)
    assert "Off" not in heading
