"""`nyango replay`: what a recording holds, how it is verified, and its export."""

import ctypes.util
import math
import os
import random
import shutil
import subprocess
import sys
from contextlib import suppress
from itertools import groupby, islice

import pytest
from driver import Driver
from PIL import Image, ImageSequence
from random_play import random_commands
from real_window import require
from short_runs import (
    DRILL,
    TAPS,
    amend,
    begin,
    edit,
    install,
    kept,
    load,
    open_mode,
    play,
    scored,
)

from nyango import Command, Pointer
from nyango.app.export import GIF_CURTAIN_TICKS, GIF_TICKS_A_FRAME, write_gif
from nyango.cli.arguments import parse
from nyango.cli.choices import Choices
from nyango.engine.core.time import ticks
from nyango.engine.replay.recording import Recording

FIVE_MINUTES = ticks(5 * 60_000)
# No enemy moves and no stage can be cleared, so the run lasts as long as its input.
AIMLESS = ["--disable", "clock,wipeout,align", "--set", "crow.speed=0", "--set", "dog.speed=0"]
AIMLESS += ["--set", "cat.lives=99", "--set", "cat.most_lives=99"]
TOUGH = {"mod.toml": 'id = "tough"\nversion = "2.0"\n[set]\n"crow.count" = 1\n'}


def record(path, length, *args, commands=None):
    session = Choices(parse(["bot", "--seed", "5", *args])).session(1)
    for command in islice(commands or random_commands(1), length):
        session.step(command)
    assert session.ticks == length
    path.write_bytes(Recording.of(session).encode())
    return path


def endless_drag():
    """A hand that sweeps about and trembles, and never lets go."""
    chance = random.Random(1)
    for tick in range(FIVE_MINUTES):
        x, y = 135 + 120 * math.sin(tick / 37), 240 + 200 * math.sin(tick / 59)
        yield Command(pointer=Pointer(round(chance.gauss(x, 0.5)), round(chance.gauss(y, 0.5))))


def test_five_minutes_of_mashing_keys_take_under_20_kb(tmp_path, nyango):
    file = record(tmp_path / "keys.replay", FIVE_MINUTES, *AIMLESS)
    assert len(Recording.read(file).tape.commands) > 15 * 300
    assert file.stat().st_size < 20_000
    assert nyango("replay", file, "--verify").status == 0


def test_five_minutes_of_dragging_take_under_20_kb(home, tmp_path, nyango):
    install(home, TAPS)
    args = ["--enable", "taps", "--mode", "taps", "--set", f"taps.ticks={FIVE_MINUTES}"]
    file = record(tmp_path / "drag.replay", FIVE_MINUTES, *args, commands=endless_drag())
    assert file.stat().st_size < 20_000
    assert nyango("replay", file, "--verify", "--enable", "taps").status == 0


def test_a_recording_brings_its_own_rules(home, tmp_path, nyango):
    install(home, TOUGH)
    file = record(tmp_path / "走り 1.replay", 1300, "--enable", "tough", *AIMLESS)
    content = load(file)
    rule_set, [(_, opening)] = content["rule_set"], content["openings"]
    [mod] = rule_set["mods"]
    assert (opening["seed"], rule_set["off"]) == (5, ["align", "churu", "clock", "wipeout"])
    assert (mod["id"], mod["version"], len(mod["digest"])) == ("tough", "2.0", 16)
    assert ["cat.lives", "set", 99] in rule_set["settings"]
    assert len(content["checks"].split()) == 2
    nyango("mods", "disable", "sand")
    done = nyango("replay", file, "--verify", "--json")
    assert (done.status, done.records, done.err) == (0, [content["summary"]], "")


def delay_input_after(tick):
    def change(file):
        waits, passed = file["inputs"]["waits"].split(), 0
        place = next(n for n, wait in enumerate(waits) if (passed := passed + int(wait)) > tick)
        waits[place] = str(int(waits[place]) + 200)
        file["inputs"]["waits"] = " ".join(waits)

    return change


