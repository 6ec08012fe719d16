"""Input that is exactly at a stated limit works, and one past it is refused clearly."""

import json
import struct
import zipfile

import numpy as np
import pytest
import soundfile
from driver import Driver
from mod_files import SHORT_RUN, add_mod, listed, manifest, png, sim, write, zipped

from nyango.engine.modding.containment import watchdog

MB = 1 << 20
MOD = {"mod.toml": manifest("odd")}
LARGEST_SEED = 2**63 - 1
edge = pytest.mark.parametrize("past", [0, 1], ids=["at", "past"])


def assert_edge(outcome, past, status, says):
    said = outcome.out + outcome.err
    assert (outcome.status, says in said) == ((status, True) if past else (0, False)), said


def checked(nyango, folder):
    return nyango("mods", "check", folder, "--runs", 0, "--stage", 1)


@edge
def test_a_zips_size(nyango, tmp_path, past):
    # A zip is read from its end, so a hole can stand before it.
    content = zipped(source := tmp_path / "odd.zip", MOD).read_bytes()
    with source.open("wb") as file:
        file.seek(200 * MB + past - len(content))
        file.write(content)
    assert_edge(nyango("mods", "install", source), past, 2, "is over 200 MB")


@edge
def test_a_zips_unpacked_size(nyango, tmp_path, past):
    # Litter counts towards the limit, but is not written to the disk.
    source = zipped(tmp_path / "odd.zip", MOD)
    with (
        zipfile.ZipFile(source, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open(".padding", "w") as file,
    ):
        file.writelines([bytes(MB)] * 399 + [bytes(MB + past - len(MOD["mod.toml"]))])
    assert_edge(nyango("mods", "install", source), past, 2, "unpacks to over 400 MB")


@edge
@pytest.mark.parametrize("pack", [write, zipped], ids=["folder", "zip"])
def test_the_number_of_files(nyango, tmp_path, pack, past):
    source = pack(tmp_path / "odd", MOD | {f"source/{n % 9}/{n}": "" for n in range(4999 + past)})
    assert_edge(nyango("mods", "install", source), past, 2, "holds over 5000 files")
    assert past or listed(nyango)["odd"]["problem"] is None


@edge
@pytest.mark.parametrize("pack", [write, zipped], ids=["folder", "zip"])
@pytest.mark.parametrize("name", ["mod.toml", "text/en.toml", "campaigns/odd.toml"])
def test_a_toml_files_size(nyango, tmp_path, pack, name, past):
    texts = dict.fromkeys(["text/en.toml", "text/ja.toml"], 'mode.odd = "Odd"\n')
    files = MOD | texts | {"campaigns/odd.toml": "[[stage]]\n"}
    source = pack(tmp_path / "odd", files | {name: files[name].ljust(MB + past, "#")})
    assert_edge(checked(nyango, source), past, 1, "is larger than 1 MB")


@pytest.mark.parametrize(
    ("size", "frame", "frames", "says"),
    [
        ((2048, 512), (2048, 512), 1, ""),
        ((2049, 16), (16, 16), 1, "within 2048 pixels a side"),
        ((512, 2048), (16, 16), 4096, ""),
        ((512, 2048), (512, 1024), 2, ""),
        ((16, 2049), (16, 16), 1, "within 2048 pixels a side"),
        ((1024, 1024), (1024, 1024), 1, ""),
        ((1025, 1024), (16, 16), 1, "1,048,576 in all"),
        ((1024, 1024), (8, 8), 4097, "over 4096 frames"),
    ],
)
def test_a_pictures_size_and_frames(nyango, home, tmp_path, size, frame, frames, says):
    layout = f"frame = {list(frame)}\nclips.idle.frames = {frames}"
    add_mod(home, "odd", files={"sprites/cat.png": png("red", size), "sprites/cat.toml": layout})
    outcome = nyango("stage", "--seed", 1, "--theme", "odd", "--png", tmp_path / "a.png")
    assert (outcome.status, bool(outcome.err), says in outcome.err) == (0, bool(says), True)


@edge
@pytest.mark.parametrize(("name", "seconds"), [("sounds/meow", 15), ("music/title", 600)])
def test_a_sounds_length(nyango, home, name, seconds, past):
    folder = add_mod(home, "odd", files={f"{name}.wav": ""})
    soundfile.write(folder / f"{name}.wav", np.zeros(8000 * seconds + past, "int16"), 8000)
    assert_edge(checked(nyango, folder), past, 1, f"longer than {seconds} seconds")


@edge
def test_a_sound_files_size(nyango, home, past):
    folder, size = add_mod(home, "odd", files={"music/title.wav": ""}), 64 * MB
    with (folder / "music/title.wav").open("wb") as file:
        file.write(struct.pack("<4sI8sI", b"RIFF", size - 8, b"WAVEfmt ", 16))
        file.write(struct.pack("<HHIIHH4sI", 1, 2, 48_000, 192_000, 4, 16, b"data", size - 44))
        file.truncate(size + past)
    assert_edge(checked(nyango, folder), past, 1, "larger than 64 MB")


@edge
def test_rules_fired_on_one_tick(nyango, home, past):
    add_mod(home, "odd", '[[rule]]\nwhen = "stage_start"\nthen.points = 1\n' * (1000 + past))
    assert_edge(sim(nyango, home, "--enable", "odd"), past, 1, "1000 times on one tick")


@pytest.mark.parametrize(("times", "points"), [(99, 99), (100, 100), (101, 100)])
def test_a_rules_repeats_stop_at_100(nyango, home, times, points):
    add_mod(home, "odd", f'[[rule]]\nwhen = "stage_start"\nthen.points = 1\ntimes = {times}')
    without, with_it = (sim(nyango, home, *args).records[0] for args in ((), ("--enable", "odd")))
    assert with_it["score"] - without["score"] == points


CASCADE = """
@hookspec
def on_echo(world, left): ...
@hookimpl(specname="on_echo")
def echo(world, left):
    if left:
        world.emit("on_echo", left=left - 1)
@hookimpl
def on_stage_start(world):
    world.after(500, echo, {})
"""
TIMERS = """
@hookimpl
def on_stage_start(world):
    for _ in range({}):
        world.at(7, lambda world: None)
"""
VALUES = """
@hookimpl
def draw_over(world):
    return {}
"""


@edge
def test_facts_in_one_cascade(nyango, home, past):
    add_mod(home, "odd", code=CASCADE.format(10_000 + past))
    assert_edge(sim(nyango, home, "--enable", "odd"), past, 1, "more than 10,000 facts")


@edge
def test_timers_due_on_one_tick(nyango, home, past):
    add_mod(home, "odd", code=TIMERS.format(10_000 + past))
    assert_edge(sim(nyango, home, "--enable", "odd"), past, 1, "more than 10,000 timers")


@edge
@pytest.mark.parametrize("shape", ["{}", "iter({})"], ids=["list", "iterator"])
def test_values_returned_by_one_hook(nyango, home, shape, past):
    boxes = f"[Box(0, 0, 1, 1, 'ink')] * {100_000 + past}"
    add_mod(home, "odd", code=VALUES.format(shape.format(boxes)))
    assert_edge(sim(nyango, home, "--enable", "odd"), past, 1, "more than 100,000 values")


@edge
def test_the_time_of_one_call(nyango, home, past):
    # The watchdog looks four times a second, so the edge is no sharper than that.
    wait = f"import time\n@hookimpl\ndef on_stage_start(): time.sleep({30 if past else 1.7})"
    add_mod(home, "odd", code=wait)
    assert_edge(sim(nyango, home, "--enable", "odd"), past, 1, "within 2 seconds")


@edge
def test_the_time_of_an_import(nyango, home, monkeypatch, past):
    monkeypatch.setattr(watchdog, "HANG_SECONDS", 0.5)
    monkeypatch.setattr(watchdog, "IMPORT_SECONDS", 1.5)
    add_mod(home, "odd", code=f"import time\ntime.sleep({30 if past else 1.2})")
    assert_edge(sim(nyango, home, "--enable", "odd"), past, 2, "within 1.5 seconds")


@edge
@pytest.mark.parametrize("letter", ["a", "ね", "𠮷", "ß"])
def test_a_profiles_name(home, letter, past):
    name = letter * (20 + past)
    options = {"format": "nyango-options", "version": 1, "profile": name}
    write(home, {"options.json": json.dumps(options)})
    driver = Driver()
    said = "".join(map(driver.game.say, [*filter(None, driver.game.launcher.notices)]))
    assert (driver.game.profile.name, "must be <= 20" in said) == ("" if past else name, past)
    driver.game.profile.remember()
    driver.game.change_options(profile="")
    driver.choose("title.options")
    driver.choose("options.profile")
    assert (name in driver.labels()) != past


@edge
@pytest.mark.parametrize(
    ("options", "most"),
    [(["--seed"], LARGEST_SEED), (["--enable", "endless", "--mode", "endless", "--stage"], 9999)],
    ids=["seed", "stage"],
)
def test_the_largest_seed_and_stage(nyango, tmp_path, options, most, past):
    played = nyango("bot", *SHORT_RUN, *options, most + past, "--record", tmp_path / "r")
    assert_edge(played, past, 2, f"to {most}, not")
    assert past or nyango("replay", tmp_path / "r", "--verify").status == 0


@edge
@pytest.mark.parametrize("command", [["stage", "--count"], ["balance", "--stage", 1, "--runs"]])
def test_a_row_of_seeds_ends_at_the_largest(nyango, command, past):
    outcome = nyango(*command, 2, "--seed", LARGEST_SEED - 1 + past)
    assert_edge(outcome, past, 2, "would pass the largest")


@edge
def test_a_typed_seed(past):
    driver = Driver()
    driver.choose("title.setup")
    driver.choose("setup.seed")
    driver.game.type_text(str(LARGEST_SEED + past))
    driver.press("ENTER")
    assert (driver.on == "TextEntry", str(LARGEST_SEED) in driver.reads()) == (past, True)


@edge
def test_a_campaigns_last_stage(nyango, past):
    assert_edge(nyango("stage", "--stage", 5 + past), past, 2, "from 1 to 5")