@pytest.mark.parametrize(
    ("change", "args", "stretch"),
    [
        (lambda file: file["openings"][0][1].update(seed=6), [], "0 and 600 (0:00 to 0:10)"),
        (lambda file: None, ["--set", "cat.speed=1"], "0 and 600 (0:00 to 0:10)"),
        (delay_input_after(1300), [], "1200 and 1800 (0:20 to 0:30)"),
        (lambda file: file["summary"].update(score=999_999), [], "2400 and 2580 (0:40 to 0:43)"),
    ],
    ids=["the seed", "a setting", "the input", "the score"],
)
def test_verify_names_the_first_stretch_that_differs(tmp_path, nyango, change, args, stretch):
    file = record(tmp_path / "run.replay", 2580, *AIMLESS)
    assert "Verified" in nyango("replay", file, "--verify").out
    amend(file, change)
    done = nyango("replay", file, "--verify", *args)
    assert (done.status, "Verified" in done.out) == (1, False)
    assert f"first differs between ticks {stretch}" in done.err


@pytest.mark.parametrize(
    "change",
    [
        lambda file: file["openings"][1][1].update(score=500),
        lambda file: file["openings"].append([7, file["openings"][1][1]]),
    ],
    ids=["points from nowhere", "a stage that never began"],
)
def test_verify_checks_the_openings_that_seeking_jumps_to(home, nyango, change):
    install(home, TAPS)
    scored(7, args=["--set", "taps.stages=3"])
    [file] = kept(home, "replays")
    amend(file, change)
    done = nyango("replay", file, "--verify", "--enable", "taps")
    assert (done.status, "first differs" in done.err) == (1, True)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda mod: shutil.rmtree(mod.parent), "The mod tough is not installed"),
        (lambda mod: edit(mod, "= 1", "= 2"), ""),
        (lambda mod: edit(mod, '0"\n[set]', '1"\n[set]\n"dog.hp" = 9'), ""),
        (lambda mod: edit(mod, "crow.count", "crow.cuont"), ""),
        (lambda mod: edit(mod, "[set]", "[set"), ""),
    ],
    ids=["missing", "edited", "updated", "broken", "unreadable"],
)
def test_a_replay_carries_its_data_mods(home, tmp_path, nyango, change, said):
    manifest = install(home, TOUGH) / "mod.toml"
    file = record(tmp_path / "run.replay", 60, "--enable", "tough")
    change(manifest)
    done = nyango("replay", file, "--verify")
    assert (done.status, "Verified" in done.out) == (0, True)
    assert said in done.err if said else not done.err


def test_what_bears_on_no_rule_may_change_in_a_mod(home, tmp_path, nyango):
    install(home, TOUGH)
    file = record(tmp_path / "run.replay", 60, "--enable", "tough")
    manifest = "\ufeff# A comment\r\n" + TOUGH["mod.toml"].replace("2.0", "2.1")
    install(home, {"mod.toml": manifest, "README.md": "New.", "text/ja.toml": ""})
    assert nyango("replay", file, "--verify").status == 0


def test_a_cosmetic_mod_does_not_matter(home, tmp_path, nyango):
    files = {"mod.toml": 'id = "plain"\nversion = "1"', "text/en.toml": '[title]\nplay = "Go"'}
    theme = install(home, files)
    bare = record(tmp_path / "bare.replay", 700, *AIMLESS)
    themed = record(tmp_path / "themed.replay", 700, *AIMLESS, "--theme", "plain")
    assert load(bare) | {"recorded": ""} == load(themed) | {"recorded": ""}
    assert nyango("replay", bare, "--verify", "--theme", "plain").status == 0
    shutil.rmtree(theme)
    assert nyango("replay", themed, "--verify").status == 0


def test_a_replay_never_switches_on_code(home, tmp_path, nyango):
    mod = install(home, TAPS)
    scored(1)
    marker = tmp_path / "ran"
    edit(mod / "plugin.py", "import attrs", f"import attrs\nopen({str(marker)!r}, 'w').close()")
    done = nyango("replay", kept(home, "replays")[0], "--verify")
    assert (done.status, "--enable taps" in done.err, marker.exists()) == (1, True, False)


def test_one_whose_code_is_gone_shows_its_summary_and_says_why(home, nyango):
    mod = install(home, TAPS)
    scored(1234)
    [file], said = kept(home, "replays"), "the mod taps 1.0, which is not installed"
    shutil.rmtree(mod)
    for args in ([], ["--verify"]):
        done = nyango("replay", file, *args)
        assert (done.status, said in done.err) == (1, True)
        assert done.out.startswith("Won on stage 1 with 1,234 points")
    driver = Driver()
    driver.choose("title.records")
    driver.press("LEFT", "DOWN")
    assert "1234" in driver.reads()
    driver.press("ENTER")
    assert (said in driver.reads(), driver.text_faults()) == (True, [])


@pytest.mark.parametrize(
    ("args", "said"),
    [
        (["absent.replay"], "absent.replay: cannot be read"),
        (["."], "cannot be read"),
        (["run.replay", "--start", 2], "--start: the replay ends at 0:01"),
        (["run.replay", "--gif", "run.replay"], "is the replay itself"),
        (["run.replay", "--gif", "run.replay/a.gif"], "a.gif: cannot be written"),
        (["run.replay", "--verify", "--seconds", 1], "--seconds: only shortens a GIF"),
    ],
)
def test_a_mistaken_command_is_explained(tmp_path, monkeypatch, nyango, args, said):
    monkeypatch.chdir(tmp_path)
    before = record(tmp_path / "run.replay", 60).read_bytes()
    done = nyango("replay", *args)
    assert (done.status, said in done.err) == (2, True)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [before]


def frames_of(path):
    with Image.open(path) as gif:
        assert (gif.info["loop"], gif.info["duration"]) == (0, 50)
        return [frame.convert("RGB") for frame in ImageSequence.Iterator(gif)]


def test_a_gif_reads_back_as_the_frames_that_went_in(tmp_path):
    frames = [Image.new("RGB", (40, 30), "navy") for _ in range(5)]
    frames[1].paste("orange", (5, 5, 20, 20))
    frames[2].paste("black", (10, 2, 39, 9))
    frames[2].putpixel((0, 29), (0, 0, 129))
    with (tmp_path / "a.gif").open("wb") as file:
        write_gif(frames, file)
    assert [each.tobytes() for each in frames_of(tmp_path / "a.gif")] == [
        each.tobytes() for each in frames
    ]


@pytest.mark.skipif(sys.platform == "win32", reason="it has no pseudo-terminals")
def test_a_gif_is_exported_with_a_progress_bar_and_no_display(home, tmp_path):
    require(sys.platform != "linux" or ctypes.util.find_library("EGL"), "libEGL is not installed")
    install(home, DRILL)
    play(begin(open_mode("drill"))).close()
    [file], gif = kept(home, "replays"), tmp_path / "走り.gif"
    second = (load(file)["openings"][1][0] - 1) // 60
    command = ["replay", file, "--gif", gif, "--start", second, "--seconds", 2]
    terminal, its_end = os.openpty()
    with subprocess.Popen(
        [sys.executable, "-m", "nyango", *map(str, command)],
        env=os.environ | {"DISPLAY": "", "TERM": "xterm"},
        stderr=its_end,
    ) as process:
        os.close(its_end)
        shown = b""
        with suppress(OSError):
            while more := os.read(terminal, 4096):
                shown += more
    os.close(terminal)
    assert (process.returncode, b"Drawing" in shown, b"100%" in shown) == (0, True, True)
    frames = frames_of(gif)
    # The first stage ends within these two seconds, and its end stays in view for a moment.
    assert len(frames) == (120 + GIF_CURTAIN_TICKS) // GIF_TICKS_A_FRAME
    assert frames[0].size == (270, 480)
    assert len(list(groupby(frame.tobytes() for frame in frames))) > len(frames) / 2
    assert all(frame.getcolors(20) is None for frame in frames)
